// A polygon is filled in two passes. Each edge adds, to the cells that it crosses, how much it
// changes the coverage from there rightwards. A running sum along each row then gives every
// pixel's coverage, which is constant between touched cells and so is painted there in runs.
#include "gfx/fill.h"

#include <stddef.h>
#include <string.h>

#include "base/memory.h"

// Pixels are painted several at a time. Most PCs take eight, and here the compiler can make a
// second copy of a function for those, which is chosen as the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default")))
enum { LANES = 8 };
#else
#define WIDE
enum { LANES = 4 };
#endif
#define INLINE static inline __attribute__((always_inline)) // or it would not be in both copies

enum {
    OPAQUE = 256,
    WORD_CELLS = 64 * LANES, // that one word of `touched` covers
};

// All zero between polygons.
struct Cells {
    float *changes;
    uint64_t touched[]; // for each row, a bit for each LANES cells that may not be zero
};

// The part of the canvas that a polygon may touch, with its own rows of cells.
typedef struct Patch {
    Cells *cells;
    int32_t left, top, width, height;
} Patch;

// Pixels that one instruction works on together, and the same bits in halves and as floats.
typedef int32_t Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

static const int32_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};

// What is being painted on one row of the canvas.
typedef struct Brush {
    uint32_t *row;
    int32_t y;
    ptrdiff_t room; // pixels from the row's start to the canvas's end
    Paint paint;
} Brush;

// A row has spare cells at its end, where the edges on its right land.
static int32_t cells_in_row(int32_t width) {
    return width + 2 * LANES;
}

static int32_t words_in_row(int32_t width) {
    return cells_in_row(width) / WORD_CELLS + 1;
}

Cells *cells_create(int32_t width, int32_t height) {
    const size_t words = (size_t)words_in_row(width) * (size_t)height;
    const size_t changes = (size_t)cells_in_row(width) * (size_t)height;
    Cells *cells =
        must_alloc(1, sizeof *cells + words * sizeof(uint64_t) + changes * sizeof(float));
    cells->changes = (float *)(cells->touched + words);
    return cells;
}

static int32_t opacity_of(Color color) {
    return (int32_t)((color >> 24) + (color >> 31));
}

static Brush brush_at(const Canvas *canvas, int32_t y, Paint paint) {
    return (Brush){canvas->pixels + (ptrdiff_t)y * canvas->width, y,
                   (ptrdiff_t)(canvas->height - y) * canvas->width, paint};
}

// Each channel is widened to 16 bits, which leaves room to multiply it by an opacity.
INLINE void blend(Lanes *pixels, Color color, const Lanes *opacities) {
    const Halves opacity = (Halves)(*opacities | *opacities << 16);
    const Halves below = (Halves)*pixels;
    const Halves over = (Halves)((Lanes){0} + (int32_t)color);
    const Halves red_blue = (below << 8) + ((over & 0xFF) - (below & 0xFF)) * opacity;
    const Halves green = (below & 0xFF00) + ((over >> 8) - (below >> 8)) * opacity;
    *pixels = (Lanes)(red_blue >> 8 | (green & 0xFF00)) | (int32_t)0xFF000000;
}

// Paints LANES pixels from `x`, but none from `end` on. Those are blended with no opacity, which is
// quicker than leaving them out, unless they are past the end of the canvas.
INLINE void dab(const Brush *brush, int32_t x, int32_t end, const Lanes *opacities) {
    if (end - x >= LANES) {
        blend((Lanes *)(brush->row + x), brush->paint.color, opacities);
        return;
    }
    const Lanes wanted = *opacities & (*(const Lanes *)lane_numbers - (end - x)) >> 31;
    if (x + LANES <= brush->room) {
        blend((Lanes *)(brush->row + x), brush->paint.color, &wanted);
        return;
    }
    Lanes last = {0};
    memcpy(&last, brush->row + x, (size_t)(end - x) * sizeof *brush->row);
    blend(&last, brush->paint.color, &wanted);
    memcpy(brush->row + x, &last, (size_t)(end - x) * sizeof *brush->row);
}

