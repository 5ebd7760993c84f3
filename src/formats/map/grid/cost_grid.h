// A grid of costs as Cold Trail writes it: CSV with -1 for a wall, under a line that says so.
#pragma once

#include "base/buffer.h"
#include "formats/map/map.h"

#define COST_GRID_MARK "# Cold Trail costs"

typedef struct CostGrid {
    int32_t width, height;
    const uint8_t *costs; // row by row; COST_WALL for a wall
    Mark start, goal;     // kept in the first line
} CostGrid;

// Without the first line it is plain CSV, which may not read back as costs.
void cost_grid_write(const CostGrid *grid, bool first_line, Buffer *out);

// Whether the text starts with that line. If so, it sets the ends that the line gives.
bool cost_grid_marked(Span text, Mark *start, Mark *goal);
