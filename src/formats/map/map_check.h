// Finds what would spoil play in a map that could be read.
#pragma once

#include "formats/map/map.h"

typedef struct Problem {
    Place place;
    Tile tile;
    char text[160];
} Problem;

enum { LISTED_PROBLEMS = 50 };

typedef struct Problems {
    Problem listed[LISTED_PROBLEMS]; // the first ones found
    int32_t count;                   // of all
} Problems;

// `reading` is what map_inspect() gave with the level.
void map_check(const Level *level, const MapReading *reading, Problems *problems);
