// What the editor shows of a sketch: the game at its first tick, each guard's patrol, and the
// problems that `check` would report. It is all worked out here, so that drawing only reads it.
#pragma once

#include "agent/route.h"
#include "app/sketch/sketch.h"
#include "formats/map/map_check.h"
#include "view/game/scene.h"

// A guard's way from its start to each post in turn, then back to the first. Leg N ends at post N.
// A leg is the tiles between which the guard walks straight, or none if there is no path.
typedef struct Patrol {
    Route legs[MAX_POSTS + 1];
    int32_t leg_count; // found so far
} Patrol;

// All zeros shows nothing yet.
typedef struct Preview {
    World *world;
    Scene *scene;
    Problems problems;
    Patrol *patrols; // one for each guard
    int32_t patrol_count;

    Search *search;
    bool searching;
    int32_t next_guard; // whose patrol is being found, counting on from the one that goes first
    int32_t first_guard;
    Tile *shut_doors;
    int32_t shut_door_count;
    int32_t edition, reads, checked; // the sketch's counts, as of the last time for each
} Preview;

// Catches up with the sketch as far as one frame allows, starting with the patrol of `chosen`
// unless that is NOBODY. Returns whether all is up to date.
bool preview_work(Preview *preview, const Sketch *sketch, int32_t chosen);

// Leaves all zeros, ready for another sketch.
void preview_free(Preview *preview);
