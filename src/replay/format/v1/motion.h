// Format 1's guess at how a guard moves and turns in one tick.
#pragma once

#include "replay/format/v1/state.h"

// Begins a tick from where the last one left the guard. On the first it has no past to go by.
void v1_motion_begin(Guard1 *guard, bool first);

// The guard has been given a new route on this tick.
void v1_motion_reroute(Guard1 *guard);

// Whether the guard seems to touch someone at `point` as it moves.
bool v1_motion_touches(const Guard1 *guard, Vec point);

// These set the guard's waypoint and position, and its heading, from the rest of its state.
void v1_guess_step(Guard1 *guard);
void v1_guess_turn(Guard1 *guard);
