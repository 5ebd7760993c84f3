// Short sounds, synthesised as they play.
#pragma once

#include <SDL.h>

#include "view/game/effects.h"

// The menus' sounds come after the game's cues.
enum { SOUND_MOVE = CUE_COUNT, SOUND_CHOOSE, SOUND_COUNT };

// Each sound has one voice, so a crowd is no louder than one guard.
typedef struct Voice {
    int32_t left; // samples still to play
    float phase;
} Voice;

// All zeros is silent.
typedef struct Sound {
    bool tried;
    SDL_AudioDeviceID device; // 0 if there is none, and the game goes on without
    Voice voices[SOUND_COUNT];
    uint64_t noise;
} Sound;

// Tries the audio device once. That can be slow, so show a frame first.
void sound_open(Sound *sound);

// Starts a set of sounds: bit 0 is sound 0.
void sound_play(Sound *sound, uint32_t sounds);

void sound_close(Sound *sound);

// Fills a buffer with what is playing, at SAMPLE_RATE.
enum { SAMPLE_RATE = 44100 };
void sound_mix(Sound *sound, float *samples, int32_t count);
