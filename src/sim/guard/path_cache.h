// The path cache: when a guard plans again, and when that needs a search.
#pragma once

#include "sim/world.h"

// Why the guard should plan now, or REPLAN_NONE. Pure: this is the whole rule.
Replan replan_reason(const World *world, const Guard *guard);

// Makes a new plan, keeping the route if nothing that it depends on has changed.
void plan_make(World *world, Guard *guard, Replan reason, Planner *planner);

// Leaves the guard without a plan, so that it makes one as soon as it moves again.
void plan_drop(const World *world, Guard *guard);
