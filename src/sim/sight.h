// Straight lines through the level, for eyes and for feet.
#pragma once

#include "sim/world.h"

// Walls and shut doors stop both. Water stops only feet.
typedef enum Passage { FOR_EYES, FOR_FEET } Passage;

typedef struct Cone {
    int32_t range;   // world units
    int32_t heading; // degrees
    int32_t angle;   // the whole width in degrees; 360 is all round
} Cone;

bool tile_passable(const World *world, Tile tile, Passage passage);

// How far a line from `from` gets towards `to`: `to` itself, or the point where it is stopped.
// A line does not pass the exact corner of a closed tile, so diagonal walls have no crack.
Vec line_reach(const World *world, Vec from, Vec to, Passage passage);

// Whether the whole line is open, both ends included. The same both ways.
bool line_clear(const World *world, Vec a, Vec b, Passage passage);

// What a guard watches now. The range is 0 for one that is dazed or out.
Cone guard_cone(const World *world, const Guard *guard);

// Whether a point is in the guard's cone with a clear line to it.
bool guard_sees(const World *world, const Guard *guard, Vec point);
