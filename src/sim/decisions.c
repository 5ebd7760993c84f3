#include "sim/decisions.h"

#include <string.h>

int32_t guard_decisions(const World *world, int32_t guard, Decision out[MAX_DECISIONS_PER_TICK]) {
    const Guard *who = &world->guards[guard];
    const Plan *plan = &who->plan;
    int32_t count = 0;
    if (world->tick > 0 && who->state_since == world->tick) {
        out[count++] = (Decision){.kind = DECISION_STATE,
                                  .tick = world->tick,
                                  .guard = guard,
                                  .from = who->previous_state,
                                  .to = who->state,
                                  .why = who->why};
    }
    if (world->tick > 0 && plan->tick == world->tick) {
        out[count++] = (Decision){.kind = DECISION_PLAN,
                                  .tick = world->tick,
                                  .guard = guard,
                                  .reason = plan->reason,
                                  .ghost = plan->ghost,
                                  .searched = plan->searched,
                                  .found = plan->found,
                                  .expanded = plan->searched ? plan->expanded : 0,
                                  .length = plan->route.length};
    }
    return count;
}

void decisions_note(DecisionLog *logs, const World *world) {
    for (int32_t guard = 0; guard < world->guard_count; guard++) {
        DecisionLog *log = &logs[guard];
        Decision made[MAX_DECISIONS_PER_TICK];
        const int32_t count = guard_decisions(world, guard, made);
        for (int32_t i = 0; i < count; i++) {
            memmove(&log->recent[1], &log->recent[0], (RECENT_DECISIONS - 1) * sizeof(Decision));
            log->recent[0] = made[i];
            log->count += log->count < RECENT_DECISIONS;
        }
    }
}
