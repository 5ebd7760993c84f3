// What a guard perceives. Nothing else in sim/guard reads the player, the decoy or the true doors.
#pragma once

#include "sim/world.h"

typedef struct Cone {
    int32_t range;   // world units
    int32_t heading; // degrees
    int32_t angle;   // the whole width in degrees; 360 is all round
} Cone;

// What a guard watches now. The range is 0 for one that is dazed or out.
Cone guard_cone(const World *world, const Guard *guard);

// Whether a point is in the guard's cone with a clear line to it.
bool guard_sees(const World *world, const Guard *guard, Vec point);

// Whether the guard is passing its belief to its colleagues, who hear it on the next tick.
bool guard_is_calling(const World *world, const Guard *guard);

// Brings every guard's belief, suspicion and knowledge of doors up to date.
void guards_perceive(World *world, Planner *planner);
