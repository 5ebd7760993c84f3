// A small part of a world, drawn in the letters of the level format.
#pragma once

#include "base/buffer.h"
#include "replay/format/fields.h"

typedef struct Panel {
    const char *title;
    const World *world;
} Panel;

// Draws one or two worlds of one level side by side, round the subject if it is a guard and
// otherwise round the player, with a legend below. Each line starts with `indent`.
void world_picture(Buffer *out, const Panel *panels, int32_t count, Entity subject,
                   const char *indent);
