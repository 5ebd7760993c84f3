// Noises and calls, as rings. A ring stands exactly where hearing ends.
#pragma once

#include "sim/events.h"
#include "view/camera.h"

typedef enum RippleKind { RIPPLE_NOISE, RIPPLE_CALL, RIPPLE_ANSWER } RippleKind;

typedef struct Ripple {
    RippleKind kind;
    Vec from, to; // an answer is a line from the caller to a guard that heard
    int32_t range;
    int32_t born; // a tick
} Ripple;

enum { MAX_RIPPLES = 24 };

// All zeros is none.
typedef struct Ripples {
    Ripple items[MAX_RIPPLES]; // a ring buffer
    int32_t next, count;
    int32_t quiet_until; // a pack calls all the time, so its rings are rationed
} Ripples;

// Adds those that a tick's events call for.
void ripples_note(Ripples *ripples, const World *before, const TickEvents *events);

// `now` is the world's tick, with its fraction.
void draw_ripples(Canvas *canvas, const Camera *camera, const Ripples *ripples, double now);
