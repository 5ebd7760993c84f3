// Keys, the mouse and a virtual controller, on a desktop made to look French and HiDPI.
#include "app/screens/navigate.h"
#include "app/screens/play/cards.h"
#include "base/memory.h"
#include "view/camera.h"
#include "window/driver.h"

#define ROOM "name: Room\n.....\n..P..\n.....\n"

typedef enum Keyboard { FRENCH, GERMAN, RUSSIAN, GREEK } Keyboard;
static Keyboard layout;

// These two stand in for SDL's, whose dummy display has one layout and one pixel density.
SDL_Keycode SDLCALL SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    static const SDL_Keycode layouts[][SDL_NUM_SCANCODES] = {
        [FRENCH] = {[SDL_SCANCODE_W] = 'z',
                    [SDL_SCANCODE_Z] = 'w',
                    [SDL_SCANCODE_A] = 'q',
                    [SDL_SCANCODE_S] = 's',
                    [SDL_SCANCODE_D] = 'd',
                    [SDL_SCANCODE_1] = '&'},
        [GERMAN] =
            {[SDL_SCANCODE_Y] = 'z', [SDL_SCANCODE_RIGHTBRACKET] = '+', [SDL_SCANCODE_SLASH] = '-'},
        [RUSSIAN] = {[SDL_SCANCODE_S] = u'ы', [SDL_SCANCODE_Z] = u'я', [SDL_SCANCODE_F] = u'а'},
        [GREEK] = {[SDL_SCANCODE_S] = u'σ', [SDL_SCANCODE_Z] = u'ζ', [SDL_SCANCODE_F] = u'φ'}};
    const SDL_Keycode local = layouts[layout][scancode];
    return local ? local : SDL_SCANCODE_TO_KEYCODE(scancode);
}

void SDLCALL SDL_GetWindowSize(SDL_Window *window, int *w, int *h) {
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), w, h);
    *w /= 2;
    *h /= 2;
}

static Vec walked(const World *world) {
    return vec_sub(world->player.at, tile_to_world(world->level->player));
}

TEST(keys_work_by_their_place_and_help_shows_the_local_letters) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_Z); // prints w
    assert_int_equal(walked(world).y, 0);
    driver_tap(&driver, SDL_SCANCODE_W); // prints z
    assert_true(walked(world).y < 0);
    assert_string_equal(controls_label(&driver.app->controls, ACTION_UP).text, "ZQSD");
    driver_stop(&driver);
}

static SDL_Keycode symbol_in(Driver *driver, Keyboard which, SDL_Scancode key) {
    const SDL_Event raw = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = KMOD_LCTRL}}};
    Event event;
    layout = which;
    assert_true(controls_read(&driver->app->controls, &driver->app->window, &raw, &event));
    layout = FRENCH;
    return event.symbol;
}

TEST(shortcuts_go_by_the_letter_on_the_key_or_else_by_the_latin_one_in_its_place) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    for (Keyboard which = RUSSIAN; which <= GREEK; which++) {
        assert_int_equal(symbol_in(&driver, which, SDL_SCANCODE_S), 's');
        assert_int_equal(symbol_in(&driver, which, SDL_SCANCODE_Z), 'z');
        assert_int_equal(symbol_in(&driver, which, SDL_SCANCODE_F), 'f');
        assert_int_equal(symbol_in(&driver, which, SDL_SCANCODE_RIGHTBRACKET), ']');
    }
    assert_int_equal(symbol_in(&driver, GERMAN, SDL_SCANCODE_RIGHTBRACKET), '+');
    assert_int_equal(symbol_in(&driver, GERMAN, SDL_SCANCODE_SLASH), '-');
    assert_int_equal(symbol_in(&driver, GERMAN, SDL_SCANCODE_Y), 'z');
    assert_int_equal(symbol_in(&driver, FRENCH, SDL_SCANCODE_W), 'z');
    assert_int_equal(symbol_in(&driver, FRENCH, SDL_SCANCODE_1), '1');
    assert_int_equal(symbol_in(&driver, FRENCH, SDL_SCANCODE_KP_PLUS), '+');
    driver_stop(&driver);
}

