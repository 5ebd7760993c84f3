// Sets pixels. Each function changes only those in `clip`, which must be on the paper.
#pragma once

#include "gfx/canvas.h"
#include "gfx/coverage.h"

// Memory to paint on, which holds a canvas's rows from `top` up to but not including `bottom`.
typedef struct Paper {
    uint32_t *pixels;
    int32_t pitch, top, bottom;
    bool red_first;
} Paper;

// A colour, which may fade away from a centre like the light of a lamp.
typedef struct Paint {
    Color color;
    Point centre;
    float reach; // where nothing of it is left, and no shape goes beyond; 0 for a flat colour
} Paint;

// A shape's stretches, and the pixel that they are counted from.
typedef struct Stencil {
    const Stretch *first, *end;
    int32_t left, top;
} Stencil;

void fill_box(const Paper *paper, PixelBox clip, Color color);

// The paint is in pixels.
void fill_stencil(const Paper *paper, PixelBox clip, Stencil stencil, Paint paint);
