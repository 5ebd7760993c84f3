// Where to go when the goal cannot be reached.
//
// The nearest tile is the one that is the fewest columns plus rows from the goal, of those that the
// start has a path to. That is the goal itself if it can be reached. Of equals it is the one
// nearest to the start, and then the first in reading order. The goal may be a wall or off the
// grid. A start that is a wall or off the grid is returned as it is.
#pragma once

#include "path/search.h"

#ifdef __cplusplus
extern "C" {
#endif

// Takes time for each tile that is nearer to the goal than the answer.
Tile grid_nearest(const Grid *grid, Tile start, Tile goal);

// The parts into which doors divide a grid. With them, a goal behind a shut door is known to be out
// of reach without a search, which would have to expand every tile on this side of the door.
typedef struct Rooms Rooms;

// `doors` are the tiles that may later be blocked. The grid must outlive the rooms. Returns NULL if
// memory runs out.
Rooms *rooms_create(const Grid *grid, const Tile *doors, int32_t door_count);
void rooms_destroy(Rooms *rooms);

// As grid_nearest, while the doors among `options->blocked` are shut. Other blocked tiles are
// passed over. It takes time for each door, and little more if the goal is near the one before.
// After grid_set_cost, the first call surveys the whole grid again.
// Of equals it takes the one nearest to `favoured`: the start, or a tile that many agents share so
// that they all get one answer.
Tile rooms_nearest(Rooms *rooms, Tile start, Tile goal, Tile favoured,
                   const SearchOptions *options);

#ifdef __cplusplus
}
#endif
