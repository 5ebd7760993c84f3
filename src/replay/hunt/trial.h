// Whether a scenario fails, and fails in the way that is wanted. Hunting and shrinking both ask.
#pragma once

#include "replay/hunt/rival.h"
#include "replay/hunt/scenario.h"

// How a scenario fails: with an `expect` line, by that line, and otherwise by differing from the
// rival.
typedef struct Symptom {
    const Field *field; // the first that differs
    bool at_start;      // it fails before a tick is played
    bool cut_off;       // the game ended before the tick that the line names
    // For each condition, the word that its field has, or how far its number is from the line's.
    int64_t misses[MAX_CONDITIONS];
} Symptom;

typedef struct Trials {
    Rival *rival;   // may be NULL if the scenarios have an `expect` line
    Tuned tuned;    // whose defaults this build plays with
    bool any_field; // a difference in one field is as good as in another

    bool has_symptom; // the first failure sets it, and later ones must match
    Symptom symptom;
    Buffer text; // of the last scenario that failed, blessed by the rival if there is one

    int64_t work; // so far, in about the time that one guard takes for one tick
    int32_t refused;
    Error refusal; // the first
    bool broken;   // nothing fails from then on
    Error error;
} Trials;

// If it fails, its end becomes the tick on which it does.
bool trial_fails(Trials *trials, Scenario *scenario);
