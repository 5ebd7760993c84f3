#include "support/test.h"

#include "support/game.h"

enum { REACTION_TICKS = 15 }; // a quarter of a second

// A guard `gap` tiles behind the player, in the open.
static Game pursuit(int32_t gap, int32_t seed) {
    enum { WIDTH = 120, HEIGHT = 15 };
    char map[(WIDTH + 1) * HEIGHT];
    for (int32_t i = 0; i < (WIDTH + 1) * HEIGHT; i++) {
        map[i] = i % (WIDTH + 1) == WIDTH ? '/' : '.';
    }
    map[sizeof map - 1] = '\0';
    map[(WIDTH + 1) * (HEIGHT / 2)] = 'E';
    map[(WIDTH + 1) * (HEIGHT / 2) + gap] = 'P';
    Game game = game_start(map, KEEN);
    game.world->seed = (uint32_t)seed;
    return game;
}

TEST(walking_on_gets_you_hit) {
    for (int32_t i = 0; i < 20; i++) {
        Game game = pursuit(2 + i % 5, i);
        RUN_UNTIL(&game, INPUT_RIGHT, game.guard->phase == PHASE_WINDUP, 900);
        assert_int_equal(game.player->health, 3);
        RUN_UNTIL(&game, INPUT_RIGHT, game.guard->phase == PHASE_MOVING, 60);
        assert_int_equal(game.player->health, 2);
        game_end(&game);
    }
}

TEST(a_sidestep_at_human_reaction_time_dodges_and_dazes) {
    static const Input dodges[] = {INPUT_UP, INPUT_DOWN, INPUT_UP | INPUT_RIGHT,
                                   INPUT_DOWN | INPUT_RIGHT};
    for (int32_t i = 0; i < 40; i++) {
        const Input before = i < 20 ? INPUT_RIGHT : 0;
        Game game = pursuit(2 + i % 5, i);
        RUN_UNTIL(&game, before, game.guard->phase == PHASE_WINDUP, 900);
        game_run(&game, REACTION_TICKS, before);
        RUN_UNTIL(&game, dodges[i % 4], game.guard->phase == PHASE_DAZED, 60);
        assert_int_equal(game.player->health, 3);
        assert_int_equal(game.world->stats.baited, 1);
        game_end(&game);
    }
}

TEST(a_lunge_goes_through_the_ghost_wherever_the_player_has_gone) {
    Game game = pursuit(4, 1);
    RUN_UNTIL(&game, 0, game.guard->phase == PHASE_WINDUP, 60);
    const int32_t began = game.world->tick;
    const int64_t plans = game.world->stats.plans;
    RUN_UNTIL(&game, INPUT_UP, game.guard->phase == PHASE_LUNGE, 60);
    assert_int_equal(game.world->tick - began, 24);
    RUN_UNTIL(&game, INPUT_UP, game.guard->phase == PHASE_DAZED, 60);
    assert_true(vec_equal(game.guard->at, tile_to_world((Tile){8, 7})));
    game_run(&game, 59, 0);
    assert_int_equal(game.world->stats.plans, plans);
    game_run(&game, 1, 0);
    assert_int_equal(game.guard->plan.tick, game.world->tick);
    assert_int_equal(game.guard->plan.reason, REPLAN_NEW_GOAL);
    game_end(&game);
}

TEST(a_lunge_stops_at_water) {
    Game game = game_start("E..P.w../........", "lunge_speed=120");
    RUN_UNTIL(&game, 0, game.guard->phase == PHASE_LUNGE, 90);
    game_run(&game, 1, 0);
    assert_in_range(5 * TILE_UNITS - BODY_RADIUS - game.guard->at.x, 0, TILE_UNITS / 20);
    assert_int_equal(game.player->health, 2);
    game_end(&game);
}

TEST(a_guard_one_wall_or_water_away_walks_the_long_way_round) {
    static const char *const maps[] = {"E#P/.#./.#./...", "EwP/.w./.w./..."};
    for (int32_t i = 0; i < 2; i++) {
        Game game = game_start(maps[i], "alarm=1 lunge_range=3");
        RUN_UNTIL(&game, 0, game.guard->phase == PHASE_WINDUP, 120);
        assert_int_equal(world_to_tile(game.guard->at).x, 2);
        RUN_UNTIL(&game, 0, game.player->health == 2, 60);
        game_end(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_on_gets_you_hit),
        cmocka_unit_test(a_sidestep_at_human_reaction_time_dodges_and_dazes),
        cmocka_unit_test(a_lunge_goes_through_the_ghost_wherever_the_player_has_gone),
        cmocka_unit_test(a_lunge_stops_at_water),
        cmocka_unit_test(a_guard_one_wall_or_water_away_walks_the_long_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
