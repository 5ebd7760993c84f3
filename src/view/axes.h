// The numbers of a map's columns and rows.
#pragma once

#include "view/camera.h"

// The room that they need to the left of the camera's area, and above it.
static const float AXIS_WIDTH = 30, AXIS_HEIGHT = 18;

// They run along the map's top and left edges, or along the area's where the map is cut off.
void draw_axes(Canvas *canvas, const Camera *camera, const Level *level);
