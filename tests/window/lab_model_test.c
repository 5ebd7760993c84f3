// The lab's searches and its dot, with no screen.
#include <stdlib.h>

#include "app/sketch/brush.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "path/cells.h"
#include "path/landmarks.h"
#include "replay/format/fields.h"
#include "sim/player/bot.h"
#include "support/game.h"
#include "support/plain_dijkstra.h"
#include "view/search/search_view.h"
#include "window/labs.h"

static Lab *lab_of(const char *map) {
    Lab *lab = lab_create();
    lab_use(lab, sketch_of(map));
    settle(lab);
    return lab;
}

static void lab_end(Lab *lab) {
    Sketch *sketch = lab->sketch;
    lab_destroy(lab);
    sketch_destroy(sketch);
}

static const Ending *ending_with(Lab *lab, SearchOptions options) {
    lab->options[0] = options;
    lab_ask(lab);
    settle(lab);
    return &lab->steppers[0].shown.ending;
}

static void run(Lab *lab) {
    for (int32_t ticks = 0; lab_is_moving(lab); ticks++) {
        assert_in_range(ticks, 0, 10 * TICKS_PER_SECOND);
        lab_tick(lab);
        settle(lab);
    }
}

TEST(a_dearer_path_is_flagged_with_what_the_cheapest_costs) {
    Lab *lab = lab_of("road_cost: 5/S....G/======");
    assert_int_equal(ending_with(lab, (SearchOptions){0})->cost, 40 * COST_SCALE);
    assert_false(shown_overpaid(&lab->steppers[0].shown));
    const Ending *ending = ending_with(lab, (SearchOptions){.algorithm = ALGO_BFS});
    assert_int_equal(ending->cost, 50 * COST_SCALE);
    assert_int_equal(ending->cheapest, 40 * COST_SCALE);
    assert_true(shown_overpaid(&lab->steppers[0].shown));
    lab_end(lab);
}

// Pricing a step far too high makes Manhattan overestimate, as a student's new heuristic might,
// while the options still claim to be exact.
TEST(a_heuristic_that_overestimates_unannounced_is_flagged) {
    Lab *lab = lab_of(asset_find("maps/lab/trap.txt")->bytes);
    lab->sketch->level->grid->cheapest = 200;
    lab->sketch->level->grid->dearest = 201; // so that g still comes from the tiles
    lab_use(lab, lab->sketch);
    const Ending *ending = ending_with(lab, (SearchOptions){0});
    assert_true(search_is_exact(&lab_search(lab, 0)->query.options));
    assert_int_equal(ending->cost, 160 * COST_SCALE);
    assert_string_equal(search_remark(lab_search(lab, 0)).text,
                        "Not the cheapest path, which costs 140.");
    lab_end(lab);
}

TEST(painting_changes_the_grid_in_place_and_landmarks_are_made_again) {
    Lab *lab = lab_of("S.#.G/..#../.....");
    const Grid *grid = lab_level(lab)->grid;
    const SearchOptions landmarks = {.heuristic = HEURISTIC_LANDMARKS};
    assert_int_equal(ending_with(lab, landmarks)->cost, 80 * COST_SCALE);
    brush_line(lab->sketch, (Tile){2, 0}, (Tile){2, 0}, '.');
    settle(lab);
    assert_ptr_equal(lab_level(lab)->grid, grid);
    assert_int_equal(lab_search(lab, 0)->ending.cost, 40 * COST_SCALE);
    assert_true(landmarks_are_safe(lab_search(lab, 0)->query.options.landmarks));
    lab_end(lab);
}

TEST(jumping_is_refused_once_mud_is_painted_and_allowed_again_by_undo) {
    Lab *lab = lab_of("S...G/.....");
    const SearchOptions jumps = {.algorithm = ALGO_JPS, .heuristic = HEURISTIC_LANDMARKS};
    brush_line(lab->sketch, (Tile){2, 1}, (Tile){2, 1}, '~');
    assert_int_equal(ending_with(lab, jumps)->status, SEARCH_INVALID);
    sketch_undo(lab->sketch);
    assert_int_equal(ending_with(lab, jumps)->path.count, 5);
    lab_end(lab);
}

TEST(a_door_that_starts_shut_is_a_wall) {
    Lab *lab = lab_of("open: B/SAG/.B.");
    assert_int_equal(lab->steppers[0].shown.ending.cost, 40 * COST_SCALE);
    lab_end(lab);
}

