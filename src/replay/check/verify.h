// Plays a replay's inputs by today's rules, and compares every field on every tick with what was
// recorded. Memory does not grow with the replay's length.
#pragma once

#include "replay/check/coverage.h"
#include "replay/check/expect.h"
#include "replay/format/replay.h"
#include "sim/decisions.h"

typedef enum Finding {
    RESULT_PASSED,
    RESULT_FROZEN,    // it opens, which is all that is asked of a frozen replay
    RESULT_DIFFERS,   // from its recorded state
    RESULT_UNMET,     // its state is the same, or it has none, but an `expect` line fails
    RESULT_CUT_SHORT, // it has no end marker, or no state up to it
    RESULT_BAD_FILE,
    RESULT_COUNT,
} Finding;

typedef struct Verdict {
    Finding result;
    Error problem; // for the last two results
    Replay replay;
    bool ran; // false if the file was too bad to play its inputs, or is frozen
    int32_t ticks;
    Outcome outcome;
    Expect *expects; // one for each of the replay's `expect` lines that could be read
    int32_t expect_count, unmet_count;

    // The first tick that differs, or else the first on which an expectation fails.
    World *now;        // NULL if there is neither
    World *recorded;   // NULL if nothing differs
    DecisionLog *logs; // today's
    Entity subject;    // the first that differs or fails
    Level *level;
} Verdict;

// All zeros is what verify() does.
typedef struct VerifyOptions {
    Tuned tuned;
    bool renew_map;     // play on the map that the replay names, and not on its copy
    Coverage *coverage; // gains what the game reaches, unless it is NULL
    bool stop_early;    // at the first difference or, if the replay has no state, the first failure
    bool time_limit;    // end the process if the rules hang: see process_limit_time()
} VerifyOptions;

// The source must outlive the verdict.
void verify(Verdict *verdict, Source source);
void verify_with(Verdict *verdict, Source source, VerifyOptions options);
void verdict_free(Verdict *verdict);

static inline bool verdict_passed(const Verdict *verdict) {
    return verdict->result <= RESULT_FROZEN;
}

// How many of today's fields a replay's state lacks, and so goes without comparing.
int32_t fields_not_held(const Replay *replay);

// Visits the fields in which `now` and `recorded` differ. Start from all zeros.
bool verdict_next_difference(const Verdict *verdict, Slot *slot);

// Visits the defaults that have changed since the recording, and that the replay does not
// override. Start from NULL.
const TuningKey *verdict_next_changed_default(const Verdict *verdict, const TuningKey *key);
