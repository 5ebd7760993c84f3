// The lab's screen under the pointer, the keys and a controller, on a display made to look HiDPI.
#include <unistd.h>

#include "app/lab/lab_ui.h"
#include "base/memory.h"
#include "view/search/search_view.h"
#include "window/labs.h"

#define FIELD "name: Field/S......../........./........G"

// Stands in for SDL's, whose dummy display has one pixel density.
void SDLCALL SDL_GetWindowSize(SDL_Window *window, int *w, int *h) {
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), w, h);
    *w /= 2;
    *h /= 2;
}

// New files go to the scratch folder.
static Driver start_lab(const char *map, LabScreen **ui) {
    MapSource source = source_of("field", map ? map : "");
    Error error;
    *ui = (LabScreen *)lab_screen(map ? &source : NULL, &(LabSetup){0}, &error);
    map_source_free(&source);
    Driver driver = driver_start(&(*ui)->easel.screen);
    assert_int_equal(chdir(driver.home), 0);
    SDL_SetWindowSize(driver.app->window.handle, 1280, 720);
    driver_run(&driver, 1);
    return driver;
}

static void stop_lab(Driver *driver) {
    assert_int_equal(chdir("/"), 0);
    driver_stop(driver);
}

static Point place_of(const LabScreen *ui, int32_t side, Tile tile) {
    return box_centre(camera_tile_box(&ui->cameras[side], tile));
}

static void drag(Driver *driver, const LabScreen *ui, Tile from, Tile to) {
    driver_button(driver, place_of(ui, 0, from), true);
    move_pointer(driver, place_of(ui, 0, to));
    driver_button(driver, place_of(ui, 0, to), false);
}

static void send(Driver *driver, Event event) {
    app_send(driver->app, &event);
    driver_run(driver, 1);
}

static void paint_a_wall(Driver *driver, const LabScreen *ui) {
    driver_tap(driver, SDL_SCANCODE_2);
    drag(driver, ui, (Tile){4, 0}, (Tile){4, 1});
    assert_title(driver, "Lab - Field (unsaved) - cost 100, expanded 10");
}

// The middle of the pixels that have a colour.
static Tile pixel_middle(const Driver *driver, Box area, Color color) {
    const Canvas *canvas = driver->app->window.canvas;
    const uint32_t *pixels = driver_pixels(driver);
    const PixelBox box = canvas_pixels(canvas, area);
    Tile sum = {0, 0};
    int32_t count = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            if (pixels[y * canvas->width + x] == color) {
                sum = (Tile){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    assert_true(count > 0);
    return (Tile){sum.x / SDL_max(count, 1), sum.y / SDL_max(count, 1)};
}

TEST(the_demo_is_a_maze_of_five_pixel_cells_in_red_on_black) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(NULL, &ui);
    const Canvas *canvas = driver.app->window.canvas;
    const Box map = camera_map_box(&ui->cameras[0], lab_level(ui->lab));
    assert_true(map.w == 128 * 5 && map.h == 96 * 5);
    const uint32_t *corner =
        &driver_pixels(&driver)[(int32_t)map.y * canvas->width + (int32_t)map.x];
    assert_int_equal(corner[0], 0xFFD92B2B);
    assert_int_equal(corner[7 * canvas->width + 7], 0xFF000000);
    stop_lab(&driver);
}

TEST(on_hidpi_after_a_resize_and_zoomed_in_the_target_is_drawn_where_it_was_clicked) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(NULL, &ui);
    static const Tile sizes[] = {{1280, 960}, {1700, 700}, {2560, 1440}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(driver.app->window.handle, sizes[i].x, sizes[i].y);
        driver_run(&driver, 1);
        const Tile tile = {60 + 8 * i, 44};
        send(&driver, (Event){.kind = EVENT_WHEEL, .wheel = (float)i, .at = place_of(ui, 0, tile)});
        const Point at = place_of(ui, 0, tile);
        driver_button(&driver, at, true);
        driver_button(&driver, at, false);
        assert_tile(ui->lab->sketch->goal, tile.x, tile.y);

        const Canvas *canvas = driver.app->window.canvas;
        const Tile drawn = pixel_middle(&driver, ui->cameras[0].area, TARGET_COLOR);
        assert_int_equal(driver.app->window.width * 2, canvas->width);
        assert_true(point_distance((Point){(float)drawn.x, (float)drawn.y},
                                   (Point){at.x * canvas->scale, at.y * canvas->scale}) < 3);
    }
    stop_lab(&driver);
}

