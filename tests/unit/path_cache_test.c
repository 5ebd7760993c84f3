#include "support/test.h"

#include <string.h>

#include "formats/map/map.h"
#include "sim/guard/guard.h"
#include "support/game.h"

// With `force`, a re-plan is a real search, because the guard thinks that the doors have changed.
static void run_tick(Game *game, bool force) {
    game->guard->plan.map = force;
    game_run(game, 1, 0);
}

TEST(the_player_must_move_more_than_a_tile) {
    Game game = game_start("E......P../..........", HUNT "chase_speed=0");
    game_run(&game, 1, 0);
    const Vec ghost = game.guard->plan.ghost;
    assert_true(vec_equal(ghost, game.player->at));

    game.guard->belief.at.x = ghost.x + TILE_UNITS;
    assert_int_equal(guard_replan_reason(game.world, game.guard), REPLAN_NONE);
    game.guard->belief.at.x++;
    assert_int_equal(guard_replan_reason(game.world, game.guard), REPLAN_TARGET_MOVED);

    // In a straight line: 0.7 each way is less than a tile, and 0.71 is more.
    game.guard->belief.at = vec_add(ghost, (Vec){42000, 42000});
    assert_int_equal(guard_replan_reason(game.world, game.guard), REPLAN_NONE);
    game.guard->belief.at = vec_add(ghost, (Vec){42600, 42600});
    game.world->tick = game.guard->plan.deadline;
    assert_int_equal(guard_replan_reason(game.world, game.guard), REPLAN_TARGET_MOVED);
    game_end(&game);
}

TEST(the_timer_takes_every_interval_from_15_to_20_and_no_other) {
    Game game = game_start("E......P", HUNT "chase_speed=0");
    uint32_t intervals = 0;
    game_run(&game, 1, 0);
    while (game.world->tick < 2000) {
        const int32_t made = game.guard->plan.tick;
        RUN_UNTIL(&game, 0, game.guard->plan.tick != made, 20);
        assert_int_equal(game.guard->plan.reason, REPLAN_TIMER);
        intervals |= 1U << (game.world->tick - made);
    }
    assert_int_equal(intervals, 0x3fU << 15);
    assert_int_equal(game.world->stats.searches, 1);
    game_end(&game);
}

TEST(replanning_loses_no_ground_at_any_speed_or_interval) {
    static const int32_t speeds[] = {100, 937, 1875, 2000, 3750, 4000};
    for (int32_t i = 0; i < 6 * 20 * 2; i++) {
        const int32_t speed = speeds[i % 6];
        const int32_t interval = 1 + i / 6 % 20;
        const bool force = i >= 6 * 20;
        Game game = game_start("E...........................................P",
                               HUNT "chase_speed=%d.%03d replan_min=%d replan_max=%d", speed / 1000,
                               speed % 1000, interval, interval);
        while (game.world->tick < 600) {
            run_tick(&game, force);
        }
        assert_int_equal(game.guard->at.x, TILE_UNITS / 2 + speed * 600); // 18.75 tiles at 1.875
        assert_int_equal(game.world->stats.searches, force ? game.world->stats.plans : 1);
        game_end(&game);
    }
}

TEST(a_guard_does_not_dither_between_equal_routes) {
    for (int32_t i = 0; i < 20 * 2; i++) {
        Game game = game_start("........./E#######P/.........",
                               HUNT "smooth=0 chase_speed=5.5 replan_min=%d replan_max=%d",
                               1 + i / 2, 1 + i / 2);
        while (!vec_equal(game.guard->at, game.player->at) && game.world->tick < 999) {
            run_tick(&game, i % 2);
        }
        assert_int_equal(game.world->tick, 110); // 10 tiles at 5.5 a second
        game_end(&game);
    }
}

TEST(an_unreachable_player_costs_one_search_for_the_nearest_tile) {
    Game game = game_start("E..#P", HUNT);
    game_run(&game, 600, 0);
    assert_int_equal(game.world->stats.searches, 1);
    assert_true(game.world->stats.plans > 30);
    assert_false(game.guard->plan.found);
    assert_on_tile(game.guard->at, 2, 0);
    game_end(&game);
}

