// A polygon takes two passes. Each edge adds, to the cells that it crosses, how much it changes the
// coverage from there rightwards. A running sum along each row then gives every pixel's coverage.
// Between touched cells that stays the same, so the work grows with the outline and not the area.
#include "gfx/coverage.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"

enum {
    FINE = 16,                                // steps that a subpixel of height is shared out in
    CELL_AREA = SUBPIXELS * FINE * SUBPIXELS, // the sum for a pixel that is wholly covered
    WORD_CELLS = 64 * LANES,                  // that one word of `touched` stands for
};

// The cells, laid out for some rows of a polygon's box. A row has spare cells at its end, where the
// edges on its right land.
typedef struct Patch {
    Cells *cells;
    int32_t row_cells, row_words;
    Vertex corner;
    int32_t width, height; // in subpixels
} Patch;

// `middle` is how far into the cell the edge lies. It covers the rest of it, and all of the next.
INLINE void add_to_cell(int32_t *cell, int32_t middle, int32_t height) {
    cell[0] += height * (SUBPIXELS - middle);
    cell[1] += height * middle;
}

INLINE void touch(uint64_t *touched, uint32_t cell) {
    touched[cell / WORD_CELLS] |= UINT64_C(1) << cell / LANES % 64;
}

// Adds the piece of an edge that runs from left to right within one row.
INLINE void add_piece(const Patch *patch, int32_t row, uint32_t left, uint32_t right,
                      int32_t height) {
    int32_t *cells = patch->cells->changes + row * patch->row_cells;
    uint64_t *touched = patch->cells->touched + row * patch->row_words;
    uint32_t cell = left / SUBPIXELS;
    touch(touched, cell);
    if (right > (cell + 1) * SUBPIXELS) { // most pieces lie within one cell
        const int32_t steepness = height * 65536 / int_max((int32_t)(right - left), 1);
        for (; right > (cell + 1) * SUBPIXELS; left = ++cell * SUBPIXELS) {
            const int32_t across = (int32_t)((cell + 1) * SUBPIXELS - left);
            const int32_t part = (steepness * across + 32768) >> 16;
            add_to_cell(cells + cell, SUBPIXELS - across / 2, part);
            touch(touched, cell + 1);
            height -= part;
        }
    }
    add_to_cell(cells + cell, (int32_t)((left + right) / 2 - cell * SUBPIXELS), height);
    touch(touched, cell + 1);
}

// Both ends are between the patch's sides.
INLINE void add_edge(const Patch *patch, Vertex from, Vertex to) {
    const int32_t sign = from.y < to.y ? FINE : -FINE;
    const Vertex upper = from.y < to.y ? from : to;
    const Vertex lower = from.y < to.y ? to : from;
    const int32_t end = int_min(lower.y, patch->height);
    int32_t y = int_max(upper.y, 0);
    if (upper.y == lower.y || y >= end) {
        return;
    }
    const int64_t slope = (lower.x - upper.x) * (INT64_C(1) << 32) / (lower.y - upper.y);
    int32_t x = upper.x + (int32_t)(slope * (y - upper.y) >> 32);
    for (int32_t row = y / SUBPIXELS; y < end; row++) {
        const int32_t next_y = int_min((row + 1) * SUBPIXELS, end);
        const int32_t next_x = upper.x + (int32_t)(slope * (next_y - upper.y) >> 32);
        add_piece(patch, row, (uint32_t)int_min(x, next_x), (uint32_t)int_max(x, next_x),
                  sign * (next_y - y));
        x = next_x;
        y = next_y;
    }
}

static Vertex held_to_sides(const Patch *patch, Vertex vertex) {
    return (Vertex){int_clamp(vertex.x, 0, patch->width), vertex.y};
}

// Where an edge that starts beyond a side comes in, or its far end if it never does.
static Vertex way_in(const Patch *patch, Vertex from, Vertex to) {
    const Vertex start = held_to_sides(patch, from), end = held_to_sides(patch, to);
    if (start.x == from.x || start.x == end.x) {
        return start;
    }
    const int64_t rise = (int64_t)(to.y - from.y) * (start.x - from.x) / (to.x - from.x);
    return (Vertex){start.x, from.y + (int32_t)rise};
}

