// The fast search's loop, for every algorithm. To learn how A* works, read path/astar.c first.
#include "path/search.h"

#include "path/fast/heuristic.h"
#include "path/fast/successors.h"

// Opens `next` if this is the cheapest way to it so far and it is not closed. If it was open
// already, its old entry stays on the list: skipping that later is quicker than finding it now.
ALWAYS_INLINE void relax(Search *search, Rules rules, Tile from, Cost from_g, Successor next) {
    const Cost g = from_g + next.cost;
    const Node offer = node_make(search->generation, TILE_OPEN, g);
    if (node_is_better(offer, search->nodes[next.cell])) {
        search->nodes[next.cell] = offer;
        search->parents[next.cell] = tile_pack(from);
        const Cost h = estimate(search, rules, next.tile);
        open_list_push(&search->open, next.tile, priority(rules, g, h));
    }
}

// Pop, test, relax, until the search ends or has expanded `limit` tiles in all.
ALWAYS_INLINE SearchStatus search_loop(Search *restrict search, Rules rules, int64_t limit) {
    while (search->expanded < limit) {
        Tile tile;
        if (!open_list_pop(&search->open, &tile)) {
            return SEARCH_NO_PATH;
        }
        const Cell cell = cell_of(&search->grid, tile);
        const Cost g = node_g(search->nodes[cell]);
        const Node closed = node_make(search->generation, TILE_CLOSED, g);

        if (search->nodes[cell] == closed) {
            search->skipped++; // a stale entry
            continue;
        }
        if (rules.algorithm == ALGO_DIJKSTRA && g > search->cap) {
            return SEARCH_NO_PATH; // the rim of a distance field
        }
        search->nodes[cell] = closed;
        search->current = tile;
        if (tile_equal(tile, search->goal)) {
            return SEARCH_FOUND;
        }

        if (!open_list_reserve(&search->open)) {
            search->problem = "out of memory";
            return SEARCH_INVALID;
        }
        const uint32_t directions = successor_directions(search, rules, tile, cell);
#pragma GCC unroll 8
        for (int32_t d = 0; d < DIRECTIONS; d++) {
            if (directions & 1U << d) {
                relax(search, rules, tile, g, successor(search, rules, tile, cell, d));
            }
        }
        search->expanded++;
    }
    return SEARCH_RUNNING;
}

// Every case runs the same loop. Where the rules are constants, the compiler makes a copy of it
// that never tests them, which is much faster.
static SearchStatus run(Search *restrict search, int64_t limit) {
    if (search->grid.changes != search->source->changes) {
        search->problem = "the map changed during the search";
        return SEARCH_INVALID;
    }
    switch (search->preset) {
    case UNIFORM_4: return search_loop(search, presets[UNIFORM_4], limit);
    case ASTAR_4: return search_loop(search, presets[ASTAR_4], limit);
    case ASTAR_4_LANDMARKS: return search_loop(search, presets[ASTAR_4_LANDMARKS], limit);
    case UNIFORM_4_LANDMARKS: return search_loop(search, presets[UNIFORM_4_LANDMARKS], limit);
    case ASTAR_8: return search_loop(search, presets[ASTAR_8], limit);
    case FIELD_4: return search_loop(search, presets[FIELD_4], limit);
    case FIELD_8: return search_loop(search, presets[FIELD_8], limit);
    case JPS_4: return search_loop(search, presets[JPS_4], limit);
    case JPS_4_LANDMARKS: return search_loop(search, presets[JPS_4_LANDMARKS], limit);
    case JPS_8: return search_loop(search, presets[JPS_8], limit);
    case JPS_8_LANDMARKS: return search_loop(search, presets[JPS_8_LANDMARKS], limit);
    default: return search_loop(search, search->rules, limit);
    }
}

SearchStatus search_step(Search *search) {
    if (search->status == SEARCH_RUNNING) {
        search->status = run(search, search->expanded + 1);
    }
    return search->status;
}

SearchStatus search_finish(Search *search) {
    if (search->status == SEARCH_RUNNING) {
        search->status = run(search, INT64_MAX);
    }
    return search->status;
}