TEST(a_tap_between_two_ticks_counts_for_one_tick) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_RIGHT);
    driver_run(&driver, 5);
    assert_int_equal(walked(world).x, world->level->tuning.player_speed);
    driver_stop(&driver);
}

TEST(letting_go_of_one_of_two_keys_for_a_direction_keeps_it_held) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    driver_key(SDL_SCANCODE_D, true);
    driver_tap(&driver, SDL_SCANCODE_RIGHT);
    driver_run(&driver, 4);
    assert_int_equal(walked(world).x, 5 * world->level->tuning.player_speed);
    driver_stop(&driver);
}

static void repeat_key(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym.scancode = key}});
}

TEST(the_press_that_resumes_is_not_also_a_dash) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    driver_tap(&driver, SDL_SCANCODE_P);
    driver_key(SDL_SCANCODE_SPACE, true);
    driver_run(&driver, 1);
    repeat_key(SDL_SCANCODE_SPACE);
    driver_run(&driver, 60);
    assert_title(&driver, "Room");
    assert_int_equal(world->player.dash_until, 0);
    driver_stop(&driver);
}

TEST(the_key_that_won_the_level_does_not_move_the_menu) {
    Driver driver = driver_start(play_text("name: Short\nP.X\n", NULL));
    driver_key(SDL_SCANCODE_D, true);
    driver_run(&driver, 100);
    assert_title(&driver, "Short - escaped");
    repeat_key(SDL_SCANCODE_D);
    driver_tap(&driver, SDL_SCANCODE_RETURN); // "Retry" is first
    assert_title(&driver, "Short");
    driver_stop(&driver);
}

TEST(on_hidpi_and_after_a_resize_a_click_lands_on_the_tile_under_the_pointer) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    App *app = driver.app;
    const Level *level = play_world(app->top)->level;
    static const Tile sizes[] = {{1280, 960}, {1700, 700}};
    for (const Tile *size = sizes; size < sizes + 2; size++) {
        SDL_SetWindowSize(app->window.handle, size->x, size->y);
        driver_run(&driver, 1);
        const Canvas *canvas = app->window.canvas;
        assert_int_equal(canvas->width, size->x);
        assert_int_equal(app->window.width, size->x / 2);

        // The player's is the only white on the board: click the first such pixel.
        int32_t pixel = canvas->width * canvas->height / 4;
        while (driver_pixels(&driver)[pixel] != dark_theme.player) {
            assert_in_range(++pixel, 0, canvas->width * canvas->height - 1);
        }
        const SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                            .state = SDL_PRESSED,
                                            .x = pixel % canvas->width / 2,
                                            .y = pixel / canvas->width / 2}};
        Event event;
        assert_true(controls_read(&app->controls, &app->window, &click, &event));
        const Camera camera =
            camera_follow(canvas, scene_layout(canvas, false).board, level, (Vec){0});
        assert_true(tile_equal(camera_tile_at(&camera, event.at), level->player));
    }
    driver_stop(&driver);
}

TEST(the_mouse_works_the_menus) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    driver_run(&driver, 1);
    driver_click(&driver, ACTION_PAUSE);
    assert_title(&driver, "Room - paused");
    driver_click(&driver, ANSWER_LEAVE);
    assert_title(&driver, "");
    driver_stop(&driver);
}

static SDL_Joystick *plug_in(Driver *driver) {
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    assert_true(index >= 0);
    driver_run(driver, 1);
    return must_have(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)));
}

static void unplug_last(Driver *driver) {
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    driver_run(driver, 1);
}

static void push(Driver *driver, SDL_Joystick *pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    driver_run(driver, 1);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    driver_run(driver, 1);
}

static void tilt(Driver *driver, SDL_Joystick *pad, Sint16 x, Sint16 y, int32_t ticks) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
    driver_run(driver, ticks);
}

