// Each guard's latest changes of state and plans, for the inspector and for reports.
#pragma once

#include "sim/events.h"

enum { RECENT_DECISIONS = 8 };

// Newest first. All zeros is an empty log.
typedef struct DecisionLog {
    TickEvent recent[RECENT_DECISIONS];
    int32_t count;
} DecisionLog;

// Adds the tick just run to `logs`, which has an entry for each guard.
void decisions_note(DecisionLog *logs, const World *world);
