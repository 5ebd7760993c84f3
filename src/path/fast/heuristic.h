// h, the estimate of the cost from a tile to the goal, and f, the order of the open list.
#pragma once

#include <stdlib.h>

#include "path/fast/state.h"

// The distances below are in steps times COST_SCALE.

ALWAYS_INLINE Cost manhattan(int32_t dx, int32_t dy) {
    return (dx + dy) * COST_SCALE;
}

// Each diagonal step takes the place of two straight ones.
ALWAYS_INLINE Cost octile(int32_t dx, int32_t dy) {
    const int32_t diagonals = dx < dy ? dx : dy;
    return manhattan(dx, dy) - diagonals * (2 * COST_SCALE - DIAGONAL_SCALE);
}

// Newton's square root, coming down from the octile distance, which is never less.
static inline Cost euclid(int32_t dx, int32_t dy) {
    const Cost square = (Cost)(dx * dx + dy * dy) * COST_SCALE * COST_SCALE;
    Cost root = octile(dx, dy);
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return root;
}

ALWAYS_INLINE Cost estimate(const Search *search, Rules rules, Tile tile) {
    const int32_t dx = abs(tile.x - search->goal.x);
    const int32_t dy = abs(tile.y - search->goal.y);
    // Pricing every step at the cheapest tile keeps h from overestimating where there are roads.
    const Cost price = search->grid.cheapest;
    switch (rules.heuristic) {
    case HEURISTIC_MANHATTAN: return price * manhattan(dx, dy);
    case HEURISTIC_OCTILE: return price * octile(dx, dy);
    case HEURISTIC_EUCLID: return price * euclid(dx, dy);
    case HEURISTIC_LANDMARKS: {
        const Cost direct = price * (rules.moves == MOVES_4 ? manhattan(dx, dy) : octile(dx, dy));
        const Cost bound = landmark_bound(&search->landmarks, &search->grid, tile, rules.uniform);
        return bound > direct ? bound : direct;
    }
    default: return 0;
    }
}

ALWAYS_INLINE Cost priority(Rules rules, Cost g, Cost h) {
    if (rules.algorithm == ALGO_GREEDY) {
        return h;
    }
    return g + (rules.weight == WEIGHT_ONE ? h : h * rules.weight / WEIGHT_ONE);
}
