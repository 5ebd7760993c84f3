// The waypoint follower. It says where an agent moves to, and moves nobody itself.
#pragma once

#include "agent/coords.h"
#include "agent/route.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { MAX_STRIDE = TILE_UNITS / 4 };

// The cost of the tile at a position. A wall counts as floor, so that nobody is stuck in one.
int32_t cost_underfoot(const Grid *grid, Vec at);

// Where an agent at `at` is after one tick on its route. `speed` is in world units a tick on floor;
// dearer tiles slow it. It waits before a waypoint that has become a wall.
Vec route_follow(Route *route, const Grid *grid, Vec at, int32_t speed);

// One piece of that, of at most MAX_STRIDE, for a game that steers or tests for collisions on the
// way. Start `effort` at speed * COST_FLOOR, and call this while some is left.
Vec stride_towards(const Grid *grid, Vec at, Vec point, int32_t *effort);

#ifdef __cplusplus
}
#endif
