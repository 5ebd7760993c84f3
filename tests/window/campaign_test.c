// What makes a campaign of the levels: results, assists, shadows, prompts, the list and the ending.
#include "app/screens/navigate.h"
#include "app/screens/play/play.h"
#include "app/screens/play/results.h"
#include "app/shell/settings.h"
#include "base/memory.h"
#include "formats/campaign.h"
#include "os/output.h"
#include "replay/check/verify.h"
#include "window/driver.h"

#define HALL "name: Hall\npar: 60\nchallenge: no dash\nP.......X\n"

static Play *play_of(const Driver *driver) {
    Screen *screen = driver->app->top;
    while (!play_world(screen)) {
        screen = screen->below;
    }
    return (Play *)screen;
}

static const Record *record_of(const Driver *driver) {
    return progress_find(&driver->app->storage.progress, play_of(driver)->stage.id.name);
}

// Runs right, after a first move and a wait, until the result card is up. Returns the game's ticks.
static int32_t win(Driver *driver, int32_t wait, Input more) {
    driver_tap(driver, SDL_SCANCODE_A);
    driver_run(driver, wait);
    driver_hold(INPUT_RIGHT | more);
    driver_run(driver, 500);
    driver_hold(0);
    assert_contains(driver->app->top->title, " - escaped");
    return play_of(driver)->attempt.world->tick;
}

static void retry(Driver *driver) {
    driver_tap(driver, SDL_SCANCODE_R);
}

TEST(a_level_waits_for_the_first_move_and_so_does_a_retry) {
    Driver driver = driver_start(play_text(HALL, NULL));
    for (int32_t tries = 0; tries < 2; tries++) {
        driver_run(&driver, 600);
        assert_int_equal(play_world(driver.app->top)->tick, 0);
        driver_tap(&driver, SDL_SCANCODE_S);
        driver_run(&driver, 9);
        assert_int_equal(play_world(driver.app->top)->tick, 10);
        retry(&driver);
    }
    driver_stop(&driver);
}

TEST(the_best_time_and_each_medal_are_kept_and_the_best_run_is_raced) {
    Driver driver = driver_start(play_text(HALL, NULL));
    const int32_t dashed = win(&driver, 0, INPUT_DASH);
    assert_int_equal(record_of(&driver)->medals, 1 << MEDAL_PAR | 1 << MEDAL_UNHURT);
    assert_null(play_of(&driver)->shadows[SHADOW_BEST].world);
    retry(&driver);
    assert_true(win(&driver, 30, 0) > dashed);
    assert_int_equal(record_of(&driver)->best_ticks, dashed);
    assert_true(record_of(&driver)->medals >> MEDAL_CHALLENGE & 1);

    retry(&driver);
    win(&driver, 30, 0);
    const World *shadow = play_of(&driver)->shadows[SHADOW_BEST].world;
    assert_int_equal(shadow->outcome, OUTCOME_WON);
    assert_int_equal(shadow->tick, dashed);
    driver_stop(&driver);
}

static Screen *play_with(const char *set, PlayOptions options) {
    MapSource source = {0};
    Error error;
    assert_true(map_source_import(&source, "map", span_of(HALL), &error));
    if (set) {
        map_source_add_set(&source, set);
    }
    return play_screen(&source, options, &error);
}

TEST(a_win_is_shared_as_a_code_that_holds_its_run) {
    Driver driver = driver_start(play_text(HALL, NULL));
    const int32_t ticks = win(&driver, 7, 0);
    driver_click(&driver, ANSWER_SHARE);
    driver_tap(&driver, SDL_SCANCODE_RETURN);
    char *code = SDL_GetClipboardText();
    app_send(driver.app, &(Event){.kind = EVENT_DROP, .path = code});
    SDL_free(code);
    win(&driver, 30, 0);
    const World *author = must_have(play_of(&driver)->shadows[SHADOW_AUTHOR].world);
    assert_int_equal(author->outcome, OUTCOME_WON);
    assert_int_equal(author->tick, ticks);
    driver_stop(&driver);
}

static void assert_no_record(Screen *screen, SDL_Scancode first) {
    Driver driver = driver_start(screen);
    driver_tap(&driver, first);
    if (driver.app->top != screen) {
        driver_tap(&driver, SDL_SCANCODE_P);
    }
    win(&driver, 0, 0);
    assert_int_equal(driver.app->storage.progress.record_count, 0);
    driver_stop(&driver);
}

TEST(a_win_with_a_stepped_tick_another_seed_or_other_rules_is_no_record) {
    assert_no_record(play_with(NULL, (PlayOptions){.seed = USUAL_SEED}), SDL_SCANCODE_PERIOD);
    assert_no_record(play_with(NULL, (PlayOptions){.seed = 2}), SDL_SCANCODE_A);
    assert_no_record(play_with("player_speed=9", (PlayOptions){.seed = USUAL_SEED}),
                     SDL_SCANCODE_A);
}

