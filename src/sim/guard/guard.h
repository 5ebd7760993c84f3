// What a guard does within a state. The ways between states are in fsm.c.
#pragma once

#include "sim/world.h"

// Updates whether the guard sees the player.
void guard_look(const World *world, Guard *guard);

// Moves on to the next phase when this one is over.
void guard_update_phase(World *world, Guard *guard);

// Walks or lunges, and turns, for one tick.
void guard_move(World *world, Guard *guard);
