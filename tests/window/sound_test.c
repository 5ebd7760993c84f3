// Listens to the mixer, and to a game through it.
#include <stdlib.h>

#include "app/sound/listen.h"
#include "base/memory.h"
#include "support/game.h"
#include "support/test.h"

enum { LONGEST = 4 * SAMPLE_RATE };

static float samples[LONGEST][2];

typedef struct Heard {
    float peak, loudness[2];
    float jolt;      // the sharpest turn in the wave, which is what a click is
    float crossings; // of zero, each second: how bright it is
} Heard;

static Heard measure(int32_t first, int32_t count) {
    Heard heard = {0};
    for (int32_t i = SDL_max(first, 2); i < first + count; i++) {
        for (int32_t side = 0; side < 2; side++) {
            const float now = samples[i][side], before = samples[i - 1][side];
            heard.peak = greater(heard.peak, fabsf(now));
            heard.jolt = greater(heard.jolt, fabsf(now - 2 * before + samples[i - 2][side]));
            heard.loudness[side] += now * now / (float)count;
            heard.crossings += (float)(now * before < 0) * SAMPLE_RATE / 2 / (float)count;
        }
    }
    return heard;
}

static Heard hear(Mixer *mixer, int32_t count) {
    mixer_fill(mixer, samples, count);
    return measure(0, count);
}

static Mixer *mixer_at(Mix mix) {
    Mixer *mixer = must_alloc(1, sizeof *mixer);
    mixer->mix = mix;
    hear(mixer, SAMPLE_RATE / 10);
    return mixer;
}

TEST(each_effect_is_audible_and_begins_and_ends_without_a_click) {
    for (int32_t which = 0; which < SOUND_COUNT; which++) {
        Mixer *mixer = mixer_at((Mix){.effects = 1});
        mixer_play(mixer, which, 1, 0);
        const Heard heard = hear(mixer, SAMPLE_RATE * 3 / 2);
        int32_t end = SAMPLE_RATE * 3 / 2;
        while (end > 4 && samples[end - 1][0] == 0) {
            end--;
        }
        const bool silent = which == CUE_DASH_TRAIL || which == CUE_LUNGE_TRAIL;
        assert_true(silent ? heard.peak == 0 : heard.peak > 0.02F && heard.peak < 0.7F);
        assert_true(end < SAMPLE_RATE * 3 / 2);
        assert_true(measure(0, 4).peak < 0.005F && measure(end - 4, 4).peak < 0.005F);
        free(mixer);
    }
}

TEST(everything_at_once_and_over_and_over_does_not_clip) {
    Mixer *mixer = mixer_at((Mix){{MOOD_CHASE, 0}, 1, 1});
    for (int32_t tick = 0; tick < 90; tick++) {
        for (int32_t which = 0; which < SOUND_COUNT; which++) {
            mixer_play(mixer, which, 1, -1);
        }
        assert_true(hear(mixer, SAMPLE_RATE / TICKS_PER_SECOND).peak < 0.98F);
    }
    free(mixer);
}

// The chase is left out, as its cymbal is noise and would hide a click.
TEST(changes_of_mood_key_and_volume_do_not_click) {
    enum { PIECE = LONGEST / 16 };
    Mixer *mixer = mixer_at((Mix){0});
    uint64_t seed = 1;
    for (int32_t i = 0; i < 16; i++) {
        mixer->mix = (Mix){{(Mood)test_random(&seed, MOOD_CHASE), test_random(&seed, 6)},
                           (float)(test_random(&seed, 4) > 0),
                           1};
        mixer_fill(mixer, samples + i * PIECE, PIECE);
    }
    const Heard heard = measure(0, LONGEST);
    assert_true(heard.peak > 0.1F && heard.jolt < 0.004F);
    free(mixer);
}

static bool differ(float a, float b) {
    return a > 1.5F * b || b > 1.5F * a;
}

