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
    WHY_TRAIL_COLD,
    WHY_LOW_HEALTH,
    WHY_HEALED,
    WHY_SAFE,
    WHY_COUNT,
} Why;

// What a guard is doing within its state. Every state begins with PHASE_MOVING.
typedef enum Phase {
    PHASE_MOVING,
    PHASE_PAUSED, // at a post, or healing on a pad
    PHASE_WINDUP,
    PHASE_LUNGE,
    PHASE_DAZED,
    PHASE_LOOKING,
    PHASE_OUT, // caught: no longer in the game
    PHASE_COUNT,
} Phase;

// All that a guard's conditions and actions are given.
typedef struct FsmContext {
    struct World *world;
    struct Guard *guard;
    const Tuning *tuning;
    struct Planner *planner;
} Mind;

// How a guard in some state watches, and the sign over its head.
typedef struct StateLook {
    int32_t sight_percent; // of sight_range
    bool all_round;
    const char *sign;
} StateLook;

typedef struct StateRow {
    const char *name;
    int32_t (*speed)(const Tuning *tuning);
    Tile (*goal)(const Mind *mind); // where a new plan leads
    Fsm update;                     // the ways between its phases
    StateLook look;
} StateRow;

typedef struct PhaseRow {
    const char *name;
    bool plans;    // the guard holds a plan
    bool helpless; // it sees nothing, and its touch does no harm
} PhaseRow;

extern const StateRow guard_states[];
extern const PhaseRow guard_phases[];
extern const char *const why_names[];

// The ways between states. The inspector's diagram is drawn from it.
extern const Fsm guard_fsm;

// Takes at most one transition between states, and then at most one between phases.
void guard_think(Mind *mind);

// Whether the guard knows where the player is now, so that its ghost follows them.
bool guard_tracks(const struct World *world, const struct Guard *guard);
