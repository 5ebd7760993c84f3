// The least and the most of whole numbers, which C's library lacks.
#pragma once

#include <stdint.h>

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}
