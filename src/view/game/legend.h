// Pictures that explain the game.
#pragma once

#include "formats/progress.h"
#include "gfx/canvas.h"

// How to read a guard. It needs about 570 by 370 units.
void draw_legend(Canvas *canvas, Box box);

void draw_medal(Canvas *canvas, Point at, float size, Medal medal, bool earned);
