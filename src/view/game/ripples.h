// Noises and calls, as rings. A ring stands exactly where hearing ends.
#pragma once

#include "sim/events.h"

typedef enum RippleKind { RIPPLE_NOISE, RIPPLE_CALL, RIPPLE_ANSWER } RippleKind;

typedef struct Ripple {
    RippleKind kind;
    Vec from;
    int32_t range;
    int32_t listener; // an answer is an arrow from the caller to this guard, which heard it
    int32_t born;     // a tick
} Ripple;

enum { MAX_RIPPLES = 24 };

// All zeros is none.
typedef struct Ripples {
    Ripple items[MAX_RIPPLES]; // a ring buffer
    int32_t next, count;
    int32_t quiet_until; // a pack calls all the time, so only a call after a silence has a ring
} Ripples;

// Adds those that a tick's events call for.
void ripples_note(Ripples *ripples, const World *before, const TickEvents *events);
