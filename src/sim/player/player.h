// The player's part of a tick: walking, dashing, throwing, plates, keys and the exit.
#pragma once

#include "sim/world.h"

void player_step(World *world, Input input);
