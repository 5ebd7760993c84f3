// The play screen and the game loop, driven in this process.
#include <glob.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/file.h"
#include "os/output.h"
#include "replay/check/verify.h"
#include "replay/format/fields.h"
#include "sim/player/bot.h"
#include "support/game.h"
#include "window/driver.h"

#define ARENA                          \
    "name: Arena\nplayer_health: 99\n" \
    "P.....k....\n"                    \
    "...#....E..\n"                    \
    ".E....#....\n"                    \
    "........E.+\n"

static FilePath home_file(const Driver *driver, const char *name, const char *text) {
    FilePath path;
    Error error;
    snprintf(path.text, sizeof path.text, "%s/%s", driver->home, name);
    assert_true(!text || output_save(path.text, &edited_file, span_of(text), &error));
    return path;
}

static void drop(Driver *driver, const char *path) {
    app_send(driver->app, &(Event){.kind = EVENT_DROP, .path = path});
    driver_run(driver, 1);
}

// Holds right for a second of frames, then right and down for another.
static uint64_t hash_after_frames_at(int32_t hertz) {
    Driver driver = driver_start(play_text("P...........\n............\n......E.....\n", NULL));
    const World *world = play_world(driver.app->top);
    driver.app->clock.last = 1 - 0.1 / TICKS_PER_SECOND; // so that no tick falls on a frame's edge
    for (int32_t frame = 1; frame <= hertz; frame++) {
        driver_hold(frame <= hertz / 2 ? INPUT_RIGHT : INPUT_RIGHT | INPUT_DOWN);
        app_frame(driver.app, 1 + (double)frame / hertz);
    }
    assert_int_equal(world->tick, TICKS_PER_SECOND);
    const uint64_t hash = world_hash(world);
    driver_stop(&driver);
    return hash;
}

TEST(the_game_is_the_same_at_30_60_and_144_frames_a_second) {
    const uint64_t hash = hash_after_frames_at(60);
    assert_int_equal(hash_after_frames_at(30), hash);
    assert_int_equal(hash_after_frames_at(144), hash);
}

TEST(a_five_second_stall_is_not_caught_up) {
    Driver driver = driver_start(play_text(ARENA, NULL));
    const World *world = play_world(driver.app->top);
    driver_hold(INPUT_RIGHT);
    app_frame(driver.app, 1);
    app_frame(driver.app, 6);
    assert_int_equal(world->tick, 2);
    app_frame(driver.app, 6.02);
    assert_int_equal(world->tick, 3);
    driver_stop(&driver);
}

TEST(settings_overlays_and_the_inspector_change_nothing_on_any_tick) {
    static const int32_t cosmetic[] = {ACTION_SOUND, ACTION_THEME, ACTION_INSPECT};
    Driver driver = driver_start(play_text(ARENA, NULL));
    const World *world = play_world(driver.app->top);
    Game plain = game_start(ARENA, "alarm=0");
    Wanderer wanderer = {.random = 3};
    uint64_t seed = 1;
    while (world->tick < 600) {
        const Input input = world->tick == 0 ? INPUT_RIGHT : wanderer_input(&wanderer, plain.world);
        game_run(&plain, 1, input);
        if (world->tick % 12 == 0) {
            app_send(driver.app, &(Event){.action = cosmetic[test_random(&seed, 3)]});
            app_draw(driver.app, 0.5F);
        }
        driver_hold(input);
        app_read_input(driver.app);
        for (int32_t frozen = 0; world->tick < plain.world->tick; frozen++) {
            assert_in_range(frozen, 0, 10);
            app_tick(driver.app);
        }
        assert_int_equal(world_hash(world), world_hash(plain.world));
    }
    assert_true(world->player.health < 99); // so the picture shook and froze
    game_end(&plain);
    driver_stop(&driver);
}

