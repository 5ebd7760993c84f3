// The guard's state machine, drawn from the table that runs it.
#pragma once

#include "gfx/text.h"
#include "sim/world.h"

enum { DIAGRAM_HEIGHT = 128 };

// Lights the guard's state, and the transition that brought it there.
void draw_state_diagram(Canvas *canvas, Box box, const Guard *guard);
