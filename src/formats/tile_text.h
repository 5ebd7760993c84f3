// A tile as people type it.
#pragma once

#include "base/span.h"
#include "path/grid.h"

// "X,Y", with or without spaces and brackets. The tile may be off any map.
bool tile_parse(Span text, Tile *tile);
