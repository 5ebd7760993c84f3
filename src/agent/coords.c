#include "agent/coords.h"

#include <stdlib.h>

int32_t vec_length(Vec v) {
    // Newton's method from above. The first guess is right along an axis, and never 12% too long.
    const int64_t square = vec_dot(v, v), across = llabs(v.x), down = llabs(v.y);
    int64_t root = across > down ? across + down / 2 : down + across / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return (int32_t)root;
}

bool segment_within(Vec from, Vec to, Vec point, int32_t range) {
    const Vec along = vec_sub(to, from);
    const Vec offset = vec_sub(point, from);
    const int64_t progress = vec_dot(offset, along);
    if (progress <= 0) {
        return vec_within(from, point, range);
    }
    if (progress >= vec_dot(along, along)) {
        return vec_within(to, point, range);
    }
    return llabs(vec_cross(along, offset)) <= (int64_t)range * vec_length(along);
}

Vec vec_resize(Vec v, int32_t length) {
    const int32_t old_length = vec_length(v);
    return old_length == 0 ? v : vec_scale(v, length, old_length);
}

Vec vec_towards(Vec from, Vec to, int32_t distance) {
    if (vec_within(from, to, distance)) {
        return to;
    }
    return vec_add(from, vec_resize(vec_sub(to, from), distance));
}

// Bhaskara's approximation, within 0.002. The C library's sin() differs between platforms.
static int32_t sine_times(int32_t degrees, int32_t length) {
    const bool second_half = degrees >= 180;
    const int32_t angle = second_half ? degrees - 180 : degrees;
    const int32_t arch = angle * (180 - angle);
    const int32_t size = 4 * arch * length / (40500 - arch);
    return second_half ? -size : size;
}

Vec vec_from_angle(int32_t degrees, int32_t length) {
    const int32_t angle = (degrees % 360 + 360) % 360;
    return (Vec){sine_times(angle < 270 ? angle + 90 : angle - 270, length),
                 sine_times(angle, length)};
}
