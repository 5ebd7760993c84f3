// Where a chaser that has lost the player looks next.
#pragma once

#include "sim/world.h"

// Finds a hiding place to try. False if there is none.
bool find_hiding_place(const World *world, const Guard *guard, Planner *planner, Tile *place);
