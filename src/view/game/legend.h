// Pictures that explain the game.
#pragma once

#include "gfx/canvas.h"

// Every sign that the board shows, in a box at least 660 units wide. If that is too low for them
// all they take two pages, with a button that turns from one to the other.
void draw_legend_page(Canvas *canvas, Box box, bool turned, int32_t turn_id);
