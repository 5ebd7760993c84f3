// The level editor's screen, worked with nothing but taps and drags unless a test says otherwise.

#include "app/editor/editor.h"
#include "app/shell/settings.h"
#include "app/sketch/roster.h"
#include "base/memory.h"
#include "os/file.h"
#include "os/file_list.h"
#include "window/labs.h"

#define ROOM "name: Room//#########/#P......#/#.......#/#......X#/#########/"

typedef struct Session {
    Driver driver;
    Editor *editor;
} Session;

static Editor *editor_on(const char *map) {
    MapSource source = source_of("room", map);
    Error error;
    Screen *screen = must_have(editor_screen(&source, &error));
    map_source_free(&source);
    return (Editor *)screen;
}

static Session start(const char *map) {
    Session session = {.editor = editor_on(map)};
    session.driver = driver_start(&session.editor->easel.screen);
    driver_run(&session.driver, 1);
    return session;
}

static Point place_of(const Session *session, int32_t x, int32_t y) {
    return box_centre(camera_tile_box(&session->editor->easel.camera, (Tile){x, y}));
}

static void drag(Session *session, Point from, Point to) {
    driver_button(&session->driver, from, true);
    move_pointer(&session->driver, point_lerp(from, to, 0.5F));
    move_pointer(&session->driver, to);
    driver_button(&session->driver, to, false);
}

static void stroke(Session *session, Tile from, Tile to) {
    drag(session, place_of(session, from.x, from.y), place_of(session, to.x, to.y));
}

static void tap(Session *session, int32_t x, int32_t y) {
    stroke(session, (Tile){x, y}, (Tile){x, y});
}

static void click(Session *session, int32_t id) {
    driver_click(&session->driver, id);
}

static void assert_has(const Session *session, const char *part) {
    MapSource source = source_of("", part);
    assert_contains(session->editor->easel.sketch->source.text, source.text);
    map_source_free(&source);
}

static int32_t count_my_levels(const Session *session, const char *prefix) {
    FileList list = {0};
    Error error;
    int32_t count = 0;
    file_list_add_entries(&list, storage_file(&session->driver.app->storage, MY_LEVELS, "").text,
                          &error);
    for (int32_t i = 0; i < list.count; i++) {
        count += span_starts_with(span_of(file_name(list.paths[i])), prefix);
    }
    file_list_free(&list);
    return count;
}

TEST(every_piece_can_be_placed) {
    Session session = start("..............");
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        click(&session, EDIT_PIECE + (int32_t)piece);
        tap(&session, (int32_t)piece, 0);
    }
    click(&session, EDIT_PIECE + PIECE_DOOR);
    click(&session, EDIT_GROUP + 3);
    click(&session, EDIT_DOOR_OPEN);
    tap(&session, 12, 0);
    click(&session, EDIT_PIECE + PIECE_GUARD);
    click(&session, EDIT_GUARD_KEY);
    click(&session, EDIT_KIND + KIND_WATCHER);
    tap(&session, 13, 0);
    assert_has(&session, "open: D/kind 1: watcher//#.=~wPEkXAa+DK");
    driver_stop(&session.driver);
}

TEST(a_wall_across_the_way_is_a_problem_until_a_door_and_its_plate_are_in) {
    Session session = start(ROOM);
    const Problems *problems = &session.editor->preview.problems;
    click(&session, EDIT_PEN + PEN_BOX);
    stroke(&session, (Tile){4, 1}, (Tile){4, 3});
    assert_int_equal(problems->count, 1);
    assert_tile(problems->listed[0].tile, 7, 3);
    click(&session, EDIT_PIECE + PIECE_DOOR);
    tap(&session, 4, 2);
    assert_contains(problems->listed[0].text, "behind a door");
    click(&session, EDIT_PIECE + PIECE_PLATE);
    tap(&session, 2, 3);
    assert_int_equal(problems->count, 0);
    click(&session, EDIT_PIECE + PIECE_MUD);
    click(&session, EDIT_PEN + PEN_FILL);
    tap(&session, 6, 1);
    assert_has(&session, "/#P..#~~~#/#...A~~~#/#.a.#~~X#/");
    driver_stop(&session.driver);
}

