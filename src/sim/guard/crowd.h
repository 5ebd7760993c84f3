// What many guards need that one does not. Nothing here compares each guard with every other.
#pragma once

#include "sim/world.h"

// Steps guards that have come to rest on one tile apart, and a lone one to the tile's centre.
void crowd_spread(World *world, Planner *planner);
