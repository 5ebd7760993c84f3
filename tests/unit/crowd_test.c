// What over a hundred guards do differently: shared searches, and a budget of expansions.
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/flow.h"
#include "replay/format/fields.h"
#include "support/game.h"
#include "support/plain_dijkstra.h"
#include "support/referee.h"

// -1 if a step is not legal.
static Cost walked_cost(const Grid *grid, Moves moves, const Tile *tiles, int32_t length) {
    Cost cost = 0;
    for (int32_t i = 1; i < length; i++) {
        const Tile from = tiles[i - 1], to = tiles[i];
        const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
        if (across > 1 || down > 1 || (moves == MOVES_4 && across == down) ||
            !grid_cost(grid, to) || !grid_cost(grid, (Tile){from.x, to.y}) ||
            !grid_cost(grid, (Tile){to.x, from.y})) {
            return -1;
        }
        cost += grid_cost(grid, to) * step_scale(from, to);
    }
    return cost;
}

TEST(a_flow_gives_a_cheapest_path_from_every_tile) {
    enum { WIDTH = 19, HEIGHT = 9 };
    uint64_t seed = 1;
    int32_t found = 0;
    for (int32_t round = 0; round < 60; round++) {
        Game game =
            game_random(&seed, WIDTH, HEIGHT, round % 3 ? "......##~~==A" : "......##A", " ");
        Grid *shut = level_grid_with_shut(game.level, 1);
        Flow *flow = flow_create(game.level->grid);
        for (int32_t aim = 0; aim < 3; aim++) {
            SearchOptions options = planner_options(game.planner, aim == 1, NO_TILE);
            options.moves = round % 2 ? MOVES_4 : MOVES_8;
            const Grid *grid = aim == 1 ? shut : game.level->grid;
            const Tile goal = level_tile(game.level, test_random(&seed, WIDTH * HEIGHT));
            flow_reset(flow, &options);
            assert_true(flow_add_goal(flow, goal));
            for (int32_t i = 0; i < WIDTH * HEIGHT; i += 3) {
                Tile path[WIDTH * HEIGHT];
                const Tile start = level_tile(game.level, i);
                const int32_t length = flow_path(flow, start, path, WIDTH * HEIGHT);
                assert_int_equal(length ? walked_cost(grid, options.moves, path, length) : -1,
                                 plain_dijkstra(grid, start, goal, options.moves));
                assert_true(!length ||
                            (tile_equal(path[0], start) && tile_equal(path[length - 1], goal)));
                found += length > 0;
            }
        }
        flow_destroy(flow);
        grid_destroy(shut);
        game_end(&game);
    }
    assert_in_range(found, 2000, INT32_MAX);
}

TEST(a_packs_routes_are_cheapest_and_do_not_depend_on_what_the_planner_did_before) {
    // With a short memory, guards soon differ about the doors.
    static const char *const settings[] = {
        HUNT "guard_health=99 guard_moves=8", HUNT "guard_health=99",
        HUNT "guard_health=99 guard_moves=8 door_memory=9", HUNT "guard_health=99 door_memory=9",
        HUNT "guard_health=1 flee_range=4 door_memory=9"};
    uint64_t seed = 2;
    int32_t shared = 0;
    for (int32_t round = 0; round < COUNT_OF(settings); round++) {
        Game game = game_random(&seed, 44, 30, "..........###~=ABaEE", settings[round]);
        assert_in_range(game.world->guard_count, PACK_MIN_GUARDS, 200);
        World *twin = world_create(game.level, game.world->seed);
        Input input = 0;
        for (int32_t tick = 0; tick < 90; tick++) {
            input = random_input(&seed, input);
            game_run(&game, 1, input);
            Planner *fresh = planner_create(game.level);
            world_step(twin, input, fresh);
            planner_destroy(fresh);

            const Plan *plan = &game.guard[test_random(&seed, game.world->guard_count)].plan;
            if (plan->held && tile_equal(plan->avoid, NO_TILE)) {
                Grid *grid = level_grid_with_shut(game.level, plan->map);
                const Moves moves = game.level->tuning.guard_moves == 4 ? MOVES_4 : MOVES_8;
                const Tile start = plan->route.tiles[0],
                           end = plan->route.tiles[plan->route.length - 1];
                if (grid_cost(grid, start) != COST_WALL) {
                    assert_int_equal(
                        walked_cost(grid, moves, plan->route.tiles, plan->route.length),
                        plain_dijkstra(grid, start, end, moves));
                    assert_int_equal(
                        tile_distance(end, plan->goal),
                        tile_distance(grid_nearest(grid, start, plan->goal), plan->goal));
                }
                shared += plan->expanded == 0 && plan->route.length > 1;
                grid_destroy(grid);
            }
        }
        assert_int_equal(world_hash(twin), world_hash(game.world));
        world_destroy(twin);
        game_end(&game);
    }
    assert_in_range(shared, 20, INT32_MAX);
}

TEST(a_crowd_shares_a_search_from_afar_and_shows_its_kinds_up_close) {
    uint64_t seed = 4;
    Game game = game_random(&seed, 64, 64, "...............................E", HUNT);
    assert_in_range(game.world->guard_count, PACK_MIN_GUARDS, 200);
    const Tile player = world_to_tile(game.player->at);
    const int32_t near = game.level->tuning.lead_distance + TILE_UNITS;
    for (int32_t i = 0; i < game.level->guard_count; i++) {
        game.level->guards[i].kind = i % 2 ? KIND_AMBUSHER : KIND_HOUND;
    }
    game_run(&game, 1, 0);
    int32_t shared = 0, leading = 0;
    for (int32_t i = 0; i < 100; i++) { // the rest wait for the next tick
        const Plan *plan = &game.guard[i].plan;
        const Tile start = game.level->guards[i].tile;
        const bool leads = i % 2 && vec_within(tile_to_world(start), plan->ghost, 3 * near) &&
                           !vec_within(tile_to_world(start), plan->ghost, near);
        const int32_t steps = tile_distance(start, player);
        assert_int_equal(!tile_equal(plan->goal, player), leads);
        assert_int_equal(plan->expanded == 0, !leads && steps > 8);
        shared += plan->expanded == 0;
        leading += leads;
    }
    assert_in_range(shared, 50, 99);
    assert_in_range(leading, 1, 50);
    game_end(&game);
}

// Each of these guards floods 64 tiles all round whenever the player changes tile.
TEST(dear_searches_are_spread_over_ticks_but_no_plan_outlives_its_limit) {
    uint64_t seed = 3;
    Game game = game_random(&seed, 90, 90,
                            "...................................................."
                            "...............................................E",
                            HUNT "guard_health=1");
    assert_in_range(game.world->guard_count, 60, 100);
    game_run(&game, 1, 0);
    assert_in_range(game.world->stats.plans, 2, 10);
    for (int32_t tick = 0; tick < 90; tick++) {
        game_run(&game, 1, INPUT_RIGHT);
        for (int32_t i = 0; i < game.world->guard_count; i++) {
            const Plan *plan = &game.guard[i].plan;
            assert_true(plan->held ? game.world->tick - plan->tick < 20 : tick < 80);
        }
    }
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flow_gives_a_cheapest_path_from_every_tile),
        cmocka_unit_test(
            a_packs_routes_are_cheapest_and_do_not_depend_on_what_the_planner_did_before),
        cmocka_unit_test(a_crowd_shares_a_search_from_afar_and_shows_its_kinds_up_close),
        cmocka_unit_test(dear_searches_are_spread_over_ticks_but_no_plan_outlives_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