// What lies beyond a side is laid along it, which covers the same pixels within.
INLINE void add_any_edge(const Patch *patch, Vertex from, Vertex to) {
    const Vertex start = held_to_sides(patch, from), end = held_to_sides(patch, to);
    if (start.x == from.x && end.x == to.x) {
        add_edge(patch, from, to);
        return;
    }
    const Vertex way[] = {start, way_in(patch, from, to), way_in(patch, to, from), end};
    for (int32_t i = 1; i < COUNT_OF(way); i++) {
        add_edge(patch, way[i - 1], way[i]);
    }
}

static Vertex in_patch(const Patch *patch, Vertex vertex) {
    return (Vertex){vertex.x - patch->corner.x, vertex.y - patch->corner.y};
}

INLINE void add_outline(const Patch *patch, const Polygon *polygon) {
    Vertex from = in_patch(patch, polygon->vertices[polygon->count - 1]);
    for (int32_t i = 0; i < polygon->count; i++) {
        const Vertex to = in_patch(patch, polygon->vertices[i]);
        if (int_max(from.y, to.y) > 0 && int_min(from.y, to.y) < patch->height) {
            add_any_edge(patch, from, to);
        }
        from = to;
    }
}

// Sums a row's touched cells into stretches, and clears them. Returns the next free stretch.
INLINE Stretch *sum_row(const Patch *patch, int32_t row, int32_t y, Stretch *out) {
    uint64_t *touched = patch->cells->touched + row * patch->row_words;
    Stretch before_first = {0}, *previous = &before_first;
    int32_t sum = 0;
    for (int32_t word = 0; word < patch->row_words; word++) {
        for (uint64_t bits = touched[word]; bits; bits &= bits - 1, previous = out++) {
            const int32_t x = word * WORD_CELLS + __builtin_ctzll(bits) * LANES;
            int32_t *cells = patch->cells->changes + row * patch->row_cells + x;
            previous->end = sum != 0 ? (uint16_t)x : previous->end;
            *out = (Stretch){.y = (uint16_t)y, .x = (uint16_t)x, .end = (uint16_t)(x + LANES)};
#pragma GCC unroll 8
            for (int32_t i = 0; i < LANES; i++) {
                sum += cells[i];
                cells[i] = 0;
                const uint32_t area = (uint32_t)int_min(abs(sum), CELL_AREA);
                out->parts[i] =
                    (uint16_t)((area + CELL_AREA / COVERED / 2) / (CELL_AREA / COVERED));
            }
        }
        touched[word] = 0;
    }
    return out;
}

static void make_room(Stretches *list, int32_t more) {
    if (list->count + more > list->capacity) {
        list->items = must_grow(list->items, &list->capacity, list->count + more, sizeof(Stretch));
    }
}

WIDE void cover_polygon(Stretches *list, Cells *cells, const Polygon *polygon) {
    const int32_t row_cells = polygon->width + 2 * LANES;
    for (int32_t top = 0, rows; top < polygon->height; top += rows) {
        rows = int_min(MAX_CELLS / row_cells, polygon->height - top);
        const Patch patch = {cells,
                             row_cells,
                             row_cells / WORD_CELLS + 1,
                             {polygon->corner.x, polygon->corner.y + top * SUBPIXELS},
                             polygon->width * SUBPIXELS,
                             rows * SUBPIXELS};
        add_outline(&patch, polygon);
        for (int32_t row = 0; row < rows; row++) {
            make_room(list, row_cells / LANES);
            const Stretch *end = sum_row(&patch, row, top + row, list->items + list->count);
            list->count = (int32_t)(end - list->items);
        }
    }
}

void cover_mask(Stretches *list, const uint8_t *mask, int32_t width, int32_t height,
                int32_t pitch) {
    for (int32_t y = 0; y < height; y++, mask += pitch) {
        for (int32_t x = 0; x < width; x += LANES) {
            Stretch stretch = {.y = (uint16_t)y, .x = (uint16_t)x, .end = (uint16_t)(x + LANES)};
            int32_t ink = 0;
            for (int32_t i = 0; i < LANES && x + i < width; i++) {
                ink += stretch.parts[i] = (uint16_t)(mask[x + i] + mask[x + i] / 128);
            }
            make_room(list, 1);
            list->items[list->count] = stretch;
            list->count += ink > 0;
        }
    }
}
