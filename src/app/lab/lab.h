// The search lab without its screen: a map, one or two searches on it, and the dot that walks
// what they find.
#pragma once

#include "app/lab/program.h"
#include "app/lab/stepper.h"
#include "app/sketch/sketch.h"

enum { MAX_SIDES = 2, SLOWEST_PACE = -4, FASTEST_PACE = 4 };

typedef enum LabActivity {
    ACTIVITY_NONE,
    ACTIVITY_SEARCHING, // the search is being played, step by step
    ACTIVITY_PLANNING,  // the same but quickly, and then the dot sets off
    ACTIVITY_WALKING,
    ACTIVITY_ARRIVED,
} LabActivity;

// The search that a guard ran, and what it got.
typedef struct Witness {
    Query query;
    PathTiles path;
    int32_t guard, tick, expanded;
    const Level *level;
    Planner *planner; // holds what the query points to
} Witness;

typedef struct Lab {
    Sketch *sketch;  // NULL for a guard's search, whose map and ends are fixed
    Witness witness; // in that case

    // Set these freely, then call lab_ask().
    SearchOptions options[MAX_SIDES];
    int32_t sides;
    Program *program; // NULL, or what searches on the second side; the lab owns it

    bool dragging; // set it freely: on a large map, slow work then waits

    Stepper steppers[MAX_SIDES];
    LabActivity activity;
    int32_t pace; // each one more doubles the speed of ACTIVITY_SEARCHING
    int64_t owed; // sixtieths of a step
    Cost walked;  // by the dots, which race each other

    Landmarks *landmarks[MOVES_8 + 1];
    Tile *shut_doors;
    int32_t shut_door_count;
    int32_t edition, reads; // the sketch's, when it was last searched
    bool query_changed, landmarks_are_old;
} Lab;

// It has no map until lab_use() gives it one, which must last until the next. The options stay from
// one map to the next, and edits to the sketch are noticed.
Lab *lab_create(void);
void lab_use(Lab *lab, Sketch *sketch);

// The very search behind a guard's route, which must not be empty. The world's level must outlive
// the lab, and nothing of the world is changed.
Lab *lab_for_guard(const World *world, int32_t guard);

void lab_destroy(Lab *lab);

// Searches again, after the options have changed. The step that is shown stays.
void lab_ask(Lab *lab);

// An end stays where it is if the tile is a wall. A dot that has walked starts from where it is.
void lab_move_start(Lab *lab, Tile tile);
void lab_move_goal(Lab *lab, Tile tile);

// Catches the searches up with all of the above and with the sketch, as far as one frame allows.
// Returns whether they are there.
bool lab_work(Lab *lab);

const Level *lab_level(const Lab *lab);
const ShownSearch *lab_search(const Lab *lab, int32_t side);

// The step that is shown, and the last of the longer search.
int64_t lab_step(const Lab *lab);
int64_t lab_last_step(const Lab *lab);

// Stops all activity and shows a step, which is held to those that exist.
void lab_seek(Lab *lab, int64_t step);

// Plays the search on, or from its start if it has ended.
void lab_play(Lab *lab);
int64_t lab_steps_a_second(const Lab *lab);

// Plans, then walks.
void lab_go(Lab *lab);

bool lab_is_moving(const Lab *lab);

// A sixtieth of a second of the activity.
void lab_tick(Lab *lab);

Vec lab_dot(const Lab *lab, int32_t side);

// Whether a side is set to the guard's own options, and whether it then ends as the guard's did.
bool lab_repeats_guard(const Lab *lab, int32_t side);
bool lab_agrees_with_guard(const Lab *lab, int32_t side);
