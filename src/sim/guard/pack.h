// In a crowd, nearly every chaser wants a route to the same tile. One backward search from that
// tile serves them all, where an A* each would search the same ground over and over.
#pragma once

#include "agent/path_cache.h"
#include "path/nearest.h"
#include "sim/level/level.h"

enum { PACK_MIN_GUARDS = 101 };

typedef struct Pack Pack;

// The rooms must outlive it.
Pack *pack_create(const Level *level, Rooms *rooms);
void pack_destroy(Pack *pack);

// Call it on each tick before anyone plans.
void pack_begin_tick(Pack *pack);

// False if this tick has already had too many different goals.
bool pack_has_room(Pack *pack, Tile goal, Doors shut);

// Caches the cheapest route to the goal, or to the nearest tile in reach of it, on the doors of
// `plan->map`, which `options` must block.
// Returns false, for A* to answer instead, if it has no room.
bool pack_route(Pack *pack, Plan *plan, Tile start, Tile goal, const SearchOptions *options);
