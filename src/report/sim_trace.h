// A running account of a game: a line for each event, for people or as JSON.
#pragma once

#include "base/buffer.h"
#include "report/json.h"
#include "sim/events.h"

typedef struct Trace {
    const World *world;
    Json json; // its stream takes the text too
    bool as_json, frames;
    Buffer text;
    Chronicle chronicle;
} Trace;

// With `frames`, each tick also gets a line that says where everyone is.
Trace trace_start(FILE *out, const World *world, bool as_json, bool frames);

// Tells of the tick that the world has just run.
void trace_tick(Trace *trace);

// Tells how it ended, and frees the trace.
void trace_end(Trace *trace);
