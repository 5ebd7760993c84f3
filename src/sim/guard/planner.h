// The search scratch that guards share. It is outside the world, so a search that someone else
// runs on it between ticks changes nothing.
#pragma once

#include "agent/budget.h"
#include "path/astar.h"
#include "path/nearest.h"
#include "sim/guard/crowd.h"
#include "sim/guard/pack.h"

// What the guards who saw one thing on the last tick are calling out.
typedef struct Call {
    Belief belief;
    Vec *callers;
    int32_t count;
    int32_t spread;  // no caller is farther than this from the belief
    bool everywhere; // a watcher is among them
} Call;

enum { CALL_KINDS = 2 }; // of the player, and of the decoy

// One search that a guard ran or is about to run, on level->grid.
typedef struct Query {
    Tile start, goal;
    SearchOptions options; // points into the planner, until its next use
} Query;

// A search of someone else's, such as a student's program. The path that it gives must be legal,
// and last until the next call. With no path the guard waits.
typedef struct Pathfinder {
    AStarResult (*find)(void *context, const Grid *grid, const Query *query);
    void *context;
} Pathfinder;

struct Planner {
    Pathfinder pathfinder; // all zeros at first; set it to have it do the guards' searching
    const Level *level;
    int64_t spent; // tiles expanded on this tick, by floods too

    // For routes, on the guards' grid.
    Search *search;
    Rooms *rooms;
    Tile *blocked;
    Pack *pack;           // NULL unless there is a crowd
    Landmarks *landmarks; // NULL where they would not repay their making
    AStar *plain;         // NULL unless `plain_search` is set

    // For where the player could get to, on their grid.
    Search *player_search; // a guesser's
    Search *field;         // fleeing guards', kept until one believes otherwise
    Tile field_from;
    Doors field_shut;
    bool field_in_use; // on this tick

    // For the rest of the guards' tick.
    PlanRequest *requests; // an entry for each guard
    Call calls[CALL_KINDS];
    Crowd *crowd;
};

// The level must outlive the planner.
Planner *planner_create(const Level *level);
void planner_destroy(Planner *planner);

// Call it on each tick before anyone plans.
void planner_begin_tick(Planner *planner);

// The very search behind a plan's route, which must not be empty.
Query planner_query(Planner *planner, const Plan *plan);

// False if the guard had better plan on a later tick, as this one has had its share of searching.
bool planner_has_time(const Planner *planner, const Guard *guard);

// Searches, and caches the route in the guard's plan. If the goal is out of reach, `found` is false
// and the route leads to the nearest tile that is not.
void planner_search(Planner *planner, Guard *guard, Tile start, Tile goal);

// The cost of walking a distance on floor.
static inline Cost floor_cost(int32_t distance) {
    return (Cost)distance * COST_FLOOR * COST_SCALE / TILE_UNITS;
}

// Starts a field of the tiles within `range` of the player's walk from a tile.
Search *planner_flood_as_player(Planner *planner, Tile from, Doors shut, int32_t range);

// How far from the player a fleeing guard feels unsafe.
static inline int32_t threat_range(const Tuning *tuning) {
    return 2 * tuning->flee_range;
}

// The finished field to that range. Guards who ask one after another share one answer.
const Search *planner_player_field(Planner *planner, Tile from, Doors shut);

// Search options under which the shut doors and `avoid`, unless it is NO_TILE, are walls.
SearchOptions planner_options(Planner *planner, Doors shut, Tile avoid);
