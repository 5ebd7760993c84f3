// A rectangle of tiles, each with the cost of stepping onto it.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GRID_MAX_SIDE = 4096,
    COST_WALL = 0,
    COST_FLOOR = 10,
};

// A column and a row, from 0,0 at the top left.
typedef struct Tile {
    int32_t x, y;
} Tile;

// Use it through the functions below. It is here so that those that are called most can be inline.
//
// Its arrays go row by row and have a border of wall all round, so a neighbour is always a fixed
// offset away and needs no bounds check.
typedef struct Grid {
    int32_t width, height;
    int32_t stride, cell_count; // with the border
    uint8_t cheapest, dearest;
    uint8_t *costs;
    uint8_t *exits;   // bit d is set if a step in direction d is legal
    int32_t *regions; // from 1 to `last_region`, or 0 for a wall
    int32_t last_region;

    // The rest serves grid_set_cost.
    int64_t changes;
    int64_t shortcuts; // changes that made a tile cheaper or took a wall away
    Tile *changed;     // the latest ones, in a ring
    int32_t *tiles_by_cost;
    int32_t *flooded; // for two flood fills, each of up to `flood_room` cells
    int32_t flood_room;
} Grid;

static inline bool tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y;
}

// Columns plus rows: the Manhattan distance.
static inline int32_t tile_distance(Tile a, Tile b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// Copies width * height costs, row by row, and labels the regions. Returns NULL if a side is not
// 1 to GRID_MAX_SIDE or memory runs out.
Grid *grid_create(int32_t width, int32_t height, const uint8_t *costs);
void grid_destroy(Grid *grid);

// Changes one tile, and returns false if it is off the grid. What was made for the grid stays
// usable, but a search that is under way has to be started again.
bool grid_set_cost(Grid *grid, Tile tile, uint8_t cost);

static inline int32_t grid_width(const Grid *grid) {
    return grid->width;
}

static inline int32_t grid_height(const Grid *grid) {
    return grid->height;
}

static inline bool grid_contains(const Grid *grid, Tile tile) {
    return tile.x >= 0 && tile.x < grid->width && tile.y >= 0 && tile.y < grid->height;
}

// COST_WALL outside the grid.
static inline uint8_t grid_cost(const Grid *grid, Tile tile) {
    return grid_contains(grid, tile) ? grid->costs[(tile.y + 1) * grid->stride + tile.x + 1]
                                     : (uint8_t)COST_WALL;
}

// Whether some path joins the two tiles. A wall is joined to nothing.
bool grid_connected(const Grid *grid, Tile a, Tile b);

// The cost of the cheapest tile that is not a wall, and whether all such tiles cost the same.
uint8_t grid_cheapest(const Grid *grid);
bool grid_is_uniform(const Grid *grid);

#ifdef __cplusplus
}
#endif
