// The audio device, which plays a mixer on a thread of its own.
#pragma once

#include <SDL.h>

#include "app/sound/mixer.h"

// All zeros is silent.
typedef struct Sound {
    bool tried;
    SDL_AudioDeviceID device; // 0 if there is none, and the game goes on without
    Mixer mixer;
} Sound;

// Tries the audio device once. That can be slow, so show a frame first.
void sound_open(Sound *sound);
void sound_close(Sound *sound);

// These two do nothing while no device is open.
void sound_play(Sound *sound, int32_t which, float gain, float pan);
void sound_set_mix(Sound *sound, Mix mix);
