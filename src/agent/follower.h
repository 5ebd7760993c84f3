// The waypoint follower. It says where an agent moves to, and moves nobody itself.
#pragma once

#include "agent/coords.h"
#include "agent/route.h"

#ifdef __cplusplus
extern "C" {
#endif

// Where an agent at `at` is after one tick on its route. `speed` is in world units a tick on floor;
// dearer tiles slow it.
Vec route_follow(Route *route, const Grid *grid, Vec at, int32_t speed);

// The same in straight pieces, for a game that tests each for collisions. Start `effort` at
// speed * COST_FLOOR, and call this while some is left and the route is not finished.
Vec route_step(Route *route, const Grid *grid, Vec at, int32_t *effort);

#ifdef __cplusplus
}
#endif