TEST(losing_focus_pauses_and_a_paused_game_stands_still) {
    Driver driver = driver_start(play_text(ARENA, NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_D);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    driver_run(&driver, 100);
    assert_title(&driver, "Arena - paused");
    assert_int_equal(world->tick, 1);
    assert_true(driver.app->top->still);
    driver_stop(&driver);
}

TEST(being_caught_shows_the_result_and_one_key_tries_again) {
    Driver driver = driver_start(play_text("name: Trap\nalarm: 1\nplayer_health: 1\nP..E\n", NULL));
    driver_tap(&driver, SDL_SCANCODE_A);
    driver_run(&driver, 300);
    assert_title(&driver, "Trap - caught");
    driver_tap(&driver, SDL_SCANCODE_R);
    assert_title(&driver, "Trap");
    assert_int_equal(play_world(driver.app->top)->player.health, 1);
    assert_int_equal(driver.app->storage.progress.record_count, 0);
    driver_stop(&driver);
}

TEST(a_dropped_map_is_played_and_a_bad_one_leaves_the_game_as_it_was) {
    Driver driver = driver_start(play_text(ARENA, NULL));
    driver_tap(&driver, SDL_SCANCODE_P);
    drop(&driver, home_file(&driver, "ragged.csv", "0,0,0\n0,1\n").text);
    assert_title(&driver, "Arena - paused");
    assert_contains(driver.app->notice.text, "ragged.csv:2:");

    drop(&driver, home_file(&driver, "grid.csv", "0,0,0\n0,1,0\n").text);
    assert_contains(driver.app->top->title, "grid");
    assert_int_equal(play_world(driver.app->top)->level->width, 3);
    assert_null(driver.app->top->below);
    driver_stop(&driver);
}

TEST(a_dropped_replay_is_watched_and_leaving_it_returns_to_the_game) {
    Driver driver = driver_start(play_text(ARENA, NULL));
    driver_tap(&driver, SDL_SCANCODE_P);
    drop(&driver,
         home_file(&driver, "any.name", "coldtrail replay 1\nmap Hall\n| P...\n0 right\nend 30\n")
             .text);
    assert_title(&driver, "Hall - playing");
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_title(&driver, "Arena - paused");
    driver_stop(&driver);
}

TEST(only_the_latest_runs_are_kept_and_no_other_file_is_touched) {
    Driver driver = driver_start(play_text("P..", NULL));
    driver_tap(&driver, SDL_SCANCODE_D);
    home_file(&driver, "coldtrail/runs/my-best.replay", "mine");
    home_file(&driver, "coldtrail/runs/run-0001-map (copy).replay", "mine");
    for (int32_t i = 0; i < MAX_KEPT_RUNS + 4; i++) {
        driver_tap(&driver, SDL_SCANCODE_R);
        driver_tap(&driver, SDL_SCANCODE_R); // an attempt that never began is not a run
        driver_tap(&driver, SDL_SCANCODE_D);
    }
    glob_t found;
    assert_int_equal(glob(home_file(&driver, "coldtrail/runs/*", NULL).text, 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, MAX_KEPT_RUNS + 2);
    assert_contains(found.gl_pathv[2], "run-0006-map.replay");
    assert_contains(found.gl_pathv[MAX_KEPT_RUNS + 1], "run-0025-map.replay");
    globfree(&found);
    driver_stop(&driver);
}

static void do_something(Driver *driver, uint64_t *seed, const char *map) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_W,     SDL_SCANCODE_A,      SDL_SCANCODE_S,      SDL_SCANCODE_D,
        SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P,
        SDL_SCANCODE_R,     SDL_SCANCODE_TAB,    SDL_SCANCODE_COMMA,  SDL_SCANCODE_PERIOD};
    const Canvas *canvas = driver->app->window.canvas;
    const int32_t choice = test_random(seed, 30);
    if (choice == 0) {
        app_send(driver->app, &(Event){.kind = EVENT_DROP, .path = map});
    } else if (choice == 1) {
        app_send(driver->app, &(Event){.kind = EVENT_FOCUS_LOST});
    } else if (choice < 8 && canvas->hotspot_count > 0) {
        const int32_t id = canvas->hotspots[test_random(seed, canvas->hotspot_count)].id;
        app_send(driver->app, &(Event){.action = id == ACTION_FULLSCREEN ? ACTION_NONE : id});
    } else {
        const SDL_Scancode key = keys[test_random(seed, COUNT_OF(keys))];
        driver_key(key, true);
        driver_key(key, test_random(seed, 3) == 0);
    }
}

