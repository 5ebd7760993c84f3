// A game for a test, from a map drawn in one line.
#pragma once

#include "sim/guard/planner.h"

// Guards always know where the player is, never lunge, and cannot win.
#define HUNT "alarm=1 lunge_range=0 player_health=1000000 "

// Guards give chase the moment that they see the player, and hear nothing.
#define KEEN "notice_ticks=0 noise_range=0 "

typedef struct Game {
    Level *level;
    Planner *planner;
    World *world;
    Player *player;
    Guard *guard; // the first
} Game;

// '/' separates the map's lines. `sets` is KEY=VALUE pairs between spaces, as a printf format.
Game game_start(const char *map, const char *sets, ...) __attribute__((format(printf, 2, 3)));

// A game on a map of tiles drawn from `letters`, with the player in its middle and guards of every
// kind. `sets` is as above.
Game game_random(uint64_t *seed, int32_t width, int32_t height, const char *letters,
                 const char *sets);

// A built-in level or a file, as shipped.
Game game_load(const char *name, uint32_t seed);

// Takes over a level that has a player.
Game game_on(Level *level, uint32_t seed);

void game_run(Game *game, int32_t ticks, Input input);
void game_end(Game *game);

// Runs ticks with `input` until `condition` holds, and fails if it does not within `limit`.
#define RUN_UNTIL(game, input, condition, limit)       \
    for (int32_t waited = 0; !(condition); waited++) { \
        assert_in_range(waited, 0, (limit)-1);         \
        game_run(game, 1, input);                      \
    }

#define assert_on_tile(position, column, row)                \
    do {                                                     \
        assert_int_equal(world_to_tile(position).x, column); \
        assert_int_equal(world_to_tile(position).y, row);    \
    } while (0)
