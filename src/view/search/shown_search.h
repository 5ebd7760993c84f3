// A search held still at one step, which is all that drawing gets to see. It is ours, or the
// trace of a student's program.
#pragma once

#include "report/search_text.h"
#include "sim/guard/planner.h"

// How a query ends.
typedef struct Ending {
    SearchStatus status; // SEARCH_RUNNING until it is known
    int64_t steps;       // one for each expansion, and a last that ends the search
    int64_t expanded;
    Cost cost;     // -1 with no path
    Cost cheapest; // as Dijkstra finds it; -1 with no path, and until it is known
    PathTiles path;
} Ending;

// What a program said of its search.
typedef struct Trace {
    bool listed;        // whether it gave its expansions at all
    PathTiles expanded; // in order; some may be off the map
    int32_t *steps;     // for each tile, the step that first expanded it, or 0
    int32_t stray;      // the first step that no A* would take, which may be the last; or 0
    Error stray_reason;
    Error fault; // why there is no answer or no legal path; empty if there is
} Trace;

typedef struct ShownSearch {
    const Search *search; // one of these two is NULL
    const Trace *trace;
    const Grid *grid;
    Query query;
    Ending ending;
    int64_t step;
} ShownSearch;

// A trace knows only which tiles are closed: it gives no costs, and each tile is its own parent.
TileInfo shown_tile(const ShownSearch *shown, Tile tile);

// The tile that this step expanded, or the goal once it is found.
Tile shown_current(const ShownSearch *shown);
int64_t shown_expanded(const ShownSearch *shown);

bool shown_ended(const ShownSearch *shown);

// Whether it ends on a path that costs more than the cheapest.
bool shown_overpaid(const ShownSearch *shown);
