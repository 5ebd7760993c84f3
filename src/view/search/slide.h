// One step of a search as a picture for slides and worksheets, drawn as the lab draws it.
#pragma once

#include "gfx/canvas.h"
#include "view/search/shown_search.h"

// A canvas as large as the map needs, with room for the open list if that is wanted.
Canvas *slide_canvas(const Level *level, bool with_list);
void draw_slide(Canvas *canvas, const Level *level, const ShownSearch *shown, bool with_list);
