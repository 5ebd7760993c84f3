// The game's small pictures. Each is centred on `at`, and `size` is the side of the tile that it
// would stand on.
#pragma once

#include "gfx/shapes.h"
#include "sim/world.h"

// `look` is a direction with each part from -1 to 1.
void draw_player_figure(Canvas *canvas, Point at, float size, Point look, float opacity);
void draw_ghost_figure(Canvas *canvas, Point at, float size, Color color);

// A disc on patrol, a dart in a chase and a diamond in flight, so that colour is never needed.
void draw_guard_figure(Canvas *canvas, Point at, float size, GuardState state, float heading,
                       Color color);

// The same outline with no detail, for a crowd.
void draw_guard_shape(Canvas *canvas, Point at, float size, GuardState state, float heading,
                      Color color);

void draw_key_figure(Canvas *canvas, Point at, float size, Color color);
void draw_heart_figure(Canvas *canvas, Point at, float size, Color color);
void draw_star_figure(Canvas *canvas, Point at, float size, Color color);
void draw_pad_figure(Canvas *canvas, Point at, float size);
void draw_exit_figure(Canvas *canvas, Point at, float size, bool open);
