// A running account of a game: a line for each decision, for people or as JSON.
#pragma once

#include "base/buffer.h"
#include "report/json.h"
#include "sim/world.h"

typedef struct Trace {
    const World *world;
    Json json; // its stream takes the text too
    bool as_json, frames;
    Buffer text;
    int32_t hearts, keys_left; // when last told
} Trace;

// With `frames`, each tick also gets a line that says where everyone is.
Trace trace_start(FILE *out, const World *world, bool as_json, bool frames);

// Tells of the tick that the world has just run.
void trace_tick(Trace *trace);

// Tells how it ended, and frees the trace.
void trace_end(Trace *trace);
