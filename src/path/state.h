// What a search keeps while it runs. Private to the library.
#pragma once

#include "path/landmark_table.h"
#include "path/open_list.h"

// What is known of one tile. Nodes are never cleared: each search has a higher `generation`, and
// a stamp is that plus a TileState, so whatever an earlier search wrote reads as unseen.
typedef struct Node {
    Cost g;
    PackedTile parent;
    uint32_t stamp;
} Node;

// The choices that the loop makes at every tile. Where they are constants, the compiler drops the
// branches on them.
typedef struct Rules {
    Moves moves;
    Algorithm algorithm;
    Heuristic heuristic; // never HEURISTIC_DEFAULT
    int32_t weight;      // never 0
} Rules;

struct Search {
    const Grid *grid;
    Node *nodes; // one for each cell
    uint32_t generation;
    SearchStatus status;
    const char *problem;
    Rules rules;
    Tile start, goal; // a distance field's goal is off the grid
    Cost cap;
    bool any_blocked;
    LandmarkGoal landmarks;
    Tile current;
    int64_t expanded, skipped;
    OpenList open;
};

ALWAYS_INLINE Node *node_at(const Search *search, Tile tile) {
    return &search->nodes[cell_of(search->grid, tile)];
}

ALWAYS_INLINE uint32_t stamp_for(const Search *search, TileState state) {
    return search->generation + state;
}

ALWAYS_INLINE bool node_is(const Search *search, const Node *node, TileState state) {
    return state == TILE_UNSEEN ? node->stamp <= search->generation
                                : node->stamp == stamp_for(search, state);
}
