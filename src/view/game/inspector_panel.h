// One guard's mind: its state machine, its path cache and what it last decided.
#pragma once

#include "gfx/widgets.h"
#include "sim/decisions.h"

// The hotspots to give the panel's buttons. All zeros for a picture.
typedef struct InspectorButtons {
    int32_t previous, next, search, fields;
    Label search_key;
    int32_t turns; // how often the page has been turned
} InspectorButtons;

// `logs` has an entry for each guard. `guard` may be NOBODY.
void draw_inspector(Canvas *canvas, Box panel, const World *world, const DecisionLog *logs,
                    int32_t guard, const InspectorButtons *buttons);

// The guard most worth a look: the nearest that has noticed the player, or else the nearest.
// NOBODY if the level has none.
int32_t inspector_choice(const World *world);