TEST(the_score_is_quiet_never_silent_and_differs_in_each_mood) {
    Heard moods[MOOD_COUNT];
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT; mood++) {
        Mixer *mixer = mixer_at((Mix){{mood, 0}, 1, 0});
        const Heard heard = moods[mood] = hear(mixer, LONGEST);
        assert_true(heard.peak < 0.5F);
        for (int32_t i = SAMPLE_RATE / 4; i < LONGEST; i += SAMPLE_RATE / 4) {
            assert_true(measure(i, SAMPLE_RATE / 4).peak > 0.01F);
        }
        for (Mood other = MOOD_CALM; other < mood; other++) {
            assert_true(differ(heard.crossings, moods[other].crossings) ||
                        differ(heard.loudness[0], moods[other].loudness[0]));
        }
        free(mixer);
    }
}

TEST(music_and_effects_each_have_their_own_volume) {
    Mixer *mixer = mixer_at((Mix){{MOOD_CHASE, 0}, 0, 1});
    assert_true(hear(mixer, SAMPLE_RATE / 4).peak == 0);
    free(mixer);
    mixer = mixer_at((Mix){{MOOD_SILENT, 0}, 1, 0});
    mixer_play(mixer, CUE_HIT, 1, 0);
    assert_true(hear(mixer, SAMPLE_RATE / 4).peak == 0);
    free(mixer);
}

// A second of a game in which the player stands still.
static Heard hear_game(const char *map) {
    enum { TICK = SAMPLE_RATE / TICKS_PER_SECOND };
    Game game = game_start(map, "sight_range=0 post_ticks=0");
    Scene *scene = scene_create(game.world, "");
    Sound *sound = must_alloc(1, sizeof *sound);
    sound->device = 99; // no real one, so the mixer is ours to read
    sound_set_mix(sound, (Mix){.effects = 1});
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        game_run(&game, 1, 0);
        scene_advance(scene, game.world);
        listen_to_scene(sound, scene);
        mixer_fill(&sound->mixer, samples + tick * TICK, TICK);
    }
    free(sound);
    scene_destroy(scene);
    game_end(&game);
    return measure(0, SAMPLE_RATE);
}

TEST(footsteps_come_from_the_side_of_the_guard_and_fade_with_distance) {
    const Heard left = hear_game("route 0: 1 2/1E2#...P");
    const Heard right = hear_game("route 0: 1 2/P...#1E2");
    const Heard far = hear_game("route 0: 1 2/P.......#1E2");
    assert_true(left.loudness[0] > 4 * left.loudness[1]);
    assert_true(right.loudness[1] > 4 * right.loudness[0]);
    assert_true(far.peak > 0 && far.peak < right.peak / 2);
    assert_true(hear_game("route 0: 1 2/P...............#1E2").peak == 0);
}

TEST(the_tune_follows_a_chase_from_calm_to_relief_and_back) {
    Game game = game_start(".#..../.w..E./P#....", "patrol_speed=0 sight_angle=360 lunge_range=0");
    assert_int_equal(tune_of(game.world).mood, MOOD_CALM);
    game_run(&game, 8, INPUT_UP);
    RUN_UNTIL(&game, 0, tune_of(game.world).mood == MOOD_CHASE, 300);
    RUN_UNTIL(&game, INPUT_UP, tune_of(game.world).mood == MOOD_SUSPICION, 600);
    RUN_UNTIL(&game, INPUT_UP, tune_of(game.world).mood == MOOD_RELIEF, 1200);
    RUN_UNTIL(&game, INPUT_UP, tune_of(game.world).mood == MOOD_CALM, 600);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_effect_is_audible_and_begins_and_ends_without_a_click),
        cmocka_unit_test(everything_at_once_and_over_and_over_does_not_clip),
        cmocka_unit_test(changes_of_mood_key_and_volume_do_not_click),
        cmocka_unit_test(the_score_is_quiet_never_silent_and_differs_in_each_mood),
        cmocka_unit_test(music_and_effects_each_have_their_own_volume),
        cmocka_unit_test(footsteps_come_from_the_side_of_the_guard_and_fade_with_distance),
        cmocka_unit_test(the_tune_follows_a_chase_from_calm_to_relief_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
