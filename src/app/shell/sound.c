#include "app/shell/sound.h"

#include "base/random.h"

enum { MAX_NOTES = 4 };

typedef struct Tone {
    float seconds, volume;
    float notes[MAX_NOTES]; // in hertz, played in turn
    float bend;             // each note slides by this part of its pitch
    float edge, noise;      // from 0, a pure tone, to 1
} Tone;

static const Tone tones[SOUND_COUNT] = {
    [CUE_DASH] = {0.14F, 0.16F, .notes = {300}, .bend = 1.6F, .noise = 0.5F},
    [CUE_HIT] = {0.3F, 0.42F, .notes = {170}, .bend = -0.7F, .edge = 0.8F, .noise = 0.35F},
    [CUE_KEY] = {0.27F, 0.24F, .notes = {784, 988, 1319}, .edge = 0.2F},
    [CUE_EXIT_OPEN] = {0.6F, 0.16F, .notes = {392, 494, 659, 784}},
    [CUE_DOOR] = {0.16F, 0.34F, .notes = {110, 82}, .edge = 0.6F, .noise = 0.2F},
    [CUE_WON] = {0.64F, 0.28F, .notes = {523, 659, 784, 1047}, .edge = 0.3F},
    [CUE_LOST] = {0.8F, 0.26F, .notes = {392, 311, 262, 196}, .bend = -0.04F, .edge = 0.4F},
    [CUE_SPOTTED] = {0.2F, 0.2F, .notes = {622, 932}, .edge = 0.7F},
    [CUE_WINDUP] = {0.4F, 0.22F, .notes = {220}, .bend = 1.8F, .edge = 0.6F},
    [CUE_LUNGE] = {0.2F, 0.22F, .notes = {520}, .bend = -0.7F, .noise = 0.7F},
    [CUE_BAITED] = {0.3F, 0.14F, .notes = {1175, 988, 1175, 988}},
    [CUE_GUARD_HURT] = {0.16F, 0.36F, .notes = {330}, .bend = -0.6F, .edge = 0.7F, .noise = 0.25F},
    [CUE_GUARD_OUT] = {0.36F, 0.3F, .notes = {247, 494, 740}, .edge = 0.5F, .noise = 0.1F},
    [CUE_GUARD_HEALED] = {0.3F, 0.14F, .notes = {440, 587}, .bend = 0.1F},
    [SOUND_MOVE] = {0.04F, 0.1F, .notes = {660}},
    [SOUND_CHOOSE] = {0.12F, 0.14F, .notes = {660, 990}, .edge = 0.2F},
};

static float next_sample(Sound *sound, Voice *voice, const Tone *tone) {
    int32_t count = 1;
    while (count < MAX_NOTES && tone->notes[count] > 0) {
        count++;
    }
    const float played = 1 - (float)voice->left-- / (tone->seconds * SAMPLE_RATE);
    const float place = clamp(played, 0, 0.9999F) * (float)count;
    const float part = place - floorf(place); // of this note
    voice->phase += tone->notes[(int32_t)place] * (1 + tone->bend * part) / SAMPLE_RATE;
    voice->phase -= floorf(voice->phase);

    const float pure = sinf(TURN * voice->phase);
    const float wave = lerp(pure, clamp(3 * pure, -0.8F, 0.8F), tone->edge);
    const float hiss = (float)random_between(random_next(&sound->noise), -1000, 1000) / 1000;
    const float envelope = lesser(part * 25, 1) * (1 - part); // from and to 0, so nothing clicks
    return lerp(wave, hiss, tone->noise) * envelope * tone->volume;
}

void sound_mix(Sound *sound, float *samples, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        float sum = 0;
        for (int32_t which = 0; which < SOUND_COUNT; which++) {
            if (sound->voices[which].left > 0) {
                sum += next_sample(sound, &sound->voices[which], &tones[which]);
            }
        }
        samples[i] = sum / (1 + fabsf(sum)); // never clips
    }
}

static void SDLCALL fill_buffer(void *sound, Uint8 *bytes, int size) {
    sound_mix(sound, (float *)bytes, size / (int)sizeof(float));
}

void sound_open(Sound *sound) {
    if (sound->tried) {
        return;
    }
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 1,
                                  .samples = 512,
                                  .callback = fill_buffer,
                                  .userdata = sound};
    sound->tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
        SDL_PauseAudioDevice(sound->device, false);
    }
}

void sound_play(Sound *sound, uint32_t sounds) {
    SDL_LockAudioDevice(sound->device);
    for (int32_t which = 0; which < SOUND_COUNT; which++) {
        if (sounds >> which & 1 && sound->voices[which].left == 0) {
            sound->voices[which].left = (int32_t)(tones[which].seconds * SAMPLE_RATE);
        }
    }
    SDL_UnlockAudioDevice(sound->device);
}

void sound_close(Sound *sound) {
    SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}
