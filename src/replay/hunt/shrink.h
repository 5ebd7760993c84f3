// Cuts a failing scenario down while it goes on failing in the same way.
#pragma once

#include "replay/hunt/trial.h"

// How far a hunt or a shrink has got. It is called often, so it should print only now and then.
typedef struct Progress {
    void (*show)(const struct Progress *progress);
    int32_t games, behaviours; // played, and seen, by a hunt
    int64_t ticks;
    const Scenario *smallest; // NULL until shrinking starts
} Progress;

// The scenario must have just failed its trial, and the result is left in the trials' text. With
// `keep_map`, only time and inputs are cut.
void shrink(Scenario *scenario, Trials *trials, bool keep_map, Progress *progress);
