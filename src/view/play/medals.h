// The medals, and what each asks for.
#pragma once

#include "formats/progress.h"
#include "gfx/canvas.h"

void draw_medal_figure(Canvas *canvas, Point at, float size, Medal medal, bool earned);

// A row for each medal that the level offers or that is earned. With a tally, the challenge shows
// how far it got. Returns the height used.
float draw_medal_rows(Canvas *canvas, Box box, const Level *level, Medals earned,
                      const Tally *tally);

// "Best 0:24.6", marked if it was assisted, or for NULL "Not yet won".
void draw_best_time(Canvas *canvas, Box line, const Record *record);
