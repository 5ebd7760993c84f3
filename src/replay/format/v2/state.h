// Format 2 keeps to itself only the few fields that its guesses use. Every other field goes
// straight to the live World, where it stays as it was or grows by a steady amount.
#pragma once

#include "replay/format/frozen.h"

// The rows of its own tables. The player has the first of a guard's.
typedef enum Row2 {
    V2_AT,
    V2_HEADING,
    V2_WAYPOINT,
    V2_BELIEF,
    V2_PLANNED,
    V2_HELD,
    V2_GHOST,
    V2_GOAL,
    V2_SEARCHED,
    V2_EXPANDED,
    V2_ROUTE,
    V2_CELLS = V2_ROUTE,
} Row2;

enum { V2_PLANS, V2_SEARCHES, V2_ALL_EXPANDED, V2_PLANNED_TICKS, V2_TOTALS };

enum { V2_MAX_RATE = 1000000, V2_MAX_NUDGE = 29999 };

#define V2_NUDGE "nudge"

// The start of every entity's struct, and all of a key's.
typedef struct Marks {
    // A bit for each own row.
    uint32_t known;   // its value on this tick is not to be guessed
    uint32_t missed;  // it is known, and the guess was wrong
    uint32_t changed; // since the tick before

    // A bit for each row of the live table.
    uint64_t differing; // for the writer: from the guess, on this tick
    uint64_t assigned;  // for the writer: it was written with '=' on the tick before
    uint64_t growing;   // by its rate, on each tick
    int32_t rates[64];
} Marks;

// A small correction to the guess at a guard's position and heading.
typedef struct Nudge {
    Vec step;     // world units
    int32_t turn; // degrees
} Nudge;

typedef enum Follows { FOLLOWS_NOBODY, FOLLOWS_PLAYER, FOLLOWS_A_TICK_LATE } Follows;

// The player or a guard.
typedef struct Actor2 {
    Marks marks;
    Vec now[V2_CELLS], before[V2_CELLS]; // a single number is `x`
    Route route;
    Nudge nudge; // what a reader adds to the guess, or what a writer finds that it lacks

    // What the ticks so far suggest.
    int32_t pace;         // along the route
    Vec pushes[2], drift; // how far it strayed from that, newest first, and how far it will
    int32_t turn, spin;   // how far it last turned, and how far it will
    Follows belief_follows;
    bool ghost_is_belief, goal_is_ghost;
} Actor2;

typedef struct World2 {
    Marks marks;
    int64_t now[V2_TOTALS], before[V2_TOTALS];
} World2;

// Fills in every own field that is not `known`, and marks those that are `missed` or `changed`.
void v2_guess(Prediction *prediction);

// The three steps of a tick, as in `Format`.
void v2_advance(Prediction *prediction);
bool v2_read_line(Prediction *prediction, Span line, Error *error);
bool v2_settle(Prediction *prediction, Error *error);

static inline bool v2_may_grow(const Field *field) {
    return field->type == FIELD_NUMBER || field->type == FIELD_TICK;
}

// Sets how much a live field grows on each tick, starting with this one.
void v2_set_rate(Prediction *prediction, Slot slot, int32_t rate);

// The lowest row in a set, which it takes out.
static inline int32_t take_row(uint64_t *rows) {
    const int32_t row = __builtin_ctzll(*rows);
    *rows &= *rows - 1;
    return row;
}
