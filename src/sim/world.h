// Everything that changes during play. Timers are stored as the tick at which they end, and
// things refer to each other by index, so a world is easy to copy, compare and write down.
#pragma once

#include "agent/path_cache.h"
#include "sim/guard/states.h"
#include "sim/level/level.h"

// One tick's controls: a set of InputKey.
typedef uint8_t Input;
typedef enum InputKey {
    INPUT_UP = 1,
    INPUT_DOWN = 2,
    INPUT_LEFT = 4,
    INPUT_RIGHT = 8,
    INPUT_DASH = 16,
    INPUT_DECOY = 32,
} InputKey;

// The direction that an input asks for, with each part -1, 0 or 1. Opposite keys cancel.
static inline Vec input_direction(Input input) {
    return (Vec){!!(input & INPUT_RIGHT) - !!(input & INPUT_LEFT),
                 !!(input & INPUT_DOWN) - !!(input & INPUT_UP)};
}

enum {
    FULL_SUSPICION = 10000,
    NOBODY = -1,
    BODY_RADIUS = TILE_UNITS * 3 / 10, // half the side of the square that walls and doors stop
    TOUCH_RANGE = TILE_UNITS * 3 / 4,
};

#define NO_TILE ((Tile){-1, -1})

typedef struct Player {
    Vec at;
    Input facing; // the last direction held; a dash keeps it to the end
    int32_t health;
    int32_t safe_until;
    int32_t dash_until;
    int32_t dash_ready_at;
    int32_t taking;   // the key being taken, or NOBODY
    int32_t taken_at; // when it will have been taken
} Player;

// In flight until `lands_at`, and standing from then until `until`. All zeros is none.
typedef struct Decoy {
    Vec from, at; // where it was thrown from, and where it lands
    Input facing;
    int32_t lands_at, until;
    int32_t ready_at; // for the next throw
} Decoy;

// Where a belief came from. On one tick, the earlier in this list wins.
typedef enum BeliefSource {
    SOURCE_NONE,
    SOURCE_TOUCH,
    SOURCE_SIGHT,
    SOURCE_DECOY,
    SOURCE_ALARM,
    SOURCE_CHEAT, // through walls, for `track_ticks`
    SOURCE_CALL,
    SOURCE_NOISE,
    SOURCE_COUNT,
} BeliefSource;

// Where a guard thinks that the player is.
typedef struct Belief {
    Vec at;
    Input way;    // the way that they were facing, or 0 if it could not tell
    int32_t tick; // when the news came; 0 before the first
    BeliefSource source;
} Belief;

typedef struct Guard {
    Vec at;
    int32_t heading; // where it looks: 0 to 359 degrees, clockwise from the right
    int32_t health;
    int32_t hurt_until;

    // What it knows. Only guard/senses.c changes its belief and its doors.
    bool sees;    // the player or the decoy, on this tick
    bool touched; // the player, since it last perceived
    Belief belief;
    int32_t suspicion; // up to FULL_SUSPICION, on patrol
    int32_t cheats_until;
    Doors thinks_shut;
    int32_t shut_until[DOOR_GROUPS]; // when it will suppose that each has opened

    // What it is doing.
    GuardState state, previous_state;
    Why why;
    int32_t state_since; // 0 before the first transition
    Phase phase;
    int32_t phase_until;
    int32_t post;    // an index into its posts
    int32_t guesses; // hiding places chosen since its last news
    Vec lunge_end;   // from the wind-up on
    bool lunge_hit;
    int32_t felled; // other chasers, by its latest lunge

    // Its `ghost` is the belief when it was made, and its `map` the doors then thought shut.
    Plan plan;
} Guard;

typedef struct Key {
    Tile tile;       // while it lies on the floor
    int32_t carrier; // a guard, or NOBODY
    bool taken;
} Key;

typedef enum Outcome { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_COUNT } Outcome;

typedef struct Stats {
    int64_t plans, searches, expanded;
    int64_t planned_ticks; // summed over guards: the searches that no cache would have cost
    int32_t baited;        // lunges that missed
} Stats;

static inline int64_t searches_saved(const Stats *stats) {
    return stats->planned_ticks > stats->searches ? stats->planned_ticks - stats->searches : 0;
}

typedef struct World {
    const Level *level;
    uint32_t seed;
    int32_t tick; // ticks run so far; while one runs, its own number, from 1
    Outcome outcome;
    Player player;
    Decoy decoy;
    Doors shut;
    Doors moved;   // opened or shut on this tick
    Doors closing; // told to shut, but someone is in the way
    Stats stats;
    Guard *guards;
    int32_t guard_count;
    Key *keys; // those that start on the floor, then those carried
    int32_t key_count;
} World;

// Search scratch for one level: see sim/guard/planner.h. It carries nothing from tick to tick.
typedef struct Planner Planner;

// The world at tick 0. The level must have a player, and must outlive the world.
World *world_create(const Level *level, uint32_t seed);
void world_destroy(World *world);

// Makes `to` equal to `from`, reusing its memory. Both must be worlds of the same level.
void world_copy(World *to, const World *from);

// The same, but quicker, as it leaves every route in `to` empty.
void world_snapshot(World *to, const World *from);

// Runs one tick, unless the game has ended.
void world_step(World *world, Input input, Planner *planner);

int32_t world_keys_left(const World *world);

static inline int32_t guard_index(const World *world, const Guard *guard) {
    return (int32_t)(guard - world->guards);
}

static inline const GuardStart *guard_start(const World *world, const Guard *guard) {
    return &world->level->guards[guard_index(world, guard)];
}

// Whether news of the player reached the guard on this very tick.
static inline bool guard_has_news(const World *world, const Guard *guard) {
    return guard->belief.tick == world->tick && guard->belief.source != SOURCE_NONE;
}

// To a fleeing guard the ghost's tile is a wall. To any other this is NO_TILE.
static inline Tile guard_avoids(const Guard *guard) {
    return guard->state == STATE_FLEE ? world_to_tile(guard->plan.ghost) : NO_TILE;
}

static inline bool decoy_stands(const World *world) {
    return world->tick >= world->decoy.lands_at && world->tick < world->decoy.until;
}

// Makes room for `length` tiles and sets the length.
void route_resize(Route *route, int32_t length);
