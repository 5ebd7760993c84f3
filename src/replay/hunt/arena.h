// Seeded maps and tunings for a hunt. Each map leaves out about half of what a level can hold, so
// that what is left meets often.
#pragma once

#include "sim/level/level.h"

// A sketch: only what a reader fills in. Most are small, but a few hold a crowd or are vast, since
// some rules apply only there.
Level *arena_create(uint64_t *dice, const Tuning *tuning);

// Gives a few keys other values, but none that is pinned.
void arena_vary_tuning(uint64_t *dice, Level *level, const bool pinned[TUNING_KEY_COUNT]);
