// A polygon is filled in two passes. Each edge adds, to the cells that it crosses, how much it
// changes the coverage from there rightwards. A running sum along each row then gives every
// pixel's coverage, which is constant between touched cells and so is painted in runs.
#include "gfx/fill.h"

#include <string.h>

#include "base/memory.h"

enum {
    OPAQUE = 256,
    SPARE_CELLS = 2, // past the end of each row, where the edges on its right land
};

// All zero between polygons.
struct Cells {
    float *changes;
    uint64_t touched[]; // for each row, a bit for each group of cells that may not be zero
};

// The part of the canvas that a polygon may touch, with its own rows of cells.
typedef struct Patch {
    Cells *cells;
    int32_t left, top, width, height;
    int32_t group_bits; // a group is 2 to this power cells, so that a row has at most 64
} Patch;

// Four pixels that one instruction works on together, and the same bits in halves and as floats.
typedef uint32_t Quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t Integers __attribute__((vector_size(16)));
typedef uint16_t Halves __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

Cells *cells_create(int32_t width, int32_t height) {
    const size_t row_size = sizeof(uint64_t) + (size_t)(width + SPARE_CELLS) * sizeof(float);
    Cells *cells = must_alloc(1, sizeof *cells + (size_t)height * row_size);
    cells->changes = (float *)(cells->touched + height);
    return cells;
}

static uint32_t opacity_of(Color color) {
    return (color >> 24) + (color >> 31);
}

// Each channel is widened to 16 bits, which leaves room to multiply it by an opacity.
static inline Quad blend(Quad under, Color color, Quad opacities) {
    const Halves opacity = (Halves)(opacities | opacities << 16);
    const Halves below = (Halves)under;
    const Halves over = (Halves)(Quad){color, color, color, color};
    const Halves red_blue = (below & 0xFF) * (OPAQUE - opacity) + (over & 0xFF) * opacity;
    const Halves green = (below >> 8) * (OPAQUE - opacity) + (over >> 8) * opacity;
    return (Quad)(red_blue >> 8 | (green & 0xFF00)) | 0xFF000000;
}

// Blends four pixels, or `count` if that is fewer.
static inline void blend_some(uint32_t *pixels, int32_t count, Color color, Quad opacities) {
    if (count >= 4) {
        *(Quad *)pixels = blend(*(Quad *)pixels, color, opacities);
        return;
    }
    const Quad blended =
        blend((Quad){pixels[0], pixels[count / 2], pixels[count - 1]}, color, opacities);
    pixels[count - 1] = blended[count - 1];
    pixels[count / 2] = blended[count / 2];
    pixels[0] = blended[0];
}

static uint32_t *pixel_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->pixels + (size_t)y * (size_t)canvas->width + x;
}

static inline void paint_flat(uint32_t *pixels, int32_t count, Color color, uint32_t opacity) {
    if (opacity == OPAQUE) {
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++) {
            pixels[i] = color;
        }
        return;
    }
    for (int32_t i = 0; i < count; i += 4) {
        blend_some(pixels + i, count - i, color, (Quad){0} + opacity);
    }
}

// The light is (1 - d²/reach²)², a bell that needs no square root.
static void paint_light(Canvas *canvas, int32_t x, int32_t y, int32_t count, const Paint *paint,
                        float opacity) {
    const float step = 1 / paint->reach;
    const float down = ((float)y + 0.5F - paint->centre.y) * step;
    const Color color = paint->color;
    uint32_t *pixels = pixel_at(canvas, x, y);
    Floats across = (Floats){0.5F, 1.5F, 2.5F, 3.5F} + ((float)x - paint->centre.x);
    for (int32_t i = 0; i < count; i += 4, across += 4) {
        const Floats light = (1 - down * down) - across * across * (step * step);
        const Integers strength = __builtin_convertvector(light * light * opacity, Integers);
        blend_some(pixels + i, count - i, color, (Quad)(strength & (light > 0)));
    }
}

void fill_box(Canvas *canvas, PixelBox clip, Color color) {
    for (int32_t y = clip.top; y < clip.bottom; y++) {
        paint_flat(pixel_at(canvas, clip.left, y), clip.right - clip.left, color,
                   opacity_of(color));
    }
}

