// The plan budget: when too many agents want to plan on one tick, the oldest plans go first and the
// rest wait. It counts plans and never reads a clock, so every run of a game is the same.
#pragma once

#include "agent/path_cache.h"

#ifdef __cplusplus
extern "C" {
#endif

// One agent's place in the queue.
typedef struct PlanRequest {
    int64_t rank; // lower goes first
    int32_t agent;
} PlanRequest;

// `agent` is your number for the plan's owner.
PlanRequest plan_request(const Plan *plan, int32_t agent);

// Sorts the requests, oldest first, and returns how many to serve on this tick: at most `budget`.
int32_t budget_choose(PlanRequest *requests, int32_t count, int32_t budget);

#ifdef __cplusplus
}
#endif
