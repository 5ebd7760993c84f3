// A square body against the tiles.
#pragma once

#include "sim/sight.h"

enum { BODY_CORNERS = 4 };

// The tile under one corner of a body.
Tile body_corner(Vec at, int32_t corner);

// Whether all of a body is on open tiles.
bool body_fits(const Obstacles *obstacles, Vec at);

// How far a body gets in a straight line, without sliding.
Vec body_reach(const Obstacles *obstacles, Vec from, Vec to);

// Where a body ends up after a step of at most BODY_RADIUS. It slides along walls, and round the
// corner of an opening that it nearly fits.
Vec body_step(const World *world, Vec at, Vec step);
