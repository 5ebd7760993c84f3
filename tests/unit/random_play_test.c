// Random keys on random maps and on every level, under the referee's eye.
// SOAK_TICKS=N in the environment sets how many ticks are spread over the levels.
#include "support/test.h"

#include <stdlib.h>

#include "formats/map/map.h"
#include "support/game.h"
#include "support/referee.h"

// Ends the game, and returns the ticks played.
static int32_t play(Game *game, uint64_t *seed, int32_t ticks) {
    World *before = world_create(game->level, 0);
    Input input = 0;
    while (game->world->tick < ticks && game->world->outcome == OUTCOME_RUNNING) {
        world_copy(before, game->world);
        input = random_input(seed, input);
        game_run(game, 1, input);
        const char *broken = referee_tick(before, game->world);
        if (broken) {
            fail_msg("%s, seed %u, tick %d: %s", game->level->name, game->world->seed,
                     game->world->tick, broken);
        }
    }
    const int32_t played = game->world->tick;
    world_destroy(before);
    game_end(game);
    return played;
}

TEST(the_rules_hold_on_random_maps_at_random_speeds) {
    enum { WIDTH = 14, AREA = (WIDTH + 1) * 10 };
    static const char letters[] = "..............................#########~~~===wwAaBb+EKk";
    uint64_t seed = 1;
    for (int32_t round = 0; round < 150; round++) {
        char map[AREA];
        for (int32_t i = 0; i < AREA; i++) {
            map[i] =
                (char)(i % (WIDTH + 1) == WIDTH ? '/'
                                                : letters[test_random(&seed, sizeof letters - 1)]);
        }
        map[AREA - 1] = '\0';
        map[4 * (WIDTH + 1) + 7] = 'P';
        const int32_t top = round % 3 ? 8 : 120;
        const int32_t player_speed = 1 + test_random(&seed, top);
        const int32_t chase_speed = 1 + test_random(&seed, top);
        Game game = game_start(
            map, "player_health=1000 player_speed=%d chase_speed=%d guard_health=%d alarm=%d",
            player_speed, chase_speed, 1 + round % 4, round % 5 == 0);
        game.world->seed = (uint32_t)round;
        assert_int_equal(play(&game, &seed, 900), 900);
    }
}

TEST(the_rules_hold_on_every_level) {
    const char *soak = getenv("SOAK_TICKS");
    const int64_t share = (soak ? strtoll(soak, NULL, 10) : 80000) / builtin_level_count();
    uint64_t seed = 2;
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        uint32_t round = 0;
        for (int64_t played = 0; played < share; round++) {
            Game game = game_load(builtin_level_name(index), round);
            game.player->health = round % 2 ? 1000 : game.player->health; // also see long games
            played += play(&game, &seed, 6000);
        }
        assert_true(round > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_hold_on_random_maps_at_random_speeds),
        cmocka_unit_test(the_rules_hold_on_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
