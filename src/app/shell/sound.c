#include "app/shell/sound.h"

static void SDLCALL fill_buffer(void *mixer, Uint8 *bytes, int size) {
    mixer_fill(mixer, (float(*)[2])bytes, size / (int)sizeof(float[2]));
}

void sound_open(Sound *sound) {
    if (sound->tried) {
        return;
    }
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = 1024,
                                  .callback = fill_buffer,
                                  .userdata = &sound->mixer};
    sound->tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
        SDL_PauseAudioDevice(sound->device, false);
    }
}

void sound_close(Sound *sound) {
    SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sound_play(Sound *sound, int32_t which, float gain, float pan) {
    if (sound->device) {
        SDL_LockAudioDevice(sound->device);
        mixer_play(&sound->mixer, which, gain, pan);
        SDL_UnlockAudioDevice(sound->device);
    }
}

void sound_set_mix(Sound *sound, Mix mix) {
    if (sound->device) {
        SDL_LockAudioDevice(sound->device);
        sound->mixer.mix = mix;
        SDL_UnlockAudioDevice(sound->device);
    }
}
