// What a search knows of one tile, in one word. Private to the library.
//
// From the top bit down, the word holds the number of the search that wrote it (its generation),
// the tile's state, and MAX_G - g. One comparison of two words then tells which to keep:
// - a word from this search is greater than any from an earlier one, so nodes need no clearing;
// - a closed tile is greater than an open one, so it is never opened again;
// - of two ways to an open tile, the cheaper is greater.
#pragma once

#include "path/cells.h"
#include "path/inspect.h"

typedef uint64_t Node;

// A path through every tile of the largest grid, at the dearest cost, fits in G_BITS.
enum { G_BITS = 44, STATE_BITS = 2 };
#define MAX_G ((UINT64_C(1) << G_BITS) - 1)
#define ONE_GENERATION (UINT64_C(1) << (G_BITS + STATE_BITS))

ALWAYS_INLINE Node node_make(uint64_t generation, TileState state, Cost g) {
    return generation + ((Node)state << G_BITS) + MAX_G - (Node)g;
}

ALWAYS_INLINE bool node_is_better(Node offer, Node known) {
    return offer > known;
}

ALWAYS_INLINE TileState node_state(Node node, uint64_t generation) {
    return node < generation ? TILE_UNSEEN : (TileState)((node - generation) >> G_BITS);
}

ALWAYS_INLINE Cost node_g(Node node) {
    return (Cost)(~node & MAX_G);
}
