// Any map as a level or as a grid of costs, with its --set options written in.
#pragma once

#include "base/buffer.h"
#include "formats/map/map.h"

// A level's own text is kept as it is. Fails for a grid with more costs than a level can hold.
bool map_write_level(const MapSource *source, Buffer *out, Error *error);

// The costs that a search sees, in which a door that starts shut is a wall. It is plain CSV, unless
// that would not read back as the same costs without a first line to say so.
bool map_write_costs(const MapSource *source, Buffer *out, Error *error);
