// Random keys on random maps and on every level, under the referee's eye.
// SOAK_TICKS=N in the environment sets how many ticks are spread over the levels.
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/map/map.h"
#include "support/game.h"
#include "support/referee.h"

static int64_t ticks_in[PHASE_COUNT], reasons[REPLAN_COUNT];

// Ends the game, and returns the ticks played.
static int32_t play(Game *game, uint64_t *seed, int32_t ticks) {
    World *before = world_create(game->level, 0);
    Input input = 0;
    while (game->world->tick < ticks && game->world->outcome == OUTCOME_RUNNING) {
        world_copy(before, game->world);
        input = random_input(seed, input);
        game_run(game, 1, input);
        for (const Guard *guard = game->guard; guard < game->guard + game->world->guard_count;
             guard++) {
            ticks_in[guard->phase]++;
            reasons[guard->plan.reason] += guard->plan.tick == game->world->tick;
        }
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
    static const char letters[] = "..............................#########~~~===wwAaBb+EKk";
    uint64_t seed = 1;
    for (int32_t round = 0; round < 200; round++) {
        const int32_t top = round % 3 ? 8 : 120;
        const int32_t player_speed = 1 + test_random(&seed, top);
        const int32_t chase_speed = 1 + test_random(&seed, top);
        char sets[256];
        snprintf(sets, sizeof sets,
                 "player_health=1000 player_speed=%d chase_speed=%d guard_health=%d alarm=%d "
                 "smooth=%d guard_moves=%d door_memory=%d plain_search=%d",
                 player_speed, chase_speed, 1 + round % 4, round % 5 == 0, round % 7 > 1,
                 round % 11 < 4 ? 8 : 4, round % 13 * 40, round % 17 == 0);
        Game game = game_random(&seed, 14, 10, letters, sets);
        assert_int_equal(play(&game, &seed, 900), 900);
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_true(ticks_in[phase] > 0);
    }
}

TEST(the_rules_hold_on_every_level) {
    const char *soak = getenv("SOAK_TICKS");
    const int64_t share = (soak ? strtoll(soak, NULL, 10) : 80000) / builtin_level_count();
    const int64_t moves = reasons[REPLAN_TARGET_MOVED];
    uint64_t seed = 2;
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        const int64_t timers = reasons[REPLAN_TIMER];
        uint32_t round = 0;
        for (int64_t played = 0; played < share; round++) {
            Game game = game_load(builtin_level_name(index), round);
            game.player->health = round % 2 ? 1000 : game.player->health; // also see long games
            played += play(&game, &seed, 6000);
        }
        assert_true(reasons[REPLAN_TIMER] > timers); // so the referee had plans to judge
    }
    assert_true(reasons[REPLAN_TARGET_MOVED] > moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_hold_on_random_maps_at_random_speeds),
        cmocka_unit_test(the_rules_hold_on_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
