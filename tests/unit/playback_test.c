#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"
#include "replay/check/verify.h"
#include "replay/playback/recorder.h"
#include "support/game.h"

// A game of random keys, with all that it takes to check a playback of it.
typedef struct Recording {
    Game game;
    Recorder *recorder;
    uint64_t random;
    Input *inputs;    // by the tick at which each was held
    uint64_t *hashes; // by tick
} Recording;

static Recording recording_start(const char *map, uint32_t seed, int32_t ticks, size_t keep) {
    MapSource source = {.guards = 2};
    const Tuning defaults = tuning_defaults();
    Error error;
    map_source_add_set(&source, "player_health=1000");
    map_source_add_set(&source, seed % 2 ? "alarm=1" : "alarm=0");
    assert_true(map_source_read(&source, map, &error));
    Recording recording = {
        .game = game_on(map_parse_game(&source, &defaults, seed, &error), seed),
        .random = seed,
        .inputs = must_alloc(ticks, sizeof(Input)),
        .hashes = must_alloc(ticks + 1, sizeof(uint64_t)),
    };
    recording.recorder = recorder_create(&source, recording.game.world, keep);
    recording.hashes[0] = world_hash(recording.game.world);
    map_source_free(&source);
    return recording;
}

static void recording_run(Recording *recording, int32_t ticks) {
    const World *world = recording->game.world;
    Input input = 0;
    while (ticks-- > 0 && world->outcome == OUTCOME_RUNNING) {
        if (test_random(&recording->random, 20) == 0) {
            input = (Input)test_random(&recording->random, 2 * INPUT_DECOY);
        }
        recording->inputs[world->tick] = input;
        recorder_input(recording->recorder, input);
        game_run(&recording->game, 1, input);
        recorder_state(recording->recorder);
        recording->hashes[world->tick] = world_hash(world);
    }
}

static void recording_end(Recording *recording) {
    recorder_destroy(recording->recorder);
    game_end(&recording->game);
    free(recording->inputs);
    free(recording->hashes);
}

TEST(a_world_rebuilt_at_any_tick_continues_identically) {
    enum { TICKS = 600, ONWARD = 10 };
    for (int32_t level = 0; level < builtin_level_count(); level++) {
        Recording recording =
            recording_start(builtin_level_name(level), (uint32_t)level, TICKS, KEEP_HISTORY);
        recording_run(&recording, TICKS);
        Playback *history = recorder_history(recording.recorder);
        const int32_t last = playback_last_tick(history);
        assert_int_equal(last, recording.game.world->tick);

        World *world = recording.game.world;
        for (int32_t tick = 0; tick <= last; tick++) {
            world_copy(world, playback_seek(history, tick));
            assert_int_equal(world_hash(world), recording.hashes[tick]);
            while (world->tick < last && (tick % 100 == 0 || world->tick < tick + ONWARD)) {
                game_run(&recording.game, 1, recording.inputs[world->tick]);
            }
            assert_int_equal(world_hash(world), recording.hashes[world->tick]);
        }
        recording_end(&recording);
    }
}

TEST(seeking_either_way_while_the_game_goes_on_equals_playing_straight_there) {
    enum { ROUNDS = 40, TICKS = 500 }; // long enough for the keyframes to be thinned twice
    Recording recording = recording_start("1", 1, ROUNDS * TICKS, KEEP_HISTORY);
    uint64_t seed = 5;
    for (int32_t round = 0; round < ROUNDS; round++) {
        Playback *history = recorder_history(recording.recorder);
        const int32_t last = playback_last_tick(history);
        recording_run(&recording, TICKS); // which moves the text under the history
        for (int32_t i = 0; i < 20; i++) {
            const int32_t tick = test_random(&seed, last + 1);
            assert_int_equal(world_hash(playback_seek(history, tick)), recording.hashes[tick]);
        }
        assert_int_equal(playback_seek(history, INT32_MAX)->tick, last);
        assert_int_equal(playback_seek(history, -1)->tick, 0);
        assert_false(playback_cut_short(history));
    }
    recording_end(&recording);
}

