// The one word for each value, as output, replays and the screen all spell it.
#pragma once

#include "sim/world.h"

extern const char *const replan_names[REPLAN_COUNT];
extern const char *const source_names[SOURCE_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];