INLINE void paint_flat(const Brush *brush, int32_t x, int32_t end, int32_t opacity) {
    const Lanes color = (Lanes){0} + (int32_t)brush->paint.color, opacities = (Lanes){0} + opacity;
    const int32_t solid_end = opacity == OPAQUE ? end - LANES : -1;
#pragma GCC unroll 4
    for (; x <= solid_end; x += LANES) {
        *(Lanes *)(brush->row + x) = color;
    }
    for (; x < end; x += LANES) {
        dab(brush, x, end, &opacities);
    }
}

// The light is (1 - d²/reach²)², a bell that needs no square root.
INLINE void paint_light(const Brush *brush, int32_t x, int32_t end, const Lanes *opacities) {
    const Paint *paint = &brush->paint;
    const float step = 1 / paint->reach;
    const float down = ((float)brush->y + 0.5F - paint->centre.y) * step;
    const Floats peak = __builtin_convertvector(*opacities, Floats) + 0.5F;
    Floats across = __builtin_convertvector(*(const Lanes *)lane_numbers, Floats) +
                    ((float)x + 0.5F - paint->centre.x);
    for (; x < end; x += LANES, across += (float)LANES) {
        const Floats light = (1 - down * down) - across * across * (step * step);
        const Lanes is_beyond = (Lanes)light >> 31; // its sign
        const Lanes lit = __builtin_convertvector(light * light * peak, Lanes) & ~is_beyond;
        dab(brush, x, end, &lit);
    }
}

WIDE void fill_box(Canvas *canvas, PixelBox clip, Color color) {
    for (int32_t y = clip.top; y < clip.bottom; y++) {
        const Brush brush = brush_at(canvas, y, (Paint){.color = color});
        paint_flat(&brush, clip.left, clip.right, opacity_of(color));
    }
}

WIDE void fill_mask(Canvas *canvas, PixelBox clip, const uint8_t *mask, int32_t pitch,
                    Color color) {
    for (int32_t y = clip.top; y < clip.bottom; y++, mask += pitch) {
        const Brush brush = brush_at(canvas, y, (Paint){.color = color});
        for (int32_t x = clip.left; x < clip.right; x += LANES) {
            Lanes ink = {0};
            for (int32_t i = 0; i < LANES && x + i < clip.right; i++) {
                ink[i] = mask[x + i - clip.left] * opacity_of(color) / 255;
            }
            dab(&brush, x, clip.right, &ink);
        }
    }
}

static float *row_of(const Patch *patch, int32_t row) {
    return patch->cells->changes + row * cells_in_row(patch->width);
}

static uint64_t *touched_in(const Patch *patch, int32_t row) {
    return patch->cells->touched + row * words_in_row(patch->width);
}

INLINE void add_to_cell(const Patch *patch, int32_t y, int32_t cell, float middle, float height) {
    float *cells = row_of(patch, y) + cell;
    uint64_t *touched = touched_in(patch, y);
    cells[0] += height * (1 - middle);
    cells[1] += height * middle;
    for (uint32_t at = (uint32_t)cell; at <= (uint32_t)cell + 1; at++) {
        touched[at / WORD_CELLS] |= UINT64_C(1) << at / LANES % 64;
    }
}

// Adds the piece of an edge that spans left..right within one row and is `height` tall.
INLINE void add_piece(const Patch *patch, int32_t y, float left, float right, float height) {
    const float width = (float)patch->width;
    const float end = clamp(right, 0, width);
    float x = clamp(left, 0, width);
    float rest = height;
    int32_t cell = (int32_t)x;
    if (left < 0 || (float)(cell + 1) <= end) { // most pieces lie within one cell
        const float span = greater(right - left, 1e-3F);
        if (left < 0) {
            const float outside = height * lesser(-left / span, 1);
            add_to_cell(patch, y, 0, 0, outside);
            rest -= outside;
        }
        for (; (float)(cell + 1) <= end; x = (float)++cell) {
            const float across = (float)(cell + 1) - x, part = height / span * across;
            add_to_cell(patch, y, cell, 1 - across / 2, part);
            rest -= part;
        }
    }
    add_to_cell(patch, y, cell, (x + end) / 2 - (float)cell, rest);
}

