// The bar of play, step and speed buttons round a slider, and the keys that work it. The lab and
// the watch screen share it.
#pragma once

#include "app/shell/controls.h"

enum { TRANSPORT_HEIGHT = 30 };

// Hotspot ids, clear of those that a screen numbers from ACTION_COUNT.
typedef enum Transport {
    TRANSPORT_NONE,
    TRANSPORT_FIRST = 1000,
    TRANSPORT_STEP_BACK,
    TRANSPORT_PLAY,
    TRANSPORT_STEP_FORWARD,
    TRANSPORT_LAST,
    TRANSPORT_SLOWER,
    TRANSPORT_FASTER,
    TRANSPORT_LEAP_BACK,
    TRANSPORT_LEAP_FORWARD,
    TRANSPORT_SLIDE, // to `part`
} Transport;

// All zeros is a slider that has not been drawn yet.
typedef struct Slider {
    Box track;
    bool held;
    double part; // where it was last dragged to, from 0 to 1
} Slider;

// What an event asks of the bar.
Transport transport_read(Slider *slider, const Event *event);

// Draws all but the knob, so that marks can go under it. With no `speed` that part is left out.
void draw_transport(Canvas *canvas, Box box, Slider *slider, bool playing, const char *speed);
void draw_knob(Canvas *canvas, const Slider *slider, int64_t at, int64_t last);

// ", ." or "LB RB".
Hint transport_step_hint(const Controls *controls);
