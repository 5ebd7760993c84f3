// Pictures that explain the game.
#pragma once

#include "gfx/canvas.h"

// Every sign that the board shows. It needs about 660 by 390 units.
void draw_legend(Canvas *canvas, Box box);
