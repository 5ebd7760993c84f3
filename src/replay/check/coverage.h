// How much of the guards' tables some games have reached. The tables say what there is to reach,
// so a new state, phase or transition is counted with no change here.
#pragma once

#include "base/buffer.h"
#include "sim/events.h"

// All zeros is nothing reached.
typedef struct Coverage {
    bool transitions[STATE_COUNT][STATE_COUNT][WHY_COUNT];
    bool phases[STATE_COUNT][PHASE_COUNT];
    bool phase_changes[STATE_COUNT][PHASE_COUNT][PHASE_COUNT];
    bool reasons[REPLAN_COUNT];
} Coverage;

// Call it on each tick from 0, with that tick's events.
void coverage_note(Coverage *coverage, const World *world, const TickEvents *events);

typedef struct Gaps {
    int32_t total, missed;
    Buffer names; // a line for each that was missed, such as "phase chase/windup"
} Gaps;

// Free the names.
Gaps coverage_gaps(const Coverage *coverage);
