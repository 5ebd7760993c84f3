// What the numbers in a grid stand for: floor and wall, or costs.
#pragma once

#include "formats/map/map_reader.h"

enum { MAX_FLOOR_VALUES = 256, LISTED_VALUES = 12 };

typedef struct GridValues {
    int64_t floor[MAX_FLOOR_VALUES]; // from --floor
    int32_t floor_count;
    bool any_floor;
    bool costs; // by --costs, or the grid's own first line

    uint8_t *cells; // row by row: with --floor whether it is floor, otherwise the value if above 0
    int32_t count, capacity;

    int32_t counts[UINT8_MAX + 2];     // of each value from -1 to 255
    int64_t listed[LISTED_VALUES + 1]; // the smallest values, in order; one more shows a rest
    int32_t listed_count;
    int64_t odd_line; // the first with a value that is neither 0 nor 1
    bool no_cost;     // some value is outside `counts`, or is a flipped tile of Tiled's
} GridValues;

// Reads --floor. Free `cells` afterwards, whatever the results of these.
bool grid_values_start(GridValues *values, bool marked, MapReader *reader);
bool grid_values_add(GridValues *values, MapReader *reader, int64_t value, int64_t line);

// Whether the values say what they mean without an option.
bool grid_values_are_plain(const GridValues *values, const MapReader *reader);

// Makes reader->level, or asks what the values mean.
bool grid_values_finish(const GridValues *values, MapReader *reader);
