#include "sim/decisions.h"

#include <string.h>

void decisions_note(DecisionLog *logs, const World *world) {
    for (int32_t guard = 0; guard < world->guard_count; guard++) {
        DecisionLog *log = &logs[guard];
        TickEvent made[MAX_DECISIONS_PER_TICK];
        const int32_t count = guard_decisions(world, guard, made);
        for (int32_t i = 0; i < count; i++) {
            memmove(&log->recent[1], &log->recent[0], (RECENT_DECISIONS - 1) * sizeof(TickEvent));
            log->recent[0] = made[i];
            log->count += log->count < RECENT_DECISIONS;
        }
    }
}
