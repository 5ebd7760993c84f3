// Getting about a Grid's arrays. Private to the library, whose private functions start with ct_
// unless they are static, so that they cannot clash with a user's.
#pragma once

#include "path/search.h"

// For the few functions that make up the search loop, which is only fast as one piece. A debug
// build keeps them apart, so that they can be stepped through.
#ifdef __OPTIMIZE__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

// The order in which neighbours are tried. Direction 4 + d lies between d and the next.
enum { RIGHT, DOWN, LEFT, UP, STRAIGHT_DIRECTIONS, DIRECTIONS = 8, STRAIGHT_EXITS = 0xF };
static const Tile direction_steps[DIRECTIONS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                 {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

// A tile's place in the arrays.
typedef int32_t Cell;

enum { NO_REGION = 0, CHANGES_KEPT = 256 };

ALWAYS_INLINE int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

ALWAYS_INLINE int32_t direction_count(Moves moves) {
    return moves == MOVES_4 ? STRAIGHT_DIRECTIONS : DIRECTIONS;
}

ALWAYS_INLINE Cell cell_of(const Grid *grid, Tile tile) {
    return (tile.y + 1) * grid->stride + tile.x + 1;
}

ALWAYS_INLINE Tile tile_step(Tile tile, int32_t direction, int32_t distance) {
    const Tile step = direction_steps[direction];
    return (Tile){tile.x + step.x * distance, tile.y + step.y * distance};
}

ALWAYS_INLINE int32_t direction_offset(int32_t stride, int32_t direction) {
    return direction_steps[direction].y * stride + direction_steps[direction].x;
}

// The exit bit of the diagonal between two straight directions that are at right angles.
ALWAYS_INLINE uint32_t diagonal_between(int32_t a, int32_t b) {
    return 1U << (STRAIGHT_DIRECTIONS + ((a + 1) % 4 == b ? a : b));
}

// The legal steps from a cell, one bit each. A diagonal step needs both tiles beside it, so that it
// never cuts a corner.
ALWAYS_INLINE uint8_t find_exits(const Grid *grid, Cell cell) {
    uint32_t open = 0;
    for (int32_t d = 0; d < DIRECTIONS; d++) {
        open |= (uint32_t)(grid->costs[cell + direction_offset(grid->stride, d)] != COST_WALL) << d;
    }
    const uint32_t straight = open & STRAIGHT_EXITS;
    const uint32_t next_clockwise = straight >> 1 | straight << 3;
    return (uint8_t)(open & (straight | (straight & next_clockwise) << STRAIGHT_DIRECTIONS));
}

// A Tile in half the room, for the arrays that a search fills.
typedef uint32_t PackedTile;

ALWAYS_INLINE PackedTile tile_pack(Tile tile) {
    return (PackedTile)(tile.y << 16 | tile.x);
}

ALWAYS_INLINE Tile tile_unpack(PackedTile tile) {
    return (Tile){(int32_t)(tile & 0xFFFF), (int32_t)(tile >> 16)};
}
