// A level's look: the colours of its floor and walls, and the marks on them. What matters to the
// rules, such as mud, water and guards, looks the same in all.
#pragma once

#include "gfx/canvas.h"
#include "sim/mission/mission.h"

// The theme with that look's floor, road and wall colours.
Theme scenery_theme(const Theme *theme, Scenery look);

// Whether its floor is ruled into tiles, as well as marked.
bool scenery_has_grid(Scenery look);

// The marks on one tile of floor, or on the top of one wall. `theme` is from scenery_theme().
void draw_floor_marks(Canvas *canvas, const Theme *theme, Scenery look, Tile tile, Box box);
void draw_wall_marks(Canvas *canvas, const Theme *theme, Scenery look, Tile tile, Box box);
