// The runs in tests/replays/levels are of the levels as shipped, and a person could play them.
#include "support/test.h"

#include "formats/inputs.h"
#include "replay/format/replay.h"
#include "replay/playback/playback.h"

enum { SHORTEST_HOLD = TICKS_PER_SECOND / 5 };

static void assert_holds_level(Source run, const char *level) {
    Error error = {0};
    Replay replay;
    MapSource shipped = {0};
    assert_true(replay_read(&replay, run, &error));
    assert_true(map_source_read(&shipped, level, &error));
    assert_string_equal(replay.map.text, shipped.text);
    assert_int_equal(replay.map.set_count, 0);
    assert_int_equal(replay.seed, 1);
    map_source_free(&shipped);
    replay_free(&replay);
}

static void assert_earns_par(Source run, const char *level) {
    Error error = {0};
    Playback *playback = playback_open(run.name, &error);
    assert_non_null(playback);
    const World *world = playback_seek(playback, playback_last_tick(playback));
    if (world->outcome != OUTCOME_WON || world->tick > world->level->par_ticks) {
        fail_msg("%s is not won within its par time", level);
    }
    playback_destroy(playback);
}

static void assert_unhurried(Source run, const char *level) {
    Error error = {0};
    Stream stream;
    int32_t last = -SHORTEST_HOLD;
    assert_true(stream_open(&stream, run, &error));
    while (stream_next_of(&stream, LINE_INPUT)) {
        InputChange change;
        assert_true(input_change_parse(stream.text, &change, &error));
        if (change.tick - last < SHORTEST_HOLD) {
            fail_msg("%s needs quick fingers at tick %d", level, change.tick);
        }
        last = change.tick;
    }
    assert_true(last > 0);
    stream_close(&stream);
}

static void for_each_run(void (*check)(Source run, const char *level)) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/tests/replays/levels/%s.replay", SOURCE_DIR,
                 builtin_level_name(index));
        check((Source){.name = path}, builtin_level_name(index));
    }
}

TEST(each_run_holds_its_level_as_shipped) {
    for_each_run(assert_holds_level);
}

TEST(each_run_wins_within_the_par_time) {
    for_each_run(assert_earns_par);
}

TEST(no_run_changes_keys_more_than_five_times_a_second) {
    for_each_run(assert_unhurried);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_run_holds_its_level_as_shipped),
        cmocka_unit_test(each_run_wins_within_the_par_time),
        cmocka_unit_test(no_run_changes_keys_more_than_five_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
