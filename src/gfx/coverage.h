// How much of each pixel a shape covers. It has no colour and no place, so once worked out it
// serves wherever the same shape is drawn.
#pragma once

#include <stdint.h>

// Pixels are painted several at a time. Most PCs take eight, and GCC can make a second copy of a
// function for those, which is chosen as the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default")))
enum { LANES = 8 };
#else
#define WIDE
enum { LANES = 4 };
#endif
#define INLINE static inline __attribute__((always_inline)) // or it would not be in both copies

enum {
    SUBPIXELS = 256,     // to a pixel, in a Vertex
    COVERED = 256,       // the part of a pixel that is all of it
    MAX_CELLS = 1 << 16, // more than a canvas is wide
};

// Of one row: LANES pixels from x with a part each, then more like the last of them, up to `end`.
// Both x and `end` are multiples of LANES.
typedef struct Stretch {
    uint16_t y, x, end;
    uint16_t parts[LANES];
} Stretch;

// Each shape's stretches are in reading order. All zeros is an empty list.
typedef struct Stretches {
    Stretch *items;
    int32_t count, capacity;
} Stretches;

typedef struct Vertex {
    int32_t x, y;
} Vertex;

// Only what lies in a box of width by height pixels counts. That has its corner at `corner`.
typedef struct Polygon {
    const Vertex *vertices;
    int32_t count;
    Vertex corner;
    int32_t width, height;
} Polygon;

// The scratch for polygons, which is all zeros between them. It is small enough to stay in the
// cache, so a large polygon is taken some rows at a time.
typedef struct Cells {
    int32_t changes[MAX_CELLS];
    uint64_t touched[MAX_CELLS / LANES]; // a bit for each LANES cells that may not be zero
} Cells;

// Both add a shape to the list. A part of a polygon that is walked the other way round is a hole.
// A mask has an opacity byte for each pixel, in rows that are `pitch` bytes apart.
void cover_polygon(Stretches *list, Cells *cells, const Polygon *polygon);
void cover_mask(Stretches *list, const uint8_t *mask, int32_t width, int32_t height, int32_t pitch);
