// A scenario in memory, to be changed and written out again. It is only ever played from its text,
// so what a hunt reports is what `verify` will see.
#pragma once

#include "formats/inputs.h"
#include "replay/check/expect.h"
#include "replay/playback/rerun.h"

typedef struct Scenario {
    // The map is either as somebody gave it, or a sketch: a level with only what a reader fills in.
    const MapSource *given;
    Level *sketch;
    bool pinned[TUNING_KEY_COUNT]; // keys that a sketch sets even at their default

    uint32_t seed;
    Inputs inputs;
    int32_t end;
    Expect expect; // it borrows its conditions, and has none if there is no `expect` line
} Scenario;

Scenario scenario_copy(const Scenario *scenario);
void scenario_free(Scenario *scenario);

// Replaces its map with a sketch of a level.
void scenario_sketch(Scenario *scenario, const Level *level);

// Removes guards from the sketch. Returns false if the `expect` line is about one of them.
bool scenario_remove_guards(Scenario *scenario, int32_t first, int32_t count);

// Makes it as its text would read: guards in reading order with a tile each, and no input that
// repeats the one before or comes too late. Returns false as the function above does.
bool scenario_tidy(Scenario *scenario);

// Holds these keys from a tick that is after all its other inputs.
void scenario_press(Scenario *scenario, int32_t tick, Input input);

void scenario_write(Buffer *out, const Scenario *scenario);

// A scenario being played, from tick 0.
typedef struct Rehearsal {
    Buffer text;
    Replay replay;
    Rerun rerun;
} Rehearsal;

// Close it whatever the result. The error names no file but the map's.
bool rehearsal_open(Rehearsal *rehearsal, const Scenario *scenario, Error *error);
void rehearsal_close(Rehearsal *rehearsal);
