#include "support/test.h"

#include "support/game.h"

#define WEAK "guard_health=1 "

TEST(a_guard_that_sees_the_player_gives_chase) {
    Game game = game_start("E.....P", KEEN);
    game_run(&game, 1, 0);
    assert_int_equal(game.guard->state, STATE_CHASE);
    assert_int_equal(game.guard->why, WHY_SAW_PLAYER);
    assert_int_equal(game.guard->plan.reason, REPLAN_NEW_GOAL);
    game_end(&game);
}

TEST(a_guard_notices_a_player_behind_it_only_by_touch) {
    Game game = game_start("P.E.....", "patrol_speed=0");
    RUN_UNTIL(&game, INPUT_RIGHT, game.guard->state == STATE_CHASE, 30);
    assert_int_equal(game.world->tick, 15); // 1.25 tiles at 5 a second
    assert_int_equal(game.guard->why, WHY_TOUCHED);
    game_end(&game);
}

TEST(stepping_in_and_out_of_range_makes_one_transition) {
    for (int32_t health = 1; health <= 2; health++) {
        Game game = game_start("E..........P",
                               "patrol_speed=0 chase_speed=0 flee_speed=0 guard_health=%d", health);
        int32_t changes = 0;
        for (int32_t tick = 0; tick < 120; tick++) {
            game.player->at = tile_to_world((Tile){tick % 2 ? 5 : 11, 0});
            game_run(&game, 1, 0);
            changes += game.guard->state_since == game.world->tick;
        }
        assert_int_equal(changes, 1);
        game_end(&game);
    }
}

TEST(a_guard_that_loses_the_player_goes_to_the_ghost_looks_round_and_gives_up) {
    Game game = game_start("E.....P/######./.......", KEEN "chase_speed=1 guess_count=0");
    game_run(&game, 24, INPUT_DOWN);
    const Vec ghost = game.guard->belief.at;
    game_run(&game, 72, INPUT_LEFT);
    RUN_UNTIL(&game, 0, game.guard->phase == PHASE_LOOKING, 400);
    assert_true(vec_equal(game.guard->plan.ghost, ghost));
    assert_true(tile_equal(world_to_tile(game.guard->at), world_to_tile(ghost)));
    assert_false(game.guard->plan.held);

    const int32_t began = game.world->tick;
    RUN_UNTIL(&game, 0, game.guard->state == STATE_PATROL, 200);
    assert_int_equal(game.world->tick - began, game.level->tuning.look_ticks);
    assert_int_equal(game.guard->why, WHY_TRAIL_COLD);
    game_end(&game);
}

TEST(with_track_ticks_a_guard_cheats_for_a_while) {
    Game game = game_start("E.....P/######./.......", KEEN "chase_speed=0 track_ticks=150");
    game_run(&game, 24, INPUT_DOWN);
    game_run(&game, 90, INPUT_LEFT);
    assert_false(game.guard->sees);
    assert_on_tile(game.guard->plan.ghost, 0, 2);
    game_end(&game);
}

TEST(a_guard_waits_across_water_for_as_long_as_it_sees_the_player) {
    Game game = game_start("E.w.P/####./####.", " ");
    game_run(&game, 900, 0);
    assert_int_equal(game.guard->state, STATE_CHASE);
    assert_false(game.guard->plan.found);
    RUN_UNTIL(&game, INPUT_DOWN, game.guard->state == STATE_PATROL, 400);
    game_end(&game);
}

TEST(under_an_alarm_neither_a_chase_nor_a_flight_ends) {
    for (int32_t health = 1; health <= 2; health++) {
        Game game = game_start("E..#P", HUNT "guard_health=%d", health);
        game_run(&game, 2000, 0);
        assert_int_equal(game.guard->state, health == 1 ? STATE_FLEE : STATE_CHASE);
        assert_int_equal(game.guard->state_since, 1);
        game_end(&game);
    }
}

