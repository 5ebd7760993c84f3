#include "base/random.h"

uint64_t random_next(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

uint64_t random_at(uint32_t seed, int32_t who, int32_t tick) {
    uint64_t state = (uint64_t)seed << 32 | (uint32_t)who;
    state = random_next(&state) + (uint32_t)tick;
    return random_next(&state);
}

int32_t random_between(uint64_t draw, int32_t low, int32_t high) {
    return low + (int32_t)(draw % ((uint64_t)(high - low) + 1));
}
