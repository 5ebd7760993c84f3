// What happens when the player and a guard touch. Whoever moves is tested along the whole move,
// so nobody is fast enough to skip over anybody.
#pragma once

#include "sim/world.h"

// Moves the player in a straight line.
void player_sweep(World *world, Vec to);

// Moves a guard in a straight line. It bursts a decoy that it touches.
void guard_sweep(World *world, Guard *guard, Vec to);

// Moves a guard one tick along its lunge, which dazes any other chaser in the way.
void guard_lunge(World *world, Guard *guard);
