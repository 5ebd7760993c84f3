// Where a search can go from a tile, and at what cost.
#pragma once

#include "path/fast/state.h"

typedef struct Successor {
    Tile tile;
    Cell cell;
    Cost cost;
} Successor;

// The directions to try from a tile, one bit each.
ALWAYS_INLINE uint32_t successor_directions(const Search *search, Rules rules, Tile tile,
                                            Cell cell) {
    uint32_t exits = search->grid.exits[cell];
    if (rules.algorithm == ALGO_JPS) {
        const Tile parent = tile_unpack(search->parents[cell]);
        exits = jump_directions(search->jumps[rules.moves], parent, tile, exits);
    } else if (rules.moves == MOVES_8 && search->any_blocked) {
        // A diagonal step may not cut the corner of a blocked tile either.
        for (int32_t d = 0; d < STRAIGHT_DIRECTIONS; d++) {
            if (cell_state(search, cell + direction_offset(search->grid.stride, d)) ==
                TILE_BLOCKED) {
                exits &= ~(diagonal_between(d, (d + 1) % 4) | diagonal_between(d, (d + 3) % 4));
            }
        }
    }
    return rules.moves == MOVES_4 ? exits & STRAIGHT_EXITS : exits;
}

// A step costs what the tile entered costs.
ALWAYS_INLINE Cost step_cost(const Grid *grid, Rules rules, Cell entered, int32_t direction) {
    if (rules.algorithm == ALGO_BFS) {
        return COST_FLOOR * COST_SCALE;
    }
    const Cost tile_cost = rules.uniform ? grid->cheapest : grid->costs[entered];
    return tile_cost * (direction < STRAIGHT_DIRECTIONS ? COST_SCALE : DIAGONAL_SCALE);
}

// One step, or one jump. A jump that finds nothing stays on its own tile, which is closed.
ALWAYS_INLINE Successor successor(const Search *search, Rules rules, Tile tile, Cell cell,
                                  int32_t direction) {
    int32_t steps = 1;
    if (rules.algorithm == ALGO_JPS) {
        steps = jump_length(search->jumps[rules.moves], rules.moves, tile, direction, search->goal);
    }
    const Cell next = cell + steps * direction_offset(search->grid.stride, direction);
    return (Successor){tile_step(tile, direction, steps), next,
                       steps * step_cost(&search->grid, rules, next, direction)};
}