void fill_mask(Canvas *canvas, PixelBox clip, const uint8_t *mask, int32_t pitch, Color color) {
    const int32_t width = clip.right - clip.left;
    const uint32_t opacity = opacity_of(color);
    for (int32_t y = clip.top; y < clip.bottom; y++, mask += pitch) {
        uint32_t *pixels = pixel_at(canvas, clip.left, y);
        for (int32_t x = 0; x < width; x += 4) {
            Quad ink = {0};
            for (int32_t i = 0; i < 4 && x + i < width; i++) {
                ink[i] = mask[x + i];
            }
            if (ink[0] | ink[1] | ink[2] | ink[3]) {
                blend_some(pixels + x, width - x, color, ink * opacity / 255);
            }
        }
    }
}

static float *row_of(const Patch *patch, int32_t row) {
    return patch->cells->changes + row * (patch->width + SPARE_CELLS);
}

// Adds the piece of an edge that spans left..right within one row and is `height` tall.
static void add_piece(const Patch *patch, int32_t y, float left, float right, float height) {
    const float width = (float)patch->width;
    float *row = row_of(patch, y);
    const float span = greater(right - left, 1e-3F);
    float rest = height;
    if (left < 0) {
        const float outside = height * lesser(-left / span, 1);
        row[0] += outside;
        rest -= outside;
    }
    const float end = clamp(right, 0, width);
    float x = clamp(left, 0, width);
    const uint64_t first_group = UINT64_C(1) << ((int32_t)x >> patch->group_bits);
    const uint64_t last_group = UINT64_C(1) << (((int32_t)end + 1) >> patch->group_bits);
    patch->cells->touched[y] |= last_group | (last_group - first_group);
    for (int32_t cell = (int32_t)x;; cell++) {
        const bool last = (float)(cell + 1) > end;
        const float next = last ? end : (float)(cell + 1);
        const float part = last ? rest : height * (next - x) / span;
        const float middle = (x + next) / 2 - (float)cell;
        row[cell] += part * (1 - middle);
        row[cell + 1] += part * middle;
        if (last) {
            return;
        }
        rest -= part;
        x = next;
    }
}

static void add_edge(const Patch *patch, Point from, Point to) {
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

// The first cell from `x` on that is not zero, or the patch's width.
static int32_t next_touched(const Patch *patch, const float *cells, uint64_t touched, int32_t x) {
    for (; x < patch->width && cells[x] == 0; x++) {
        const int32_t group = x >> patch->group_bits;
        const uint64_t ahead = touched >> group;
        if (ahead == 0) {
            return patch->width;
        }
        if (!(ahead & 1)) {
            x = ((group + __builtin_ctzll(ahead)) << patch->group_bits) - 1;
        }
    }
    return x < patch->width ? x : patch->width;
}

static void paint_row(Canvas *canvas, const Patch *patch, int32_t row, const Paint *paint) {
    float *cells = row_of(patch, row);
    const uint64_t touched = patch->cells->touched[row];
    const float full = (float)opacity_of(paint->color);
    const int32_t y = patch->top + row;
    float coverage = 0;
    for (int32_t x = 0, end = 0; x < patch->width; x = end) {
        coverage += cells[x];
        cells[x] = 0;
        end = next_touched(patch, cells, touched, x + 1);
        const float opacity = lesser(fabsf(coverage), 1) * full + 0.5F;
        if (opacity >= 1 && paint->reach > 0) {
            paint_light(canvas, patch->left + x, y, end - x, paint, opacity);
        } else if (opacity >= 1) {
            paint_flat(pixel_at(canvas, patch->left + x, y), end - x, paint->color,
                       (uint32_t)opacity);
        }
    }
    memset(cells + patch->width, 0, SPARE_CELLS * sizeof *cells);
    patch->cells->touched[row] = 0;
}

static Point in_patch(const Patch *patch, Point point) {
    return point_moved(point, (float)-patch->left, (float)-patch->top);
}

void fill_polygon(Canvas *canvas, PixelBox clip, const Point *points, int32_t count, Paint paint) {
    Patch patch = {canvas->cells,          clip.left, clip.top, clip.right - clip.left,
                   clip.bottom - clip.top, 0};
    while ((patch.width + SPARE_CELLS) >> patch.group_bits >= 64) {
        patch.group_bits++;
    }
    Point from = in_patch(&patch, points[count - 1]);
    for (int32_t i = 0; i < count; i++) {
        const Point to = in_patch(&patch, points[i]);
        add_edge(&patch, from, to);
        from = to;
    }
    for (int32_t row = 0; row < patch.height; row++) {
        if (patch.cells->touched[row]) {
            paint_row(canvas, &patch, row, &paint);
        }
    }
}
