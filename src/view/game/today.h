// Today's game laid over a recorded one, from the tick on which they part. Whatever differs is
// drawn again in a dashed ring, tied to its recorded self by a line.
#pragma once

#include "replay/check/parting.h"
#include "view/camera.h"

// Call it after draw_scene(), with its camera and its world. Both take a NULL parting.
void draw_today(Canvas *canvas, const Camera *camera, const World *recorded, Parting *parting);

// Marks where they part on a timeline that ends at `last_tick`.
void draw_parting_mark(Canvas *canvas, Box track, int32_t last_tick, const Parting *parting);
