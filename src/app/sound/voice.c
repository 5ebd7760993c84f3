#include "app/sound/voice.h"

#include "base/random.h"
#include "gfx/geometry.h"

static const float shortest_rise = 0.005F * (float)SAMPLE_RATE; // any quicker is heard as a click

Voice voice_start(const Timbre *timbre, float pitch, float gain, float pan, float delay) {
    const float angle = (clamp(pan, -1, 1) + 1) * TURN / 8; // equally loud at any pan
    gain *= timbre->volume;
    return (Voice){.timbre = *timbre,
                   .hertz = 440 * exp2f((pitch - 69) / 12),
                   .gains = {gain * cosf(angle), gain * sinf(angle)},
                   .age = -(int32_t)(delay * (float)SAMPLE_RATE),
                   .length = (int32_t)(timbre->seconds * (float)SAMPLE_RATE)};
}

// From 0 up to 1 and back to 0, with no jump.
static float envelope(const Voice *voice) {
    const float age = (float)voice->age, length = (float)voice->length;
    const float rise = greater(voice->timbre.rise * length, shortest_rise);
    const float left = (length - age) / (length - rise);
    return age < rise ? age / rise : left * (voice->timbre.rise > 0 ? 1 : left);
}

float voice_sample(Voice *voice, uint64_t *random) {
    const Timbre *timbre = &voice->timbre;
    if (++voice->age <= 0) {
        return 0;
    }
    const float played = (float)voice->age / (float)voice->length;
    const float turns = voice->hertz * (1 + timbre->bend * played) / (float)SAMPLE_RATE;
    voice->phase += turns - (float)(voice->phase >= 1);

    // Edge pushes a sine towards a square. The noise is dulled to suit the pitch.
    const float pure = sinf(TURN * voice->phase);
    float wave = lerp(pure, 3 * pure / (1 + 2 * fabsf(pure)), timbre->edge);
    if (timbre->noise > 0) {
        const float white = (float)(random_next(random) >> 48) / 32768 - 1;
        voice->hiss = lerp(voice->hiss, white, lesser(turns * 16, 0.3F));
        wave = lerp(wave, 3 * voice->hiss, timbre->noise);
    }
    return wave * envelope(voice);
}