TEST(a_route_is_made_by_dragging_and_is_drawn_round_what_is_painted) {
    Session session = start(ROOM);
    click(&session, EDIT_PIECE + PIECE_GUARD);
    stroke(&session, (Tile){3, 1}, (Tile){7, 1});
    assert_has(&session, "route 0: 3,1 7,1/");
    click(&session, EDIT_PEN + PEN_ROUTE);
    tap(&session, 2, 3);
    assert_has(&session, "route 0: 3,1 7,1 2,3/");
    stroke(&session, (Tile){2, 3}, (Tile){1, 3});
    tap(&session, 7, 1);
    assert_has(&session, "route 0: 3,1 1,3/");
    stroke(&session, (Tile){2, 2}, (Tile){5, 1});
    assert_has(&session, "route 0: 3,1 5,1 1,3/");

    assert_int_equal(session.editor->preview.patrols[0].legs[1].length, 2);
    click(&session, EDIT_PIECE + PIECE_WALL);
    tap(&session, 4, 1);
    assert_int_equal(session.editor->preview.patrols[0].legs[1].tiles[1].y, 2);
    driver_stop(&session.driver);
}

TEST(a_carried_thing_leaves_the_ground_that_it_crosses_and_undoes_in_one_step) {
    Session session = start("route 0: 0,0 3,0//E~=..P");
    click(&session, EDIT_PEN + PEN_MOVE);
    stroke(&session, (Tile){0, 0}, (Tile){4, 0});
    assert_has(&session, "route 0: 4,0 3,0//.~=.EP");
    click(&session, EASEL_UNDO);
    assert_true(sketch_is_saved(session.editor->easel.sketch));
    driver_stop(&session.driver);
}

TEST(a_handle_adds_a_row_when_tapped_and_follows_a_drag) {
    Session session = start(ROOM);
    click(&session, EDIT_EDGE + EDGE_TOP);
    assert_has(&session, "//#########/#.......#/#P......#/");
    const Box map =
        camera_map_box(&session.editor->easel.camera, session.editor->easel.sketch->level);
    const Point handle = point_moved(box_at(map, 1, 0.5F), 11, 0);
    drag(&session, handle, point_moved(handle, -2 * session.editor->easel.camera.tile, 0));
    assert_contains(session.driver.app->top->title, "7x6");
    driver_stop(&session.driver);
}

static void type(Session *session, const char *text) {
    app_send(session->driver.app, &(Event){.kind = EVENT_TEXT, .text = text});
    driver_tap(&session->driver, SDL_SCANCODE_RETURN);
}

TEST(words_and_tuning_are_typed_and_a_bad_value_stays_on_its_card) {
    Session session = start(ROOM);
    click(&session, EDIT_NAME);
    type(&session, " Caf\xc3\xa9 ");
    click(&session, EDIT_SETTINGS);
    click(&session, ACTION_COUNT + 3); // the look
    click(&session, ACTION_COUNT + 7); // the first of the tuning keys
    type(&session, "900");
    assert_title(&session.driver, "player_speed");
    driver_tap(&session.driver, SDL_SCANCODE_BACKSPACE);
    driver_tap(&session.driver, SDL_SCANCODE_BACKSPACE);
    click(&session, ACTION_COUNT + 3 + '.'); // a key on the card
    type(&session, "5");
    click(&session, ACTION_BACK);
    assert_has(&session, "name: Caf\xc3\xa9/look: garden/player_speed: 9.5//#");
    driver_stop(&session.driver);
}

TEST(with_larger_text_every_pen_and_tuning_key_can_still_be_reached) {
    Session session = start(ROOM);
    settings_set(session.driver.app, SETTING_LARGE_TEXT, 1);
    driver_run(&session.driver, 1);
    click(&session, EDIT_PEN + PEN_ROUTE);
    assert_int_equal(session.editor->pen, PEN_ROUTE);
    const int32_t last_key = ACTION_COUNT + 7 + TUNING_KEY_COUNT - 1;
    click(&session, EDIT_SETTINGS);
    click(&session, last_key + 1); // More tuning
    click(&session, last_key);
    assert_title(&session.driver, tuning_keys[TUNING_KEY_COUNT - 1].name);
    settings_set(session.driver.app, SETTING_LARGE_TEXT, 0);
    driver_stop(&session.driver);
}

