// What happened when, along a replay's slider.
#pragma once

#include "gfx/canvas.h"
#include "replay/playback/playback.h"

// Guards' changes of state go above the track, and hits and keys below. Given a guard, the other
// guards' marks are faint.
void draw_timeline_marks(Canvas *canvas, Box track, const Playback *playback, int32_t guard);
