#include "agent/budget.h"

#include <stdlib.h>

// An agent with no plan has waited since it dropped the last. On a tie, one that is walking a stale
// route goes before one that is standing still.
PlanRequest plan_request(const Plan *plan, int32_t agent) {
    const int64_t since = plan->held ? plan->tick : plan->deadline;
    return (PlanRequest){2 * since + !plan->held, agent};
}

static int compare_requests(const void *first, const void *second) {
    const PlanRequest *a = first, *b = second;
    return a->rank != b->rank ? (a->rank > b->rank ? 1 : -1) : a->agent - b->agent;
}

int32_t budget_choose(PlanRequest *requests, int32_t count, int32_t budget) {
    qsort(requests, (size_t)count, sizeof *requests, compare_requests);
    return count < budget ? count : budget;
}
