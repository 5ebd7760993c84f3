// In a crowd, nearly every chaser wants a route to the same tile. One backward search from that
// tile serves them all, where an A* each would search the same ground over and over.
#pragma once

#include "agent/path_cache.h"
#include "sim/level/level.h"

enum { PACK_MIN_GUARDS = 101 };

typedef struct Pack Pack;

Pack *pack_create(const Level *level);
void pack_destroy(Pack *pack);

// Call it on each tick before anyone plans.
void pack_begin_tick(Pack *pack);

// Caches the cheapest route in the plan, on the doors of `plan->map`, which `options` must block.
// Returns false, for A* to answer instead, if this tick has already had too many different goals.
bool pack_route(Pack *pack, Plan *plan, Tile start, Tile goal, const SearchOptions *options);