TEST(the_dot_walks_to_the_target_and_goes_on_from_there) {
    Lab *lab = lab_of("S#G/...");
    lab_go(lab);
    run(lab);
    assert_int_equal(lab->activity, ACTIVITY_ARRIVED);
    assert_on_tile(lab_dot(lab, 0), 2, 0);

    lab_move_goal(lab, (Tile){1, 0}); // a wall
    assert_tile(lab->sketch->goal, 2, 0);
    lab_move_goal(lab, (Tile){1, 1});
    assert_tile(lab->sketch->start, 2, 0);
    lab_end(lab);
}

TEST(the_dot_stays_put_when_the_target_is_walled_in) {
    Lab *lab = lab_of("S..G/....");
    brush_line(lab->sketch, (Tile){2, 0}, (Tile){2, 1}, '#');
    settle(lab);
    lab_go(lab);
    run(lab);
    assert_int_equal(lab->steppers[0].shown.ending.status, SEARCH_NO_PATH);
    assert_int_equal(lab->activity, ACTIVITY_NONE);
    assert_on_tile(lab_dot(lab, 0), 0, 0);
    lab_end(lab);
}

TEST(side_by_side_the_cheaper_path_wins_the_race) {
    Lab *lab = lab_of("S~~G/....");
    lab->sides = 2;
    lab->options[1].algorithm = ALGO_GREEDY;
    lab_ask(lab);
    lab_go(lab);
    while (!vec_equal(lab_dot(lab, 0), tile_to_world(lab->sketch->goal))) {
        settle(lab);
        lab_tick(lab);
    }
    assert_on_tile(lab_dot(lab, 1), 2, 0);
    run(lab);
    assert_on_tile(lab_dot(lab, 1), 3, 0);
    lab_end(lab);
}

static Lab *random_lab(uint64_t *seed, int32_t side) {
    Buffer text = {0};
    const char *letters = test_random(seed, 2) ? "...#" : "....#~=";
    for (int32_t i = 0; i < side * side; i++) {
        buffer_printf(&text, "%c%s", i ? letters[test_random(seed, (int32_t)strlen(letters))] : 'S',
                      (i + 1) % side ? "" : "/");
    }
    Lab *lab = lab_of(text.bytes);
    buffer_free(&text);
    return lab;
}

static void assert_same_search(const Search *a, const Search *b, int32_t side) {
    assert_int_equal(search_status(a), search_status(b));
    assert_int_equal(search_expanded(a), search_expanded(b));
    assert_int_equal(search_skipped(a), search_skipped(b));
    assert_int_equal(search_open_count(a), search_open_count(b));
    for (int32_t i = 0; i < side * side; i++) {
        const TileInfo one = search_tile(a, (Tile){i % side, i / side});
        const TileInfo other = search_tile(b, (Tile){i % side, i / side});
        assert_true(one.state == other.state && one.f == other.f &&
                    tile_equal(one.parent, other.parent));
    }
}

TEST(any_order_of_seeks_shows_what_a_plain_run_holds_at_that_step) {
    enum { SIDE = 14 };
    for (uint64_t round = 0, seed = 1; round < 200; round++) {
        Lab *lab = random_lab(&seed, SIDE);
        const Stepper *stepper = &lab->steppers[0];
        const Ending *ending = ending_with(
            lab, (SearchOptions){.moves = (Moves)test_random(&seed, 2),
                                 .algorithm = (Algorithm)test_random(&seed, ALGO_COUNT),
                                 .heuristic = (Heuristic)test_random(&seed, HEURISTIC_COUNT),
                                 .weight = WEIGHT_ONE << test_random(&seed, 2)});
        const Query query = stepper->shown.query;
        Search *plain = must_have(search_create(lab_level(lab)->grid));
        for (int32_t i = 0; i < 4; i++) {
            lab_seek(lab, test_random(&seed, (int32_t)ending->steps + 1));
            while (!stepper_work(&lab->steppers[0], 3)) {
            }
            search_start(plain, query.start, query.goal, &query.options);
            for (int64_t step = 0; step < lab_step(lab); step++) {
                search_step(plain);
            }
            assert_same_search(stepper->search, plain, SIDE);
        }
        search_start(plain, query.start, query.goal, &query.options);
        search_finish(plain);
        assert_int_equal(ending->cost, search_path_cost(plain));
        assert_int_equal(ending->expanded, search_expanded(plain));
        assert_true(ending->status == SEARCH_INVALID ||
                    ending->cheapest == plain_dijkstra(lab_level(lab)->grid, query.start,
                                                       query.goal, query.options.moves));
        search_destroy(plain);
        lab_end(lab);
    }
}

