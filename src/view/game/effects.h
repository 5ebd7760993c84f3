// Sparks, trails, words and shake. Each is a pure function of its age, so none needs updating.
#pragma once

#include "sim/events.h"
#include "view/camera.h"

// Something that happened, for the eye and the ear.
typedef enum Cue {
    CUE_DASH,
    CUE_DASH_TRAIL,
    CUE_HIT,
    CUE_KEY,
    CUE_EXIT_OPEN,
    CUE_DOOR,
    CUE_WON,
    CUE_LOST,
    CUE_NOTICED,
    CUE_SPOTTED,
    CUE_BUMPED,
    CUE_ALARM,
    CUE_HEARD,
    CUE_CALL,
    CUE_GUESS,
    CUE_SHUT_OUT,
    CUE_THROW,
    CUE_LAND,
    CUE_FOOLED,
    CUE_BURST,
    CUE_TRAIL_COLD,
    CUE_WINDUP,
    CUE_LUNGE,
    CUE_LUNGE_TRAIL,
    CUE_BAITED,
    CUE_FELLED,
    CUE_GUARD_HURT,
    CUE_GUARD_OUT,
    CUE_GUARD_HEALED,
    CUE_COUNT,
} Cue;

_Static_assert(CUE_COUNT < 32, "a set of cues fits in Cues");

// A set of Cue: bit 0 is CUE_DASH.
typedef uint32_t Cues;

// How an event is shown and heard.
Cues event_cues(const TickEvent *event);

typedef struct Burst {
    Cue cue;
    Vec from, to; // a trail runs between them; all else is at `to`, with its word clear of `from`
    int32_t born;
    int32_t count; // its event's
    bool wordless;
} Burst;

enum { MAX_BURSTS = 96 };

// All zeros is none.
typedef struct Effects {
    Burst bursts[MAX_BURSTS]; // a ring
    int32_t next, count;
    int32_t clock; // in ticks; the owner advances it, also while the world stands still
    bool subdued;  // for reduced motion: no sparks, flashes or swaying
} Effects;

void effects_add(Effects *effects, Cue cue, Vec from, Vec to);

// Adds all of an event's cues.
void effects_add_event(Effects *effects, const TickEvent *event, Vec player);

// How far to push the camera, in tiles.
Point effects_shake(const Effects *effects, float blend);

// Trails go under the actors and bursts over them.
void draw_trails(Canvas *canvas, const Camera *camera, const Effects *effects, float blend);
void draw_bursts(Canvas *canvas, const Camera *camera, const Effects *effects, float blend);
