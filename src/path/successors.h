// Where a search can go from a tile, and at what cost.
#pragma once

#include "path/state.h"

typedef struct Successor {
    Tile tile;
    Cost cost;
} Successor;

// The directions that are legal from a tile, one bit each.
ALWAYS_INLINE uint32_t successor_directions(const Search *search, Rules rules, Tile tile) {
    uint32_t exits = search->grid->exits[cell_of(search->grid, tile)];
    if (rules.moves == MOVES_4) {
        return exits & 0xF;
    }
    // A blocked tile has corners too.
    for (int32_t d = 0; search->any_blocked && d < STRAIGHT_DIRECTIONS; d++) {
        if (node_is(search, node_at(search, tile_step(tile, d, 1)), TILE_BLOCKED)) {
            exits &= ~(0x10U << d | 0x10U << (d + 3) % 4);
        }
    }
    return exits;
}

ALWAYS_INLINE Successor successor(const Search *search, Rules rules, Tile tile, int32_t direction) {
    const Tile next = tile_step(tile, direction, 1);
    if (rules.algorithm == ALGO_BFS) {
        return (Successor){next, COST_FLOOR * COST_SCALE};
    }
    const Cost scale = direction < STRAIGHT_DIRECTIONS ? COST_SCALE : DIAGONAL_SCALE;
    return (Successor){next, search->grid->costs[cell_of(search->grid, next)] * scale};
}
