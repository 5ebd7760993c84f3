// Guesses how a guard moves and turns in one tick. These resemble the rules, but must never call
// them or their geometry: a stored replay depends on getting the same guess from every release.
#pragma once

#include "sim/world.h"

// What an actor was doing when the tick began.
typedef struct Motion {
    Vec from, step;
    int32_t waypoint, heading, lost_at;
    int32_t pace; // its last whole stride along a route
    int32_t turn; // in degrees clockwise
    bool walking, spinning;
} Motion;

// Begins a tick from where the last one left the guard. On the first it has no past to go by.
void motion_begin(Motion *motion, const Guard *guard, bool first);

// The guard has been given a new route on this tick.
void motion_reroute(Motion *motion, const Guard *guard);

// Whether the guard seems to touch someone at `point` as it moves.
bool motion_touches(const Motion *motion, const Guard *guard, Vec point);

// Sets the guard's waypoint and position, and then its heading, from the rest of its state.
void motion_guess_step(const Motion *motion, Guard *guard);
void motion_guess_turn(const Motion *motion, Guard *guard);
