// Takes boxes, polygons and glyphs, and paints them at once or when the picture is finished. Other
// code draws through shapes.h and text.h.
#pragma once

#include "gfx/fill.h"
#include "gfx/glyphs.h"

// The box must be inside the clip.
void raster_box(Canvas *canvas, PixelBox box, Color color);

// Fills a polygon given in units, with exact anti-aliasing. A part that is walked the other way
// round is a hole.
void raster_polygon(Canvas *canvas, const Point *points, int32_t count, Paint paint);

// The place is in pixels.
void raster_glyph(Canvas *canvas, int32_t left, int32_t baseline, GlyphKey key, Color color);

// For canvas.c. A list serves one size of canvas, and its first picture changes every pixel.
DrawList *draw_list_create(int32_t width, int32_t height);
void draw_list_destroy(DrawList *list);
void draw_list_start(DrawList *list);
