// The decoy: a double of the player, thrown the way they face.
#pragma once

#include "sim/world.h"

// Throws it, if it is turned on and ready.
void decoy_throw(World *world);

// Where it would land if it were thrown now.
Vec decoy_landing(const World *world);