TEST(a_controller_plugged_in_late_plays_a_level_and_works_every_menu) {
    Driver driver = driver_start(play_text("name: Run\nP.......\n.......X\n", NULL));
    const World *world = play_world(driver.app->top);
    SDL_Joystick *pad = plug_in(&driver);

    tilt(&driver, pad, 6000, 6000, 5); // drift
    assert_true(vec_equal(walked(world), (Vec){0, 0}));
    tilt(&driver, pad, 30000, 5000, 5);
    assert_true(vec_equal(walked(world), (Vec){5 * world->level->tuning.player_speed, 0}));
    push(&driver, pad, SDL_CONTROLLER_BUTTON_A);
    assert_true(world->player.dash_until > 0);
    assert_string_equal(controls_label(&driver.app->controls, ACTION_DASH).text, "A");

    push(&driver, pad, SDL_CONTROLLER_BUTTON_START);
    assert_title(&driver, "Run - paused");
    push(&driver, pad, SDL_CONTROLLER_BUTTON_B);
    tilt(&driver, pad, 22000, 22000, 300);
    assert_title(&driver, "Run - escaped");
    tilt(&driver, pad, 0, 0, 1);
    push(&driver, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT); // round to "Leave"
    push(&driver, pad, SDL_CONTROLLER_BUTTON_A);
    assert_title(&driver, "");
    tilt(&driver, pad, 0, 30000, 1);
    push(&driver, pad, SDL_CONTROLLER_BUTTON_A);
    assert_title(&driver, "Levels");
    unplug_last(&driver);
    driver_stop(&driver);
}

TEST(unplugging_the_controller_pauses_and_lets_go_of_its_stick) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    tilt(&driver, plug_in(&driver), 30000, 0, 2);
    const int32_t before = walked(world).x;
    unplug_last(&driver);
    assert_title(&driver, "Room - paused");
    driver_tap(&driver, SDL_SCANCODE_P);
    driver_run(&driver, 5);
    assert_true(before > 0);
    assert_int_equal(walked(world).x, before);
    driver_stop(&driver);
}

TEST(an_idle_controller_has_no_effect_however_it_drifts_or_when_it_is_unplugged) {
    Driver driver =
        driver_start(play_text("name: Hall\nP...............\n................\n", NULL));
    const World *world = play_world(driver.app->top);
    SDL_Joystick *pad = plug_in(&driver);
    SDL_Joystick *idle = plug_in(&driver);
    uint64_t seed = 1;
    tilt(&driver, idle, 0, 15000, 3);
    assert_true(vec_equal(walked(world), (Vec){0, 0}));

    tilt(&driver, pad, 30000, 0, 1);
    for (int32_t i = 0; i < 40; i++) {
        tilt(&driver, idle, (Sint16)(test_random(&seed, 30000) - 15000),
             (Sint16)(test_random(&seed, 30000) - 15000), 1);
    }
    unplug_last(&driver);
    assert_title(&driver, "Hall");
    assert_true(vec_equal(walked(world), (Vec){42 * world->level->tuning.player_speed, 0}));
    unplug_last(&driver);
    driver_stop(&driver);
}

TEST(a_second_controller_takes_over_when_it_is_used) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    tilt(&driver, plug_in(&driver), 30000, 0, 2);
    SDL_Joystick *second = plug_in(&driver);
    tilt(&driver, second, 0, 30000, 2);
    const int32_t speed = world->level->tuning.player_speed;
    assert_true(vec_equal(walked(world), (Vec){3 * speed, 2 * speed}));
    unplug_last(&driver);
    unplug_last(&driver);
    driver_stop(&driver);
}

// Opens the controls over the game, and asks to change one.
static void choose_control(Driver *driver, Control control) {
    navigate(driver->app, GO_CONTROLS, NULL);
    for (Control row = 0; row < control; row++) {
        driver_tap(driver, SDL_SCANCODE_DOWN);
    }
    driver_tap(driver, SDL_SCANCODE_RETURN);
}

TEST(a_key_that_is_taken_is_swapped_and_the_change_is_kept) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    choose_control(&driver, CONTROL_DASH);
    driver_tap(&driver, SDL_SCANCODE_D);
    driver_tap(&driver, SDL_SCANCODE_ESCAPE);
    driver_tap(&driver, SDL_SCANCODE_SPACE);
    assert_true(walked(world).x > 0 && world->player.dash_until == 0);
    driver_tap(&driver, SDL_SCANCODE_D);
    assert_true(world->player.dash_until > 0);

    Storage again;
    Error error;
    assert_true(storage_open(&again, &error));
    assert_int_equal(binding_code(again.progress.settings, DEVICE_KEYBOARD, ACTION_DASH),
                     SDL_SCANCODE_D);
    driver_stop(&driver);
}

