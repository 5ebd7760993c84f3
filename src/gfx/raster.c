// Most of a frame is the same as the one before, and a large screen has many pixels. So a canvas
// may keep a list of what is drawn on it and paint later. Each block of the screen has a hash of
// all the marks that touch it, and only the blocks whose hash has changed are painted. That is done
// a band of rows at a time, which also keeps pixels in the cache while marks are laid over them.
#include "gfx/raster.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { BLOCK_WIDTH = 64, BLOCK_HEIGHT = 32 };

typedef enum MarkKind { MARK_BOX, MARK_POLYGON, MARK_GLYPH } MarkKind;

// One thing drawn, in pixels. It has no padding, so its bytes can be hashed.
typedef struct Mark {
    PixelBox box; // all that it may touch
    Paint paint;
    GlyphKey glyph;
    int32_t left, top; // of the glyph
    MarkKind kind;
    int32_t point_count;
    int32_t first_point; // not hashed, as it depends on earlier marks
} Mark;

// A row of blocks, and the marks that touch it in the order drawn.
typedef struct Band {
    int32_t *marks;
    int32_t count, capacity;
} Band;

typedef struct Block {
    uint64_t hash, painted_hash;
} Block;

struct DrawList {
    Mark *marks;
    int32_t mark_count, mark_capacity;
    Point *points;
    int32_t point_count, point_capacity;
    Band *bands;
    Block *blocks;
    int32_t columns, rows;
    PixelBox *changed; // room for one a block
};

DrawList *draw_list_create(int32_t width, int32_t height) {
    DrawList *list = must_alloc(1, sizeof *list);
    list->columns = (width + BLOCK_WIDTH - 1) / BLOCK_WIDTH;
    list->rows = (height + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    list->bands = must_alloc(list->rows, sizeof *list->bands);
    list->blocks = must_alloc(list->rows * list->columns, sizeof *list->blocks);
    list->changed = must_alloc(list->rows * list->columns, sizeof *list->changed);
    return list;
}

void draw_list_destroy(DrawList *list) {
    if (!list) {
        return;
    }
    for (int32_t row = 0; row < list->rows; row++) {
        free(list->bands[row].marks);
    }
    free(list->marks);
    free(list->points);
    free(list->bands);
    free(list->blocks);
    free(list->changed);
    free(list);
}

void draw_list_forget(DrawList *list) {
    for (int32_t i = 0; i < list->rows * list->columns; i++) {
        list->blocks[i].painted_hash = 0;
    }
}

static PixelBox overlap(PixelBox a, PixelBox b) {
    return (PixelBox){SDL_max(a.left, b.left), SDL_max(a.top, b.top), SDL_min(a.right, b.right),
                      SDL_min(a.bottom, b.bottom)};
}

static bool is_empty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

static void paint_mark(Canvas *canvas, const Mark *mark, PixelBox within) {
    const PixelBox clip = overlap(mark->box, within);
    if (is_empty(clip)) {
        return;
    }
    if (mark->kind == MARK_BOX) {
        fill_box(canvas, clip, mark->paint.color);
    } else if (mark->kind == MARK_POLYGON) {
        fill_polygon(canvas, clip, canvas->list->points + mark->first_point, mark->point_count,
                     mark->paint);
    } else {
        const SDL_Surface *mask = glyphs_find(canvas->glyphs, mark->glyph)->mask;
        const int32_t corner = (clip.top - mark->top) * mask->pitch + clip.left - mark->left;
        fill_mask(canvas, clip, (const uint8_t *)mask->pixels + corner, mask->pitch,
                  mark->paint.color);
    }
}

static uint64_t hash_more(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static uint64_t hash_words(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = hash_more(hash, word);
    }
    return hash;
}

// A polygon's points are already at the end of the list's, but not yet counted.
static void add_mark(Canvas *canvas, const Mark *mark) {
    DrawList *list = canvas->list;
    if (is_empty(mark->box)) {
        return;
    }
    if (!canvas->deferred) {
        paint_mark(canvas, mark, mark->box);
        return;
    }
    _Static_assert(offsetof(Mark, first_point) == 7 * sizeof(uint64_t), "hashed by the word");
    uint64_t hash = hash_words(1, mark, offsetof(Mark, first_point));
    if (mark->kind == MARK_POLYGON) {
        hash = hash_words(hash, list->points + mark->first_point,
                          (size_t)mark->point_count * sizeof(Point));
    }
    for (int32_t row = mark->box.top / BLOCK_HEIGHT; row * BLOCK_HEIGHT < mark->box.bottom; row++) {
        Band *band = &list->bands[row];
        band->marks = must_grow(band->marks, &band->capacity, band->count + 1, sizeof(int32_t));
        band->marks[band->count++] = list->mark_count;
        Block *blocks = list->blocks + row * list->columns;
        for (int32_t x = mark->box.left / BLOCK_WIDTH; x * BLOCK_WIDTH < mark->box.right; x++) {
            blocks[x].hash = hash_more(blocks[x].hash, hash);
        }
    }
    list->marks = must_grow(list->marks, &list->mark_capacity, list->mark_count + 1, sizeof *mark);
    list->marks[list->mark_count++] = *mark;
    list->point_count += mark->point_count;
}

void raster_box(Canvas *canvas, PixelBox box, Color color) {
    add_mark(canvas, &(Mark){.kind = MARK_BOX, .box = box, .paint.color = color});
}

static Point in_pixels(const Canvas *canvas, Point point) {
    return (Point){point.x * canvas->scale, point.y * canvas->scale};
}

void raster_polygon(Canvas *canvas, const Point *points, int32_t count, Paint paint) {
    if (count < 3 || paint.color >> 24 == 0) {
        return;
    }
    DrawList *list = canvas->list;
    list->points =
        must_grow(list->points, &list->point_capacity, list->point_count + count, sizeof(Point));
    Point low = {INFINITY, INFINITY};
    Point high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < count; i++) {
        const Point point = list->points[list->point_count + i] = in_pixels(canvas, points[i]);
        low = (Point){lesser(low.x, point.x), lesser(low.y, point.y)};
        high = (Point){greater(high.x, point.x), greater(high.y, point.y)};
    }
    const PixelBox clip = canvas->clip;
    const PixelBox box = {(int32_t)clamp(low.x, (float)clip.left, (float)clip.right),
                          (int32_t)clamp(low.y, (float)clip.top, (float)clip.bottom),
                          (int32_t)clamp(high.x + 1, (float)clip.left, (float)clip.right),
                          (int32_t)clamp(high.y + 1, (float)clip.top, (float)clip.bottom)};
    paint = (Paint){paint.color, in_pixels(canvas, paint.centre), paint.reach * canvas->scale};
    add_mark(canvas, &(Mark){.kind = MARK_POLYGON,
                             .box = box,
                             .paint = paint,
                             .point_count = count,
                             .first_point = list->point_count});
}

