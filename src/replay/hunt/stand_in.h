// This build, run again as `coldtrail hunt -`. It plays and judges every game that might crash or
// hang, in place of the hunt itself.
#pragma once

#include "replay/hunt/runner.h"
#include "replay/hunt/scenario.h"

Runner stand_in_of(const char *program);

// A scenario played to its end, and from there by a new player.
typedef struct Outing {
    uint32_t player;       // the new player's seed
    int32_t length;        // the last tick, unless the condition names another
    const char *condition; // as after `expect`, or NULL
    bool careful;          // slower, but a breakdown leaves the scenario with its very last tick

    int32_t novel_tick; // the last on which it did something that no game had, or NO_TICK
    int32_t behaviours; // seen so far, in all games
    bool broke_condition;
} Outing;

// The scenario gets the inputs and the ticks that were played. It is refused if its map cannot be
// played, or the condition does not fit that.
Answer stand_in_play(Runner *stand_in, Scenario *scenario, Outing *outing, double seconds,
                     Error *error);

// How a replay fails. It is all numbers, to go through a pipe.
typedef struct Symptom {
    int64_t tick;    // NO_TICK if it does not fail
    int64_t field;   // with no `expect` line: which field is the first to differ
    int64_t cut_off; // the game ended before the tick that the line names
    // For each condition, the word that its field has, or how far its number is from the line's.
    int64_t misses[MAX_CONDITIONS];
} Symptom;

// Verifies a replay. One with an `expect` line is judged by that alone. It is refused if it holds
// state that this build cannot read.
Answer stand_in_judge(Runner *stand_in, Span replay, Tuned tuned, double seconds, Symptom *symptom,
                      Error *error);

// Reads a hunt's condition, for a game that may end on any tick.
bool condition_parse(Expect *expect, const char *condition, const World *world, Error *error);

// The child's side.
bool stand_in_serve(FILE *in, FILE *out);
