// An earlier run, played again in a world of its own beside the live one. The guards on the
// screen know nothing of it.
#pragma once

#include "formats/inputs.h"
#include "view/camera.h"

// All zeros is no shadow, which may be stepped, drawn and ended.
typedef struct Shadow {
    const Inputs *run;
    const char *name;
    World *world;
    Vec before; // where its player was a tick ago
} Shadow;

// The level and the run must outlive it. An empty run gives no shadow.
Shadow shadow_begin(const Level *level, uint32_t seed, const Inputs *run, const char *name);
void shadow_end(Shadow *shadow);

bool shadow_is_running(const Shadow *shadow);
void shadow_step(Shadow *shadow, Planner *planner);

// It fades out as it nears `player`, so as never to hide them. Its name is above it or below it,
// so that two shadows side by side can both be read.
void draw_shadow(Canvas *canvas, const Camera *camera, const Shadow *shadow, Vec player,
                 bool named_below, float blend);
