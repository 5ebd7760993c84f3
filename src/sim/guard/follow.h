// Waypoint following.
#pragma once

#include "sim/world.h"

// A guard's speed on floor in its present state.
int32_t guard_speed(const World *world, const Guard *guard);

// Walks a guard along its route for one tick. It stops at the end, or before a shut door.
void follow_route(World *world, Guard *guard);

// Whether the guard is between two tiles' centres, on its way into its next waypoint.
bool is_mid_step(const World *world, const Guard *guard);
