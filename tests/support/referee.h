// Checks the rules that hold on every tick of every game, written apart from the code that
// keeps them.
#pragma once

#include "sim/world.h"

// The first rule broken by the tick from `before` to `after`, or NULL.
const char *referee_tick(const World *before, const World *after);

// Keys for one tick of random play: each choice is held for a quarter of a second or so.
Input random_input(uint64_t *seed, Input held);

// In world units, and not rounded.
double exact_distance(Vec a, Vec b);