void raster_glyph(Canvas *canvas, int32_t left, int32_t baseline, GlyphKey key, Color color) {
    const Glyph *glyph = glyphs_find(canvas->glyphs, key);
    if (glyph->mask) {
        const int32_t top = baseline + glyph->top;
        const PixelBox box = {left, top, left + glyph->mask->w, top + glyph->mask->h};
        add_mark(canvas, &(Mark){.kind = MARK_GLYPH,
                                 .box = overlap(box, canvas->clip),
                                 .paint.color = color,
                                 .glyph = key,
                                 .left = left,
                                 .top = top});
    }
}

// Readies the block for the next picture. One that nothing touched stays as it is.
static bool take_change(Block *block) {
    const bool changed = block->hash != block->painted_hash && block->hash != 0;
    *block = (Block){.painted_hash = changed ? block->hash : block->painted_hash};
    return changed;
}

// Joins the box to the last one if that is just above it, so that a whole new frame is one box.
static int32_t add_change(PixelBox *changed, int32_t count, PixelBox box) {
    PixelBox *last = count > 0 ? &changed[count - 1] : NULL;
    if (last && last->left == box.left && last->right == box.right && last->bottom == box.top) {
        last->bottom = box.bottom;
        return count;
    }
    changed[count] = box;
    return count + 1;
}

static bool hides_rows(const Mark *mark, PixelBox run) {
    return mark->kind == MARK_BOX && mark->paint.color >> 24 == 0xFF && mark->box.top <= run.top &&
           mark->box.bottom >= run.bottom;
}

// A box is left out where the very next one hides it, as a floor hides most of the background.
static void paint_blocks(Canvas *canvas, const Band *band, PixelBox run) {
    for (int32_t i = 0; i < band->count; i++) {
        const Mark *mark = &canvas->list->marks[band->marks[i]];
        const Mark *next = i + 1 < band->count ? &canvas->list->marks[band->marks[i + 1]] : NULL;
        if (mark->kind == MARK_BOX && next && hides_rows(next, run)) {
            paint_mark(canvas, mark, overlap(run, (PixelBox){0, 0, next->box.left, run.bottom}));
            paint_mark(canvas, mark,
                       overlap(run, (PixelBox){next->box.right, 0, run.right, run.bottom}));
        } else {
            paint_mark(canvas, mark, run);
        }
    }
}

int32_t draw_list_paint(Canvas *canvas, const PixelBox **changed) {
    DrawList *list = canvas->list;
    int32_t count = 0;
    for (int32_t row = 0; row < list->rows; row++) {
        Band *band = &list->bands[row];
        Block *blocks = list->blocks + row * list->columns;
        for (int32_t first = 0, end = 0; first < list->columns; first = ++end) {
            while (end < list->columns && take_change(&blocks[end])) {
                end++;
            }
            if (end == first) {
                continue;
            }
            const PixelBox run = {first * BLOCK_WIDTH, row * BLOCK_HEIGHT,
                                  SDL_min(end * BLOCK_WIDTH, canvas->width),
                                  SDL_min((row + 1) * BLOCK_HEIGHT, canvas->height)};
            paint_blocks(canvas, band, run);
            count = add_change(list->changed, count, run);
        }
        band->count = 0;
    }
    list->mark_count = list->point_count = 0;
    *changed = list->changed;
    return count;
}
