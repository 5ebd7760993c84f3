// The game's name and its icon.
#pragma once

#include "gfx/canvas.h"

// The two words, one above the other, from a top left corner. Returns the height used.
float draw_logo(Canvas *canvas, Point corner, float width);

// Fills a square canvas.
void draw_icon(Canvas *canvas);
