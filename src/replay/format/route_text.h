// A route as text: its first tile, then runs of steps right, down, left and up, as in "3,4R12DR2".
// A diagonal is two small letters, as in "dr3". Any other step is '/' and the tile that it reaches.
// No tiles is "none".
#pragma once

#include "base/buffer.h"
#include "sim/world.h"

void route_write(Buffer *out, const Route *route);

// Takes only a route that stays on the map, and has no more tiles than the map has.
bool route_read(Span text, const Level *level, Route *route, Error *error);
