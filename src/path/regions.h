// Which tiles are joined by some path. Private to the library.
//
// Each open cell has a label, and two cells are joined if their labels are the same. A diagonal
// step needs both tiles beside it, so it joins nothing that straight steps do not.
#pragma once

#include "path/cells.h"

// Takes labels that are 0 for a wall and anything else for an open cell, and numbers the regions
// from 1. Returns how many there are.
int32_t ct_regions_label(int32_t *labels, int32_t stride, int32_t cell_count);

// Call this when a cell has become a wall or stopped being one.
void ct_regions_update(Grid *grid, Cell cell);
