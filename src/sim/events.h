// What happened in a tick, read off the worlds before and after it. Sound, effects, timelines,
// traces and reports all start here, so a replay that runs no rules tells the same story as its
// game.
#pragma once

#include "sim/world.h"

typedef enum TickEventKind {
    TICK_STATE,  // a guard changed state: `from`, `to`, `why`
    TICK_PHASE,  // a guard changed phase: `from_phase`, `to_phase`
    TICK_PLAN,   // a guard planned: `plan`
    TICK_BAITED, // its lunge missed
    TICK_HURT,   // it lost health, and has `count` left; at 0 it is out
    TICK_HEALED,
    TICK_HEARD,      // it heard a noise, which was at `at`
    TICK_CALL,       // it began to call
    TICK_CALLED,     // a call began to reach it
    TICK_FOOLED,     // it began to take the decoy for the player
    TICK_GUESS,      // it chose the hiding place at `at`
    TICK_FOUND_SHUT, // it learnt that a door is shut
    TICK_FELLED,     // its lunge dazed another chaser, which makes `count`
    TICK_DASH,
    TICK_NOISE, // at `at`, whether or not anyone heard
    TICK_THROW, // of the decoy, which will land at `at`
    TICK_LAND,
    TICK_BURST,
    TICK_HIT,  // the player lost a heart, and has `count` left
    TICK_KEY,  // the player took a key, and `count` are left
    TICK_DOOR, // doors moved; `count` is the set that is now shut
    TICK_WON,
    TICK_LOST,
    TICK_KINDS,
} TickEventKind;

extern const char *const tick_event_names[TICK_KINDS];

typedef struct PlanSummary {
    Replan reason;
    Vec target; // the ghost or, for a patrol on its round, the post
    bool searched, found;
    int32_t expanded; // 0 if the route was kept
    int32_t length;   // of the route, in tiles
} PlanSummary;

typedef struct TickEvent {
    TickEventKind kind;
    int32_t tick;
    int32_t guard; // or NOBODY, if it is about the player or the level
    Vec at;
    int32_t count;
    GuardState from, to; // for any event of a guard, `to` is its state after the tick
    Why why;
    Phase from_phase, to_phase;
    PlanSummary plan;
} TickEvent;

// All zeros is an empty list.
typedef struct TickEvents {
    TickEvent *items;
    int32_t count, capacity;
} TickEvents;

// Replaces the list with the events of one tick: each guard's in turn, then the player's. `before`
// may come from world_snapshot().
void world_events(const World *before, const World *after, TickEvents *events);

enum { MAX_DECISIONS_PER_TICK = 2 };

// Of those, one guard's change of state and its plan, which need no earlier world. Returns how
// many.
int32_t guard_decisions(const World *world, int32_t guard, TickEvent out[MAX_DECISIONS_PER_TICK]);

// Follows one game, so that its user need not keep the world before.
typedef struct Chronicle {
    World *before;     // a snapshot of the world as it was last shown
    TickEvents events; // of the last tick
} Chronicle;

Chronicle chronicle_create(const World *world);
void chronicle_destroy(Chronicle *chronicle);

// Shows it the world again. Unless that is one tick on, there are no events.
const TickEvents *chronicle_advance(Chronicle *chronicle, const World *world);
