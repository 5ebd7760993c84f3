// The ways to make a scenario smaller. Each sees a scenario as a row of like parts, such as its
// ticks or its guards, and takes out a run of them.
#pragma once

#include "replay/hunt/scenario.h"

typedef struct Cut {
    bool of_map; // it needs a sketch
    int32_t (*parts)(const Scenario *scenario);
    bool (*remove)(Scenario *scenario, int32_t first, int32_t count); // false if it may not
} Cut;

// Those that save the most come first.
extern const Cut cuts[];
extern const int32_t cut_count;

// Starts the scenario from a later world of its own, as nearly as a map can say: everyone on the
// tile where they stand, but as at the start of a game. Returns false if its subject is out.
bool cut_restart(Scenario *scenario, const World *world);

// What a scenario costs a person to read and to follow, in ticks.
int64_t scenario_size(const Scenario *scenario);
