// Today's game beside a recorded one from which it parts, for `watch` and `shot` to lay over it.
#pragma once

#include "replay/check/verify.h"
#include "replay/playback/playback.h"

typedef enum Overlay { OVERLAY_TODAY, OVERLAY_AS_RECORDED, OVERLAY_NONE } Overlay;

typedef struct Parting {
    Verdict verdict; // its `now` is at the first tick that differs
    Playback *today;
    char *path;
} Parting;

// NULL if the replay plays as it was recorded, or cannot be played again. One that is cut short is
// left alone too, since it may have ended in a crash.
Parting *parting_find(const char *path, Overlay overlay);

// Takes NULL.
void parting_destroy(Parting *parting);
