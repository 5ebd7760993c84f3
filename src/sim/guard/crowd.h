// What many guards need that one does not. Nothing here compares each guard with every other.
#pragma once

#include "sim/world.h"

// The most guards that plan in one tick. It is counted, never timed, so replays agree.
int32_t replan_budget(int32_t guard_count);

// Re-plans every guard that has a reason to or, past the budget, those with the oldest plans.
void crowd_replan(World *world, Planner *planner);

// Steps guards that have come to rest on one tile apart, and a lone one to the tile's centre.
void crowd_spread(World *world, Planner *planner);
