#include "path/grid.h"

#include <stdlib.h>
#include <string.h>

#include "path/regions.h"

static void update_exits(Grid *grid, Cell cell) {
    grid->exits[cell] = grid->costs[cell] == COST_WALL ? 0 : find_exits(grid, cell);
}

static void update_cost_range(Grid *grid) {
    grid->cheapest = 1;
    while (grid->cheapest < UINT8_MAX && grid->tiles_by_cost[grid->cheapest] == 0) {
        grid->cheapest++;
    }
    grid->dearest = UINT8_MAX;
    while (grid->dearest > 0 && grid->tiles_by_cost[grid->dearest] == 0) {
        grid->dearest--;
    }
}

static void survey_tiles(Grid *grid) {
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        update_exits(grid, cell);
        grid->tiles_by_cost[grid->costs[cell]]++;
        grid->regions[cell] = grid->costs[cell];
    }
    update_cost_range(grid);
    grid->last_region = ct_regions_label(grid->regions, grid->stride, grid->cell_count);
}

Grid *grid_create(int32_t width, int32_t height, const uint8_t *costs) {
    if (width < 1 || width > GRID_MAX_SIDE || height < 1 || height > GRID_MAX_SIDE) {
        return NULL;
    }
    Grid *grid = malloc(sizeof *grid);
    if (!grid) {
        return NULL;
    }
    const int32_t cell_count = (width + 2) * (height + 2);
    // Past this size, two flood fills take longer than labelling the whole grid again.
    const int32_t flood_room = cell_count / 16 + 16;
    *grid = (Grid){
        .width = width,
        .height = height,
        .stride = width + 2,
        .cell_count = cell_count,
        .costs = calloc((size_t)cell_count, sizeof *grid->costs),
        .exits = calloc((size_t)cell_count, sizeof *grid->exits),
        .regions = calloc((size_t)cell_count, sizeof *grid->regions),
        .changed = calloc(CHANGES_KEPT, sizeof *grid->changed),
        .tiles_by_cost = calloc(UINT8_MAX + 1, sizeof *grid->tiles_by_cost),
        .flooded = malloc(2 * (size_t)flood_room * sizeof *grid->flooded),
        .flood_room = flood_room,
    };
    if (!grid->costs || !grid->exits || !grid->regions || !grid->changed || !grid->tiles_by_cost ||
        !grid->flooded) {
        grid_destroy(grid);
        return NULL;
    }
    for (int32_t y = 0; y < height; y++) {
        memcpy(&grid->costs[cell_of(grid, (Tile){0, y})], &costs[y * width], (size_t)width);
    }
    survey_tiles(grid);
    return grid;
}

void grid_destroy(Grid *grid) {
    if (grid) {
        free(grid->costs);
        free(grid->exits);
        free(grid->regions);
        free(grid->changed);
        free(grid->tiles_by_cost);
        free(grid->flooded);
        free(grid);
    }
}

bool grid_set_cost(Grid *grid, Tile tile, uint8_t cost) {
    const uint8_t old = grid_cost(grid, tile);
    if (!grid_contains(grid, tile) || cost == old) {
        return grid_contains(grid, tile);
    }
    const Cell cell = cell_of(grid, tile);
    grid->costs[cell] = cost;
    grid->changed[grid->changes++ % CHANGES_KEPT] = tile;
    grid->shortcuts += cost != COST_WALL && (old == COST_WALL || cost < old);
    grid->tiles_by_cost[old]--;
    grid->tiles_by_cost[cost]++;
    if (grid->tiles_by_cost[old] == 0 || grid->tiles_by_cost[cost] == 1) {
        update_cost_range(grid);
    }
    if (old == COST_WALL || cost == COST_WALL) {
        update_exits(grid, cell);
        for (int32_t d = 0; d < DIRECTIONS; d++) {
            update_exits(grid, cell + direction_offset(grid->stride, d));
        }
        ct_regions_update(grid, cell);
    }
    return true;
}

bool grid_connected(const Grid *grid, Tile a, Tile b) {
    return grid_cost(grid, a) != COST_WALL && grid_contains(grid, b) &&
           grid->regions[cell_of(grid, a)] == grid->regions[cell_of(grid, b)];
}

uint8_t grid_cheapest(const Grid *grid) {
    return grid->cheapest;
}

bool grid_is_uniform(const Grid *grid) {
    return grid->cheapest >= grid->dearest;
}
