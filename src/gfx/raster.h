// Turns boxes, polygons and glyphs into pixels. Other code draws through shapes.h and text.h.
#pragma once

#include "gfx/canvas.h"

// Cells past the end of each row, where the edges on its right land.
enum { SPARE_CELLS = 2 };

// A colour, which may fade away from a centre like the light of a lamp.
typedef struct Paint {
    Color color;
    Point centre;
    float reach; // where nothing of it is left; 0 for a flat colour
} Paint;

// The box must be inside the clip.
void raster_box(Canvas *canvas, PixelBox box, Color color);

// Fills a polygon given in units, with exact anti-aliasing. A part that is walked the other way
// round is a hole.
void raster_polygon(Canvas *canvas, const Point *points, int32_t count, Paint paint);

// Paints through a mask of one opacity byte a pixel, whose rows are `pitch` bytes apart.
void raster_mask(Canvas *canvas, PixelBox box, const uint8_t *mask, int32_t pitch, Color color);