static void assert_stepper_ends_as_guard_did(const World *world, int32_t guard) {
    const Plan *plan = &world->guards[guard].plan;
    const uint64_t hash = world_hash(world);
    Lab *lab = lab_for_guard(world, guard);
    const Stepper *stepper = &lab->steppers[0];
    for (settle(lab); !shown_ended(&stepper->shown); settle(lab)) {
        lab_seek(lab, lab_step(lab) + 1);
    }
    assert_int_equal(search_expanded(stepper->search), plan->expanded);
    assert_int_equal(stepper->shown.ending.path.count, plan->route.length);
    assert_memory_equal(stepper->shown.ending.path.tiles, plan->route.tiles,
                        (size_t)stepper->shown.ending.path.count * sizeof(Tile));
    assert_true(lab_repeats_guard(lab, 0) && lab_agrees_with_guard(lab, 0));
    assert_int_equal(world_hash(world), hash);
    lab_end(lab);
}

// Returns how many plans were checked.
static int32_t step_guards_searches(Game *game, int32_t ticks, int32_t every) {
    Wanderer wanderer = {.random = 3};
    int32_t checked = 0;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        game_run(game, 1, wanderer_input(&wanderer, game->world));
        for (int32_t i = 0; tick % every == 0 && i < game->world->guard_count; i++) {
            if (game->world->guards[i].plan.route.length > 0) {
                assert_stepper_ends_as_guard_did(game->world, i);
                checked++;
            }
        }
    }
    game_end(game);
    return checked;
}

TEST(the_stepper_ends_on_the_route_and_count_that_the_guard_got) {
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        Game game = game_load(builtin_level_name(i), 1);
        assert_true(step_guards_searches(&game, 600, 37) > 0);
    }
    Game fleeing = game_start("E.P...../.#.####./........", HUNT "flee_health=2");
    assert_true(step_guards_searches(&fleeing, 200, 5) > 0);
    Game shut_out = game_start("E..A.P/...#..", HUNT);
    assert_true(step_guards_searches(&shut_out, 60, 5) > 0);
}

TEST(so_it_does_where_guards_use_landmarks) {
    MapSource source = {.guards = 4};
    Error error;
    const Tuning defaults = tuning_defaults();
    Buffer text = {0};
    for (int32_t i = 0; i < 128 * 128; i++) {
        buffer_printf(&text, "%s%s", i % 128 % 16 == 8 && i / 128 % 50 > 3 ? "#" : ".",
                      (i + 1) % 128 ? "" : "\n");
    }
    source.name = span_copy(span_of("large"));
    source.text = text.bytes;
    source.size = text.size;
    map_source_add_set(&source, "alarm=1");
    Game game = game_on(must_have(map_parse_game(&source, &defaults, 1, &error)), 1);
    assert_non_null(game.planner->landmarks);
    assert_int_equal(step_guards_searches(&game, 30, 30), 4);
    map_source_free(&source);
}

TEST(a_recorded_route_that_todays_search_would_not_find_is_kept_beside_it) {
    Game game = game_start("E./.P", HUNT "chase_speed=0");
    game_run(&game, 1, 0);
    Tile *corner = &game.guard->plan.route.tiles[1];
    *corner = (Tile){corner->y, corner->x}; // as a release that broke ties otherwise had it
    Lab *lab = lab_for_guard(game.world, 0);
    assert_false(lab_agrees_with_guard(lab, 0));
    assert_tile(lab->witness.path.tiles[1], corner->x, corner->y);
    assert_tile(lab->steppers[0].shown.ending.path.tiles[1], corner->y, corner->x);
    lab_destroy(lab);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dearer_path_is_flagged_with_what_the_cheapest_costs),
        cmocka_unit_test(a_heuristic_that_overestimates_unannounced_is_flagged),
        cmocka_unit_test(painting_changes_the_grid_in_place_and_landmarks_are_made_again),
        cmocka_unit_test(jumping_is_refused_once_mud_is_painted_and_allowed_again_by_undo),
        cmocka_unit_test(a_door_that_starts_shut_is_a_wall),
        cmocka_unit_test(the_dot_walks_to_the_target_and_goes_on_from_there),
        cmocka_unit_test(the_dot_stays_put_when_the_target_is_walled_in),
        cmocka_unit_test(side_by_side_the_cheaper_path_wins_the_race),
        cmocka_unit_test(any_order_of_seeks_shows_what_a_plain_run_holds_at_that_step),
        cmocka_unit_test(the_stepper_ends_on_the_route_and_count_that_the_guard_got),
        cmocka_unit_test(so_it_does_where_guards_use_landmarks),
        cmocka_unit_test(a_recorded_route_that_todays_search_would_not_find_is_kept_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
