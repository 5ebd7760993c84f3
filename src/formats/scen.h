// Moving AI .scen files: a version line, then one benchmark query a line:
//
//     bucket  map  width  height  start-x  start-y  goal-x  goal-y  length
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "path/search.h"

typedef struct ScenQuery {
    Tile start, goal;
    double length; // in steps, with 8 moves; 0 between different tiles means no path
    int64_t line;
} ScenQuery;

// Start from all zeros, and free `queries` whatever the result.
typedef struct Scen {
    ScenQuery *queries;
    int32_t count, capacity;
} Scen;

// Both fail unless there is a query, and all are for a map of this grid's size.
bool scen_parse(Scen *scen, const char *name, Span text, const Grid *grid, Error *error);
bool scen_read(Scen *scen, const char *path, const Grid *grid, Error *error);

// A path's cost as a .scen file would give it, on a grid of uniform cost.
double scen_length(const Grid *grid, Cost cost);

// Whether a length, or -1 for no path, is the published answer, as far as that has decimals.
bool scen_agrees(const ScenQuery *query, double length);
