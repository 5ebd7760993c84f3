// Walking in straight lines along a route of tiles. An agent's body is a square, and `radius` is
// half its side: less than half a tile.
#pragma once

#include "agent/coords.h"
#include "agent/route.h"

#ifdef __cplusplus
extern "C" {
#endif

// Whether a body can go straight from one point to another without touching a wall.
bool way_is_clear(const Grid *grid, Vec from, Vec to, int32_t radius);

// Moves the route's waypoint on to a later tile that an agent at `at` can walk straight to, at no
// more cost than by the tiles between. Call it after a search, and at each waypoint. A tile that is
// a wall in `grid` is never skipped, so to keep doors as waypoints, give it a grid with them shut.
void route_smooth(Route *route, const Grid *grid, Vec at, int32_t radius);

#ifdef __cplusplus
}
#endif