TEST(zooming_keeps_the_tile_under_the_pointer_and_panning_carries_it) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(NULL, &ui);
    const Point at = place_of(ui, 0, (Tile){100, 20});
    for (int32_t i = 0; i < 16; i++) {
        send(&driver, (Event){.kind = EVENT_WHEEL, .wheel = 1, .at = at});
        assert_tile(camera_tile_at(&ui->cameras[0], at), 100, 20);
    }
    assert_true(ui->cameras[0].tile >= TILE_FOR_ALL);
    const Point to = point_moved(at, -200, 150);
    send(&driver, (Event){.kind = EVENT_POINTER_DOWN, .button = SDL_BUTTON_RIGHT, .at = at});
    send(&driver, (Event){.kind = EVENT_POINTER_MOVE, .at = to});
    assert_tile(camera_tile_at(&ui->cameras[0], to), 100, 20);
    driver_tap(&driver, SDL_SCANCODE_0);
    assert_true(ui->cameras[0].tile == 5);
    stop_lab(&driver);
}

TEST(the_start_is_dragged_under_any_tool_and_the_panel_sets_the_chosen_side) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    driver_click(&driver, LAB_TOOL + TOOL_MUD);
    drag(&driver, ui, (Tile){0, 0}, (Tile){0, 2});
    drag(&driver, ui, (Tile){3, 2}, (Tile){5, 2});
    driver_click(&driver, LAB_SIDE_BY_SIDE);
    driver_click(&driver, LAB_ALGORITHM + ALGO_COUNT + ALGO_GREEDY);
    assert_title(&driver, "Lab - Field (unsaved) - cost 140, expanded 8");
    assert_string_equal(search_remark(&ui->lab->steppers[1].shown).text,
                        "Not the cheapest path, which costs 100.");
    driver_click(&driver, LAB_ALGORITHM + ALGO_COUNT + ALGO_JPS);
    assert_contains(search_remark(&ui->lab->steppers[1].shown).text, "jump point search");
    assert_int_equal(ui->lab->steppers[0].shown.ending.cost, 100 * COST_SCALE);

    send(&driver, (Event){.symbol = SDLK_z, .ctrl = true});
    assert_int_equal(ui->lab->steppers[1].shown.ending.cost, 80 * COST_SCALE);
    stop_lab(&driver);
}

TEST(side_by_side_keeps_the_step_and_gives_the_boards_the_panels_room) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    SDL_SetWindowSize(driver.app->window.handle, 1024, 768);
    driver_tap(&driver, SDL_SCANCODE_HOME);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    driver_tap(&driver, SDL_SCANCODE_TAB);
    driver_click(&driver, LAB_ALGORITHM + ALGO_COUNT + ALGO_BFS);
    assert_int_equal(lab_search(ui->lab, 0)->step, 2);
    assert_int_equal(lab_search(ui->lab, 1)->step, 2);
    const Canvas *canvas = driver.app->window.canvas;
    const float boards = 2 * camera_map_box(&ui->cameras[1], lab_level(ui->lab)).w;
    assert_true(boards > 0.85F * canvas_bounds(canvas).w);
    const Box legend = {0, ui->slider.track.y - 44, canvas_bounds(canvas).w, 26};
    pixel_middle(&driver, legend, TARGET_COLOR);
    stop_lab(&driver);
}

TEST(the_pan_tool_moves_the_view_with_one_finger) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    driver_click(&driver, LAB_TOOL + TOOL_PAN);
    const Point at = place_of(ui, 0, (Tile){6, 1});
    drag(&driver, ui, (Tile){4, 1}, (Tile){6, 1});
    assert_tile(camera_tile_at(&ui->cameras[0], at), 4, 1);
    assert_true(sketch_is_saved(ui->lab->sketch));
    stop_lab(&driver);
}

TEST(a_dropped_map_with_two_readings_asks_which_is_meant) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    assert_int_equal(system("printf -- '-1,8,-1\\n-1,9,10\\n-1,-1,-1\\n' >layer.csv"), 0);
    for (int32_t choice = 0; choice < 2; choice++) {
        send(&driver, (Event){.kind = EVENT_DROP, .path = "layer.csv"});
        assert_title(&driver, "Which map is layer.csv?");
        driver_click(&driver, ACTION_COUNT + choice);
        assert_ptr_equal(driver.app->top, &ui->easel.screen);
        assert_int_equal(level_terrain(lab_level(ui->lab), (Tile){0, 0}),
                         choice == 0 ? TERRAIN_FLOOR : TERRAIN_WALL);
    }
    stop_lab(&driver);
}

TEST(every_way_out_asks_about_unsaved_work) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    paint_a_wall(&driver, ui);
    const Event ways[] = {{.action = ACTION_BACK},
                          {.action = LAB_NEXT_MAP},
                          {.kind = EVENT_CLOSE},
                          {.kind = EVENT_DROP, .path = SOURCE_DIR "/maps/lab/wall.txt"}};
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        send(&driver, ways[i]);
        assert_title(&driver, "Save your changes?");
        driver_tap(&driver, SDL_SCANCODE_ESCAPE);
        assert_contains(driver.app->top->title, "Field (unsaved)");
    }
    send(&driver, ways[3]);
    driver_tap(&driver, SDL_SCANCODE_RETURN);
    assert_contains(driver.app->top->title, "Round a wall");
    assert_int_equal(access("field.txt", F_OK), 0);
    stop_lab(&driver);
}

