// Dijkstra's algorithm at its plainest, to check the real search against. It shares no code with
// it.
#pragma once

#include "path/search.h"

// The cost of the cheapest path, or -1 if there is none. For small grids: it is slow.
Cost plain_dijkstra(const Grid *grid, Tile start, Tile goal, Moves moves);
