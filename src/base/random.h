// Seeded random numbers that are the same on every platform (SplitMix64).
#pragma once

#include <stdint.h>

// Advances a sequence. Any value is a good first state.
uint64_t random_next(uint64_t *state);

// A draw that depends only on its arguments. Guards use this, so that one guard drawing more or
// less often changes nothing for the others.
uint64_t random_at(uint32_t seed, int32_t who, int32_t tick);

// Folds one more number into a hash.
static inline uint64_t hash_mix(uint64_t hash, int64_t number) {
    hash ^= (uint64_t)number;
    return random_next(&hash);
}

// Maps a draw to low..high inclusive.
int32_t random_between(uint64_t draw, int32_t low, int32_t high);
