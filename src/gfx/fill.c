// Nearly all of a frame's time is spent here, so it works on several pixels in each instruction.
#include "gfx/fill.h"

#include <stddef.h>
#include <string.h>

#include "base/integer.h"

enum { OPAQUE = 256 };

// LANES pixels, and the same bits as halves, as bytes and as floats.
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t Numbers __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint16_t Parts __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

static const int32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};

// A browser would build a plain constant afresh for each use, but keeps this in a register.
static const volatile uint16_t low_byte = 0xFF;

// What is being painted, and on which row.
typedef struct Brush {
    Lanes color; // made opaque, and in the paper's order of bytes
    Halves low_bytes;
    int32_t opacity; // up to OPAQUE
    int32_t left, right;
    uint32_t *row;
    const uint32_t *paper_end;
} Brush;

INLINE uint32_t *row_of(const Paper *paper, int32_t y) {
    return paper->pixels + (ptrdiff_t)(y - paper->top) * paper->pitch;
}

INLINE void load_brush(Brush *brush, const Paper *paper, PixelBox clip, Color color) {
    const Color swapped = (color & 0xFF) << 16 | (color & 0xFF00) | (color >> 16 & 0xFF);
    *brush = (Brush){.color = (Lanes){0} + ((paper->red_first ? swapped : color) | 0xFF000000),
                     .low_bytes = (Halves){0} + low_byte,
                     .opacity = (int32_t)((color >> 24) + (color >> 31)),
                     .left = clip.left,
                     .right = clip.right,
                     .paper_end = row_of(paper, paper->bottom)};
}

// Moves each channel part of the way to the brush's. A channel is widened to 16 bits, which leaves
// room to multiply it, so each opacity is in both halves of its lane.
INLINE void blend(const Brush *brush, uint32_t *pixels, const Lanes *opacities) {
    const Halves below = (Halves) * (Lanes *)pixels, over = (Halves)brush->color;
    const Halves mask = brush->low_bytes;
    const Halves low = ((over & mask) - (below & mask)) * (Halves)*opacities;
    const Halves high = ((over >> 8) - (below >> 8)) * (Halves)*opacities;
    *(Lanes *)pixels = (Lanes)((Bytes)below + (Bytes)(low >> 8 | (high & ~mask)));
}

// Paints LANES pixels from x, but none left of the clip or from `right` on. Those are blended with
// no opacity, which is quicker than leaving them out, unless they are off the paper.
INLINE void dab(const Brush *brush, int32_t x, int32_t right, const Lanes *opacities) {
    if (x >= brush->left && x + LANES <= right) {
        blend(brush, brush->row + x, opacities);
        return;
    }
    const Numbers xs = *(const Numbers *)lane_numbers + x;
    const Lanes wanted = *opacities & (Lanes)((~(xs - brush->left) & (xs - right)) >> 31);
    if (x >= 0 && brush->paper_end - brush->row >= x + LANES) {
        blend(brush, brush->row + x, &wanted);
        return;
    }
    const int32_t first = int_max(x, brush->left), end = int_min(x + LANES, right);
    uint32_t copy[LANES] = {0};
    if (first < end) {
        memcpy(copy + (first - x), brush->row + first, (size_t)(end - first) * sizeof *copy);
        blend(brush, copy, &wanted);
        memcpy(brush->row + first, copy + (first - x), (size_t)(end - first) * sizeof *copy);
    }
}

INLINE void paint_flat(const Brush *brush, int32_t x, int32_t end, int32_t opacity) {
    const Lanes opacities = (Lanes){0} + (uint32_t)opacity * 0x10001;
    if (opacity == OPAQUE && end - x >= LANES) {
        uint32_t *at = brush->row + x, *last = brush->row + end - LANES;
        for (; last - at >= 4 * LANES; at += 4 * LANES) {
            ((Lanes *)at)[0] = ((Lanes *)at)[1] = ((Lanes *)at)[2] = ((Lanes *)at)[3] =
                brush->color;
        }
        for (; at < last; at += LANES) {
            *(Lanes *)at = brush->color;
        }
        *(Lanes *)last = brush->color;
        return;
    }
    for (; x + LANES <= end; x += LANES) {
        blend(brush, brush->row + x, &opacities);
    }
    if (x < end) {
        dab(brush, x, end, &opacities);
    }
}

// A lamp on one row. Its light is (1 - distance² / reach²)², a bell that needs no square root. That
// is worked out as (bell - across²)² * scale, with `across` the distance along the row.
typedef struct Lamp {
    float centre_x, bell, scale;
} Lamp;

