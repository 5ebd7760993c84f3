// The search scratch that guards share. It is outside the world, so a search that someone else
// runs on it between ticks changes nothing.
#pragma once

#include "path/search.h"
#include "sim/world.h"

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
