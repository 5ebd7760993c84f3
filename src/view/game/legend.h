// Pictures that explain the game.
#pragma once

#include "gfx/canvas.h"

// Every sign that the board shows. It needs about 660 by 390 units.
void draw_legend(Canvas *canvas, Box box);

// In a box too low for them all the signs take two pages, with a button that turns from one to the
// other.
void draw_legend_page(Canvas *canvas, Box box, bool turned, int32_t turn_id);
