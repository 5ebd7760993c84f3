// The search loop. Every algorithm, every guard and the lab's stepper run this one.
#include "path/search.h"

#include "path/heuristic.h"
#include "path/successors.h"

// Takes the step to `next` if no cheaper way there is known. A tile that was already open keeps
// its old entry too: skipping that later is cheaper than finding it now.
ALWAYS_INLINE void relax(Search *search, Rules rules, Tile from, Tile next, Cost g) {
    Node *node = node_at(search, next);
    if (node_is(search, node, TILE_UNSEEN) || (node_is(search, node, TILE_OPEN) && g < node->g)) {
        *node = (Node){.g = g, .parent = tile_pack(from), .stamp = stamp_for(search, TILE_OPEN)};
        open_list_push(&search->open, next, priority(rules, g, estimate(search, rules, next)));
    }
}

// Pop, test, relax, until the search ends or has expanded `limit` tiles in all.
ALWAYS_INLINE SearchStatus search_loop(Search *search, Rules rules, int64_t limit) {
    while (search->expanded < limit) {
        Tile tile;
        if (!open_list_pop(&search->open, &tile)) {
            return SEARCH_NO_PATH;
        }
        Node *node = node_at(search, tile);
        if (node_is(search, node, TILE_CLOSED)) {
            search->skipped++; // a stale entry
            continue;
        }
        const Cost g = node->g;
        if (g > search->cap) {
            return SEARCH_NO_PATH;
        }
        node->stamp = stamp_for(search, TILE_CLOSED);
        search->current = tile;
        if (tile_equal(tile, search->goal)) {
            return SEARCH_FOUND;
        }
        if (!open_list_reserve(&search->open)) {
            search->problem = "out of memory";
            return SEARCH_INVALID;
        }
        search->expanded++;
        const uint32_t directions = successor_directions(search, rules, tile);
#pragma GCC unroll 8
        for (int32_t d = 0; d < DIRECTIONS; d++) {
            if (directions & 1U << d) {
                const Successor next = successor(search, rules, tile, d);
                relax(search, rules, tile, next.tile, g + next.cost);
            }
        }
    }
    return SEARCH_RUNNING;
}

SearchStatus search_step(Search *search) {
    if (search->status == SEARCH_RUNNING) {
        search->status = search_loop(search, search->rules, search->expanded + 1);
    }
    return search->status;
}

SearchStatus search_finish(Search *search) {
    if (search->status == SEARCH_RUNNING) {
        search->status = search_loop(search, search->rules, INT64_MAX);
    }
    return search->status;
}
