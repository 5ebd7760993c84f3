// libtcod's A*, set up in the fastest way that gives legal paths.
#pragma once

#include "path/search.h"

typedef struct Rival Rival;

Rival *rival_create(const Grid *grid, Moves moves);
void rival_destroy(Rival *rival);

// Writes the path with both its ends, and returns how many tiles it has, or 0.
int32_t rival_find(Rival *rival, Tile start, Tile goal, Tile *path);