TEST(a_long_game_keeps_only_its_latest_history) {
    enum { ROUNDS = 60, TICKS = 150, KEEP = 20000 };
    Recording recording = recording_start("1", 1, ROUNDS * TICKS, KEEP);
    uint64_t seed = 8;
    for (int32_t round = 0; round < ROUNDS; round++) {
        recording_run(&recording, TICKS);
        if (round % 20 < 12) {
            continue; // so that the history is cut both behind and ahead of what has been read
        }
        Playback *history = recorder_history(recording.recorder);
        const int32_t first = playback_first_tick(history), last = playback_last_tick(history);
        assert_int_equal(last, recording.game.world->tick);
        assert_in_range(last - first, 50, 1500);
        assert_int_equal(playback_seek(history, 0)->tick, first);
        for (int32_t i = 0; i < 20; i++) {
            const int32_t tick = first + test_random(&seed, last - first + 1);
            assert_int_equal(world_hash(playback_seek(history, tick)), recording.hashes[tick]);
        }
        int32_t count = 0;
        const TimelineMark *marks = playback_marks(history, &count);
        assert_true(count == 0 || marks[0].tick > first);
    }
    Error error;
    assert_false(recorder_add_file(recording.recorder, "late.replay", &error));
    recording_end(&recording);
}

TEST(a_limited_file_is_a_whole_replay_of_the_start_of_the_game) {
    enum { TICKS = 2000, LIMIT = 20000 };
    const char *path = "limited.replay";
    Recording recording = recording_start("1", 1, TICKS, KEEP_NOTHING);
    Error error;
    assert_true(recorder_add_limited_file(recording.recorder, path, LIMIT, &error));
    recording_run(&recording, TICKS);
    assert_true(recorder_finish(recording.recorder, &error));
    assert_in_range(file_stamp(path).size, LIMIT, LIMIT + 2000);
    Verdict verdict;
    verify(&verdict, (Source){.name = path});
    assert_true(verdict_passed(&verdict));
    assert_in_range(verdict.ticks, 50, TICKS - 1);
    verdict_free(&verdict);
    remove(path);
    recording_end(&recording);
}

static Playback *open_scenario(const char *name) {
    char path[512];
    Error error;
    snprintf(path, sizeof path, "%s/tests/replays/%s.replay", SOURCE_DIR, name);
    Playback *playback = playback_open(path, &error);
    assert_non_null(playback);
    return playback;
}

TEST(logs_and_marks_tell_what_happened) {
    Playback *playback = open_scenario("key-carrier");
    int32_t count = 0;
    const TimelineMark *marks = playback_marks(playback, &count);
    static const TickEventKind story[] = {TICK_HURT, TICK_STATE, TICK_HURT, TICK_KEY};
    assert_int_equal(count, COUNT_OF(story));
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(marks[i].kind, story[i]);
    }
    playback_seek(playback, INT32_MAX);
    playback_seek(playback, marks[1].tick);
    const TickEvent *recent = playback_logs(playback)[0].recent;
    assert_int_equal(recent[0].plan.reason, REPLAN_NEW_GOAL);
    assert_int_equal(recent[1].to, STATE_FLEE);
    assert_int_equal(recent[1].tick, marks[1].tick);
    playback_destroy(playback);
}

static Playback *open_text(const char *text, Error *error) {
    return playback_open_memory("old", text, strlen(text), error);
}

TEST(an_old_replay_plays_with_its_own_defaults_and_fields_and_runs_no_rules) {
    Error error;
    Playback *playback = open_text("coldtrail replay 1\n"
                                   "set gravity=9 sight_angle=45\n"
                                   "map\n"
                                   "| wind: 3\n"
                                   "| E#.P\n"
                                   "defaults sight_range=2 fog=1\n"
                                   "fields player at\n"
                                   "fields guard at mood\n"
                                   "expect guard 0 mood=grim\n"
                                   "@0 player at=3.5,0.5\n"
                                   "@0 guard 0 mood=grim at=0.5,0.5;\n"
                                   "@1 guard 0 at=0.75,0.5;\n"
                                   "@4;\n"
                                   "end 4\n",
                                   &error);
    assert_non_null(playback);
    const World *world = playback_seek(playback, 4);
    assert_on_tile(world->guards[0].at, 1, 0); // in the wall, as recorded
    assert_int_equal(world->level->tuning.sight_range, 2 * TILE_UNITS);
    assert_int_equal(world->level->tuning.sight_angle, 45);
    assert_int_equal(world->player.health, tuning_defaults().player_health);
    playback_destroy(playback);
}

