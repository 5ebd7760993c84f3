// World positions, and the only two conversions between them and tiles.
#pragma once

#include "path/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TICKS_PER_SECOND = 60,
    // Chosen so that a thousandth of a tile a second is exactly one unit a tick.
    TILE_UNITS = 1000 * TICKS_PER_SECOND,
};

// A position or a displacement in world units. x grows to the right and y downwards.
typedef struct Vec {
    int32_t x, y;
} Vec;

// The tile that holds a position. C's division rounds towards zero, which would put -5 units in
// tile 0, so one is taken off to put it in tile -1.
static inline Tile world_to_tile(Vec position) {
    const Tile tile = {position.x / TILE_UNITS - (position.x % TILE_UNITS < 0),
                       position.y / TILE_UNITS - (position.y % TILE_UNITS < 0)};
    return tile;
}

// The centre of a tile.
static inline Vec tile_to_world(Tile tile) {
    const Vec centre = {tile.x * TILE_UNITS + TILE_UNITS / 2, tile.y * TILE_UNITS + TILE_UNITS / 2};
    return centre;
}

static inline Vec vec_add(Vec a, Vec b) {
    const Vec sum = {a.x + b.x, a.y + b.y};
    return sum;
}

static inline Vec vec_sub(Vec a, Vec b) {
    const Vec difference = {a.x - b.x, a.y - b.y};
    return difference;
}

static inline bool vec_equal(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t vec_dot(Vec a, Vec b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

// Positive when b points clockwise of a, as seen on the screen.
static inline int64_t vec_cross(Vec a, Vec b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// Rounded down.
int32_t vec_length(Vec v);

// Whether a and b are at most `range` apart. Exact.
static inline bool vec_within(Vec a, Vec b, int32_t range) {
    const Vec gap = vec_sub(a, b);
    return vec_dot(gap, gap) <= (int64_t)range * range;
}

// Whether any part of the segment from..to is at most `range` from `point`.
bool segment_within(Vec from, Vec to, Vec point, int32_t range);

// Rounded towards zero.
static inline Vec vec_scale(Vec v, int32_t numerator, int32_t denominator) {
    const Vec scaled = {(int32_t)((int64_t)v.x * numerator / denominator),
                        (int32_t)((int64_t)v.y * numerator / denominator)};
    return scaled;
}

// The point `distance` along the way, or `to` if that is nearer.
Vec vec_towards(Vec from, Vec to, int32_t distance);

// The same direction at another length. Zero stays zero.
Vec vec_resize(Vec v, int32_t length);

// `degrees` runs clockwise from the right, and may be any whole number. `length` is at most a tile.
Vec vec_from_angle(int32_t degrees, int32_t length);

#ifdef __cplusplus
}
#endif
