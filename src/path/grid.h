// A rectangle of tiles, each with the cost of stepping onto it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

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

typedef struct Grid Grid;

static inline bool tile_equal(Tile a, Tile b) {
    return a.x == b.x && a.y == b.y;
}

// Copies width * height costs, row by row, and labels the regions. Returns NULL if a side is not
// 1 to GRID_MAX_SIDE or memory runs out.
Grid *grid_create(int32_t width, int32_t height, const uint8_t *costs);
void grid_destroy(Grid *grid);

// Changes one tile, and returns false if it is off the grid. What was made for the grid stays
// usable, but a search that is under way has to be started again.
bool grid_set_cost(Grid *grid, Tile tile, uint8_t cost);

int32_t grid_width(const Grid *grid);
int32_t grid_height(const Grid *grid);
bool grid_contains(const Grid *grid, Tile tile);

// COST_WALL outside the grid.
uint8_t grid_cost(const Grid *grid, Tile tile);

// Whether some path joins the two tiles. A wall is joined to nothing.
bool grid_connected(const Grid *grid, Tile a, Tile b);

// The cost of the cheapest tile that is not a wall, and whether all such tiles cost the same.
uint8_t grid_cheapest(const Grid *grid);
bool grid_is_uniform(const Grid *grid);

#ifdef __cplusplus
}
#endif
