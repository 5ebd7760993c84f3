#include <stdlib.h>
#include <string.h>

#include "formats/progress.h"
#include "os/file.h"
#include "support/game.h"
#include "support/test.h"

// As the first release writes it. Every later one must read this whole.
#define VERSION_1                                         \
    "coldtrail progress 1\n"                              \
    "sound: off\nshake: on\nlight: on\nfullscreen: off\n" \
    "level 1-first-watch: 1476 par unhurt\n"              \
    "level 12-not-in-this-release: 99\n"

static Progress parsed(const char *text) {
    Progress progress;
    Error error;
    if (!progress_parse("progress", span_of(text), &progress, &error)) {
        fail_msg("%s", error.text);
    }
    return progress;
}

static void assert_written(const Progress *progress, const char *text) {
    const char *path = "progress_test.txt";
    Error error;
    size_t size = 0;
    assert_true(progress_write(progress, path, &error));
    char *written = file_read(path, MEGABYTE, &size, &error);
    remove(path);
    assert_string_equal(written, text);
    free(written);
}

TEST(a_file_is_written_back_as_it_was_read) {
    const Progress progress = parsed(VERSION_1);
    assert_true(progress.settings[SETTING_LIGHT]);
    assert_int_equal(progress_find(&progress, "1-first-watch")->medals,
                     1 << MEDAL_PAR | 1 << MEDAL_UNHURT);
    assert_written(&progress, VERSION_1);
}

TEST(a_file_that_was_edited_by_hand_reads_the_same) {
    const Progress progress = parsed(
        "\xEF\xBB\xBF"
        "coldtrail progress 1 \r\n\r\n# mine\r\n  Sound : OFF\r\n"
        "light:on\r\nlevel  1-first-watch :\t1476  unhurt par\r\nlevel 12-not-in-this-release: 99");
    assert_written(&progress, VERSION_1);
}

static void assert_damaged(const char *text, const char *message) {
    Progress progress;
    Error error;
    assert_false(progress_parse("progress", span_of(text), &progress, &error));
    assert_contains(error.text, message);
}

TEST(damage_is_named_by_line) {
    assert_damaged("sound: on\n", "progress:1: expected 'coldtrail progress 1'");
    assert_damaged("coldtrail progress 2\n", "progress:1: this is from a newer release");
    assert_damaged("coldtrail progress 1\nsound: loud\n", "progress:2: 'sound: loud'");
    assert_damaged("coldtrail progress 1\n\nlevel a: 0\n", "progress:3: the best time");
    assert_damaged("coldtrail progress 1\nlevel a: 5 unh", "progress:2: 'unh' is not a medal");
    assert_damaged("coldtrail progress 1\nlevel : 5\n", "progress:2: a level's name");
}

TEST(a_worse_run_adds_its_medals_but_not_its_time) {
    Progress progress = parsed(VERSION_1);
    progress_add(&progress, &(Record){"1-first-watch", 2000, 1 << MEDAL_BAITED});
    assert_int_equal(progress.records[0].best_ticks, 1476);
    assert_int_equal(progress.records[0].medals, 7);
    progress_add(&progress, &(Record){"1-first-watch", 1000, 0});
    assert_int_equal(progress.records[0].best_ticks, 1000);
}

TEST(medals_need_a_win_and_each_has_its_exact_limit) {
    Game game = game_start("P..X", "player_health=2");
    assert_int_equal(medals_earned(game.world), 0);
    RUN_UNTIL(&game, INPUT_RIGHT, game.world->outcome == OUTCOME_WON, 100);
    game.level->par_ticks = game.world->tick;
    game.world->stats.baited = 3;
    assert_int_equal(medals_earned(game.world), 7);
    game.level->par_ticks--;
    game.world->stats.baited--;
    game.player->health--;
    assert_int_equal(medals_earned(game.world), 0);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_written_back_as_it_was_read),
        cmocka_unit_test(a_file_that_was_edited_by_hand_reads_the_same),
        cmocka_unit_test(damage_is_named_by_line),
        cmocka_unit_test(a_worse_run_adds_its_medals_but_not_its_time),
        cmocka_unit_test(medals_need_a_win_and_each_has_its_exact_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
