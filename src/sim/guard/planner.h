// The search scratch that guards share. It is outside the world, so a search that someone else
// runs on it between ticks changes nothing.
#pragma once

#include "agent/budget.h"
#include "path/astar.h"
#include "sim/world.h"

// Guards resting on one tile: an entry in the hash table of crowd.c.
typedef struct Huddle {
    Tile tile;
    int32_t size, placed;
} Huddle;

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
    Search *search;          // on the guards' grid
    Search *player_search;   // on the player's, to learn where they could get first
    bool player_field_ready; // everyone who flees on one tick shares it
    Landmarks *landmarks;    // NULL where they would not repay their making
    AStar *plain;            // NULL unless `plain_search` is set
    Tile *blocked;
    PlanRequest *requests; // an entry for each guard
    Huddle *huddles;
    int32_t huddle_count; // a power of two
};

// The level must outlive the planner.
Planner *planner_create(const Level *level);
void planner_destroy(Planner *planner);

// The very search behind a plan's route, which must not be empty.
Query planner_query(Planner *planner, const Plan *plan);

// Searches, and caches the route in the plan.
void planner_search(Planner *planner, Plan *plan, Tile start, Tile goal);

// Whether a route has a next waypoint that is not a shut door.
bool can_advance(const World *world, const Route *route);

// Whether the guard is between two tiles' centres, on its way into its next waypoint.
bool is_mid_step(const World *world, const Guard *guard);

// Where its next search starts. The tile under its feet would send it back to that tile's centre.
Tile search_origin(const World *world, const Guard *guard);

// Search options under which the shut doors and `avoid`, unless it is NO_TILE, are walls.
SearchOptions planner_options(Planner *planner, Doors shut, Tile avoid);
