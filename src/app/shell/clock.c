#include "app/shell/clock.h"

#include "agent/coords.h"

static const double stall = 0.15; // seconds

int32_t clock_advance(Clock *clock, double now) {
    const double passed = now - clock->last;
    clock->owed += clock->last == 0 || passed > stall ? 1 : passed * (double)TICKS_PER_SECOND;
    clock->last = now;
    const int32_t ticks = (int32_t)clock->owed;
    clock->owed -= ticks;
    return ticks;
}

float clock_blend(const Clock *clock) {
    return (float)clock->owed;
}
