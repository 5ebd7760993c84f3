// The game's small pictures. Each is centred on `at`, and `size` is the side of the tile that it
// would stand on.
#pragma once

#include "gfx/shapes.h"
#include "sim/world.h"

// `look` is a direction with each part from -1 to 1.
void draw_player_figure(Canvas *canvas, Point at, float size, Point look, float opacity);
void draw_ghost_figure(Canvas *canvas, Point at, float size, Color color);

// Four corners round whoever the guards have found.
void draw_sighted_figure(Canvas *canvas, Point at, float size, Color color);

// Where a decoy would land, and a stop on a patrol's round.
void draw_landing_figure(Canvas *canvas, Point at, float size);
void draw_post_figure(Canvas *canvas, Point at, float size, Color color);

// A double of the player, drawn so that the player can tell it from themselves.
void draw_decoy_figure(Canvas *canvas, Point at, float size, Point look);

// Each kind of guard has an outline of its own. Its state is told by colour and by a sign.
void draw_kind_figure(Canvas *canvas, Point at, float size, GuardKind kind, float heading,
                      Color color);

// The same outline with no detail, for a crowd.
void draw_kind_shape(Canvas *canvas, Point at, float size, GuardKind kind, float heading,
                     Color color);

// A guard's sign, such as "?", in a font of this size. Its rim keeps it legible over any wall.
void draw_sign_figure(Canvas *canvas, Point at, float size, const char *sign, Color color);

// A question mark in a meter that is `part` full.
void draw_suspicion_figure(Canvas *canvas, Point at, float size, float part);

// A hiding place to be tried, a place to cut the player off, and a door that a route cannot pass.
void draw_guess_figure(Canvas *canvas, Point at, float size, Color color);
void draw_aim_figure(Canvas *canvas, Point at, float size, Color color);
void draw_barred_figure(Canvas *canvas, Point at, float size, Color color);

void draw_key_figure(Canvas *canvas, Point at, float size, Color color);
void draw_heart_figure(Canvas *canvas, Point at, float size, Color color);
void draw_star_figure(Canvas *canvas, Point at, float size, Color color);
void draw_pad_figure(Canvas *canvas, Point at, float size);
void draw_exit_figure(Canvas *canvas, Point at, float size, bool open);
