// The guard's state machine: three states, and one table of the ways between them.
#pragma once

#include "sim/world.h"

typedef struct Transition {
    GuardState from, to;
    Why why;
    bool (*applies)(const World *world, const Guard *guard);
} Transition;

// In order of priority. The live diagram draws this table.
extern const Transition transitions[];
extern const int32_t transition_count;

// Takes the first transition that applies, if any.
void fsm_update(const World *world, Guard *guard);

// Whether the guard knows where the player is now, so that its ghost follows them.
bool guard_tracks(const World *world, const Guard *guard);
