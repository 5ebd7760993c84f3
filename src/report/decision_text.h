// An event as a line for people or for programs.
#pragma once

#include "base/buffer.h"
#include "base/number.h"
#include "report/json.h"
#include "sim/decisions.h"

// Such as "tick 40, guard 0: patrol -> chase (saw_player)", with no line end.
void decision_write(Buffer *out, const TickEvent *event);

// The same as one object, as docs/sim.md describes.
void decision_json(Json *json, const TickEvent *event);

// Both in tiles, to two decimals.
NumberText tiles_text(int32_t units);
void position_write(Buffer *out, Vec position);