TEST(a_trial_keeps_no_record_and_hands_back_its_run) {
    Inputs run = {0};
    assert_no_record(play_with(NULL, (PlayOptions){USUAL_SEED, .trial = &run}), SDL_SCANCODE_A);
    assert_int_equal(run.count, 3);
    assert_int_equal(inputs_at(&run, run_ticks(&run) - 1), INPUT_RIGHT);
    inputs_free(&run);
}

TEST(at_half_speed_the_same_game_takes_twice_as_long_and_is_marked) {
    Driver driver = driver_start(play_text(HALL, NULL));
    settings_set(driver.app, SETTING_SPEED, 0); // which is held to 50
    driver_hold(INPUT_RIGHT);
    driver_run(&driver, 40);
    assert_int_equal(play_world(driver.app->top)->tick, 20);
    settings_set(driver.app, SETTING_SPEED, FULL_SPEED);
    win(&driver, 0, 0);
    assert_true(record_of(&driver)->assisted);
    retry(&driver);
    win(&driver, 60, 0);
    assert_false(record_of(&driver)->assisted);
    driver_stop(&driver);
}

TEST(extra_hearts_are_marked_and_their_recording_verifies) {
    Driver driver = driver_start(play_text("player_health: 2\n" HALL, NULL));
    settings_set(driver.app, SETTING_EXTRA_HEARTS, 3);
    win(&driver, 0, 0);
    const Attempt *attempt = &play_of(&driver)->attempt;
    assert_int_equal(attempt->world->player.health, 5);
    assert_true(record_of(&driver)->assisted);
    Verdict verdict;
    verify(&verdict, (Source){.name = attempt->file.text});
    assert_true(verdict_passed(&verdict));
    verdict_free(&verdict);

    settings_set(driver.app, SETTING_EXTRA_HEARTS, 0);
    retry(&driver);
    assert_int_equal(attempt->world->player.health, 2);
    driver_stop(&driver);
}

TEST(the_shadow_of_a_run_that_needed_its_extra_hearts_reaches_the_exit_without_them) {
    Driver driver = driver_start(play_text("player_health: 1\nalarm: 1\nP.....E......X\n", NULL));
    settings_set(driver.app, SETTING_EXTRA_HEARTS, 9);
    win(&driver, 0, 0);
    assert_true(play_of(&driver)->attempt.world->player.health < 10);
    settings_set(driver.app, SETTING_EXTRA_HEARTS, 0);
    retry(&driver);
    Play *play = play_of(&driver);
    Shadow shadow = shadow_begin(play->stage.level, USUAL_SEED, &play->best_run, "");
    while (shadow_is_running(&shadow)) {
        shadow_step(&shadow, play->stage.planner);
    }
    assert_int_equal(shadow.world->outcome, OUTCOME_WON);
    shadow_end(&shadow);
    driver_stop(&driver);
}

#define LESSON                                                                            \
    "prompt start: {move} moves.\nprompt chased: Run.\nprompt 30,0: Never reached.\n"     \
    "patrol_speed: 0\nchase_speed: 0\nsight_angle: 360\nsight_range: 4\nlunge_range: 0\n" \
    "X.P....wE......................\n"

TEST(a_prompt_comes_when_it_is_needed_and_once_and_an_urgent_one_slows_the_game) {
    Driver driver = driver_start(play_text(LESSON, NULL));
    const Play *play = play_of(&driver);
    driver_run(&driver, 600);
    assert_string_equal(play->coach.prompt->text, "{move} moves.");
    driver_hold(INPUT_RIGHT);
    while (play->attempt.world->guards[0].state != STATE_CHASE) {
        assert_in_range(play->attempt.world->tick, 0, 600);
        app_read_input(driver.app);
        app_tick(driver.app);
    }
    const int32_t chased_at = play->attempt.world->tick;
    driver_run(&driver, 80);
    assert_string_equal(play->coach.prompt->text, "Run.");
    assert_int_equal(play->attempt.world->tick - chased_at, 20);

    retry(&driver);
    for (int32_t i = 0; i < 300; i++) {
        app_tick(driver.app);
        assert_null(play->coach.prompt);
    }
    assert_int_equal(play->attempt.world->guards[0].state, STATE_CHASE);
    driver_hold(INPUT_LEFT);
    driver_run(&driver, 300);
    assert_false(record_of(&driver)->assisted);

    driver_hold(0);
    app_push(driver.app, play_text(LESSON, NULL));
    driver_run(&driver, 1);
    assert_null(play_of(&driver)->coach.prompt); // it has been won
    driver_stop(&driver);
}

