// Where a fleeing guard runs to.
#pragma once

#include "sim/world.h"

// Among the tiles that the guard reaches before the player could, without passing through
// them: the nearest repair pad, or else the tile farthest from the player by path.
Tile find_refuge(const World *world, const Guard *guard, Planner *planner);