TEST(a_scenario_with_no_state_is_run) {
    Error error;
    Playback *playback = open_text("coldtrail replay 1\nmap\n|P..\n0 right\nend 12", &error);
    assert_non_null(playback);
    assert_on_tile(playback_seek(playback, 99)->player.at, 1, 0);
    assert_int_equal(playback_last_tick(playback), 12);
    playback_destroy(playback);
}

static char *read_scenario(size_t *size) {
    Error error;
    return must_have(
        file_read(SOURCE_DIR "/tests/replays/chase-to-flee.replay", MEGABYTE, size, &error));
}

TEST(a_replay_cut_at_any_byte_never_passes_and_plays_up_to_its_last_whole_tick) {
    size_t size;
    char *text = read_scenario(&size);
    Playback *whole = open_scenario("chase-to-flee");
    int32_t whole_tick = -1;
    for (size_t cut = 0, line = 0; cut < size - 1; cut++) {
        line = cut > 0 && text[cut - 1] == '\n' ? cut : line;
        if (text[line] == '@' && text[cut - 1] == ';') {
            whole_tick = (int32_t)strtol(text + line + 1, NULL, 10);
        }
        Verdict verdict;
        verify(&verdict, (Source){"cut", {text, cut}});
        assert_false(verdict_passed(&verdict));
        verdict_free(&verdict);

        Error error;
        Playback *playback = playback_open_memory("cut", text, cut, &error);
        assert_int_equal(playback ? playback_last_tick(playback) : -1, whole_tick);
        if (playback) {
            assert_int_equal(world_hash(playback_seek(playback, whole_tick)),
                             world_hash(playback_seek(whole, whole_tick)));
        }
        playback_destroy(playback);
    }
    playback_destroy(whole);
    free(text);
}

static void assert_in_bounds(const World *world) {
    const Grid *grid = world->level->grid;
    assert_true(grid_contains(grid, world_to_tile(world->player.at)));
    assert_in_range(world->player.taking + 1, 0, world->key_count);
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        const Route *route = &guard->plan.route;
        assert_true(grid_contains(grid, world_to_tile(guard->at)));
        assert_true(grid_contains(grid, world_to_tile(guard->plan.ghost)));
        assert_true(grid_contains(grid, guard->plan.goal));
        assert_in_range(guard->heading, 0, 359);
        assert_in_range(route->waypoint, 0, route->length);
        for (int32_t k = 0; k < route->length; k++) {
            assert_true(grid_contains(grid, route->tiles[k]));
        }
    }
}

TEST(a_damaged_replay_is_refused_by_line_or_stays_in_range) {
    size_t size;
    char *text = read_scenario(&size);
    const size_t state = (size_t)(strstr(text, "@0") - text);
    uint64_t seed = 3;
    int32_t refused = 0;
    for (int32_t round = 0; round < 2000; round++) {
        char *damaged = text + state + test_random(&seed, (int32_t)(size - state));
        const char was = *damaged;
        *damaged = "0123456789-+.,;= \nRU"[test_random(&seed, 20)];
        Error error;
        Playback *playback = playback_open_memory("bad", text, size, &error);
        for (int32_t tick = 0; playback && tick <= playback_last_tick(playback); tick++) {
            assert_in_bounds(playback_seek(playback, tick));
        }
        assert_true(playback || strtol(error.text + strlen("bad:"), NULL, 10) > 0);
        refused += !playback;
        playback_destroy(playback);
        *damaged = was;
    }
    assert_in_range(refused, 1000, 1999);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_rebuilt_at_any_tick_continues_identically),
        cmocka_unit_test(seeking_either_way_while_the_game_goes_on_equals_playing_straight_there),
        cmocka_unit_test(a_long_game_keeps_only_its_latest_history),
        cmocka_unit_test(a_limited_file_is_a_whole_replay_of_the_start_of_the_game),
        cmocka_unit_test(logs_and_marks_tell_what_happened),
        cmocka_unit_test(an_old_replay_plays_with_its_own_defaults_and_fields_and_runs_no_rules),
        cmocka_unit_test(a_scenario_with_no_state_is_run),
        cmocka_unit_test(a_replay_cut_at_any_byte_never_passes_and_plays_up_to_its_last_whole_tick),
        cmocka_unit_test(a_damaged_replay_is_refused_by_line_or_stays_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