INLINE void add_edge(const Patch *patch, Point from, Point to) {
    const float sign = from.y < to.y ? 1 : -1;
    const Point upper = from.y < to.y ? from : to;
    const Point lower = from.y < to.y ? to : from;
    const float end = lesser(lower.y, (float)patch->height);
    float y = greater(upper.y, 0);
    if (y >= end) {
        return;
    }
    const float slope = (lower.x - upper.x) / (lower.y - upper.y);
    for (int32_t row = (int32_t)y; y < end; row++) {
        const float next = lesser((float)(row + 1), end);
        const float a = upper.x + (y - upper.y) * slope;
        const float b = upper.x + (next - upper.y) * slope;
        add_piece(patch, row, lesser(a, b), greater(a, b), sign * (next - y));
        y = next;
    }
}

INLINE void paint_run(const Brush *brush, int32_t x, int32_t end, float coverage) {
    const float part = lesser(fabsf(coverage), 1);
    const int32_t opacity = (int32_t)(part * (float)opacity_of(brush->paint.color) + 0.5F);
    const Lanes opacities = (Lanes){0} + opacity;
    if (x >= end || opacity == 0) {
        return;
    }
    if (brush->paint.reach > 0) {
        paint_light(brush, x, end, &opacities);
    } else {
        paint_flat(brush, x, end, opacity);
    }
}

// Sums a group of cells, clears them and paints their pixels. Returns the coverage after them.
INLINE float paint_group(const Brush *brush, int32_t x, int32_t end, float *cells, float coverage) {
    Floats sums = {0};
#pragma GCC unroll 8
    for (int32_t i = 0; i < LANES; i++) {
        sums[i] = coverage += cells[i];
    }
    *(Floats *)cells = (Floats){0};
    const int32_t full = opacity_of(brush->paint.color);
    const Floats unsigned_sums = (Floats)((Lanes)sums & INT32_MAX);
    const Lanes excess = __builtin_convertvector(unsigned_sums * (float)full + 0.5F, Lanes) - full;
    const Lanes opacities = full + (excess & excess >> 31); // none is above `full`
    if (brush->paint.reach > 0) {
        paint_light(brush, x, end, &opacities);
    } else if (x < end) {
        dab(brush, x, end, &opacities);
    }
    return coverage;
}

INLINE void paint_row(const Brush *brush, const Patch *patch, int32_t row) {
    uint64_t *touched = touched_in(patch, row);
    const int32_t right = patch->left + patch->width;
    int32_t x = patch->left;
    float coverage = 0;
    for (int32_t word = 0; word < words_in_row(patch->width); word++) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1) {
            const int32_t cell = word * WORD_CELLS + __builtin_ctzll(bits) * LANES;
            const int32_t start = patch->left + cell;
            paint_run(brush, x, start < right ? start : right, coverage);
            x = start + LANES;
            coverage = paint_group(brush, start, x < right ? x : right, row_of(patch, row) + cell,
                                   coverage);
        }
        touched[word] = 0;
    }
}

static Point in_patch(const Patch *patch, Point point) {
    return point_moved(point, (float)-patch->left, (float)-patch->top);
}

WIDE void fill_polygon(Canvas *canvas, PixelBox clip, const Point *points, int32_t count,
                       Paint paint) {
    const Patch patch = {canvas->cells, clip.left, clip.top, clip.right - clip.left,
                         clip.bottom - clip.top};
    Point from = in_patch(&patch, points[count - 1]);
    for (int32_t i = 0; i < count; i++) {
        const Point to = in_patch(&patch, points[i]);
        add_edge(&patch, from, to);
        from = to;
    }
    for (int32_t row = 0; row < patch.height; row++) {
        const Brush brush = brush_at(canvas, clip.top + row, paint);
        paint_row(&brush, &patch, row);
    }
}
