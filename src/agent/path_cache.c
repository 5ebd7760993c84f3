// A search costs far more than a step, and a route that is a little out of date is nearly as good
// as a new one. So an agent follows its cached route until one of two things happens: the target
// has moved too far from where it was, or the plan has grown too old.
#include "agent/path_cache.h"

#include <string.h>

Replan replan_reason(const Plan *plan, const ReplanPolicy *policy, int32_t now, Vec target) {
    if (!plan->held) {
        return REPLAN_NEW_GOAL;
    }
    if (policy->distance > 0 && !vec_within(target, plan->ghost, policy->distance)) {
        return REPLAN_TARGET_MOVED;
    }
    if (now >= plan->deadline) {
        return REPLAN_TIMER;
    }
    return REPLAN_NONE;
}

void plan_renew(Plan *plan, const ReplanPolicy *policy, int32_t now, Vec target, uint64_t random) {
    const uint64_t choices = (uint64_t)(policy->max_ticks - policy->min_ticks) + 1;
    plan->reason = replan_reason(plan, policy, now, target);
    plan->held = true;
    plan->tick = now;
    plan->deadline = now + policy->min_ticks + (int32_t)(random % choices);
    plan->ghost = target;
    plan->searched = false;
}

bool plan_still_fits(const Plan *plan, Tile goal, uint32_t map) {
    return plan->reason != REPLAN_NEW_GOAL && tile_equal(plan->goal, goal) && plan->map == map;
}

// Makes room for a path of `length` tiles. The agent stands on the first, so it heads for the next.
static bool begin_route(Plan *plan, Tile start, Tile goal, int32_t length) {
    if (!route_set_length(&plan->route, length > 0 ? length : 1)) {
        return false;
    }
    plan->searched = true;
    plan->goal = goal;
    plan->found = length > 0;
    plan->route.tiles[0] = start;
    plan->route.waypoint = 1;
    return true;
}

bool plan_search(Plan *plan, Search *search, Tile start, Tile goal, const SearchOptions *options) {
    Route *route = &plan->route;
    search_start(search, start, goal, options);
    search_finish(search);
    plan->expanded = (int32_t)search_expanded(search);

    const int32_t room = route->capacity;
    const int32_t length = search_path(search, route->tiles, room);
    if (!begin_route(plan, start, goal, length)) {
        return false;
    }
    if (length > room) { // it did not fit the first time
        search_path(search, route->tiles, length);
    }
    return true;
}

bool plan_adopt(Plan *plan, Tile start, Tile goal, const Tile *path, int32_t length) {
    if (!begin_route(plan, start, goal, length)) {
        return false;
    }
    if (length > 0) {
        memcpy(plan->route.tiles, path, (size_t)length * sizeof *path);
    }
    return true;
}

void plan_drop(Plan *plan, int32_t now) {
    plan->held = false;
    plan->deadline = now;
}