TEST(the_arrows_move_the_view_and_escape_first_lets_go_of_a_guard) {
    Session session = start("P......................E......................X");
    click(&session, EDIT_PEN + PEN_MOVE);
    tap(&session, 23, 0);
    click(&session, EASEL_ZOOM_IN);
    const float before = place_of(&session, 23, 0).x;
    driver_tap(&session.driver, SDL_SCANCODE_RIGHT);
    driver_run(&session.driver, 1);
    assert_true(place_of(&session, 23, 0).x < before);
    assert_int_equal(editor_guard(session.editor), 0);
    driver_tap(&session.driver, SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(session.driver.app->top, &session.editor->easel.screen);
    assert_int_equal(editor_guard(session.editor), NOBODY);
    driver_stop(&session.driver);
}

static void copy_first_code(Session *session, MapSource *opened) {
    Error error;
    click(session, EDIT_SHARE);
    driver_tap(&session->driver, SDL_SCANCODE_RETURN);
    char *code = SDL_GetClipboardText();
    assert_true(map_source_read(opened, code, &error));
    assert_string_equal(opened->text, session->editor->easel.sketch->source.text);
    SDL_free(code);
}

TEST(a_win_is_shared_with_the_level_until_an_edit_could_spoil_it) {
    Session session = start("#####/#P.X#/#####/");
    MapSource opened = {0};
    click(&session, EDIT_PLAY);
    driver_hold(INPUT_RIGHT);
    driver_run(&session.driver, 60);
    driver_hold(0);
    driver_tap(&session.driver, SDL_SCANCODE_RETURN);
    assert_ptr_equal(session.driver.app->top, &session.editor->easel.screen);

    click(&session, EDIT_NAME);
    type(&session, "Short");
    copy_first_code(&session, &opened);
    assert_true(opened.run.count > 0);
    click(&session, EDIT_PIECE + PIECE_MUD);
    tap(&session, 2, 1);
    copy_first_code(&session, &opened);
    assert_int_equal(opened.run.count, 0);
    map_source_free(&opened);
    driver_stop(&session.driver);
}

TEST(pasted_text_opens_once_the_work_in_hand_is_saved) {
    Session session = start(ROOM);
    tap(&session, 3, 1);
    app_send(session.driver.app, &(Event){.kind = EVENT_DROP, .path = "name: Two\n\nP.X\n...\n"});
    driver_run(&session.driver, 1);
    click(&session, EASEL_SAVE_NEW);
    assert_has(&session, "name: Two/");
    assert_int_equal(count_my_levels(&session, "room.txt"), 1);
    assert_int_equal(count_my_levels(&session, "unsaved-"), 0);
    driver_stop(&session.driver);
}

// The first editor is still there, as after a crash its copy would be.
static void open_another(Session *session) {
    session->editor = editor_on(ROOM);
    app_push(session->driver.app, &session->editor->easel.screen);
    driver_run(&session->driver, 1);
    assert_title(&session->driver, "Bring back unsaved work?");
}

TEST(unsaved_work_is_kept_until_it_is_saved_or_knowingly_given_up) {
    Session session = start(ROOM);
    tap(&session, 3, 1);
    open_another(&session);
    driver_tap(&session.driver, SDL_SCANCODE_ESCAPE);
    tap(&session, 5, 1);
    assert_int_equal(count_my_levels(&session, "unsaved-"), 2);
    click(&session, ACTION_BACK);
    click(&session, EASEL_DISCARD);
    assert_int_equal(count_my_levels(&session, "unsaved-"), 1);

    open_another(&session);
    click(&session, EDIT_RECOVER);
    assert_has(&session, "/#P.#....#/");
    click(&session, EASEL_SAVE);
    assert_int_equal(count_my_levels(&session, "unsaved-"), 0);
    assert_int_equal(count_my_levels(&session, "room"), 1);
    driver_stop(&session.driver);
}

TEST(work_that_is_left_in_my_levels_is_not_offered_again_and_opens_as_unsaved) {
    Session session = start(ROOM);
    App *app = session.driver.app;
    tap(&session, 3, 1);
    open_another(&session);
    click(&session, EDIT_SET_ASIDE);
    assert_false(rescue_waits(&session.editor->rescue));

    FileList list = {0};
    Error error;
    assert_true(file_list_add_entries(&list, session.editor->rescue.folder.text, &error));
    app_send(app, &(Event){.kind = EVENT_DROP, .path = list.paths[0]});
    file_list_free(&list);
    driver_run(&session.driver, 1);
    assert_contains(app->top->title, "Room (unsaved)");
    click(&session, EASEL_SAVE);
    assert_has(&session, "/#P.#....#/");
    assert_int_equal(count_my_levels(&session, ""), 1);
    assert_int_equal(count_my_levels(&session, "room.txt"), 1);
    driver_stop(&session.driver);
}

// Whatever is pressed, in whatever order, also between two frames and on the cards.
TEST(random_use_leaves_a_level_that_undoes_to_where_it_began) {
    Session session = start(ROOM);
    App *app = session.driver.app;
    Sketch *sketch = session.editor->easel.sketch;
    char *first = span_copy(span_of(sketch->source.text));
    SDL_SetWindowSize(app->window.handle, 320, 240);
    uint64_t seed = 1;
    for (int32_t i = 0; i < 4000; i++) {
        Event event = {
            .kind = (EventKind)test_random(&seed, EVENT_TEXT + 1),
            .at = {(float)test_random(&seed, 1000) - 20, (float)test_random(&seed, 760) - 20},
            .button = SDL_BUTTON_LEFT + test_random(&seed, 8) / 7 * 2,
            .wheel = (float)test_random(&seed, 7) - 4,
            .text = "1"};
        const Canvas *canvas = app->window.canvas;
        if (event.kind == EVENT_PRESS && canvas->hotspot_count > 0) {
            event.action = canvas->hotspots[test_random(&seed, canvas->hotspot_count)].id;
        }
        const bool on_top = app->top == &session.editor->easel.screen;
        if (!on_top && test_random(&seed, 8) == 0) {
            event = (Event){.action = ACTION_BACK};
        }
        if (!on_top || (event.action != ACTION_BACK && event.action != EDIT_PLAY &&
                        event.action != EDIT_SHARE && event.action != EASEL_SAVE)) {
            app_send(app, &event);
        }
        if (test_random(&seed, 6) == 0) {
            driver_run(&session.driver, 1);
        }
    }
    assert_true(sketch->history.count > 50);
    while (sketch_undo(sketch)) {
    }
    assert_string_equal(sketch->source.text, first);
    free(first);
    driver_stop(&session.driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_can_be_placed),
        cmocka_unit_test(a_wall_across_the_way_is_a_problem_until_a_door_and_its_plate_are_in),
        cmocka_unit_test(a_route_is_made_by_dragging_and_is_drawn_round_what_is_painted),
        cmocka_unit_test(a_carried_thing_leaves_the_ground_that_it_crosses_and_undoes_in_one_step),
        cmocka_unit_test(a_handle_adds_a_row_when_tapped_and_follows_a_drag),
        cmocka_unit_test(words_and_tuning_are_typed_and_a_bad_value_stays_on_its_card),
        cmocka_unit_test(a_win_is_shared_with_the_level_until_an_edit_could_spoil_it),
        cmocka_unit_test(pasted_text_opens_once_the_work_in_hand_is_saved),
        cmocka_unit_test(unsaved_work_is_kept_until_it_is_saved_or_knowingly_given_up),
        cmocka_unit_test(work_that_is_left_in_my_levels_is_not_offered_again_and_opens_as_unsaved),
        cmocka_unit_test(random_use_leaves_a_level_that_undoes_to_where_it_began),
        cmocka_unit_test(with_larger_text_every_pen_and_tuning_key_can_still_be_reached),
        cmocka_unit_test(the_arrows_move_the_view_and_escape_first_lets_go_of_a_guard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
