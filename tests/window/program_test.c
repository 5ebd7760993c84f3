// A game whose guards are searched for by a student's program, which may be slow or hang.
#include <unistd.h>

#include "app/screens/play/play.h"
#include "grade/student.h"
#include "window/driver.h"

#define ARENA \
    "alarm: 1\nplayer_health: 99\n\nE...#...E\n..#...#..\n....P...X\n..#...#..\nE...#...E\n"
#define SEARCHES "python3 " SOURCE_DIR "/tests/course/searches.py"

static Driver start_with(const char *command) {
    MapSource source = {0};
    Error error;
    assert_true(map_source_import(&source, "map", span_of(ARENA), &error));
    const PlayOptions options = {USUAL_SEED, .search = guard_search_create(command, &error)};
    return driver_start(play_screen(&source, options, &error));
}

TEST(a_program_that_hangs_holds_the_game_but_not_the_window) {
    Driver driver = start_with("sleep 600");
    const Play *play = (Play *)driver.app->top;
    driver_tap(&driver, SDL_SCANCODE_A);
    driver_run(&driver, 2);
    assert_int_equal(play->attempt.world->tick, 0);
    assert_int_equal(play->stalled, 3);
    driver_tap(&driver, SDL_SCANCODE_P);
    assert_title(&driver, "map - paused");
    driver_tap(&driver, SDL_SCANCODE_R);
    assert_int_equal(play->stalled, 0);
    driver_tap(&driver, SDL_SCANCODE_PERIOD);
    assert_contains(driver.app->notice.text, "still thinking");
    driver_stop(&driver);
}

// The same program plays it twice: in the window, where the dash is tapped before it has started,
// and then with every answer waited for.
TEST(a_slow_program_plays_the_same_game_and_no_key_is_lost) {
    enum { TICKS = 40 };
    Driver driver = start_with(
        "sh -c 'while read -r line; do echo \"$line\"; sleep 0.015; done | " SEARCHES "'");
    const Play *play = (Play *)driver.app->top;
    driver_tap(&driver, SDL_SCANCODE_SPACE);
    assert_true(play->stalled > 0);
    while (play->attempt.world->tick < TICKS) {
        app_tick(driver.app);
    }

    Error error;
    GuardSearch *search = guard_search_create(SEARCHES, &error);
    Planner *planner = planner_create(play->stage.level);
    World *world = world_create(play->stage.level, USUAL_SEED);
    guard_search_attach(search, planner);
    while (world->tick < TICKS) {
        world_step(world, world->tick == 0 ? INPUT_DASH : 0, planner);
    }
    assert_true(guard_search_check(search, &error) && world->stats.searches > world->guard_count);
    assert_memory_equal(&world->stats, &play->attempt.world->stats, sizeof world->stats);
    assert_true(vec_equal(world->player.at, play->attempt.world->player.at));
    for (int32_t i = 0; i < world->guard_count; i++) {
        assert_true(vec_equal(world->guards[i].at, play->attempt.world->guards[i].at));
    }
    guard_search_destroy(search);
    planner_destroy(planner);
    world_destroy(world);
    driver_stop(&driver);
}

TEST(an_answer_that_came_during_a_pause_is_not_late) {
    char done[] = "/tmp/coldtrail-answered-XXXXXX";
    close(mkstemp(done));
    Error error;
    Student *student = student_create(
        "sh -c 'echo thinking; echo 0,0 0,0 0,0; rm {}; cat >/dev/null'", done, 1, &error);
    Grid *grid = grid_create(1, 1, (uint8_t[]){COST_FLOOR});
    student_set_map(student, grid, &(SearchOptions){0});
    student_send(student, (Tile){0, 0}, (Tile){0, 0});
    do {
        SDL_Delay(10); // which is ten times its limit
    } while (file_exists(done));
    Answer answer = {0};
    assert_int_equal(student_wait(student, 0, &answer, &error), REPLY_ANSWER);
    answer_free(&answer);
    student_destroy(student);
    grid_destroy(grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_hangs_holds_the_game_but_not_the_window),
        cmocka_unit_test(a_slow_program_plays_the_same_game_and_no_key_is_lost),
        cmocka_unit_test(an_answer_that_came_during_a_pause_is_not_late),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
