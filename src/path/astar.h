// The plain A*, for reading and for changing. With the default heuristic, search.h finds the same
// path with the same expansions, several times as fast.
#pragma once

#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

// Scratch for any number of searches, one at a time, on one grid.
typedef struct AStar AStar;

typedef struct AStarResult {
    SearchStatus status; // SEARCH_FOUND, SEARCH_NO_PATH, or SEARCH_INVALID if memory ran out
    int32_t expanded;    // the goal is not expanded
    Cost cost;           // of the path, or -1
    const Tile *path;    // from the start to the goal; it lasts until the next search
    int32_t length;      // the tiles in `path`, or 0
} AStarResult;

// The grid must outlive it. Returns NULL if memory runs out.
AStar *astar_create(const Grid *grid);
void astar_destroy(AStar *astar);

// Finds the cheapest path. Of the options it reads `moves`, `blocked` and `blocked_count`.
AStarResult astar_search(AStar *astar, Tile start, Tile goal, const SearchOptions *options);

#ifdef __cplusplus
}
#endif
