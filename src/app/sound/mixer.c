#include "app/sound/mixer.h"

enum { MAX_NOTES = 4, EFFECTS_BUS = MOOD_COUNT, REST = SAMPLE_RATE / 14 };

typedef struct Effect {
    Timbre timbre;
    float pitches[MAX_NOTES]; // played in turn
    float gap;                // seconds from each to the next
} Effect;

static const Effect effects[SOUND_COUNT] = {
    [CUE_DASH] = {{0.18F, 0.3F, .bend = 1.6F, .noise = 0.6F}, {62}, 0},
    [CUE_HIT] = {{0.4F, 0.7F, .bend = -0.7F, .edge = 0.8F, .noise = 0.35F}, {53}, 0},
    [CUE_KEY] = {{0.3F, 0.3F, .edge = 0.2F}, {79, 83, 88}, 0.08F},
    [CUE_EXIT_OPEN] = {{0.5F, 0.2F, .rise = 0.1F}, {67, 71, 76, 79}, 0.15F},
    [CUE_DOOR] = {{0.14F, 0.55F, .edge = 0.6F, .noise = 0.3F}, {45, 40}, 0.08F},
    [CUE_WON] = {{0.6F, 0.33F, .edge = 0.3F}, {72, 76, 79, 84}, 0.13F},
    [CUE_LOST] = {{0.5F, 0.36F, .bend = -0.04F, .edge = 0.4F}, {67, 63, 60, 55}, 0.2F},
    [CUE_SPOTTED] = {{0.2F, 0.34F, .edge = 0.8F}, {75, 82}, 0.08F},
    [CUE_NOTICED] = {{0.3F, 0.24F, .rise = 0.3F, .bend = 0.35F, .edge = 0.3F}, {69}, 0},
    [CUE_BUMPED] = {{0.16F, 0.42F, .edge = 0.8F, .noise = 0.15F}, {51, 82}, 0.07F},
    [CUE_ALARM] = {{0.28F, 0.22F, .rise = 0.4F, .edge = 0.7F}, {80, 74, 80, 74}, 0.24F},
    [CUE_HEARD] = {{0.1F, 0.26F, .bend = 0.15F, .edge = 0.1F}, {91, 93}, 0.11F},
    [CUE_CALL] = {{0.26F, 0.2F, .rise = 0.15F, .bend = -0.08F, .edge = 1}, {63, 63, 70}, 0.14F},
    [CUE_GUESS] = {{0.14F, 0.16F, .edge = 0.3F}, {62, 65}, 0.13F},
    [CUE_SHUT_OUT] = {{0.1F, 0.4F, .edge = 0.4F, .noise = 0.4F}, {50, 50, 48}, 0.11F},
    [CUE_THROW] = {{0.22F, 0.2F, .rise = 0.3F, .bend = 0.9F}, {72}, 0},
    [CUE_LAND] = {{0.14F, 0.38F, .bend = -0.45F}, {67}, 0},
    [CUE_FOOLED] = {{0.14F, 0.2F, .edge = 0.3F}, {81, 78, 85}, 0.07F},
    [CUE_BURST] = {{0.16F, 0.36F, .bend = -0.5F, .noise = 0.6F}, {84}, 0},
    [CUE_FELLED] = {{0.18F, 0.42F, .bend = -0.3F, .edge = 0.5F, .noise = 0.2F}, {57, 76}, 0.03F},
    [CUE_TRAIL_COLD] = {{0.7F, 0.24F, .edge = 0.05F}, {88, 84, 81, 76}, 0.12F},
    [CUE_WINDUP] = {{0.4F, 0.26F, .rise = 0.7F, .bend = 1.8F, .edge = 0.6F}, {57}, 0},
    [CUE_LUNGE] = {{0.25F, 0.4F, .bend = -0.7F, .noise = 0.7F}, {72}, 0},
    [CUE_BAITED] = {{0.12F, 0.22F, .edge = 0.1F}, {86, 83, 86, 83}, 0.075F},
    [CUE_GUARD_HURT] = {{0.2F, 0.55F, .bend = -0.6F, .edge = 0.7F, .noise = 0.25F}, {64}, 0},
    [CUE_GUARD_OUT] = {{0.2F, 0.42F, .edge = 0.5F, .noise = 0.1F}, {59, 71, 78}, 0.11F},
    [CUE_GUARD_HEALED] = {{0.25F, 0.22F, .bend = 0.1F}, {69, 74}, 0.14F},
    [SOUND_STEP] = {{0.05F, 0.07F, .bend = -0.3F, .noise = 0.7F}, {66}, 0},
    [SOUND_GUARD_STEP] = {{0.09F, 0.34F, .bend = -0.4F, .noise = 0.55F}, {58}, 0},
    [SOUND_MOVE] = {{0.06F, 0.16F, .edge = 0.1F}, {76}, 0},
    [SOUND_CHOOSE] = {{0.12F, 0.2F, .edge = 0.2F}, {76, 83}, 0.06F},
};

