// A seeded player who roams the level and ignores the guards.
#pragma once

#include "sim/world.h"

// Start one as (Wanderer){.random = seed}.
typedef struct Wanderer {
    uint64_t random;
    Input held;
    int32_t until;
} Wanderer;

// The input for the next tick.
Input wanderer_input(Wanderer *wanderer, const World *world);
