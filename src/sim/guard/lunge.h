// The lunge: a chasing guard near its ghost winds up, then throws itself through the ghost.
#pragma once

#include "sim/world.h"

// Whether a chasing guard with a plan is placed to wind up.
bool lunge_is_on(const World *world, const Guard *guard);

// Fixes the lunge's line, which nothing that the player does can then change.
void lunge_aim(const World *world, Guard *guard);
