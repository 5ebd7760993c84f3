// A wrong answer drawn in characters, beside the map and a cheapest path.
#pragma once

#include "base/buffer.h"
#include "grade/marking.h"

// `stray` is the index of an expansion to point out, or -1. A large map is cropped to the two
// paths, and nothing is drawn if they are still too large for a terminal.
void picture_add(Buffer *text, const Marker *marker, const Answer *answer, int32_t stray);
