// The lunge: a chasing guard near its ghost winds up, then throws itself through the ghost.
#pragma once

#include "sim/world.h"

// Whether a guard is near its ghost, with room for its body all the way there.
bool lunge_is_on(const World *world, const Guard *guard);

// Where a lunge from here would end. Nothing that the player does after the wind-up changes it.
Vec lunge_aim(const World *world, const Guard *guard);
