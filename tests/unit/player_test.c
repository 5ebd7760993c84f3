#include "support/test.h"

#include "support/game.h"

#define ROOM "P......./......../......../......../......../......../......../........"

static int32_t distance_in_a_second(const char *map, Input input) {
    Game game = game_start(map, " ");
    const Vec start = game.player->at;
    game_run(&game, TICKS_PER_SECOND, input);
    const int32_t distance = vec_length(vec_sub(game.player->at, start));
    game_end(&game);
    return distance;
}

TEST(walking_diagonally_is_no_faster) {
    assert_int_equal(distance_in_a_second(ROOM, INPUT_RIGHT), 5 * TILE_UNITS);
    assert_in_range(distance_in_a_second(ROOM, INPUT_RIGHT | INPUT_DOWN), 299800, 300200);
    assert_int_equal(distance_in_a_second(ROOM, INPUT_RIGHT | INPUT_LEFT), 0);
}

TEST(mud_slows_the_player_and_roads_do_not_speed_them) {
    assert_int_equal(distance_in_a_second("P======", INPUT_RIGHT), 5 * TILE_UNITS);
    assert_in_range(distance_in_a_second("P~~~~~~", INPUT_RIGHT), 209000, 211000);
}

TEST(the_player_slides_into_a_doorway) {
    for (int32_t tenths = -7; tenths <= 7; tenths++) {
        Game game = game_start("..#../P..../..#..", " ");
        game.player->at.y += tenths * TILE_UNITS / 10;
        game_run(&game, 60, INPUT_RIGHT);
        assert_on_tile(game.player->at, 4, 1);
        game_end(&game);
    }
}

TEST(a_dash_covers_its_distance_and_then_cools_down) {
    Game game = game_start("P.......", " ");
    game_run(&game, 9, INPUT_DASH);
    assert_in_range(game.player->at.x, 3 * TILE_UNITS - 5, 3 * TILE_UNITS + 5);
    const int32_t after_one = game.player->at.x;
    game_run(&game, 51, INPUT_DASH);
    assert_int_equal(game.player->at.x, after_one);
    game_run(&game, 1, INPUT_DASH);
    assert_true(game.player->at.x > after_one);
    game_end(&game);
}

TEST(a_dash_stops_at_a_thin_wall_at_any_speed) {
    for (int32_t tiles = 2; tiles <= 120; tiles++) {
        Game game = game_start("P.#...", "dash_distance=%d dash_ticks=%d player_speed=%d", tiles,
                               1 + tiles % 9, tiles);
        game_run(&game, 20, INPUT_RIGHT | INPUT_DASH);
        assert_int_equal(game.player->at.x, 2 * TILE_UNITS - BODY_RADIUS);
        game_end(&game);
    }
}

TEST(a_key_takes_a_second_of_standing_and_the_exit_needs_it) {
    Game game = game_start("Pk.X", " ");
    game_run(&game, 40, INPUT_RIGHT);
    assert_on_tile(game.player->at, 3, 0);
    assert_int_equal(game.world->outcome, OUTCOME_RUNNING);
    RUN_UNTIL(&game, INPUT_LEFT, game.player->taking == 0, 40);
    game_run(&game, 59, 0);
    assert_int_equal(world_keys_left(game.world), 1);
    game_run(&game, 1, 0);
    assert_int_equal(world_keys_left(game.world), 0);
    RUN_UNTIL(&game, INPUT_RIGHT, game.world->outcome == OUTCOME_WON, 40);
    game_end(&game);
}

TEST(three_hits_with_safety_between_them_lose_the_game) {
    Game game = game_start("EP", KEEN "lunge_range=0");
    RUN_UNTIL(&game, 0, game.player->health == 2, 10);
    const int32_t first = game.world->tick;
    game_run(&game, 999, 0);
    assert_int_equal(game.world->outcome, OUTCOME_LOST);
    assert_int_equal(game.world->tick - first, 2 * game.level->tuning.safe_ticks);
    game_end(&game);
}

TEST(nobody_is_fast_enough_to_skip_a_touch) {
    Game game = game_start("P....E....", HUNT "chase_speed=0 dash_distance=9 dash_ticks=1");
    game_run(&game, 1, 0);
    game_run(&game, 1, INPUT_DASH);
    assert_on_tile(game.player->at, 9, 0);
    assert_int_equal(game.player->health, 999999);
    assert_int_equal(game.guard->health, 2);
    game_end(&game);
}

TEST(two_dashes_two_seconds_apart_put_a_guard_out_and_drop_its_key) {
    Game game = game_start("route 0: 3,0/P.K.", "patrol_speed=0 flee_speed=0 dash_cooldown=10");
    RUN_UNTIL(&game, INPUT_DASH, game.guard->health == 1, 9);
    const int32_t hurt = game.world->tick;
    assert_int_equal(game.guard->state, STATE_FLEE);
    while (game.guard->health == 1 && game.world->tick < 300) {
        const Input towards = game.player->at.x < game.guard->at.x ? INPUT_RIGHT : INPUT_LEFT;
        game_run(&game, 1, INPUT_DASH | towards);
    }
    assert_in_range(game.world->tick - hurt, 120, 135);
    assert_int_equal(game.guard->phase, PHASE_OUT);
    assert_int_equal(game.world->keys[0].carrier, NOBODY);
    assert_true(tile_equal(game.world->keys[0].tile, (Tile){2, 0}));
    assert_int_equal(game.player->health, 3);
    game_end(&game);
}

TEST(a_dash_into_a_sturdy_guard_costs_no_heart) {
    Game game = game_start("P.E.....", "guard_health=5 patrol_speed=0");
    game_run(&game, 20, INPUT_DASH);
    assert_int_equal(game.guard->health, 4);
    assert_int_equal(game.guard->phase, PHASE_DAZED);
    assert_int_equal(game.player->health, 3);
    game_end(&game);
}

TEST(a_door_waits_for_whoever_is_standing_in_it) {
    Game game = game_start("open: A/route 0: 2,0 4,0/.EA..#Pa", "patrol_speed=5 post_ticks=30");
    game_run(&game, 20, 0);
    game_run(&game, 10, INPUT_RIGHT);
    assert_on_tile(game.guard->at, 2, 0);
    assert_int_equal(game.world->shut, 0);
    assert_int_equal(game.world->closing, 1);
    RUN_UNTIL(&game, 0, game.world->shut, 60);
    assert_on_tile(game.guard->at, 3, 0);
    game_run(&game, 12, INPUT_LEFT);
    RUN_UNTIL(&game, INPUT_RIGHT, !game.world->shut, 12);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_diagonally_is_no_faster),
        cmocka_unit_test(mud_slows_the_player_and_roads_do_not_speed_them),
        cmocka_unit_test(the_player_slides_into_a_doorway),
        cmocka_unit_test(a_dash_covers_its_distance_and_then_cools_down),
        cmocka_unit_test(a_dash_stops_at_a_thin_wall_at_any_speed),
        cmocka_unit_test(a_key_takes_a_second_of_standing_and_the_exit_needs_it),
        cmocka_unit_test(three_hits_with_safety_between_them_lose_the_game),
        cmocka_unit_test(nobody_is_fast_enough_to_skip_a_touch),
        cmocka_unit_test(two_dashes_two_seconds_apart_put_a_guard_out_and_drop_its_key),
        cmocka_unit_test(a_dash_into_a_sturdy_guard_costs_no_heart),
        cmocka_unit_test(a_door_waits_for_whoever_is_standing_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
