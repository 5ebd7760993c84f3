// The inspector in a live game, and the watch screen.
#include "app/lab/lab_ui.h"
#include "app/screens/play/cards.h"
#include "app/screens/watch.h"
#include "base/memory.h"
#include "replay/check/verify.h"
#include "support/game.h"
#include "window/labs.h"

#define REPLAY SOURCE_DIR "/tests/replays/patrol-to-chase-sight.replay"
#define YARD                              \
    "name: Yard\nalarm: 1\nchase_speed: " \
    "2\nE....#......\n.....#......\n...........P\nE....#......\n"

static Driver start_watching(int32_t tick) {
    Driver driver = driver_start(watch_file(REPLAY, tick));
    driver_run(&driver, 0);
    return driver;
}

static int32_t tick_shown(const Driver *driver) {
    int64_t tick = -1;
    const char *words = strstr(driver->app->top->title, " - tick ");
    assert_true(words && number_parse(span_of(words + 8), &tick));
    return (int32_t)tick;
}

static const Lab *lab_shown(const Driver *driver) {
    assert_contains(driver->app->top->title, "Lab - ");
    return ((const LabScreen *)driver->app->top)->lab;
}

TEST(inspecting_stepping_and_rewinding_leave_a_recorded_game_verifiable) {
    char path[64];
    Driver driver = driver_start(play_text(YARD, path));
    snprintf(path, sizeof path, "%s/run.replay", driver.home);
    const World *world = play_world(driver.app->top);
    driver_hold(INPUT_UP);
    driver_run(&driver, 29);
    driver_tap(&driver, SDL_SCANCODE_TAB);
    driver_tap(&driver, SDL_SCANCODE_P);
    const uint64_t hash = world_hash(world);
    for (int32_t i = 0; i < 10; i++) {
        driver_tap(&driver, SDL_SCANCODE_COMMA);
    }
    assert_int_equal(tick_shown(&driver), 20);

    driver_tap(&driver, SDL_SCANCODE_RETURN);
    driver_tap(&driver, SDL_SCANCODE_END);
    assert_true(lab_agrees_with_guard(lab_shown(&driver), 0));
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    driver_tap(&driver, SDL_SCANCODE_END);
    assert_int_equal(world_hash(world), hash);

    const Vec before = world->player.at;
    driver_hold(INPUT_LEFT);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    assert_int_equal(world->tick, 32);
    assert_int_equal(world->player.at.x, before.x - 2 * world->level->tuning.player_speed);

    driver_tap(&driver, SDL_SCANCODE_HOME);
    driver_tap(&driver, SDL_SCANCODE_P); // resumes from the live tick, not the one in view
    driver_run(&driver, 40);
    assert_int_equal(world->tick, 73);
    const uint64_t last = world_hash(world);
    app_send(driver.app, &(Event){.kind = EVENT_CLOSE});

    Verdict verdict;
    verify(&verdict, (Source){.name = path});
    assert_int_equal(verdict.result, RESULT_PASSED);
    verdict_free(&verdict);
    Error error;
    Playback *playback = must_have(playback_open(path, &error));
    assert_int_equal(world_hash(playback_seek(playback, INT32_MAX)), last);
    playback_destroy(playback);
    driver_stop(&driver);
}

TEST(a_click_chooses_the_guard_whose_search_enter_opens) {
    Driver driver = driver_start(play_text(YARD, NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_TAB);
    driver_tap(&driver, SDL_SCANCODE_RETURN); // before any plan
    assert_title(&driver, "Yard");
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    const Canvas *canvas = driver.app->window.canvas;
    const Camera camera =
        camera_follow(canvas, scene_layout(canvas, true).board, world->level, (Vec){0});
    for (int32_t guard = 0; guard < 2; guard++) {
        driver_button(&driver, camera_point(&camera, world->guards[guard].at), true);
        driver_click(&driver, ACTION_CONFIRM);
        assert_int_equal(lab_shown(&driver)->witness.guard, guard);
        driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    }
    driver_stop(&driver);
}

static uint64_t picture_sum(const Driver *driver) {
    const Canvas *canvas = driver->app->window.canvas;
    const uint32_t *pixels = driver_pixels(driver);
    uint64_t sum = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        sum += pixels[i];
    }
    return sum;
}

TEST(f_turns_to_the_fields_and_back) {
    Driver driver = start_watching(30);
    driver_tap(&driver, SDL_SCANCODE_TAB);
    const uint64_t diagram = picture_sum(&driver);
    driver_tap(&driver, SDL_SCANCODE_F);
    assert_int_not_equal(picture_sum(&driver), diagram);
    driver_tap(&driver, SDL_SCANCODE_F);
    assert_int_equal(picture_sum(&driver), diagram);
    driver_stop(&driver);
}

