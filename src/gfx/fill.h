// Sets pixels: boxes, masks and polygons. Each function touches only those in `clip`.
#pragma once

#include "gfx/canvas.h"

// A colour, which may fade away from a centre like the light of a lamp.
typedef struct Paint {
    Color color;
    Point centre;
    float reach; // where nothing of it is left; 0 for a flat colour
} Paint;

// The scratch for polygons on a canvas of this size, in pixels. Release it with free().
Cells *cells_create(int32_t width, int32_t height);

void fill_box(Canvas *canvas, PixelBox clip, Color color);

// Paints through one opacity byte a pixel. `mask` is at the clip's corner, and its rows are `pitch`
// bytes apart.
void fill_mask(Canvas *canvas, PixelBox clip, const uint8_t *mask, int32_t pitch, Color color);

// The points and the paint are in pixels.
void fill_polygon(Canvas *canvas, PixelBox clip, const Point *points, int32_t count, Paint paint);
