// A whole level, small.
#pragma once

#include "view/camera.h"

// The tiles alone. Returns the camera, for drawing more on them.
Camera draw_minimap(Canvas *canvas, Box box, const Level *level);

// The player, the guards and the keys, where they start.
void draw_minimap_starts(Canvas *canvas, const Camera *camera, const Level *level);