INLINE void columns_from(int32_t x, Floats *xs) {
    *xs = __builtin_convertvector(*(const Numbers *)lane_numbers + x, Floats);
}

// `peak` is the opacity at the centre, times the lamp's scale. Adding 2^23 to a float leaves its
// whole part in the lowest bits, which in a browser is much quicker than converting it.
INLINE void shine(const Lamp *lamp, const Floats *xs, const Floats *peak, Lanes *opacities) {
    const Floats across = *xs - lamp->centre_x;
    const Floats light = lamp->bell - across * across;
    const Lanes whole = (Lanes)(light * light * *peak + 0x1p23F) << 16;
    *opacities = whole | whole >> 16;
}

INLINE void paint_light(const Brush *brush, const Lamp *lamp, int32_t x, int32_t end,
                        int32_t opacity) {
    const Floats peak = (Floats){0} + (float)opacity * lamp->scale;
    Floats xs;
    Lanes opacities;
    columns_from(x, &xs);
    for (; x + LANES <= end; x += LANES, xs += (float)LANES) {
        shine(lamp, &xs, &peak, &opacities);
        blend(brush, brush->row + x, &opacities);
    }
    if (x < end) {
        shine(lamp, &xs, &peak, &opacities);
        dab(brush, x, end, &opacities);
    }
}

WIDE void fill_box(const Paper *paper, PixelBox clip, Color color) {
    Brush brush;
    load_brush(&brush, paper, clip, color);
    brush.row = row_of(paper, clip.top);
    for (int32_t rows = clip.bottom - clip.top, pitch = paper->pitch; rows > 0; rows--) {
        paint_flat(&brush, clip.left, clip.right, brush.opacity);
        brush.row += pitch;
    }
}

// `lamp` is NULL for a flat colour.
INLINE void paint_stretch(const Brush *brush, const Lamp *lamp, const Stretch *stretch,
                          int32_t left) {
    const int32_t x = left + stretch->x;
    if (x + LANES > brush->left) {
        const Lanes parts = __builtin_convertvector(*(const Parts *)stretch->parts, Lanes);
        Lanes opacities = (parts * (uint32_t)brush->opacity + COVERED / 2) / COVERED;
        if (lamp) {
            const Floats peak = __builtin_convertvector((Numbers)opacities, Floats) * lamp->scale;
            Floats xs;
            columns_from(x, &xs);
            shine(lamp, &xs, &peak, &opacities);
        } else {
            opacities |= opacities << 16;
        }
        dab(brush, x, brush->right, &opacities);
    }
    if (stretch->end > stretch->x + LANES) {
        const int32_t opacity =
            (stretch->parts[LANES - 1] * brush->opacity + COVERED / 2) / COVERED;
        const int32_t from = int_max(x + LANES, brush->left);
        const int32_t end = int_min(left + stretch->end, brush->right);
        if (lamp) {
            paint_light(brush, lamp, from, end, opacity);
        } else {
            paint_flat(brush, from, end, opacity);
        }
    }
}

// The first stretch on this row or below it.
static const Stretch *find_row(Stencil stencil, int32_t y) {
    const Stretch *low = stencil.first;
    for (ptrdiff_t count = stencil.end - low; count > 0 && stencil.top + low->y < y;) {
        const ptrdiff_t half = (count + 1) / 2;
        low += stencil.top + low[half - 1].y < y ? half : 0;
        count /= 2;
    }
    return low;
}

WIDE void fill_stencil(const Paper *paper, PixelBox clip, Stencil stencil, Paint paint) {
    const Paper sheet = *paper; // which the compiler then knows that no pixel overwrites
    Brush brush;
    load_brush(&brush, &sheet, clip, paint.color);
    const float square = paint.reach * paint.reach;
    Lamp lamp = {paint.centre.x - 0.5F, 0, square > 0 ? 1 / (square * square) : 0};
    for (const Stretch *stretch = find_row(stencil, clip.top);
         stretch < stencil.end && stencil.top + stretch->y < clip.bottom; stretch++) {
        const int32_t y = stencil.top + stretch->y;
        if (stencil.left + stretch->x >= clip.right) {
            continue;
        }
        brush.row = row_of(&sheet, y);
        if (paint.reach > 0) {
            const float down = (float)y + 0.5F - paint.centre.y;
            lamp.bell = square - down * down;
            paint_stretch(&brush, &lamp, stretch, stencil.left);
        } else {
            paint_stretch(&brush, NULL, stretch, stencil.left);
        }
    }
}
