// A seeded player who provokes the rules. It runs one short errand after another: it dashes into
// guards, hides from them, throws decoys, works doors, takes keys, and sometimes mashes the keys.
#pragma once

#include "replay/hunt/scenario.h"

// Is shown each tick from 0, and returns false to end the game there.
typedef struct Watcher {
    bool (*watch)(void *context, const World *world);
    void *context;
} Watcher;

// Plays the scenario to its end, then lets a new player go on with it until `end` at the latest.
// The scenario gains those inputs and ticks. The watcher may be NULL.
bool hunt_play_on(Scenario *scenario, int32_t end, uint64_t seed, const Watcher *watcher,
                  Error *error);
