// Which way a guard turns its head.
#pragma once

#include "sim/world.h"

// Turns it for one tick.
void guard_turn(const World *world, Guard *guard);
