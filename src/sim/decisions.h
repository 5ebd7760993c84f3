// What guards decided. Decisions are read off the world's state after a tick, so a replay that
// runs no rules yields the same ones as the game did.
#pragma once

#include "sim/world.h"

typedef enum DecisionKind { DECISION_STATE, DECISION_PLAN } DecisionKind;

typedef struct Decision {
    DecisionKind kind;
    int32_t tick, guard;

    GuardState from, to; // for DECISION_STATE
    Why why;

    Replan reason; // for DECISION_PLAN
    Vec ghost;
    bool searched, found;
    int32_t expanded; // 0 if the route was kept
    int32_t length;   // of the route, in tiles
} Decision;

enum { MAX_DECISIONS_PER_TICK = 2, RECENT_DECISIONS = 8 };

// Writes what one guard decided on the tick just run, in order, and returns how many.
int32_t guard_decisions(const World *world, int32_t guard, Decision out[MAX_DECISIONS_PER_TICK]);

// One guard's latest decisions, newest first. All zeros is an empty log.
typedef struct DecisionLog {
    Decision recent[RECENT_DECISIONS];
    int32_t count;
} DecisionLog;

// Adds the tick just run to `logs`, which has an entry for each guard.
void decisions_note(DecisionLog *logs, const World *world);
