// What a search keeps while it runs. Private to the library.
#pragma once

#include "path/fast/jump.h"
#include "path/fast/landmark_table.h"
#include "path/fast/node.h"
#include "path/fast/open_list.h"
#include "path/fast/rules.h"

struct Search {
    const Grid *source;
    Grid grid;           // a shallow copy of `source`, which saves the loop a pointer
    Node *nodes;         // one for each cell
    PackedTile *parents; // the same; the start is its own parent
    uint64_t generation; // tells this search's nodes from those left by earlier ones
    SearchStatus status;
    const char *problem;
    Rules rules;
    Preset preset;
    Tile start, goal; // a distance field's goal is off the grid
    Cost cap;
    bool any_blocked;
    LandmarkGoal landmarks;
    Jumps *jumps[MOVES_8 + 1]; // by moves; each is made when first needed
    Tile current;
    int64_t expanded, skipped;
    OpenList open;
};

ALWAYS_INLINE TileState cell_state(const Search *search, Cell cell) {
    return node_state(search->nodes[cell], search->generation);
}
