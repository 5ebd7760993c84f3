// One note as it plays. Every sound in the game, the score's too, is made of these.
#pragma once

#include <stdint.h>

enum { SAMPLE_RATE = 44100 };

// How a note sounds, whatever its pitch.
typedef struct Timbre {
    float seconds, volume;
    float rise;        // the part of it that swells; 0 for a pluck
    float bend;        // it slides by this part of its pitch
    float edge, noise; // from 0, a pure tone, to 1
} Timbre;

// All zeros is silent.
typedef struct Voice {
    Timbre timbre;
    float hertz;
    float gains[2];      // left and right
    int32_t age, length; // in samples; the age is below 0 until the note begins
    float phase, hiss;
} Voice;

// `pitch` is a MIDI note: 69 is the A at 440 Hz, and 12 more is an octave up. `pan` runs from -1,
// on the left, to 1. The note begins after `delay` seconds.
Voice voice_start(const Timbre *timbre, float pitch, float gain, float pan, float delay);

// The next sample, before panning. `random` is the state of the noise.
float voice_sample(Voice *voice, uint64_t *random);
