// Most of a frame is the same as the one before, and a large screen has many pixels. So a deferred
// canvas keeps a list of what is drawn on it and paints later. Each block of the screen has a hash
// of all the marks that touch it, and only the blocks whose hash has changed are painted. That is
// done a band of rows at a time, whose pixels stay in the cache while marks are laid over them.
#include "gfx/raster.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "gfx/stencils.h"

enum {
    BLOCK_WIDTH = 64,
    GRAIN = 8, // subpixels that vertices are rounded to, so that like shapes come out alike
    FARTHEST = 1 << 21, // pixels from the canvas that a vertex may be
};

typedef enum MarkKind { MARK_BOX, MARK_POLYGON, MARK_GLYPH } MarkKind;

// One thing drawn, in pixels.
typedef struct Mark {
    PixelBox box; // all that it may touch
    Paint paint;
    MarkKind kind;
    union {
        struct {
            GlyphKey key;
            int32_t left, top;
        } glyph;
        struct {
            uint64_t shape; // its hash
            int32_t first_vertex, vertex_count;
            StencilPlace place; // empty until it is first painted
        } polygon;
    };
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
    Vertex *vertices;
    int32_t vertex_count, vertex_capacity;
    Stencils *stencils;
    Band *bands;
    Block *blocks;
    int32_t columns, rows;
    int32_t next_block; // where the search for changes has got to
};

DrawList *draw_list_create(int32_t width, int32_t height) {
    DrawList *list = must_alloc(1, sizeof *list);
    list->columns = (width + BLOCK_WIDTH - 1) / BLOCK_WIDTH;
    list->rows = (height + BAND_HEIGHT - 1) / BAND_HEIGHT;
    list->bands = must_alloc(list->rows, sizeof *list->bands);
    list->blocks = must_alloc(list->rows * list->columns, sizeof *list->blocks);
    list->stencils = stencils_create();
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
    free(list->vertices);
    free(list->bands);
    free(list->blocks);
    stencils_destroy(list->stencils);
    free(list);
}

void draw_list_start(DrawList *list) {
    list->mark_count = list->vertex_count = list->next_block = 0;
    for (int32_t row = 0; row < list->rows; row++) {
        list->bands[row].count = 0;
    }
    for (int32_t i = 0; i < list->rows * list->columns; i++) {
        list->blocks[i].hash = 1;
    }
    stencils_next_frame(list->stencils);
}

void canvas_forget(Canvas *canvas) {
    DrawList *list = canvas->list;
    for (int32_t i = 0; i < list->rows * list->columns; i++) {
        list->blocks[i].painted_hash = 0;
    }
}

static PixelBox overlap(PixelBox a, PixelBox b) {
    return (PixelBox){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                      int_min(a.bottom, b.bottom)};
}

static bool is_empty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

static Stencil stencil_of(Canvas *canvas, Mark *mark) {
    if (mark->kind == MARK_GLYPH) {
        const Stretches *ink = &glyphs_find(canvas->glyphs, mark->glyph.key)->ink;
        return (Stencil){ink->items, ink->items + ink->count, mark->glyph.left, mark->glyph.top};
    }
    const DrawList *list = canvas->list;
    const PixelBox box = mark->box;
    StencilPlace *place = &mark->polygon.place;
    if (place->count == 0) {
        const Polygon polygon = {list->vertices + mark->polygon.first_vertex,
                                 mark->polygon.vertex_count,
                                 {box.left * SUBPIXELS, box.top * SUBPIXELS},
                                 box.right - box.left,
                                 box.bottom - box.top};
        *place = stencils_find(list->stencils, mark->polygon.shape, &polygon);
    }
    const Stretch *first = stencils_list(list->stencils) + place->first;
    return (Stencil){first, first + place->count, box.left, box.top};
}

// `top` is the row that the canvas's pixels start with.
static void paint_mark(Canvas *canvas, Mark *mark, PixelBox within, int32_t top) {
    const PixelBox clip = overlap(mark->box, within);
    if (is_empty(clip)) {
        return;
    }
    const Paper paper = {canvas->pixels, canvas->pitch, top,
                         canvas->deferred ? top + BAND_HEIGHT : canvas->height, canvas->red_first};
    if (mark->kind == MARK_BOX) {
        fill_box(&paper, clip, mark->paint.color);
    } else {
        fill_stencil(&paper, clip, stencil_of(canvas, mark), mark->paint);
    }
}

