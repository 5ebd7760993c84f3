// A replay's inputs, played again by today's rules.
#pragma once

#include "formats/inputs.h"
#include "replay/format/replay.h"

typedef struct Rerun {
    Level *level;
    World *world;
    Planner *planner;
    int32_t end;

    Stream stream;
    int64_t inputs_left;
    Input held;
    InputChange next;
} Rerun;

// The last tick to play. A recording that is cut short runs a little past its last line, to where a
// crash would have been.
int32_t rerun_end(const Replay *replay);

// Makes the world at tick 0. Close the rerun whatever the result.
bool rerun_open(Rerun *rerun, const Replay *replay, Error *error);
void rerun_close(Rerun *rerun);

// Whether the game or the replay has ended.
bool rerun_is_over(const Rerun *rerun);

// The keys for the next tick, for a caller that runs it itself.
Input rerun_input(Rerun *rerun);

// Runs a tick, or returns false if it is over.
bool rerun_step(Rerun *rerun);
