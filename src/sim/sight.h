// Straight lines through the level, for eyes and for feet.
#pragma once

#include "sim/world.h"

// Walls and shut doors stop both. Water stops only feet.
typedef enum Passage { FOR_EYES, FOR_FEET } Passage;

bool tile_passable(const World *world, Tile tile, Passage passage);

// How far a line from `from` gets towards `to`: `to` itself, or the point where it is stopped.
// A line does not pass the exact corner of a closed tile, so diagonal walls have no crack.
Vec line_reach(const World *world, Vec from, Vec to, Passage passage);

// Whether the whole line is open, both ends included. The same both ways.
bool line_clear(const World *world, Vec a, Vec b, Passage passage);