TEST(a_button_that_menus_keep_can_be_bound_in_the_game_and_so_can_a_trigger) {
    Driver driver = driver_start(play_text(ROOM, NULL));
    const World *world = play_world(driver.app->top);
    SDL_Joystick *pad = plug_in(&driver);
    choose_control(&driver, CONTROL_DASH);
    push(&driver, pad, SDL_CONTROLLER_BUTTON_B);
    assert_title(&driver, "Controls");
    push(&driver, pad, SDL_CONTROLLER_BUTTON_B);
    push(&driver, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(world->player.dash_until, 0);
    push(&driver, pad, SDL_CONTROLLER_BUTTON_B);
    assert_title(&driver, "Room");
    assert_true(world->player.dash_until > 0);

    choose_control(&driver, CONTROL_PAUSE);
    for (int32_t pulls = 0; pulls < 3; pulls++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   pulls % 2 ? -32768 : 32767);
        driver_run(&driver, 1);
        if (pulls == 1) {
            push(&driver, pad, SDL_CONTROLLER_BUTTON_B);
        }
    }
    assert_title(&driver, "Room - paused");
    assert_string_equal(controls_label(&driver.app->controls, ACTION_PAUSE).text, "RT");
    unplug_last(&driver);
    driver_stop(&driver);
}

TEST(however_keys_are_rebound_each_action_has_its_own_and_the_menus_keep_theirs) {
    Progress progress = progress_defaults();
    uint64_t seed = 1;
    for (int32_t i = 0; i < 500; i++) {
        binding_change(progress.settings, DEVICE_KEYBOARD,
                       (Action)(ACTION_UP + test_random(&seed, CONTROL_COUNT)),
                       SDL_SCANCODE_A + test_random(&seed, SDL_SCANCODE_UP));
        for (Action action = ACTION_UP; action < ACTION_CONFIRM; action++) {
            const int32_t key = binding_code(progress.settings, DEVICE_KEYBOARD, action);
            assert_int_equal(binding_in_game(progress.settings, DEVICE_KEYBOARD, key), action);
        }
        assert_int_equal(binding_in_menus(progress.settings, DEVICE_KEYBOARD, SDL_SCANCODE_RETURN),
                         ACTION_CONFIRM);
        assert_int_equal(binding_in_game(progress.settings, DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE),
                         ACTION_BACK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_work_by_their_place_and_help_shows_the_local_letters),
        cmocka_unit_test(
            shortcuts_go_by_the_letter_on_the_key_or_else_by_the_latin_one_in_its_place),
        cmocka_unit_test(a_tap_between_two_ticks_counts_for_one_tick),
        cmocka_unit_test(letting_go_of_one_of_two_keys_for_a_direction_keeps_it_held),
        cmocka_unit_test(the_press_that_resumes_is_not_also_a_dash),
        cmocka_unit_test(the_key_that_won_the_level_does_not_move_the_menu),
        cmocka_unit_test(on_hidpi_and_after_a_resize_a_click_lands_on_the_tile_under_the_pointer),
        cmocka_unit_test(the_mouse_works_the_menus),
        cmocka_unit_test(a_controller_plugged_in_late_plays_a_level_and_works_every_menu),
        cmocka_unit_test(unplugging_the_controller_pauses_and_lets_go_of_its_stick),
        cmocka_unit_test(
            an_idle_controller_has_no_effect_however_it_drifts_or_when_it_is_unplugged),
        cmocka_unit_test(a_second_controller_takes_over_when_it_is_used),
        cmocka_unit_test(a_key_that_is_taken_is_swapped_and_the_change_is_kept),
        cmocka_unit_test(a_button_that_menus_keep_can_be_bound_in_the_game_and_so_can_a_trigger),
        cmocka_unit_test(
            however_keys_are_rebound_each_action_has_its_own_and_the_menus_keep_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
