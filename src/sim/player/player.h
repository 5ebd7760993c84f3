// The player's part of a tick: walking, dashing, plates, keys and the exit.
#pragma once

#include "sim/world.h"

void player_step(World *world, Input input);

// The direction that an input asks for, with each part -1, 0 or 1. Opposite keys cancel.
Vec input_direction(Input input);
