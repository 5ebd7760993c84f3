#include "formats/progress.h"
#include "support/game.h"
#include "support/test.h"

// As release 1.0.0 writes it. Every later one must read this whole.
#define RESULTS_1                            \
    "level 1-first-watch: 1476 par unhurt\n" \
    "level 2-ghost: 800 baited\n"            \
    "level 12-not-in-this-release: 99\n"
#define SETTINGS_1 "sound: off\nshake: off\nlight: on\nfullscreen: on\n"
#define VERSION_1 "coldtrail progress 1\n" SETTINGS_1 RESULTS_1

#define MIGRATED                                                                    \
    "coldtrail progress 2\n" SETTINGS_1 "music: 70\neffects: 80\nlarge_text: off\n" \
    "reduced_motion: off\nshadow: on\nspeed: 100\nextra_hearts: 0\n" RESULTS_1

static Progress parsed(const char *text) {
    Progress progress;
    Error error;
    if (!progress_parse("progress", span_of(text), &progress, &error)) {
        fail_msg("%s", error.text);
    }
    return progress;
}

static void assert_written(const Progress *progress, const char *text) {
    Buffer written = progress_text(progress);
    assert_string_equal(written.bytes, text);
    buffer_free(&written);
}

TEST(a_file_from_the_first_release_keeps_every_setting_time_and_medal) {
    const Progress progress = parsed(VERSION_1);
    assert_true(progress.settings[SETTING_LIGHT]);
    assert_int_equal(progress_find(&progress, "1-first-watch")->medals,
                     1 << MEDAL_PAR | 1 << MEDAL_UNHURT);
    assert_written(&progress, MIGRATED);
}

TEST(any_settings_and_results_read_back_as_they_were_written) {
    uint64_t seed = 1;
    for (int32_t round = 0; round < 100; round++) {
        Progress progress = progress_defaults();
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            const SettingRange range = setting_range(setting);
            progress.settings[setting] = range.min + test_random(&seed, range.max - range.min + 1);
        }
        for (int32_t i = 0; i < 9; i++) {
            progress_add(&progress, &(Record){{(char)('a' + test_random(&seed, 4))},
                                              1 + test_random(&seed, 9999),
                                              (Medals)test_random(&seed, 1 << MEDAL_COUNT),
                                              test_random(&seed, 2)});
        }
        Buffer text = progress_text(&progress);
        const Progress again = parsed(text.bytes);
        assert_memory_equal(again.settings, progress.settings, sizeof again.settings);
        assert_int_equal(again.record_count, progress.record_count);
        assert_written(&again, text.bytes);
        buffer_free(&text);
    }
}

TEST(a_file_that_was_edited_by_hand_reads_the_same) {
    const Progress progress = parsed(
        "\xEF\xBB\xBF"
        "coldtrail progress 1 \r\n\r\n# mine\r\n  Sound : OFF\r\n"
        "light:on\r\nshake: off\rfullscreen: on\nlevel  1-first-watch :\t1476  unhurt par\r\n"
        "level 2-ghost: 800 Baited\nlevel 12-not-in-this-release: 99");
    assert_written(&progress, MIGRATED);
}

static void assert_damaged(const char *text, const char *message) {
    Progress progress;
    Error error;
    assert_false(progress_parse("progress", span_of(text), &progress, &error));
    assert_contains(error.text, message);
}

TEST(damage_is_named_by_line) {
    assert_damaged("sound: on\n", "progress:1: expected 'coldtrail progress 2'");
    assert_damaged("coldtrail progress 3\n", "progress:1: this is from a newer release");
    assert_damaged("coldtrail progress 1\nsound: loud\n", "progress:2: sound is on or off");
    assert_damaged("coldtrail progress 2\nspeed: 49\n", "progress:2: speed");
    assert_damaged("coldtrail progress 2\nkey dahs: 4\n", "did you mean 'dash'");
    assert_damaged("coldtrail progress 1\n\nlevel a: 0\n", "progress:3: the best time");
    assert_damaged("coldtrail progress 1\nlevel a: 5 unh", "progress:2: 'unh' is not a medal");
    assert_damaged("coldtrail progress 1\nlevel : 5\n", "progress:2: a level's name");
}

TEST(a_worse_run_adds_its_medals_but_not_its_time) {
    Progress progress = parsed(VERSION_1);
    progress_add(&progress, &(Record){"1-first-watch", 2000, 1 << MEDAL_BAITED, false});
    assert_int_equal(progress.records[0].best_ticks, 1476);
    assert_int_equal(progress.records[0].medals,
                     1 << MEDAL_PAR | 1 << MEDAL_UNHURT | 1 << MEDAL_BAITED);
    progress_add(&progress, &(Record){"1-first-watch", 1000, 0, false});
    assert_int_equal(progress.records[0].best_ticks, 1000);
}

TEST(an_assisted_win_counts_as_won_until_there_is_a_plain_one_which_it_never_improves) {
    Progress progress = progress_defaults();
    progress_add(&progress, &(Record){"a", 100, 1 << MEDAL_PAR, true});
    assert_true(progress_find(&progress, "a")->assisted);
    progress_add(&progress, &(Record){"a", 900, 0, false});
    progress_add(&progress, &(Record){"a", 50, 1 << MEDAL_UNHURT, true});
    const Record *record = progress_find(&progress, "a");
    assert_false(record->assisted);
    assert_int_equal(record->best_ticks, 900);
    assert_int_equal(record->medals, 0);
}

TEST(medals_need_a_win_and_each_has_its_exact_limit) {
    Game game = game_start("P..X", "player_health=2");
    game.level->mission.challenge.asks[FEAT_BAIT] = 3;
    Tally tally = {0};
    assert_int_equal(medals_earned(game.world, &tally), 0);
    RUN_UNTIL(&game, INPUT_RIGHT, game.world->outcome == OUTCOME_WON, 100);
    game.level->par_ticks = game.world->tick;
    tally.counts[FEAT_BAIT] = 3;
    assert_int_equal(medals_earned(game.world, &tally), 7);
    game.level->par_ticks--;
    tally.counts[FEAT_BAIT]--;
    game.player->health--;
    assert_int_equal(medals_earned(game.world, &tally), 0);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_from_the_first_release_keeps_every_setting_time_and_medal),
        cmocka_unit_test(any_settings_and_results_read_back_as_they_were_written),
        cmocka_unit_test(a_file_that_was_edited_by_hand_reads_the_same),
        cmocka_unit_test(damage_is_named_by_line),
        cmocka_unit_test(a_worse_run_adds_its_medals_but_not_its_time),
        cmocka_unit_test(
            an_assisted_win_counts_as_won_until_there_is_a_plain_one_which_it_never_improves),
        cmocka_unit_test(medals_need_a_win_and_each_has_its_exact_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
