// Format 1: all the state of a game in release 1.0.0. It is only read now, and never changes.
#pragma once

#include "replay/format/frozen.h"

// The words that its code depends on, by their place in the lists of fields.c.
enum { V1_PATROL = 0, V1_CHASE = 1, V1_DAZED = 4 };

typedef struct Player1 {
    int32_t facing, dash_until, dash_ready_at, health, safe_until, taking, taken_at;
    Vec at;
    Vec from; // where it was when the tick began
} Player1;

// What a guard was doing when the tick began.
typedef struct Motion1 {
    Vec from, step;
    int32_t waypoint, heading, lost_at;
    int32_t pace; // its last whole stride along a route
    int32_t turn; // in degrees clockwise
    bool walking, spinning;
} Motion1;

typedef struct Guard1 {
    int32_t health, hurt_until, sees, state, was, why, since, lost_at, phase, phase_until, post;
    int32_t lunge_hit, planned, reason, held, deadline, searched, shut, found, expanded;
    int32_t waypoint, heading;
    Vec at, ghost, lunge_end;
    Tile avoid, goal;
    Route route;
    Motion1 motion;
} Guard1;

typedef struct Key1 {
    int32_t carrier, taken;
    Tile tile;
} Key1;

typedef struct World1 {
    int32_t shut, closing, outcome, baited;
    int64_t plans, searches, expanded, planned_ticks;
    bool totals_due;
} World1;

// Sets the live fields that came later, as well as it can, once a tick is settled.
void v1_fill_beliefs(Prediction *prediction);

// The three steps of a tick, as in `Format`.
void v1_advance(Prediction *prediction);
bool v1_read_line(Prediction *prediction, Span line, Error *error);
bool v1_settle(Prediction *prediction, Error *error);
