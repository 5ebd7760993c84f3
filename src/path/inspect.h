// Looking inside a search between its steps. Nothing here changes it.
#pragma once

#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum TileState { TILE_UNSEEN, TILE_OPEN, TILE_CLOSED, TILE_BLOCKED } TileState;

// All but the state is zero unless the tile is open or closed.
typedef struct TileInfo {
    TileState state;
    Cost g, h, f; // h is before its weight, and 0 if the algorithm uses none
    Tile parent;  // the start is its own parent; after a jump it is some way off, in line
} TileInfo;

typedef struct OpenEntry {
    Tile tile;
    Cost f;     // as it was when the entry was added
    bool stale; // a cheaper way to the tile was found later, so this entry will be skipped
} OpenEntry;

SearchStatus search_status(const Search *search);

// Any tile, also off the grid.
TileInfo search_tile(const Search *search, Tile tile);

// Writes the first entries of the open list in the order that they will come off it, and returns
// how many. Meant for a screenful: the time grows with capacity times the list's length.
int32_t search_open_entries(const Search *search, OpenEntry *entries, int32_t capacity);

// The entries on the open list, stale ones included.
int64_t search_open_count(const Search *search);

// Stale entries skipped so far.
int64_t search_skipped(const Search *search);

// The heuristic that these options really use, or HEURISTIC_DEFAULT if the algorithm uses none.
Heuristic search_heuristic(const SearchOptions *options);

// Whether these options find the cheapest path on every grid.
bool search_is_exact(const SearchOptions *options);

#ifdef __cplusplus
}
#endif