TEST(work_is_discarded_only_on_request) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    paint_a_wall(&driver, ui);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_B);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_A);
    assert_null(driver.app->top);
    assert_int_not_equal(access("field.txt", F_OK), 0);
    stop_lab(&driver);
}

TEST(work_that_cannot_be_saved_beside_its_map_goes_to_the_data_folder) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    paint_a_wall(&driver, ui);
    assert_int_equal(system("mkdir removed"), 0);
    assert_int_equal(chdir("removed"), 0);
    assert_int_equal(rmdir("../removed"), 0);
    send(&driver, (Event){.kind = EVENT_CLOSE});
    send(&driver, (Event){.kind = EVENT_CLOSE});
    assert_null(driver.app->top);
    assert_int_equal(chdir(driver.home), 0);
    assert_int_equal(access("coldtrail/field.txt", F_OK), 0);
    stop_lab(&driver);
}

TEST(every_example_has_a_route_and_they_come_round_again) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(NULL, &ui);
    int32_t count = 0;
    do {
        driver_tap(&driver, SDL_SCANCODE_RIGHTBRACKET);
        assert_true(ui->lab->steppers[0].shown.ending.path.count > 1);
        assert_in_range(++count, 1, 20);
    } while (!ui->classic);
    assert_true(count >= 6);
    stop_lab(&driver);
}

TEST(the_title_menu_opens_the_lab_and_a_controller_steps_it_and_leaves) {
    Driver driver = driver_start(title_screen());
    for (int32_t item = 0; item < 3; item++) {
        press_pad(&driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    press_pad(&driver, SDL_CONTROLLER_BUTTON_A);
    press_pad(&driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_contains(driver.app->top->title, "Lab - Maze - step 1 of");
    press_pad(&driver, SDL_CONTROLLER_BUTTON_B);
    assert_title(&driver, "");
    driver_stop(&driver);
}

// Whatever is pressed, in whatever order, also between two frames.
TEST(random_use_keeps_the_search_in_step_with_the_map) {
    LabScreen *ui = NULL;
    Driver driver = start_lab(FIELD, &ui);
    SDL_SetWindowSize(driver.app->window.handle, 320, 240);
    uint64_t seed = 1;
    for (int32_t i = 0; i < 3000; i++) {
        Event event = {
            .kind = (EventKind)test_random(&seed, EVENT_FOCUS_LOST + 1),
            .at = {(float)test_random(&seed, 1000) - 20, (float)test_random(&seed, 760) - 20},
            .button = SDL_BUTTON_LEFT + test_random(&seed, 5) / 4,
            .wheel = (float)test_random(&seed, 7) - 4};
        if (event.kind == EVENT_PRESS) {
            event.action = test_random(&seed, 4)
                               ? EASEL_UNDO + test_random(&seed, LAB_ACTION_END - EASEL_UNDO)
                               : TRANSPORT_FIRST + test_random(&seed, 10);
        }
        if (event.action != EASEL_SAVE &&
            (event.action < EASEL_SAVE_NEW || event.action > EASEL_DISCARD) &&
            event.action != LAB_PREVIOUS_MAP && event.action != LAB_NEXT_MAP) {
            app_send(driver.app, &event);
        }
        if (test_random(&seed, 6) == 0) {
            driver_run(&driver, test_random(&seed, 40));
            const PathTiles *path = &ui->lab->steppers[0].shown.ending.path;
            for (const Tile *tile = path->tiles; path->count && tile < path->tiles + path->count;
                 tile++) {
                assert_int_not_equal(level_terrain(lab_level(ui->lab), *tile), TERRAIN_WALL);
            }
        }
    }
    stop_lab(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_is_a_maze_of_five_pixel_cells_in_red_on_black),
        cmocka_unit_test(
            on_hidpi_after_a_resize_and_zoomed_in_the_target_is_drawn_where_it_was_clicked),
        cmocka_unit_test(zooming_keeps_the_tile_under_the_pointer_and_panning_carries_it),
        cmocka_unit_test(the_start_is_dragged_under_any_tool_and_the_panel_sets_the_chosen_side),
        cmocka_unit_test(side_by_side_keeps_the_step_and_gives_the_boards_the_panels_room),
        cmocka_unit_test(the_pan_tool_moves_the_view_with_one_finger),
        cmocka_unit_test(a_dropped_map_with_two_readings_asks_which_is_meant),
        cmocka_unit_test(every_way_out_asks_about_unsaved_work),
        cmocka_unit_test(work_is_discarded_only_on_request),
        cmocka_unit_test(work_that_cannot_be_saved_beside_its_map_goes_to_the_data_folder),
        cmocka_unit_test(every_example_has_a_route_and_they_come_round_again),
        cmocka_unit_test(the_title_menu_opens_the_lab_and_a_controller_steps_it_and_leaves),
        cmocka_unit_test(random_use_keeps_the_search_in_step_with_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
