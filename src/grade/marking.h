// Marks a path that another program found: by its legality and cost, as many paths may be right.
#pragma once

#include "grade/answers.h"
#include "path/search.h"

typedef struct Marker {
    const Grid *grid;
    Search *search; // on that grid
    Moves moves;
    bool row_first; // answers give the row, then the column
} Marker;

// Turns a tile as the answers write it into one on the grid, and back.
Tile marker_turn(const Marker *marker, Tile tile);

// Whether the answer keeps to the map and its rules. Adds up its cost, which is -1 for "no path".
bool mark_walk(const Marker *marker, const Answer *answer, Cost *cost, Error *why);

// Whether an answer that parsed is right. If not, `why` says so in the answer's own coordinates.
bool mark_answer(const Marker *marker, const Answer *answer, Error *why);