// With no voice free the note is dropped, since cutting another short would click.
static void add_voice(Mixer *mixer, Voice voice, int32_t bus) {
    for (int32_t i = 0; i < MAX_VOICES; i++) {
        if (mixer->voices[i].age >= mixer->voices[i].length) {
            mixer->voices[i] = voice;
            mixer->buses[i] = (uint8_t)bus;
            return;
        }
    }
}

void mixer_play(Mixer *mixer, int32_t sound, float gain, float pan) {
    const Effect *effect = &effects[sound];
    if (mixer->clock < mixer->quiet_until[sound]) {
        return;
    }
    mixer->quiet_until[sound] =
        mixer->clock + REST + (int32_t)(2 * effect->gap * (float)SAMPLE_RATE);
    for (int32_t i = 0; i < MAX_NOTES && effect->pitches[i] > 0; i++) {
        add_voice(
            mixer,
            voice_start(&effect->timbre, effect->pitches[i], gain, pan, effect->gap * (float)i),
            EFFECTS_BUS);
    }
}

// A new mood begins at once, from the top of its loop.
static void follow_score(Mixer *mixer) {
    if (mixer->playing != mixer->mix.tune.mood) {
        mixer->playing = mixer->mix.tune.mood;
        mixer->step = 0;
        mixer->next_step = mixer->clock;
    }
    if (mixer->clock == mixer->next_step) {
        Voice notes[MAX_STEP_NOTES];
        const int32_t count = score_notes(mixer->mix.tune, mixer->step++, notes);
        for (int32_t i = 0; i < count; i++) {
            add_voice(mixer, notes[i], (int32_t)mixer->playing);
        }
        mixer->next_step += score_step_length(mixer->playing);
    }
}

// A mood that has ended fades for a second or two. All else changes within a moment.
static void glide(Mixer *mixer) {
    for (int32_t bus = 0; bus <= EFFECTS_BUS; bus++) {
        const bool ended = bus != EFFECTS_BUS && bus != (int32_t)mixer->playing;
        const float wanted = bus == EFFECTS_BUS ? mixer->mix.effects : ended ? 0 : mixer->mix.music;
        const float most = 1 / ((ended ? 2.5F : 0.05F) * (float)SAMPLE_RATE);
        mixer->levels[bus] += clamp(wanted - mixer->levels[bus], -most, most);
    }
}

static void mix_sample(Mixer *mixer, float out[2]) {
    float sums[2][2] = {{0}}; // of the score and of the effects, left and right
    for (int32_t i = 0; i < MAX_VOICES; i++) {
        Voice *voice = &mixer->voices[i];
        if (voice->age < voice->length) {
            const float sample =
                voice_sample(voice, &mixer->random) * mixer->levels[mixer->buses[i]];
            float *sum = sums[mixer->buses[i] == EFFECTS_BUS];
            sum[0] += sample * voice->gains[0];
            sum[1] += sample * voice->gains[1];
        }
    }
    // The score echoes from side to side. Effects do not, so that they can be placed by ear.
    float *echo = mixer->echo[mixer->clock % ECHO_LENGTH];
    const float music[2] = {sums[0][0] + 0.3F * echo[1], sums[0][1] + 0.3F * echo[0]};
    for (int32_t side = 0; side < 2; side++) {
        const float sum = music[side] + sums[1][side];
        echo[side] = fabsf(music[side]) > 1e-6F ? music[side] : 0; // tinier floats are slow
        out[side] = sum / sqrtf(1 + sum * sum);                    // rounds off what would clip
    }
}

void mixer_fill(Mixer *mixer, float (*samples)[2], int32_t count) {
    for (int32_t i = 0; i < count; i++, mixer->clock++) {
        follow_score(mixer);
        glide(mixer);
        mix_sample(mixer, samples[i]);
    }
}
