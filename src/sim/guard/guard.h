// The guards' part of a tick.
#pragma once

#include "sim/world.h"

// Every guard looks, thinks, plans if it has a reason to, and moves.
void guards_step(World *world, Planner *planner);

// Why the guard should plan now, or REPLAN_NONE.
Replan guard_replan_reason(const World *world, const Guard *guard);

// The most guards that plan in one tick.
int32_t replan_budget(int32_t guard_count);
