// The music: a short loop for each mood, written as patterns over a round of chords.
#pragma once

#include "app/sound/voice.h"

// In order of urgency.
typedef enum Mood {
    MOOD_SILENT,
    MOOD_CALM,
    MOOD_RELIEF,
    MOOD_SUSPICION,
    MOOD_CHASE,
    MOOD_COUNT,
} Mood;

// All zeros is no music.
typedef struct Tune {
    Mood mood;
    int32_t key; // semitones up from A minor
} Tune;

enum { MAX_STEP_NOTES = 4 };

// The samples from one step of a mood's loop to the next.
int32_t score_step_length(Mood mood);

// The notes that begin on a step. Returns how many.
int32_t score_notes(Tune tune, int32_t step, Voice notes[MAX_STEP_NOTES]);
