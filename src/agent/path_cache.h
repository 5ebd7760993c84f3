// The path cache: an agent keeps its plan, and makes a new one only when it has a reason to.
//
// On each tick, ask replan_reason(). If there is one, call plan_renew(), and then plan_search()
// unless plan_still_fits().
#pragma once

#include "agent/coords.h"
#include "agent/route.h"
#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ReplanPolicy {
    int32_t distance;             // how far the target may move, in world units; 0 is any distance
    int32_t min_ticks, max_ticks; // how old a plan may grow
} ReplanPolicy;

typedef enum Replan {
    REPLAN_NONE,
    REPLAN_NEW_GOAL, // there is no plan
    REPLAN_TARGET_MOVED,
    REPLAN_TIMER,
    REPLAN_COUNT,
} Replan;

// All zeros is no plan. A plan stays readable after it is dropped. Free its route when done.
typedef struct Plan {
    bool held;
    bool searched; // false if it kept the route of the plan before
    bool found;    // whether the search behind the route reached the goal
    Replan reason;
    int32_t tick;     // when it was made
    int32_t deadline; // when its timer fires; once dropped, when it was dropped
    Vec ghost;        // where the target was then

    // The search behind the route.
    Tile goal;
    uint32_t map; // any number of yours that changes when the map does, such as a set of doors
    Tile avoid;   // yours too: a tile that the search kept off
    int32_t expanded;
    Route route;
} Plan;

// Why the agent should plan now, or REPLAN_NONE. `target` is where it thinks that its target is.
Replan replan_reason(const Plan *plan, const ReplanPolicy *policy, int32_t now, Vec target);

// Starts the plan's life again. `random` is any random number: it picks the timer, so that agents
// who start together do not go on planning together.
void plan_renew(Plan *plan, const ReplanPolicy *policy, int32_t now, Vec target, uint64_t random);

// Whether the cached route was made for this goal on this map, so that a search would add nothing.
bool plan_still_fits(const Plan *plan, Tile goal, uint32_t map);

// Searches from `start` to `goal`, and caches the route. If there is no path, the route is `start`
// alone. Returns false if memory runs out.
bool plan_search(Plan *plan, Search *search, Tile start, Tile goal, const SearchOptions *options);

// The same, but caches a path that something else found. A `length` of 0 means that there is none.
bool plan_adopt(Plan *plan, Tile start, Tile goal, const Tile *path, int32_t length);

// Leaves the agent without a plan, as when it changes state or stops.
void plan_drop(Plan *plan, int32_t now);

#ifdef __cplusplus
}
#endif
