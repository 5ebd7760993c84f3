#include "path/grid.h"

#include <stdlib.h>
#include <string.h>

#include "path/cells.h"

// A diagonal step needs both tiles beside it, so that it never cuts a corner.
static uint8_t find_exits(const Grid *grid, Cell cell) {
    uint32_t open = 0;
    for (int32_t d = 0; d < DIRECTIONS; d++) {
        open |= (uint32_t)(grid->costs[cell + direction_offset(grid->stride, d)] != COST_WALL) << d;
    }
    const uint32_t straight = open & STRAIGHT_EXITS;
    const uint32_t next_clockwise = straight >> 1 | straight << 3;
    return (uint8_t)(open & (straight | (straight & next_clockwise) << STRAIGHT_DIRECTIONS));
}

static Cell find_root(Cell *links, Cell cell) {
    while (links[cell] != cell) {
        links[cell] = links[links[cell]];
        cell = links[cell];
    }
    return cell;
}

// Union-find, in the array of labels itself. Every link points to an earlier cell, so a second
// pass in the same order can turn links into labels. Diagonals join nothing new.
static void label_regions(Grid *grid) {
    Cell *links = grid->regions;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        if (grid->costs[cell] == COST_WALL) {
            continue;
        }
        const Cell left = grid->exits[cell] & 1 << LEFT ? find_root(links, cell - 1) : cell;
        const Cell up = grid->exits[cell] & 1 << UP ? find_root(links, cell - grid->stride) : cell;
        links[cell] = links[left] = links[up] = left < up ? left : up;
    }
    int32_t count = 0;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        if (grid->costs[cell] != COST_WALL) {
            grid->regions[cell] = links[cell] == cell ? ++count : grid->regions[links[cell]];
        }
    }
}

static void survey_tiles(Grid *grid) {
    grid->cheapest = UINT8_MAX;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        const uint8_t cost = grid->costs[cell];
        if (cost != COST_WALL) {
            grid->exits[cell] = find_exits(grid, cell);
            grid->cheapest = cost < grid->cheapest ? cost : grid->cheapest;
            grid->dearest = cost > grid->dearest ? cost : grid->dearest;
        }
    }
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
    *grid = (Grid){
        .width = width,
        .height = height,
        .stride = width + 2,
        .cell_count = cell_count,
        .costs = calloc((size_t)cell_count, sizeof *grid->costs),
        .exits = calloc((size_t)cell_count, sizeof *grid->exits),
        .regions = calloc((size_t)cell_count, sizeof *grid->regions),
    };
    if (!grid->costs || !grid->exits || !grid->regions) {
        grid_destroy(grid);
        return NULL;
    }
    for (int32_t y = 0; y < height; y++) {
        memcpy(&grid->costs[cell_of(grid, (Tile){0, y})], &costs[y * width], (size_t)width);
    }
    survey_tiles(grid);
    label_regions(grid);
    return grid;
}

void grid_destroy(Grid *grid) {
    if (grid) {
        free(grid->costs);
        free(grid->exits);
        free(grid->regions);
        free(grid);
    }
}

int32_t grid_width(const Grid *grid) {
    return grid->width;
}

int32_t grid_height(const Grid *grid) {
    return grid->height;
}

bool grid_contains(const Grid *grid, Tile tile) {
    return tile.x >= 0 && tile.x < grid->width && tile.y >= 0 && tile.y < grid->height;
}

uint8_t grid_cost(const Grid *grid, Tile tile) {
    return grid_contains(grid, tile) ? grid->costs[cell_of(grid, tile)] : COST_WALL;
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
