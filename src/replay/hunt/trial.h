// Whether a scenario fails, and fails in the way that is wanted. Hunting and shrinking both ask.
//
// It fails if a build crashes or hangs on it, which is a breakdown. Short of that, it fails by its
// `expect` line if it has one, and otherwise by differing from the rival.
#pragma once

#include "replay/hunt/stand_in.h"

// A way to fail.
typedef struct Failing {
    Runner *culprit;  // the build that breaks down, or NULL
    Answer breakdown; // how
    Error words;      // the same, for people
    Symptom symptom;  // if there is no culprit
} Failing;

typedef struct Trials {
    Runner stand_in;
    Runner rival; // it has no program if the scenarios are judged by an `expect` line alone
    Tuned tuned;  // whose defaults this build plays with
    // A difference in one field is as good as in another, and a breakdown of this build is better.
    bool any_fault;
    double haste; // the wait for a wanted hang is divided by this

    bool has_failed;
    Failing wanted; // the first failure sets it, and later ones must match
    Buffer text;    // of the last scenario that failed, blessed by the rival if it can be

    int64_t work; // so far: see scenario_work()
    int32_t refused;
    Error refusal; // the rival's first
    Error aside;   // empty, or a breakdown that could not be repeated or was not what was wanted
    bool broken;   // a build is of no use, so nothing fails from then on
    Error error;
} Trials;

// Starts the rival, unless that is NULL. End the trials whatever the result.
bool trials_start(Trials *trials, const char *own_program, const char *rival, Error *error);
void trials_end(Trials *trials);

// If it fails, its end becomes the tick on which it does. A breakdown takes away its `expect` line.
bool trial_fails(Trials *trials, Scenario *scenario);

// As stand_in_play(). After a breakdown the scenario ends with the tick that broke down.
Answer trial_play(Trials *trials, Scenario *scenario, Outing *outing, Error *error);

// As trial_fails(), but only a breakdown of this build counts.
bool trial_breaks_down(Trials *trials, Scenario *scenario);

// For the last scenario that failed: gives `text` what it takes to be kept as a test.
void trial_finish(Trials *trials, Scenario *scenario);
