// A guard's state machine, as tables. To add a state, see docs/extending.md.
#pragma once

#include "agent/fsm.h"
#include "path/grid.h"
#include "sim/level/tuning.h"

typedef enum GuardState { STATE_PATROL, STATE_CHASE, STATE_FLEE, STATE_COUNT } GuardState;

// Why a guard last changed state.
typedef enum Why {
    WHY_START,
    WHY_SAW_PLAYER,
    WHY_TOUCHED,
    WHY_ALARM,
    WHY_CALLED,
    WHY_TRAIL_COLD,
    WHY_LOW_HEALTH,
    WHY_HEALED,
    WHY_SAFE,
    WHY_COUNT,
} Why;

// What a guard is doing within its state. Every state begins with PHASE_MOVING.
typedef enum Phase {
    PHASE_MOVING,
    PHASE_PAUSED,   // at a post, or healing on a pad
    PHASE_NOTICING, // a patrol has stopped, and turns to what it saw or heard
    PHASE_CHECKING, // it walks over to look
    PHASE_WINDUP,
    PHASE_LUNGE,
    PHASE_DAZED,
    PHASE_GLANCING, // a chaser has found nobody, and takes a quick look round
    PHASE_GUESSING, // it walks to a hiding place
    PHASE_LOOKING,  // the last, long look round
    PHASE_WATCHING, // a watcher's whole chase
    PHASE_OUT,      // caught: no longer in the game
    PHASE_COUNT,
} Phase;

enum { GLANCES_PER_LOOK = 4 };

// All that a guard's conditions and actions are given.
typedef struct FsmContext {
    struct World *world;
    struct Guard *guard;
    const Tuning *tuning;
    struct Planner *planner;
    const struct Press *presses; // what its neighbours do to each guard: see crowd.h
} Mind;

// How a guard in some state watches, and the sign over its head.
typedef struct StateLook {
    int32_t sight_percent; // of sight_range
    bool all_round;
    const char *sign;
} StateLook;

typedef struct StateRow {
    const char *name;
    int32_t (*speed)(const Mind *mind);
    Tile (*goal)(Mind *mind); // where a new plan leads
    Fsm update;               // the ways between its phases
    StateLook look;
} StateRow;

typedef struct PhaseRow {
    const char *name;
    bool plans;    // the guard holds a plan
    bool helpless; // it sees and hears nothing, and its touch does no harm
    bool rooted;   // its neighbours cannot push it
} PhaseRow;

extern const StateRow guard_states[];
extern const PhaseRow guard_phases[];
extern const char *const why_names[];

// The ways between states. The inspector's diagram is drawn from it.
extern const Fsm guard_fsm;

// Takes at most one transition between states, and then at most one between phases.
void guard_think(Mind *mind);
