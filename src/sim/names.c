#include "sim/names.h"

const char *const state_names[STATE_COUNT] = {"patrol", "chase", "flee"};

const char *const why_names[WHY_COUNT] = {
    "start", "saw_player", "touched", "alarm", "trail_cold", "low_health", "healed", "safe",
};

const char *const phase_names[PHASE_COUNT] = {
    "moving", "paused", "windup", "lunge", "dazed", "looking", "out",
};

const char *const replan_names[REPLAN_COUNT] = {"none", "new_goal", "target_moved", "timer"};

const char *const outcome_names[OUTCOME_COUNT] = {"running", "won", "lost"};
