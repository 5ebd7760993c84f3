// What the numbers in a grid stand for: floor and wall, or costs.
#pragma once

#include "formats/map/map_reader.h"

enum { MAX_FLOOR_VALUES = 256, LISTED_VALUES = 12 };

typedef struct GridValues {
    int64_t floor[MAX_FLOOR_VALUES]; // from --floor
    int32_t floor_count;
    bool any_floor;

    uint8_t *cells; // row by row: with --floor whether it is floor, otherwise the value if above 0
    int32_t count, capacity;

    bool seen[UINT8_MAX + 2];          // each value from -1 to 255
    int64_t listed[LISTED_VALUES + 1]; // the smallest values, in order; one more shows a rest
    int32_t listed_count;
    int64_t odd_line;  // the first with a value that is neither 0 nor 1
    bool out_of_range; // of `seen`
} GridValues;

// Reads --floor. Free `cells` afterwards, whatever the results of these three.
bool grid_values_start(GridValues *values, MapReader *reader);
bool grid_values_add(GridValues *values, MapReader *reader, int64_t value, int64_t line);

// Makes reader->level, unless the values are ambiguous, and adds their meaning to reading->how.
bool grid_values_finish(const GridValues *values, MapReader *reader);