static void assert_flees_to(const char *map, Tile refuge) {
    Game game = game_start(map, HUNT WEAK);
    for (int32_t tick = 0; tick < 300; tick++) {
        game_run(&game, 1, 0);
        assert_false(vec_within(game.guard->at, game.player->at, TOUCH_RANGE));
    }
    assert_on_tile(game.guard->at, refuge.x, refuge.y);

    const int64_t searches = game.world->stats.searches;
    game_run(&game, 300, 0);
    assert_int_equal(game.world->stats.searches, searches);
    game_end(&game);
}

TEST(a_guard_with_a_short_lead_runs_on_as_its_lead_grows) {
    assert_flees_to("PE.............", (Tile){14, 0});
}

TEST(a_guard_flees_by_path_and_not_into_the_nearest_corner) {
    assert_flees_to("P..E.#/###.##/###...", (Tile){5, 2});
}

TEST(a_guard_never_flees_through_the_player) {
    assert_flees_to("......P.E.", (Tile){9, 0});
    assert_flees_to("+.....P.E.", (Tile){9, 0});
}

TEST(a_guard_takes_the_nearest_pad_that_it_reaches_first) {
    assert_flees_to("P....E..+.+", (Tile){8, 0});
    assert_flees_to("P+..E.....+", (Tile){10, 0});
}

TEST(a_guard_allows_for_the_player_being_quicker_through_mud) {
    assert_flees_to("P....+..E....", (Tile){5, 0});
    assert_flees_to("P~~~~+~~E....", (Tile){12, 0});
}

TEST(a_hurt_guard_heals_on_a_pad_and_returns_to_patrol) {
    Game game = game_start("P.E......../##########./+..........", KEEN "player_speed=1");
    game_run(&game, 1, INPUT_RIGHT | INPUT_DASH);
    RUN_UNTIL(&game, 0, game.guard->state == STATE_FLEE, 9);
    RUN_UNTIL(&game, 0, game.guard->state == STATE_PATROL, 500);
    assert_int_equal(game.guard->why, WHY_HEALED);
    assert_int_equal(game.guard->health, 2);
    assert_on_tile(game.guard->at, 0, 2);
    game_end(&game);
}

TEST(a_guard_out_of_sight_for_a_while_feels_safe) {
    Game game = game_start("route 0: 0,0/P....E./######./.......", KEEN WEAK);
    RUN_UNTIL(&game, 0, game.guard->state == STATE_FLEE, 1);
    RUN_UNTIL(&game, 0, !game.guard->sees, 60);
    const int32_t hidden = game.world->tick - 1; // when it last saw them
    RUN_UNTIL(&game, 0, game.guard->state == STATE_PATROL, 300);
    assert_int_equal(game.guard->why, WHY_SAFE);
    assert_int_equal(game.world->tick - hidden, game.level->tuning.flee_ticks);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_that_sees_the_player_gives_chase),
        cmocka_unit_test(a_guard_notices_a_player_behind_it_only_by_touch),
        cmocka_unit_test(stepping_in_and_out_of_range_makes_one_transition),
        cmocka_unit_test(a_guard_that_loses_the_player_goes_to_the_ghost_looks_round_and_gives_up),
        cmocka_unit_test(with_track_ticks_a_guard_cheats_for_a_while),
        cmocka_unit_test(a_guard_waits_across_water_for_as_long_as_it_sees_the_player),
        cmocka_unit_test(under_an_alarm_neither_a_chase_nor_a_flight_ends),
        cmocka_unit_test(a_guard_with_a_short_lead_runs_on_as_its_lead_grows),
        cmocka_unit_test(a_guard_flees_by_path_and_not_into_the_nearest_corner),
        cmocka_unit_test(a_guard_never_flees_through_the_player),
        cmocka_unit_test(a_guard_takes_the_nearest_pad_that_it_reaches_first),
        cmocka_unit_test(a_guard_allows_for_the_player_being_quicker_through_mud),
        cmocka_unit_test(a_hurt_guard_heals_on_a_pad_and_returns_to_patrol),
        cmocka_unit_test(a_guard_out_of_sight_for_a_while_feels_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
