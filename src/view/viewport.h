// A view of a map that can be zoomed and panned. It is kept as the part of the map to show, in
// tiles, so that it suits an area of any size and shape.
#pragma once

#include "view/camera.h"

typedef struct Viewport {
    Box map, shown;
} Viewport;

// Shows all of a map.
Viewport viewport_of(const Level *level);

// Shows these tiles, of which there is at least one, and a little round them.
void viewport_frame(Viewport *viewport, const Tile *tiles, int32_t count);

// Moves the view, if it must, to take in a tile.
void viewport_reveal(Viewport *viewport, Tile tile);

Camera viewport_camera(const Viewport *viewport, const Canvas *canvas, Box area);

// Both take the camera that is on the screen. Zooming keeps what is under `anchor` in its place.
void viewport_pan(Viewport *viewport, const Camera *camera, Point from, Point to);
void viewport_zoom(Viewport *viewport, const Canvas *canvas, const Camera *camera, Point anchor,
                   float factor);
