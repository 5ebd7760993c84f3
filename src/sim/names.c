#include "sim/names.h"

const char *const replan_names[REPLAN_COUNT] = {"none", "new_goal", "target_moved", "timer"};

const char *const source_names[SOURCE_COUNT] = {"none",  "touch", "sight", "decoy",
                                                "alarm", "cheat", "call",  "noise"};

const char *const outcome_names[OUTCOME_COUNT] = {"running", "won", "lost"};
