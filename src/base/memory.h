// Allocation for the game. Input is held to stated limits before memory is taken for it, so
// running out is not an error that a caller could mend: these abort instead.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

// Returns `pointer`, which must not be NULL.
void *must_have(void *pointer);

// For a call that returns false when memory runs out.
void must_succeed(bool had_memory);

// Zeroed room for `count` items, which may be 0.
void *must_alloc(int64_t count, size_t item_size);

// Makes room for `count` items. Capacity doubles, so a reused array soon stops allocating.
void *must_grow(void *items, int32_t *capacity, int32_t count, size_t item_size);
