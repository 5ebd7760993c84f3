// Mixes the effects and the score into stereo samples. It knows no audio device, so a test can
// listen to it.
#pragma once

#include "app/sound/score.h"
#include "view/game/effects.h"

// Sounds that have no picture come after the game's cues.
enum { SOUND_STEP = CUE_COUNT, SOUND_GUARD_STEP, SOUND_MOVE, SOUND_CHOOSE, SOUND_COUNT };

enum { MAX_VOICES = 64, ECHO_LENGTH = SAMPLE_RATE * 3 / 10 };

// What is wanted. The mixer glides to it, so that no change is heard as a click.
typedef struct Mix {
    Tune tune;
    float music, effects; // from 0 to 1
} Mix;

// All zeros is silent.
typedef struct Mixer {
    Mix mix;
    Voice voices[MAX_VOICES];
    uint8_t buses[MAX_VOICES];    // each voice's Mood, or MOOD_COUNT for an effect
    float levels[MOOD_COUNT + 1]; // of each bus
    int64_t clock;                // in samples
    int64_t quiet_until[SOUND_COUNT];

    Mood playing;
    int32_t step;
    int64_t next_step;

    float echo[ECHO_LENGTH][2];
    uint64_t random;
} Mixer;

// `gain` runs from 0 to 1, and `pan` from -1 to 1. A sound that has only just begun is not begun
// again, so a crowd is no louder than one guard.
void mixer_play(Mixer *mixer, int32_t sound, float gain, float pan);

// Writes `count` pairs of samples, each between -1 and 1.
void mixer_fill(Mixer *mixer, float (*samples)[2], int32_t count);
