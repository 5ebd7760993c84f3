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
    bool as_costs;                 // the sketch's terrain is written as a grid of costs
    int32_t placed;                // guards that the seed adds to a sketch

    uint32_t seed;
    int32_t end;
    Inputs inputs;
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

// The tick of its `end` line: its end, or the last tick that its `expect` line names.
int32_t scenario_last_tick(const Scenario *scenario);

void scenario_write(Buffer *out, const Scenario *scenario);

// What it takes to set the game up and to play so many ticks, counted in about the time that one
// guard takes for one tick. Efforts are counted so, and never timed, to be the same on any machine.
int64_t scenario_work(const Scenario *scenario, int32_t ticks);

// A scenario being played in this process, from tick 0. It must be known not to crash or hang.
typedef struct Rehearsal {
    Buffer text;
    Replay replay;
    Rerun rerun;
} Rehearsal;

// Close it whatever the result. The error names no file but the map's.
bool rehearsal_open(Rehearsal *rehearsal, const Scenario *scenario, Error *error);
void rehearsal_close(Rehearsal *rehearsal);
