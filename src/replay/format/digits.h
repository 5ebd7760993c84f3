// Whole numbers, which are most of a replay. With printf() a crowd takes several times as long to
// record.
#pragma once

#include "base/buffer.h"

static inline void integer_write(Buffer *out, int64_t number) {
    char digits[24];
    char *const end = digits + sizeof digits;
    char *first = end;
    uint64_t left = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + left % 10);
        left /= 10;
    } while (left > 0);
    if (number < 0) {
        *--first = '-';
    }
    buffer_add_span(out, (Span){first, (size_t)(end - first)});
}

// "X,Y"
static inline void pair_write(Buffer *out, int64_t x, int64_t y) {
    integer_write(out, x);
    buffer_add(out, ",");
    integer_write(out, y);
}
