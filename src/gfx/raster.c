// A polygon is filled in two passes. Each edge adds, to the cells that it crosses, how much it
// changes the coverage from there rightwards. A running sum along each row then gives every
// pixel's coverage, which is constant between touched cells and so is painted in runs.
#include "gfx/raster.h"

#include <SDL.h>
#include <string.h>

enum { OPAQUE = 256 };

// The part of the canvas that a polygon may touch, with its own rows of cells.
typedef struct Patch {
    float *cells;
    int32_t left, top, width, height;
} Patch;

static uint32_t opacity_of(Color color) {
    return (color >> 24) + (color >> 31);
}

// Red and blue have a spare byte between them, so one multiplication serves both.
static inline uint32_t blend(uint32_t under, Color over, uint32_t opacity) {
    const uint32_t rest = OPAQUE - opacity;
    const uint32_t red_blue = (under & 0xFF00FF) * rest + (over & 0xFF00FF) * opacity;
    const uint32_t green = (under & 0xFF00) * rest + (over & 0xFF00) * opacity;
    return ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8 | 0xFF000000;
}

static uint32_t *pixel_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->pixels + (size_t)y * (size_t)canvas->width + x;
}

static inline void paint_flat(uint32_t *pixels, int32_t count, Color color, uint32_t opacity) {
    if (opacity == OPAQUE) {
        for (int32_t i = 0; i < count; i++) {
            pixels[i] = color;
        }
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = blend(pixels[i], color, opacity);
    }
}

// The light is (1 - d²/reach²)², a bell that needs no square root.
static void paint_light(Canvas *canvas, int32_t x, int32_t y, int32_t count, const Paint *paint,
                        float opacity) {
    const float step = 1 / (paint->reach * canvas->scale);
    const float across = ((float)x + 0.5F - paint->centre.x * canvas->scale) * step;
    const float down = ((float)y + 0.5F - paint->centre.y * canvas->scale) * step;
    const Color color = paint->color;
    uint32_t *pixels = pixel_at(canvas, x, y);
    for (int32_t i = 0; i < count; i++) {
        const float along = across + (float)i * step;
        const float light = 1 - down * down - along * along;
        const int32_t strength = (int32_t)(light * fabsf(light) * opacity);
        pixels[i] = blend(pixels[i], color, (uint32_t)(strength > 0 ? strength : 0));
    }
}

void raster_box(Canvas *canvas, PixelBox box, Color color) {
    for (int32_t y = box.top; y < box.bottom; y++) {
        paint_flat(pixel_at(canvas, box.left, y), box.right - box.left, color, opacity_of(color));
    }
}

void raster_mask(Canvas *canvas, PixelBox box, const uint8_t *mask, int32_t pitch, Color color) {
    const PixelBox clip = canvas->clip;
    const uint32_t opacity = opacity_of(color);
    for (int32_t y = SDL_max(box.top, clip.top); y < SDL_min(box.bottom, clip.bottom); y++) {
        const uint8_t *row = mask + (y - box.top) * pitch;
        uint32_t *pixels = pixel_at(canvas, 0, y);
        for (int32_t x = SDL_max(box.left, clip.left); x < SDL_min(box.right, clip.right); x++) {
            pixels[x] = blend(pixels[x], color, row[x - box.left] * opacity / 255);
        }
    }
}

// Adds the piece of an edge that spans left..right within one row and is `height` tall.
static void add_piece(float *row, float width, float left, float right, float height) {
    const float span = greater(right - left, 1e-3F);
    float rest = height;
    if (left < 0) {
        const float outside = height * lesser(-left / span, 1);
        row[0] += outside;
        rest -= outside;
    }
    const float end = clamp(right, 0, width);
    float x = clamp(left, 0, width);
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
        add_piece(patch->cells + row * (patch->width + SPARE_CELLS), (float)patch->width,
                  lesser(a, b), greater(a, b), sign * (next - y));
        y = next;
    }
}

// Most cells are untouched, so they are passed over four at a time.
static int32_t next_touched(const float *cells, int32_t x, int32_t end) {
    for (uint64_t bits[2]; x + 4 <= end; x += 4) {
        memcpy(bits, cells + x, sizeof bits);
        if (bits[0] | bits[1]) {
            break;
        }
    }
    while (x < end && cells[x] == 0) {
        x++;
    }
    return x;
}

static void paint_row(Canvas *canvas, const Patch *patch, int32_t row, const Paint *paint) {
    float *cells = patch->cells + row * (patch->width + SPARE_CELLS);
    const float full = (float)opacity_of(paint->color);
    const int32_t y = patch->top + row;
    float coverage = 0;
    for (int32_t x = 0, end = 0; x < patch->width; x = end) {
        coverage += cells[x];
        cells[x] = 0;
        end = next_touched(cells, x + 1, patch->width);
        const float opacity = lesser(fabsf(coverage), 1) * full + 0.5F;
        if (opacity >= 1 && paint->reach > 0) {
            paint_light(canvas, patch->left + x, y, end - x, paint, opacity);
        } else if (opacity >= 1) {
            paint_flat(pixel_at(canvas, patch->left + x, y), end - x, paint->color,
                       (uint32_t)opacity);
        }
    }
    memset(cells + patch->width, 0, SPARE_CELLS * sizeof *cells);
}

static Patch patch_under(const Canvas *canvas, const Point *points, int32_t count) {
    Point low = points[0];
    Point high = points[0];
    for (int32_t i = 1; i < count; i++) {
        low = (Point){lesser(low.x, points[i].x), lesser(low.y, points[i].y)};
        high = (Point){greater(high.x, points[i].x), greater(high.y, points[i].y)};
    }
    const Box bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
    const PixelBox box = canvas_pixels(canvas, box_inset(bounds, -0.5F / canvas->scale));
    return (Patch){canvas->cells, box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static Point in_patch(const Canvas *canvas, const Patch *patch, Point point) {
    return (Point){point.x * canvas->scale - (float)patch->left,
                   point.y * canvas->scale - (float)patch->top};
}

void raster_polygon(Canvas *canvas, const Point *points, int32_t count, Paint paint) {
    if (count < 3 || opacity_of(paint.color) == 0) {
        return;
    }
    const Patch patch = patch_under(canvas, points, count);
    if (patch.width <= 0 || patch.height <= 0) {
        return;
    }
    Point from = in_patch(canvas, &patch, points[count - 1]);
    for (int32_t i = 0; i < count; i++) {
        const Point to = in_patch(canvas, &patch, points[i]);
        add_edge(&patch, from, to);
        from = to;
    }
    for (int32_t row = 0; row < patch.height; row++) {
        paint_row(canvas, &patch, row, &paint);
    }
}
