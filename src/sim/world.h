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

enum {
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

typedef struct Guard {
    Vec at;
    int32_t heading; // where it looks: 0 to 359 degrees, clockwise from the right
    int32_t health;
    int32_t hurt_until;
    GuardState state, previous_state;
    Why why;
    int32_t state_since; // 0 before the first transition
    Phase phase;
    int32_t phase_until;
    bool sees;       // the player, on this tick
    int32_t lost_at; // when it last had word of the player, if it does not see them now
    int32_t post;    // an index into its posts
    Vec lunge_end;   // from the wind-up on
    bool lunge_hit;
    Plan plan; // `map` is the doors that were shut; `avoid` is NO_TILE unless the guard flees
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
    Doors shut;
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

// Makes room for `length` tiles and sets the length.
void route_resize(Route *route, int32_t length);
