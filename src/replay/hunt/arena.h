// Seeded maps and tunings for a hunt. Each map leaves out about half of what a level can hold, so
// that what is left meets often.
#pragma once

#include "replay/hunt/scenario.h"

// Gives a scenario a sketch. Most maps are small, but crowds and large maps take their turns, which
// count from 1. With a `rarity` of 5 those come a fifth as often as with 1.
void arena_create(Scenario *game, uint64_t *dice, const Tuning *tuning, int32_t turn,
                  int32_t rarity);

// Gives a few of the sketch's keys other values, but none that is pinned. A game that has not begun
// may also get more exits and lose its keys.
void arena_vary(Scenario *game, uint64_t *dice);
