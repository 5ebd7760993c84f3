#include "probes.h"

#include <stdbool.h>

Probes probes;
static bool seen[FEATURE_SLOTS];
static uint64_t path; // the last four blocks, 16 bits each

void probes_reset(void) {
    while (probes.count > 0) {
        seen[probes.sightings[--probes.count].feature] = false;
    }
    probes.tick = 0;
}

static void note(int32_t half, uint64_t key) {
    const int32_t feature = half + (int32_t)((key * 0x9E3779B97F4A7C15U >> 40) % PATH_FEATURES);
    if (!seen[feature]) {
        seen[feature] = true;
        probes.sightings[probes.count++] = (Sighting){feature, probes.tick};
    }
}

// The caller's place in the program, wherever that has been loaded.
#define CALLER ((uintptr_t)__builtin_return_address(0) - (uintptr_t)probes_reset)

static void compare(uint64_t place, int64_t a, int64_t b) {
    const uint64_t gap = a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
    const uint64_t key = place << 3 | (uint64_t)(a < b) << 2 | (gap < 2 ? gap : 2);
    note(0, key);
}

// The compiler calls these by name, for -fsanitize-coverage=trace-pc,trace-cmp.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void __sanitizer_cov_trace_pc(void) {
    path = path << 16 | (uint16_t)(CALLER >> 2);
    note(0, CALLER << 3 | 3);
    note(PATH_FEATURES, path ^ path >> 29);
}

#define COMPARISONS(bytes, Type)                                  \
    void __sanitizer_cov_trace_cmp##bytes(Type a, Type b) {       \
        compare(CALLER, a, b);                                    \
    }                                                             \
    void __sanitizer_cov_trace_const_cmp##bytes(Type a, Type b) { \
        compare(CALLER, a, b);                                    \
    }
COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {
    (void)value, (void)cases; // each case is a block already
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
