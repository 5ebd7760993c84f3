// Distances from a few far-apart tiles, which give a sharper heuristic than a straight line.
#pragma once

#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

// Valid for searches on this grid with these moves, also when they block tiles. The grid must
// outlive the landmarks. Returns NULL if memory runs out.
Landmarks *landmarks_create(const Grid *grid, Moves moves);
void landmarks_destroy(Landmarks *landmarks);

// False once grid_set_cost has made a tile cheaper or taken a wall away, since the landmarks could
// then overestimate. Searches go on with the default heuristic until they are given new ones.
bool landmarks_are_safe(const Landmarks *landmarks);

#ifdef __cplusplus
}
#endif
