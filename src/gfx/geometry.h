// Points and boxes on a canvas, in its units. x grows to the right and y downwards.
#pragma once

#include <math.h>
#include <stdbool.h>

// Angles are radians, clockwise from the right.
#define TURN 6.2831853F

typedef struct Point {
    float x, y;
} Point;

typedef struct Box {
    float x, y, w, h;
} Box;

// Unlike fminf and fmaxf, these compile to one instruction.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline float lerp(float from, float to, float part) {
    return from + (to - from) * part;
}

static inline float radians(float degrees) {
    return degrees * TURN / 360;
}

static inline Point point_lerp(Point from, Point to, float part) {
    return (Point){lerp(from.x, to.x, part), lerp(from.y, to.y, part)};
}

static inline Point point_moved(Point point, float dx, float dy) {
    return (Point){point.x + dx, point.y + dy};
}

static inline Point point_along(Point from, float angle, float distance) {
    return point_moved(from, cosf(angle) * distance, sinf(angle) * distance);
}

static inline float point_distance(Point a, Point b) {
    return sqrtf((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline float point_angle(Point from, Point to) {
    return atan2f(to.y - from.y, to.x - from.x);
}

// A point given as fractions of the box: 0,0 is its top left and 1,1 its bottom right.
static inline Point box_at(Box box, float across, float down) {
    return (Point){box.x + box.w * across, box.y + box.h * down};
}

static inline Point box_centre(Box box) {
    return box_at(box, 0.5F, 0.5F);
}

static inline Box box_around(Point centre, float w, float h) {
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

// A negative margin grows the box.
static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.w - 2 * margin, box.h - 2 * margin};
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

static inline Box box_overlap(Box a, Box b) {
    const float x = greater(a.x, b.x);
    const float y = greater(a.y, b.y);
    return (Box){x, y, greater(lesser(a.x + a.w, b.x + b.w) - x, 0),
                 greater(lesser(a.y + a.h, b.y + b.h) - y, 0)};
}

// Layout by slicing: each takes a strip off one side of `rest` and returns it.
static inline Box box_cut_top(Box *rest, float h) {
    rest->y += h;
    rest->h -= h;
    return (Box){rest->x, rest->y - h, rest->w, h};
}

static inline Box box_cut_bottom(Box *rest, float h) {
    rest->h -= h;
    return (Box){rest->x, rest->y + rest->h, rest->w, h};
}

static inline Box box_cut_left(Box *rest, float w) {
    rest->x += w;
    rest->w -= w;
    return (Box){rest->x - w, rest->y, w, rest->h};
}

static inline Box box_cut_right(Box *rest, float w) {
    rest->w -= w;
    return (Box){rest->x + rest->w, rest->y, w, rest->h};
}
