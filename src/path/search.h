// A* and its relatives on a Grid.
//
// The open tile with the lowest f is expanded next; of those that tie, the one added last.
// Neighbours are added clockwise from the right: right, down, left, up, and then with 8 moves
// down-right, down-left, up-left, up-right. A closed tile is never opened again.
#pragma once

#include "path/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

// Searches add up integers: one unit of tile cost is COST_SCALE, or DIAGONAL_SCALE on a diagonal.
enum { COST_SCALE = 2378, DIAGONAL_SCALE = 3363 };
typedef int64_t Cost;

// Which of the two a step between neighbours takes.
static inline int32_t step_scale(Tile from, Tile to) {
    return from.x != to.x && from.y != to.y ? DIAGONAL_SCALE : COST_SCALE;
}

typedef enum Moves { MOVES_4, MOVES_8 } Moves;

typedef enum Algorithm {
    ALGO_ASTAR,    // f = g + weight * h
    ALGO_DIJKSTRA, // f = g
    ALGO_BFS,      // f = g, where every step counts as one step on floor
    ALGO_GREEDY,   // f = h
    ALGO_JPS,      // A* that jumps along straight lines; for grids of uniform cost
    ALGO_COUNT,
} Algorithm;

typedef enum Heuristic {
    HEURISTIC_DEFAULT, // Manhattan for 4 moves, octile for 8
    HEURISTIC_MANHATTAN,
    HEURISTIC_OCTILE,
    HEURISTIC_EUCLID,
    HEURISTIC_LANDMARKS,
    HEURISTIC_COUNT,
} Heuristic;

enum { WEIGHT_ONE = 1000, WEIGHT_MAX = 100 * WEIGHT_ONE };

typedef struct Landmarks Landmarks;

// All zeros is the default: A* with 4 moves and Manhattan distance.
typedef struct SearchOptions {
    Moves moves;
    Algorithm algorithm;
    Heuristic heuristic;
    const Landmarks *landmarks; // for HEURISTIC_LANDMARKS
    const Tile *blocked;        // walls for this search only, such as shut doors; never the start
    int32_t blocked_count;
    int32_t weight; // multiplies h, in thousandths up to WEIGHT_MAX; 0 stands for WEIGHT_ONE
} SearchOptions;

typedef enum SearchStatus {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_NO_PATH, // also how a distance field ends
    SEARCH_INVALID, // search_problem says why
} SearchStatus;

// Scratch for any number of searches, one at a time, on one grid.
typedef struct Search Search;

// The grid must outlive the search. Returns NULL if memory runs out.
Search *search_create(const Grid *grid);
void search_destroy(Search *search);

// Scratch takes up memory only where searches have been. This takes it all now instead, so that no
// search has to wait for the system. It ends any search in progress.
void search_warm(Search *search);

// Sets up a search for the cheapest path. The first with ALGO_JPS also makes its tables.
SearchStatus search_start(Search *search, Tile start, Tile goal, const SearchOptions *options);

// Sets up a search with no goal, which closes every tile that costs at most `cap` to reach,
// nearest first.
SearchStatus search_start_field(Search *search, Tile start, Cost cap, const SearchOptions *options);

// Expands one tile, and returns SEARCH_RUNNING, or ends the search.
SearchStatus search_step(Search *search);

// Steps to the end.
SearchStatus search_finish(Search *search);

// Why the search is SEARCH_INVALID: an end is off the grid, the options do not suit the grid, the
// grid changed before the search ended, or memory ran out. NULL for any other status.
const char *search_problem(const Search *search);

// The tile that the last step expanded, or the goal once it is found.
Tile search_current(const Search *search);

// The cost from the start to a closed tile, or -1 for any other.
Cost search_cost_to(const Search *search, Tile tile);

// Tiles expanded so far. The goal is not expanded.
int64_t search_expanded(const Search *search);

// The number of tiles in the path found, both ends included, or 0. If that is more than
// `capacity`, what `tiles` holds is of no use: ask again with more room.
int32_t search_path(const Search *search, Tile *tiles, int32_t capacity);

// What walking the path found really costs, whatever the algorithm made of it; or -1.
Cost search_path_cost(const Search *search);

#ifdef __cplusplus
}
#endif
