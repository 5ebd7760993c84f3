// A seeded player who provokes the rules. It runs one short errand after another: it dashes into
// guards, hides from them, throws decoys, works doors, takes keys, and sometimes mashes the keys.
#pragma once

#include "replay/playback/rerun.h"

enum {
    PLAYER_REACH = 16, // tiles each way that it looks for a goal
    PLAYER_SIDE = 2 * PLAYER_REACH + 1,
};

typedef struct HuntPlayer {
    uint64_t dice;
    uint32_t tastes; // a bit for each errand that it runs

    int32_t errand, guard, until;
    Input extra; // held whenever it moves, or all the time if it has no goal
    Tile steps[PLAYER_SIDE * PLAYER_SIDE]; // its way, from the last tile to the next
    int32_t step_count;
} HuntPlayer;

HuntPlayer hunt_player_create(uint64_t seed);

// The keys for a rerun's next tick: the replay's own until that ends, and then the player's.
Input hunt_player_input(HuntPlayer *player, Rerun *rerun);
