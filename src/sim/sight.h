// Straight lines through the level, for eyes and for feet.
#pragma once

#include "sim/world.h"

// Walls and shut doors stop both. Water stops only feet.
typedef enum Passage { FOR_EYES, FOR_FEET } Passage;

// What stops a line. A guard reasons about the doors that it thinks are shut, not those that are.
typedef struct Obstacles {
    const Level *level;
    Doors shut;
    Passage passage;
} Obstacles;

static inline bool obstacles_admit(const Obstacles *obstacles, Tile tile) {
    const Terrain terrain = level_terrain(obstacles->level, tile);
    if (terrain == TERRAIN_WATER) {
        return obstacles->passage == FOR_EYES;
    }
    return terrain != TERRAIN_WALL && !(terrain_door(terrain) & obstacles->shut);
}

// How far a line from `from` gets towards `to`: `to` itself, or the point where it is stopped.
// A line does not pass the exact corner of a closed tile, so diagonal walls have no crack.
Vec obstacles_reach(const Obstacles *obstacles, Vec from, Vec to);

// Whether the whole line is open, both ends included. The same both ways.
bool obstacles_clear(const Obstacles *obstacles, Vec a, Vec b);

// The same three, with the doors as they really are.

static inline bool tile_passable(const World *world, Tile tile, Passage passage) {
    return obstacles_admit(&(Obstacles){world->level, world->shut, passage}, tile);
}

static inline Vec line_reach(const World *world, Vec from, Vec to, Passage passage) {
    return obstacles_reach(&(Obstacles){world->level, world->shut, passage}, from, to);
}

static inline bool line_clear(const World *world, Vec a, Vec b, Passage passage) {
    return obstacles_clear(&(Obstacles){world->level, world->shut, passage}, a, b);
}