TEST(whatever_is_pressed_on_whatever_screen_the_runs_verify) {
    Driver driver = driver_start(title_screen());
    const FilePath map = home_file(&driver, "short.txt", "player_health: 1\nP...X\n....E\n");
    uint64_t seed = 1;
    assert_int_equal(chdir(driver.home), 0); // where the lab would save
    for (int32_t i = 0; i < 600; i++) {
        do_something(&driver, &seed, map.text);
        driver_run(&driver, test_random(&seed, 4) == 0 ? 60 : test_random(&seed, 2));
        if (!driver.app->top) {
            app_push(driver.app, title_screen());
        }
    }
    for (Screen *screen = driver.app->top; screen; screen = screen->below) {
        screen->closed = true;
    }
    driver_run(&driver, 1);

    glob_t runs;
    assert_int_equal(glob("coldtrail/runs/*", 0, NULL, &runs), 0);
    for (size_t i = 0; i < runs.gl_pathc; i++) {
        Verdict verdict;
        verify(&verdict, (Source){.name = runs.gl_pathv[i]});
        assert_true(verdict_passed(&verdict));
        verdict_free(&verdict);
    }
    globfree(&runs);
    assert_int_equal(chdir("/"), 0);
    driver_stop(&driver);
}

static void assert_file(const FilePath *path, const char *part) {
    Error error;
    size_t size = 0;
    char *text = file_read(path->text, MEGABYTE, &size, &error);
    assert_contains(text ? text : error.text, part);
    free(text);
}

TEST(damaged_progress_is_set_aside_and_newer_progress_is_left_alone) {
    Driver driver = driver_start(play_text("P..", NULL));
    Storage storage;
    Error error;
    const FilePath first = home_file(&driver, "coldtrail/progress.damaged-1.txt", "earlier damage");
    const FilePath second = home_file(&driver, "coldtrail/progress.damaged-2.txt", NULL);
    const FilePath path = home_file(&driver, "coldtrail/progress.txt", "coldtrail progress 1\nsou");
    assert_false(storage_open(&storage, &error));
    assert_contains(error.text, "progress.txt:2:");
    assert_contains(error.text, "progress.damaged-2.txt");
    assert_true(storage_save(&storage, &error));
    assert_file(&first, "earlier damage");
    assert_file(&second, "1\nsou");
    assert_file(&path, "sound: on");

    home_file(&driver, "coldtrail/progress.txt", "coldtrail progress 3\nvolume: 7\n");
    assert_false(storage_open(&storage, &error));
    assert_contains(error.text, "newer release");
    assert_false(storage_save(&storage, &error));
    assert_file(&path, "volume: 7");
    driver_stop(&driver);
}

TEST(saving_keeps_what_another_window_has_won_and_changed) {
    Driver driver = driver_start(play_text("P..", NULL));
    const FilePath path = home_file(&driver, "coldtrail/progress.txt",
                                    "coldtrail progress 1\nlight: on\nlevel 9-new: 50 par\n");
    for (int32_t presses = 0; presses < 3; presses++) {
        driver_tap(&driver, SDL_SCANCODE_M);
        assert_file(&path, presses % 2 ? "sound: on" : "sound: off");
        assert_file(&path, "light: on");
        assert_file(&path, "level 9-new: 50 par");
    }
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_is_the_same_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(a_five_second_stall_is_not_caught_up),
        cmocka_unit_test(settings_overlays_and_the_inspector_change_nothing_on_any_tick),
        cmocka_unit_test(losing_focus_pauses_and_a_paused_game_stands_still),
        cmocka_unit_test(being_caught_shows_the_result_and_one_key_tries_again),
        cmocka_unit_test(a_dropped_map_is_played_and_a_bad_one_leaves_the_game_as_it_was),
        cmocka_unit_test(a_dropped_replay_is_watched_and_leaving_it_returns_to_the_game),
        cmocka_unit_test(only_the_latest_runs_are_kept_and_no_other_file_is_touched),
        cmocka_unit_test(whatever_is_pressed_on_whatever_screen_the_runs_verify),
        cmocka_unit_test(damaged_progress_is_set_aside_and_newer_progress_is_left_alone),
        cmocka_unit_test(saving_keeps_what_another_window_has_won_and_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
