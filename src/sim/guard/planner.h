// The search scratch that guards share. It is outside the world, so a search that someone else
// runs on it between ticks changes nothing.
#pragma once

#include "path/search.h"
#include "sim/world.h"

// Guards resting on one tile: an entry in the hash table of crowd.c.
typedef struct Huddle {
    Tile tile;
    int32_t size, placed;
} Huddle;

struct Planner {
    const Level *level;
    Search *search;          // on the guards' grid
    Search *player_search;   // on the player's, to learn where they could get first
    bool player_field_ready; // everyone who flees on one tick shares it
    Landmarks *landmarks;    // NULL where they would not repay their making
    Tile *blocked;
    int64_t *queue; // an entry for each guard
    Huddle *huddles;
    int32_t huddle_count; // a power of two
};

// One search that a guard ran or is about to run, on level->grid.
typedef struct Query {
    Tile start, goal;
    SearchOptions options; // points into the planner, until its next use
} Query;

// The level must outlive the planner.
Planner *planner_create(const Level *level);
void planner_destroy(Planner *planner);

// The very search behind a plan's route, which must not be empty.
Query planner_query(Planner *planner, const Plan *plan);

// Fills in a plan's route, `found` and `expanded` from its goal, doors and tile to avoid.
void planner_search(Planner *planner, Plan *plan, Tile start);

// Search options under which the shut doors and `avoid`, unless it is NO_TILE, are walls.
SearchOptions planner_options(Planner *planner, Doors shut, Tile avoid);
