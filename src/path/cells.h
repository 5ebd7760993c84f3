// How a Grid lies in memory. Private to the library.
#pragma once

#include "path/grid.h"

// For the few functions that make up the search loop, which is only fast as one piece.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// The order in which neighbours are tried. Direction 4 + d lies between d and the next.
enum { RIGHT, DOWN, LEFT, UP, STRAIGHT_DIRECTIONS, DIRECTIONS = 8 };
static const Tile direction_steps[DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

// A tile's place in the flat arrays. These have a border of wall all round, so a neighbour is
// always a fixed offset away and needs no bounds check.
typedef int32_t Cell;

struct Grid {
    int32_t width, height;
    int32_t stride, cell_count; // with the border
    int32_t offsets[DIRECTIONS];
    uint8_t cheapest, dearest;
    uint8_t *costs;
    uint8_t *exits;   // bit d is set if a step in direction d is legal
    int32_t *regions; // numbered from 1 in reading order; 0 for a wall
};

ALWAYS_INLINE Cell cell_of(const Grid *grid, Tile tile) {
    return (tile.y + 1) * grid->stride + tile.x + 1;
}

ALWAYS_INLINE Tile tile_step(Tile tile, int32_t direction, int32_t distance) {
    const Tile step = direction_steps[direction];
    return (Tile){tile.x + step.x * distance, tile.y + step.y * distance};
}

// A Tile in half the room, for the arrays that a search fills.
typedef struct PackedTile {
    int16_t x, y;
} PackedTile;

ALWAYS_INLINE PackedTile tile_pack(Tile tile) {
    return (PackedTile){(int16_t)tile.x, (int16_t)tile.y};
}

ALWAYS_INLINE Tile tile_unpack(PackedTile tile) {
    return (Tile){tile.x, tile.y};
}
