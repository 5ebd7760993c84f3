// The noises of a tick: a dash, a landing decoy, and each door that moved. Walls do not stop them.
#pragma once

#include "sim/world.h"

// A cursor for noise_next().
typedef struct Noises {
    bool decoy, dash;
    DoorRange doors;
} Noises;

// Lists every noise within `range` of a point, and perhaps some that are farther.
Noises noises_near(const World *world, Vec point, int32_t range);

// Gives where the next one was made, or returns false.
bool noise_next(const World *world, Noises *noises, Vec *at);
