// The draws of a hunt. Make one a statement: C leaves the order of a call's arguments open, and a
// seed must give the same hunt on every platform.
#pragma once

#include <stdbool.h>

#include "base/random.h"

static inline int32_t roll(uint64_t *dice, int32_t low, int32_t high) {
    return random_between(random_next(dice), low, high);
}

static inline bool one_in(uint64_t *dice, int32_t count) {
    return roll(dice, 1, count) == 1;
}
