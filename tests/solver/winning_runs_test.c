// The runs in tests/replays/levels are of the levels as shipped, and a person could play them.
#include "support/test.h"

#include "formats/inputs.h"
#include "replay/format/replay.h"
#include "replay/playback/playback.h"
#include "sim/mission/challenge.h"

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

// Plays a run to its end, which must be a win with every heart.
static const World *unhurt_win(Playback *playback, Tally *tally) {
    assert_non_null(playback);
    const World *world = playback_seek(playback, 0);
    Chronicle chronicle = chronicle_create(world);
    for (int32_t tick = 1; tick <= playback_last_tick(playback); tick++) {
        world = playback_seek(playback, tick);
        tally_add(tally, world, chronicle_advance(&chronicle, world));
    }
    chronicle_destroy(&chronicle);
    assert_int_equal(world->outcome, OUTCOME_WON);
    assert_int_equal(world->player.health, world->level->tuning.player_health);
    return world;
}

static void assert_earns_par_alone(Source run, const char *level) {
    Playback *playback = playback_open(run.name, &(Error){0});
    Tally tally = {0};
    const World *world = unhurt_win(playback, &tally);
    if (world->tick > world->level->par_ticks) {
        fail_msg("%s is not won within its par time", level);
    }
    if (challenge_met(&world->level->mission.challenge, &tally)) {
        fail_msg("the challenge of %s is met by a run that was not trying", level);
    }
    playback_destroy(playback);
}

static void assert_meets_challenge(Source run, const char *level) {
    Playback *playback = playback_open(run.name, &(Error){0});
    Tally tally = {0};
    const World *world = unhurt_win(playback, &tally);
    if (!challenge_met(&world->level->mission.challenge, &tally)) {
        fail_msg("the challenge of %s is not met", level);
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

static void for_each_run(const char *folder, void (*check)(Source run, const char *level)) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/tests/replays/%s/%s.replay", SOURCE_DIR, folder,
                 builtin_level_name(index));
        check((Source){.name = path}, builtin_level_name(index));
    }
}

TEST(each_run_holds_its_level_as_shipped) {
    for_each_run("levels", assert_holds_level);
    for_each_run("levels/challenges", assert_holds_level);
}

TEST(each_par_run_wins_unhurt_in_time_and_does_not_meet_the_challenge_by_accident) {
    for_each_run("levels", assert_earns_par_alone);
}

TEST(each_challenge_run_wins_unhurt_and_meets_it) {
    for_each_run("levels/challenges", assert_meets_challenge);
}

TEST(no_run_changes_keys_more_than_five_times_a_second) {
    for_each_run("levels", assert_unhurried);
    for_each_run("levels/challenges", assert_unhurried);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_run_holds_its_level_as_shipped),
        cmocka_unit_test(
            each_par_run_wins_unhurt_in_time_and_does_not_meet_the_challenge_by_accident),
        cmocka_unit_test(each_challenge_run_wins_unhurt_and_meets_it),
        cmocka_unit_test(no_run_changes_keys_more_than_five_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