TEST(an_urgent_prompt_does_not_wait_for_a_calm_one_or_for_one_that_is_out_of_date) {
    Driver driver = driver_start(play_text("prompt near: Careful.\nprompt seen: Hide.\n"
                                           "prompt chased: Run.\nnotice_ticks: 10\n"
                                           "route 0: 11,0 1,0\nP..........E.X\n",
                                           NULL));
    const Play *play = play_of(&driver);
    const Guard *guard = &play->attempt.world->guards[0];
    driver_hold(INPUT_RIGHT);
    static const char *const texts[] = {"Hide.", "Run."};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        while (i == 0 ? !guard->sees : guard->state != STATE_CHASE) {
            assert_in_range(play->attempt.world->tick, 0, 600);
            driver_run(&driver, 1);
        }
        driver_run(&driver, 1);
        assert_string_equal(play->coach.prompt->text, texts[i]);
    }
    driver_hold(0);
    driver_stop(&driver);
}

// The player's face is the only pure white.
static int32_t face_pixels(const Driver *driver) {
    const Canvas *canvas = driver->app->window.canvas;
    const uint32_t *pixels = driver_pixels(driver);
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        count += pixels[i] == dark_theme.player;
    }
    return count;
}

TEST(no_prompt_or_pointer_covers_the_player_anywhere_on_the_board) {
    Buffer map = {0};
    buffer_add(&map, "prompt start: A long prompt, of more words than will go on one line of the "
                     "box, however wide the window is.\nPX..............\n");
    for (int32_t row = 0; row < 11; row++) {
        buffer_add(&map, "................\n");
    }
    Driver driver = driver_start(play_text(map.bytes, NULL));
    Play *play = play_of(&driver);
    driver_run(&driver, 1);
    const int32_t whole = face_pixels(&driver);
    assert_true(whole > 0);
    for (int32_t i = 0; i < 36; i++) {
        play->attempt.world->player.at = tile_to_world((Tile){1 + i / 12 * 6, i % 12});
        driver_run(&driver, 2);
        assert_in_range(face_pixels(&driver), whole * 9 / 10, whole * 11 / 10);
    }
    buffer_free(&map);
    driver_stop(&driver);
}

TEST(the_list_opens_at_the_next_level_and_right_goes_through_the_whole_campaign) {
    Driver driver = driver_start(title_screen());
    const Campaign campaign = campaign_builtin();
    Record won = {.best_ticks = 9, .assisted = true};
    SDL_strlcpy(won.level, campaign.levels[0], sizeof won.level);
    progress_add(&driver.app->storage.progress, &won);
    navigate(driver.app, GO_LEVELS, NULL);
    for (int32_t level = 1; level < campaign.level_count; level++) {
        driver_tap(&driver, SDL_SCANCODE_RETURN);
        assert_int_equal(play_of(&driver)->stage.id.builtin, level);
        app_send(driver.app, &(Event){.action = ANSWER_LEAVE});
        driver_tap(&driver, SDL_SCANCODE_RIGHT);
    }
    driver_stop(&driver);
}

static LevelId id_of(const char *text) {
    MapSource source = {.text = span_copy(span_of(text)), .size = strlen(text)};
    const LevelId id = level_id(&source);
    map_source_free(&source);
    return id;
}

TEST(a_level_keeps_its_results_under_a_new_name_but_not_with_new_tiles_or_par) {
    const LevelId id = id_of("name: One\n\nP..X\n");
    assert_string_equal(id.name, id_of("name: Two\nhint: Run.\n\nP..X\n").name);
    assert_string_not_equal(id.name, id_of("name: One\n\nP.X.\n").name);
    assert_string_not_equal(id.name, id_of("name: One\npar: 1\n\nP..X\n").name);
}

TEST(my_levels_survives_a_broken_file_and_plays_a_good_one) {
    Driver driver = driver_start(title_screen());
    Error error;
    const Storage *storage = &driver.app->storage;
    assert_true(output_save(storage_file(storage, "levels", "b.txt").text, &new_file, span_of(HALL),
                            &error));
    assert_true(output_save(storage_file(storage, "levels", "a.txt").text, &new_file,
                            span_of("nmae: x\nP\n"), &error));
    navigate(driver.app, GO_LEVELS, NULL);
    driver_tap(&driver, SDL_SCANCODE_UP);
    driver_tap(&driver, SDL_SCANCODE_RETURN);
    assert_contains(driver.app->notice.text, "a.txt:1:");
    driver_tap(&driver, SDL_SCANCODE_RIGHT);
    driver_tap(&driver, SDL_SCANCODE_RETURN);
    assert_title(&driver, "Hall");
    driver_stop(&driver);
}

