// What the player must do next, for pointers to show: take a key, reach the exit, or first step on
// the plate that opens the way there.
#pragma once

#include "sim/world.h"

// The plate that begins the shortest series of plates after which a key can be reached or, with no
// key left, an exit. NO_TILE if none is needed or would help, or if the level is too large to tell
// within a frame. The answer changes only when a door moves or a key is taken.
Tile errand_plate(const World *world);
