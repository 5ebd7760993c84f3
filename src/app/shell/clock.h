// Turns real time into ticks, so that the game runs at one speed whatever the display does.
#pragma once

#include <stdint.h>

// All zeros is a clock that has not started.
typedef struct Clock {
    double last; // seconds
    double owed; // ticks, less than one between calls
} Clock;

// The number of ticks to run now. Time lost to a stall is dropped, not caught up.
int32_t clock_advance(Clock *clock, double now);

// How far the present is between the last tick and the next, from 0 to 1.
float clock_blend(const Clock *clock);
