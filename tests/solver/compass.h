// Which way to go and how much of a level is left, if no guard got in the way.
#pragma once

#include "sim/world.h"

enum {
    MAX_COMPASS_KEYS = 6,
    TICKS_PER_BLOW = 300, // what each dash still to be landed on a key carrier counts as
};

typedef struct Compass Compass;

typedef struct Bearing {
    int32_t ticks; // roughly, to take every key in the best order and reach the exit
    Tile next;     // the tile to walk to; the player's own once they are there
    int32_t key;   // the one to go for, or NOBODY
} Bearing;

// The level must outlive it, and have at most MAX_COMPASS_KEYS keys.
Compass *compass_create(const Level *level);
void compass_destroy(Compass *compass);

// For a player who has just stepped to `at`, with all else as it is in the world.
Bearing compass_read(Compass *compass, const World *world, Vec at);

// The tile to walk to on the way to any goal. It is the player's own if the goal is out of reach.
Tile compass_towards(Compass *compass, const World *world, Tile goal);
