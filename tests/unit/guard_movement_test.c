#include "support/test.h"

#include "sim/sight.h"
#include "support/game.h"

// Along the route, which is straight between tile centres.
static int32_t distance_walked(const Guard *guard) {
    const Route *route = &guard->plan.route;
    const Vec last = tile_to_world(route->tiles[route->waypoint - 1]);
    return (route->waypoint - 1) * TILE_UNITS + vec_length(vec_sub(guard->at, last));
}

TEST(distance_round_corners_is_speed_times_time) {
    static const int32_t speeds[] = {100, 1875, 5500, 29999, 60000, 77777, 120000};
    for (int32_t i = 0; i < 7; i++) {
        Game game =
            game_start("E#...#...#P/.#.#.#.#.#./...#...#...", HUNT "smooth=0 chase_speed=%d.%03d",
                       speeds[i] / 1000, speeds[i] % 1000);
        while ((game.world->tick + 1) * speeds[i] < 22 * TILE_UNITS) {
            game_run(&game, 1, 0);
            assert_int_equal(distance_walked(game.guard), game.world->tick * speeds[i]);
            assert_true(tile_passable(game.world, world_to_tile(game.guard->at), FOR_FEET));
        }
        game_run(&game, 1, 0);
        assert_true(vec_equal(game.guard->at, game.player->at));
        game_end(&game);
    }
}

TEST(a_tile_costs_its_travel_time) {
    Game game = game_start("E====~~.P", HUNT "chase_speed=1 road_cost=5 mud_cost=30");
    RUN_UNTIL(&game, 0, vec_equal(game.guard->at, game.player->at), 700);
    assert_in_range(game.world->tick, 599, 600); // 4 * 5 + 2 * 30 + 2 * 10 tenths of a second
    game_end(&game);
}

TEST(at_speed_zero_a_guard_plans_but_stays_put) {
    Game game = game_start("E...P", HUNT "chase_speed=0");
    game_run(&game, 100, 0);
    assert_int_equal(game.guard->plan.route.length, 5);
    assert_true(vec_equal(game.guard->at, tile_to_world((Tile){0, 0})));
    game_end(&game);
}

TEST(guards_in_a_corridor_both_get_through) {
    Game game = game_start("EE...P", HUNT);
    game_run(&game, 90, 0);
    assert_true(vec_within(game.guard[0].at, game.player->at, TOUCH_RANGE));
    assert_true(vec_within(game.guard[1].at, game.player->at, TOUCH_RANGE));
    game_end(&game);
}

TEST(guards_meeting_head_on_pass_each_other) {
    Game game = game_start("route 0: 2 1/route 1: 1 2/1E....E2#P", "post_ticks=600");
    game_run(&game, 160, 0);
    assert_on_tile(game.guard[0].at, 7, 0);
    assert_on_tile(game.guard[1].at, 0, 0);
    game_end(&game);
}

TEST(guards_do_not_rest_on_one_spot) {
    static const char *const maps[] = {"E..../...P./E....", "EE.../...P./EE..."};
    for (int32_t i = 0; i < 2; i++) {
        Game game = game_start(maps[i], HUNT);
        game_run(&game, 120, 0);
        for (int32_t a = 0; a < game.world->guard_count; a++) {
            for (int32_t b = 0; b < a; b++) {
                assert_false(vec_within(game.guard[a].at, game.guard[b].at, TILE_UNITS * 4 / 10));
            }
        }
        game_end(&game);
    }
}

TEST(a_player_in_the_corner_of_a_tile_is_hit) {
    static const char *const maps[] = {"E..../...P./.....", "E..../...P./E....",
                                       "E..../E..P./E...."};
    for (int32_t i = 0; i < 3 * 4; i++) {
        Game game = game_start(maps[i / 4], HUNT "safe_ticks=1");
        game.player->at =
            vec_add(game.player->at, (Vec){i & 1 ? 29999 : -30000, i & 2 ? 29999 : -30000});
        game_run(&game, 120, 0);
        const int32_t health = game.player->health;
        game_run(&game, 1, 0); // also once everyone has come to rest
        assert_int_equal(game.player->health, health - 1);
        game_end(&game);
    }
}

TEST(a_patrol_walks_its_posts_in_a_loop) {
    Game game = game_start("route 0: 1 2 3/E.1#P/.#.##/3.2##", "post_ticks=10");
    static const Tile posts[] = {{2, 0}, {2, 2}, {0, 2}, {2, 0}};
    for (int32_t i = 0; i < 4; i++) {
        RUN_UNTIL(&game, 0, game.guard->phase == PHASE_PAUSED, 120);
        assert_on_tile(game.guard->at, posts[i].x, posts[i].y);
        RUN_UNTIL(&game, 0, game.guard->phase == PHASE_MOVING, 10);
        assert_int_equal(game.guard->plan.reason, REPLAN_NEW_GOAL);
    }
    game_end(&game);
}

TEST(a_guard_with_no_route_picks_posts_near_itself) {
    Game game = game_start("E.......#P/........##/........##", " ");
    const GuardStart *start = game.level->guards;
    assert_int_equal(start->post_count, 3);
    assert_true(tile_equal(start->posts[0], (Tile){5, 0}));
    assert_true(tile_equal(start->posts[1], (Tile){5, 2}));
    assert_true(tile_equal(start->posts[2], (Tile){0, 0}));
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distance_round_corners_is_speed_times_time),
        cmocka_unit_test(a_tile_costs_its_travel_time),
        cmocka_unit_test(at_speed_zero_a_guard_plans_but_stays_put),
        cmocka_unit_test(guards_in_a_corridor_both_get_through),
        cmocka_unit_test(guards_meeting_head_on_pass_each_other),
        cmocka_unit_test(guards_do_not_rest_on_one_spot),
        cmocka_unit_test(a_player_in_the_corner_of_a_tile_is_hit),
        cmocka_unit_test(a_patrol_walks_its_posts_in_a_loop),
        cmocka_unit_test(a_guard_with_no_route_picks_posts_near_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