TEST(the_list_opens_the_editor_on_a_new_level_or_the_chosen_one) {
    Driver driver = driver_start(title_screen());
    navigate(driver.app, GO_LEVELS, NULL);
    const Screen *list = driver.app->top;
    for (int32_t own = 0; own < 2; own++) {
        app_send(driver.app, own ? &(Event){.action = ACTION_CONFIRM} : &(Event){.symbol = SDLK_e});
        driver_run(&driver, 1);
        assert_contains(driver.app->top->title, "Editor");
        driver_tap(&driver, SDL_SCANCODE_ESCAPE);
        assert_ptr_equal(driver.app->top, list);
        driver_tap(&driver, SDL_SCANCODE_UP);
    }
    driver_stop(&driver);
}

TEST(a_win_leads_to_the_next_level_and_the_last_to_the_ending) {
    Driver driver = driver_start(title_screen());
    const int32_t last = builtin_level_count() - 1;
    navigate(driver.app, GO_FILE, builtin_level_name(last - 1));
    for (int32_t level = last - 1; level <= last; level++) {
        assert_int_equal(play_of(&driver)->stage.id.builtin, level);
        play_of(&driver)->attempt.world->outcome = OUTCOME_WON;
        driver_run(&driver, 60);
        driver_tap(&driver, SDL_SCANCODE_RETURN);
    }
    assert_title(&driver, "The end");
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    assert_title(&driver, "");
    driver_stop(&driver);
}

static void assert_enlarged_and_apart(Driver *driver, float usual) {
    driver_run(driver, 1);
    const Canvas *canvas = driver->app->window.canvas;
    assert_true(canvas->scale > 1.2F * usual);
    for (int32_t i = 0; i < canvas->hotspot_count; i++) {
        const Box box = canvas->hotspots[i].box;
        assert_true(box_contains(canvas_bounds(canvas), box_at(box_inset(box, 1), 1, 1)));
        for (int32_t j = 0; j < i; j++) {
            const Box shared = box_overlap(box, canvas->hotspots[j].box);
            assert_true(shared.w < 1 || shared.h < 1);
        }
    }
}

TEST(larger_text_enlarges_every_screen_and_no_buttons_overlap) {
    Driver driver = driver_start(play_text(HALL, NULL));
    const Canvas *canvas = driver.app->window.canvas;
    const float usual = canvas->scale;
    settings_set(driver.app, SETTING_LARGE_TEXT, 1);
    driver_tap(&driver, SDL_SCANCODE_P);
    assert_enlarged_and_apart(&driver, usual);
    driver_click(&driver, ACTION_RETRY);
    assert_title(&driver, "Hall");
    driver_tap(&driver, SDL_SCANCODE_TAB);
    assert_enlarged_and_apart(&driver, usual);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    assert_enlarged_and_apart(&driver, usual);
    const Destination places[] = {GO_LAB, GO_SHARE, GO_LEVELS, GO_CONTROLS, GO_GUIDE, GO_ENDING};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        navigate(driver.app, places[i], "1");
        assert_enlarged_and_apart(&driver, usual);
    }
    driver_stop(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_waits_for_the_first_move_and_so_does_a_retry),
        cmocka_unit_test(the_best_time_and_each_medal_are_kept_and_the_best_run_is_raced),
        cmocka_unit_test(a_win_is_shared_as_a_code_that_holds_its_run),
        cmocka_unit_test(a_win_with_a_stepped_tick_another_seed_or_other_rules_is_no_record),
        cmocka_unit_test(a_trial_keeps_no_record_and_hands_back_its_run),
        cmocka_unit_test(
            the_shadow_of_a_run_that_needed_its_extra_hearts_reaches_the_exit_without_them),
        cmocka_unit_test(at_half_speed_the_same_game_takes_twice_as_long_and_is_marked),
        cmocka_unit_test(extra_hearts_are_marked_and_their_recording_verifies),
        cmocka_unit_test(
            a_prompt_comes_when_it_is_needed_and_once_and_an_urgent_one_slows_the_game),
        cmocka_unit_test(
            an_urgent_prompt_does_not_wait_for_a_calm_one_or_for_one_that_is_out_of_date),
        cmocka_unit_test(no_prompt_or_pointer_covers_the_player_anywhere_on_the_board),
        cmocka_unit_test(
            the_list_opens_at_the_next_level_and_right_goes_through_the_whole_campaign),
        cmocka_unit_test(a_level_keeps_its_results_under_a_new_name_but_not_with_new_tiles_or_par),
        cmocka_unit_test(my_levels_survives_a_broken_file_and_plays_a_good_one),
        cmocka_unit_test(the_list_opens_the_editor_on_a_new_level_or_the_chosen_one),
        cmocka_unit_test(a_win_leads_to_the_next_level_and_the_last_to_the_ending),
        cmocka_unit_test(larger_text_enlarges_every_screen_and_no_buttons_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