TEST(timers_spread_over_several_ticks) {
    Game game = game_start("EEEEEEEEE#P/EEEEEEEEE#.", HUNT);
    int32_t busy_ticks = 0;
    game_run(&game, 1, 0);
    while (game.world->tick < 21) {
        const int64_t before = game.world->stats.plans;
        game_run(&game, 1, 0);
        busy_ticks += game.world->stats.plans > before;
    }
    assert_int_equal(game.world->stats.plans, 2 * 18);
    assert_in_range(busy_ticks, 4, 6);
    game_end(&game);
}

#define DOOR_MAP "open: A/E..A..Pa/.#####.#/.......#"

TEST(a_guard_stops_at_a_shut_door_until_its_timer_fires) {
    Game game = game_start(DOOR_MAP, HUNT "replan_min=60 replan_max=60 replan_distance=0");
    RUN_UNTIL(&game, INPUT_RIGHT, game.world->shut, 10);
    game_run(&game, 60 - game.world->tick, 0);
    assert_int_equal(game.guard->at.x, 3 * TILE_UNITS - BODY_RADIUS);
    assert_int_equal(game.world->stats.plans, 1);
    game_run(&game, 1, 0);
    assert_int_equal(game.guard->plan.reason, REPLAN_TIMER);
    RUN_UNTIL(&game, 0, game.player->health < 1000000, 180);
    game_end(&game);
}

TEST(a_door_shut_two_tiles_ahead_gives_a_new_route_within_20_ticks) {
    Game game = game_start(DOOR_MAP, HUNT);
    RUN_UNTIL(&game, INPUT_RIGHT, game.world->shut, 10);
    assert_on_tile(game.guard->at, 1, 0);
    RUN_UNTIL(&game, 0, game.guard->plan.map, 20);
    assert_true(game.guard->plan.found);
    assert_true(game.guard->plan.route.length > 12);
    game_end(&game);
}

TEST(a_crowd_keeps_to_its_budget_and_no_plan_grows_old) {
    assert_int_equal(replan_budget(1000), 100);
    assert_int_equal(replan_budget(4096), 273);

    Level *level = level_create(64, 64);
    memset(level->terrain, TERRAIN_FLOOR, (size_t)64 * 64);
    level->tuning = tuning_defaults();
    level->tuning.alarm = 1;
    level->tuning.chase_speed = 500;
    level_finish(level);
    assert_true(level_populate(level, 1, 1700));

    Game game = game_on(level, 1);
    game.level->tuning.lunge_range = 0;
    game.player->health = 1000;
    while (game.world->tick < 200) {
        const Stats before = game.world->stats;
        const int32_t tick = game.world->tick; // stand still for a while, then set off
        game_run(&game, 1, tick < 60 ? 0 : tick / 35 % 2 ? INPUT_LEFT : INPUT_RIGHT);
        assert_in_range(game.world->stats.searches - before.searches, 0, 113);
        for (int32_t i = 0; tick >= 15 && i < game.world->guard_count; i++) {
            assert_true(game.guard[i].plan.held);
            assert_in_range(game.world->tick - game.guard[i].plan.tick, 0, 19);
        }
    }
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_must_move_more_than_a_tile),
        cmocka_unit_test(the_timer_takes_every_interval_from_15_to_20_and_no_other),
        cmocka_unit_test(replanning_loses_no_ground_at_any_speed_or_interval),
        cmocka_unit_test(a_guard_does_not_dither_between_equal_routes),
        cmocka_unit_test(an_unreachable_player_costs_one_search_for_the_nearest_tile),
        cmocka_unit_test(timers_spread_over_several_ticks),
        cmocka_unit_test(a_guard_stops_at_a_shut_door_until_its_timer_fires),
        cmocka_unit_test(a_door_shut_two_tiles_ahead_gives_a_new_route_within_20_ticks),
        cmocka_unit_test(a_crowd_keeps_to_its_budget_and_no_plan_grows_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
