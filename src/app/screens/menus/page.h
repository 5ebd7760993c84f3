// The frame that the menus' pages share: a heading above, and a row of hints below.
#pragma once

#include "gfx/widgets.h"

// Returns the room between the two, which is at least 704 by 432 units and at most `width` wide.
Box draw_page(Canvas *canvas, const char *heading, float width, const Hint *hints, int32_t count);

// Lights a row of a list: the cursor's, or more faintly the pointer's. It becomes a hotspot.
void draw_row_light(Canvas *canvas, Box row, bool chosen, int32_t id);
