// The one word for each value, as output, replays and the screen all spell it.
#pragma once

#include "sim/world.h"

extern const char *const state_names[STATE_COUNT];
extern const char *const why_names[WHY_COUNT];
extern const char *const phase_names[PHASE_COUNT];
extern const char *const replan_names[REPLAN_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];
