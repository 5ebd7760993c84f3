// One search for many agents with one goal. It runs backwards from the goal, and the cheapest path
// from any tile is then read off by walking downhill.
#pragma once

#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Flow Flow;

// It holds the grid's costs as they are now: make a new one after grid_set_cost. The grid must
// outlive it. Returns NULL if memory runs out.
Flow *flow_create(const Grid *grid);
void flow_destroy(Flow *flow);

// Forgets every goal. Of the options it reads `moves`, `blocked` and `blocked_count`.
void flow_reset(Flow *flow, const SearchOptions *options);

// Searches all that is joined to a goal, which must be on the grid. Each part of the grid that is
// cut off from the others can have a goal of its own; a second goal in one part is ignored. Returns
// false if memory runs out.
bool flow_add_goal(Flow *flow, Tile goal);

// As search_path: the number of tiles from `start` to its goal, both included, or 0 if there is no
// path. With 8 moves it is also 0 if the path is over 900,000 in cost, which is too much to count.
int32_t flow_path(const Flow *flow, Tile start, Tile *tiles, int32_t capacity);

#ifdef __cplusplus
}
#endif