static uint64_t hash_more(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static uint64_t hash_pair(uint64_t hash, int32_t a, int32_t b) {
    return hash_more(hash, (uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = hash_more(hash, word);
    }
    return hash;
}

// `hash` stands for whatever the box and the paint leave unsaid.
static void add_mark(Canvas *canvas, Mark *mark, uint64_t hash) {
    DrawList *list = canvas->list;
    if (is_empty(mark->box)) {
        return;
    }
    if (!canvas->deferred) {
        paint_mark(canvas, mark, mark->box, 0);
        return;
    }
    hash = hash_bytes(hash, &mark->box, sizeof mark->box);
    hash = hash_bytes(hash, &mark->paint, sizeof mark->paint);
    for (int32_t row = mark->box.top / BAND_HEIGHT; row * BAND_HEIGHT < mark->box.bottom; row++) {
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
}

void raster_box(Canvas *canvas, PixelBox box, Color color) {
    add_mark(canvas, &(Mark){.kind = MARK_BOX, .box = box, .paint.color = color}, 1);
}

static int32_t in_subpixels(const Canvas *canvas, float units) {
    const float pixels = clamp(units * canvas->scale, -FARTHEST, FARTHEST);
    return (int32_t)(pixels * ((float)SUBPIXELS / (float)GRAIN) + 0.5F) * GRAIN;
}

// The pixels that the vertices span, as far as they are in the clip.
static PixelBox box_round(const Vertex *vertices, int32_t count, PixelBox clip) {
    Vertex low = vertices[0], high = low;
    for (const Vertex *at = vertices + 1; at < vertices + count; at++) {
        low = (Vertex){int_min(low.x, at->x), int_min(low.y, at->y)};
        high = (Vertex){int_max(high.x, at->x), int_max(high.y, at->y)};
    }
    return overlap((PixelBox){low.x / SUBPIXELS, low.y / SUBPIXELS,
                              (high.x + SUBPIXELS - 1) / SUBPIXELS,
                              (high.y + SUBPIXELS - 1) / SUBPIXELS},
                   clip);
}

void raster_polygon(Canvas *canvas, const Point *points, int32_t count, Paint paint) {
    if (count < 3 || paint.color >> 24 == 0) {
        return;
    }
    DrawList *list = canvas->list;
    const int32_t first = list->vertex_count;
    list->vertices =
        must_grow(list->vertices, &list->vertex_capacity, first + count, sizeof(Vertex));
    Vertex *vertices = list->vertices + first;
    for (int32_t i = 0; i < count; i++) {
        vertices[i] =
            (Vertex){in_subpixels(canvas, points[i].x), in_subpixels(canvas, points[i].y)};
    }
    const PixelBox box = box_round(vertices, count, canvas->clip);
    if (is_empty(box)) {
        return;
    }
    uint64_t shape = hash_pair(1, box.right - box.left, box.bottom - box.top);
    for (const Vertex *at = vertices; at < vertices + count; at++) {
        shape = hash_pair(shape, at->x - box.left * SUBPIXELS, at->y - box.top * SUBPIXELS);
    }
    const float scale = canvas->scale;
    paint =
        (Paint){paint.color, {paint.centre.x * scale, paint.centre.y * scale}, paint.reach * scale};
    list->vertex_count += count;
    add_mark(canvas, &(Mark){box, paint, MARK_POLYGON, .polygon = {shape, first, count, {0}}},
             shape);
}

void raster_glyph(Canvas *canvas, int32_t left, int32_t baseline, GlyphKey key, Color color) {
    const Glyph *glyph = glyphs_find(canvas->glyphs, key);
    const int32_t top = baseline + glyph->top;
    const PixelBox box = {left, top, left + glyph->width, top + glyph->height};
    add_mark(
        canvas,
        &(Mark){
            overlap(box, canvas->clip), {.color = color}, MARK_GLYPH, .glyph = {key, left, top}},
        hash_pair(hash_bytes(1, &key, sizeof key), left, top));
}

static bool take_change(Block *block) {
    const bool changed = block->hash != block->painted_hash;
    block->painted_hash = block->hash;
    return changed;
}

static bool next_change(Canvas *canvas, PixelBox *change) {
    DrawList *list = canvas->list;
    while (list->next_block < list->rows * list->columns) {
        const int32_t row = list->next_block / list->columns;
        const int32_t first = list->next_block++ % list->columns;
        Block *blocks = list->blocks + row * list->columns;
        int32_t end = first;
        while (end < list->columns && take_change(&blocks[end])) {
            end++;
        }
        if (end > first) {
            *change = overlap((PixelBox){first * BLOCK_WIDTH, row * BAND_HEIGHT, end * BLOCK_WIDTH,
                                         (row + 1) * BAND_HEIGHT},
                              (PixelBox){0, 0, canvas->width, canvas->height});
            return true;
        }
    }
    return false;
}

static bool hides_rows(const Mark *mark, PixelBox change) {
    return mark->kind == MARK_BOX && mark->paint.color >> 24 == 0xFF &&
           mark->box.top <= change.top && mark->box.bottom >= change.bottom;
}

// A box is left out where the very next one hides it, as a floor hides most of the background.
static void paint_change(Canvas *canvas, PixelBox change) {
    const Band *band = &canvas->list->bands[change.top / BAND_HEIGHT];
    for (int32_t i = 0; i < band->count; i++) {
        Mark *mark = &canvas->list->marks[band->marks[i]];
        const Mark *next = i + 1 < band->count ? &canvas->list->marks[band->marks[i + 1]] : NULL;
        if (mark->kind == MARK_BOX && next && hides_rows(next, change)) {
            const PixelBox before = {0, 0, next->box.left, change.bottom};
            const PixelBox after = {next->box.right, 0, change.right, change.bottom};
            paint_mark(canvas, mark, overlap(change, before), change.top);
            paint_mark(canvas, mark, overlap(change, after), change.top);
        } else {
            paint_mark(canvas, mark, change, change.top);
        }
    }
}

bool canvas_paint_next(Canvas *canvas, PixelBox *part) {
    const bool found = next_change(canvas, part);
    if (found) {
        paint_change(canvas, *part);
    }
    return found;
}
