// Where the player and the guards went during a game, to draw on a small map afterwards.
#pragma once

#include "sim/events.h"
#include "view/camera.h"

typedef struct Routes Routes;

// It takes the same memory however long the game: a longer one is sampled less often.
Routes *routes_create(const World *world);
void routes_destroy(Routes *routes);

// Call it after each tick. `events` may be NULL.
void routes_note(Routes *routes, const World *world, const TickEvents *events);

// Each guard's route in the colours of its states, and the player's with a mark at each hit.
void draw_guard_routes(Canvas *canvas, const Camera *camera, const Routes *routes);
void draw_player_route(Canvas *canvas, const Camera *camera, const Routes *routes);

// A key to those colours, from the left of a line.
void draw_routes_key(Canvas *canvas, Box line);