TEST(a_level_without_guards_is_inspected_and_its_finished_run_watched) {
    Driver driver = driver_start(play_text("name: Dash\nPX\n", NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_TAB);
    driver_tap(&driver, SDL_SCANCODE_RIGHTBRACKET);
    driver_hold(INPUT_RIGHT);
    for (int32_t i = 0; i < 20; i++) {
        driver_tap(&driver, SDL_SCANCODE_PERIOD);
    }
    assert_int_equal(world->outcome, OUTCOME_WON);
    assert_int_equal(tick_shown(&driver), world->tick);
    driver_tap(&driver, SDL_SCANCODE_P);
    driver_run(&driver, 100);
    driver_click(&driver, ANSWER_WATCH);
    assert_title(&driver, "Dash - playing");
    driver_run(&driver, 100);
    assert_int_equal(tick_shown(&driver), world->tick);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_title(&driver, "Dash - escaped");
    driver_stop(&driver);
}

TEST(a_controller_plays_pauses_steps_changes_speed_and_leaves) {
    Driver driver = start_watching(10);
    driver_run(&driver, 5);
    assert_int_equal(tick_shown(&driver), 10);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(tick_shown(&driver), 9);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_A);
    driver_run(&driver, 4);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_run(&driver, 4);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(tick_shown(&driver), 9 + 4 * 2 + 4 / 2);
    assert_true(driver.app->top->still);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(tick_shown(&driver), 0);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_B);
    assert_null(driver.app->top);
    driver_stop(&driver);
}

TEST(the_timeline_is_dragged_and_shift_leaps_to_its_marks) {
    Error error;
    int32_t count = 0;
    Playback *playback = must_have(playback_open(REPLAY, &error));
    const int32_t last = playback_last_tick(playback);
    const int32_t first_mark = playback_marks(playback, &count)[0].tick;
    playback_destroy(playback);

    Driver driver = start_watching(-1);
    driver_click(&driver, TRANSPORT_SLIDE);
    assert_in_range(tick_shown(&driver), last / 2 - 1, last / 2 + 1);
    const Point middle = driver.app->window.canvas->pointer;
    driver_button(&driver, middle, true);
    move_pointer(&driver, (Point){5000, 0});
    driver_button(&driver, middle, false);
    move_pointer(&driver, (Point){0, 0}); // no longer held
    driver_run(&driver, 1);
    assert_int_equal(tick_shown(&driver), last);

    driver_tap(&driver, SDL_SCANCODE_HOME);
    app_send(driver.app, &(Event){.action = ACTION_RIGHT, .shift = true});
    driver_run(&driver, 1);
    assert_int_equal(tick_shown(&driver), first_mark);
    driver_stop(&driver);
}

TEST(the_slider_spans_only_what_a_long_game_still_remembers) {
    MapSource source = {0};
    Error error;
    assert_true(map_source_read(&source, "1", &error));
    Game game = game_load("1", 1);
    Recorder *recorder = recorder_create(&source, game.world, 2048);
    for (int32_t i = 0; i < 6000; i++) {
        recorder_input(recorder, 0);
        game_run(&game, 1, 0);
        recorder_state(recorder);
    }
    Playback *history = recorder_history(recorder);
    const int32_t first = playback_first_tick(history), last = playback_last_tick(history);
    assert_in_range(first, 100, last - 100);

    Driver driver = driver_start(watch_screen(history, "long"));
    driver_run(&driver, 0);
    driver_click(&driver, TRANSPORT_SLIDE);
    const int32_t middle = (first + last) / 2, slack = (last - first) / 100 + 1;
    assert_in_range(tick_shown(&driver), middle - slack, middle + slack);
    driver_tap(&driver, SDL_SCANCODE_HOME);
    assert_int_equal(tick_shown(&driver), first);
    driver_stop(&driver);
    recorder_destroy(recorder);
    game_end(&game);
    map_source_free(&source);
}

TEST(a_replay_dropped_on_the_window_is_watched) {
    Driver driver = driver_start(title_screen());
    app_send(driver.app, &(Event){.kind = EVENT_DROP, .path = REPLAY});
    driver_run(&driver, 1);
    assert_contains(driver.app->top->title, " - playing");
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inspecting_stepping_and_rewinding_leave_a_recorded_game_verifiable),
        cmocka_unit_test(a_click_chooses_the_guard_whose_search_enter_opens),
        cmocka_unit_test(f_turns_to_the_fields_and_back),
        cmocka_unit_test(a_level_without_guards_is_inspected_and_its_finished_run_watched),
        cmocka_unit_test(a_controller_plays_pauses_steps_changes_speed_and_leaves),
        cmocka_unit_test(the_timeline_is_dragged_and_shift_leaps_to_its_marks),
        cmocka_unit_test(the_slider_spans_only_what_a_long_game_still_remembers),
        cmocka_unit_test(a_replay_dropped_on_the_window_is_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
