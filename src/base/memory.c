#include "base/memory.h"

#include <stdlib.h>

void must_succeed(bool had_memory) {
    if (!had_memory) {
        abort();
    }
}

void *must_have(void *pointer) {
    if (!pointer) {
        abort();
    }
    return pointer;
}

void *must_alloc(int64_t count, size_t item_size) {
    return must_have(calloc(count > 0 ? (size_t)count : 1, item_size));
}

void *must_grow(void *items, int32_t *capacity, int32_t count, size_t item_size) {
    if (items && count <= *capacity) {
        return items;
    }
    *capacity = count < INT32_MAX / 2 - 8 ? 2 * count + 8 : INT32_MAX;
    return must_have(realloc(items, (size_t)*capacity * item_size));
}
