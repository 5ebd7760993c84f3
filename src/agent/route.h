// The tiles that a search found, and how far along them an agent is.
#pragma once

#include "path/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

// All zeros is an empty route. It owns its tiles: see route_free().
typedef struct Route {
    Tile *tiles;      // from the search's start
    int32_t length;   // 0 before the first search
    int32_t capacity; // bookkeeping, not state
    int32_t waypoint; // the index of the tile being walked to; `length` once it is finished
} Route;

// Whether all of the route has been walked, or there is none.
static inline bool route_finished(const Route *route) {
    return route->waypoint >= route->length;
}

// Makes room for `length` tiles and sets the length. False if memory runs out.
bool route_set_length(Route *route, int32_t length);

void route_free(Route *route);

#ifdef __cplusplus
}
#endif
