// Two games part ways. For as long as no guard could perceive the difference, the guards of both
// must be the same in every field. What could be perceived is judged here, generously, with no help
// from the rules.
#include "support/test.h"

#include <math.h>
#include <stdio.h>

#include "replay/format/fields.h"
#include "support/game.h"
#include "support/referee.h"

// True only if the line goes well into a wall.
static bool is_behind_wall(const Level *level, Vec from, Vec to) {
    const int32_t samples = (int32_t)(exact_distance(from, to) * 8 / TILE_UNITS);
    for (int32_t i = 1; i < samples; i++) {
        const double x = (from.x + (double)(to.x - from.x) * i / samples) / TILE_UNITS;
        const double y = (from.y + (double)(to.y - from.y) * i / samples) / TILE_UNITS;
        if (level->terrain[(int32_t)y * level->width + (int32_t)x] == TERRAIN_WALL &&
            fabs(x - floor(x) - 0.5) < 0.49 && fabs(y - floor(y) - 0.5) < 0.49) {
            return true;
        }
    }
    return false;
}

// `guard` is as it was before the tick. It may see all round, and feel a little way through walls.
static bool may_perceive(const Level *level, const Guard *guard, Vec point, bool noisy) {
    const double distance = exact_distance(guard->at, point);
    return distance < 1.5 * TILE_UNITS || (noisy && distance <= level->tuning.noise_range + 1) ||
           (distance <= 1.25 * level->tuning.sight_range + 1 &&
            !is_behind_wall(level, guard->at, point));
}

static bool may_notice(const World *before, const World *after, Doors doors) {
    const Level *level = after->level;
    const bool dashed = after->player.dash_until != before->player.dash_until;
    const bool decoy = after->tick >= after->decoy.lands_at && after->tick <= after->decoy.until;
    for (const Guard *guard = before->guards; guard < before->guards + before->guard_count;
         guard++) {
        bool may = guard->touched || may_perceive(level, guard, after->player.at, dashed) ||
                   (decoy && may_perceive(level, guard, after->decoy.at,
                                          after->tick == after->decoy.lands_at));
        for (int32_t i = 0; i < level->door_count; i++) {
            const Doors door = terrain_door(level_terrain(level, level->doors[i]));
            may |= (door & doors) && may_perceive(level, guard, tile_to_world(level->doors[i]),
                                                  door & (before->shut ^ after->shut));
        }
        if (may) {
            return true;
        }
    }
    return false;
}

static bool guards_differ(const World *a, const World *b) {
    for (Slot slot = {0}; slot_next_difference(a, b, &slot);) {
        if (slot.entity.kind == ENTITY_GUARD) {
            return true;
        }
    }
    return false;
}

// Plays two ways on from the game's present, and adds up in `compared` the guards' ticks in each
// state while the players were over a tile apart. Returns whether the guards came to differ.
static bool guards_cheat(const Game *game, uint64_t *seed, int64_t compared[STATE_COUNT]) {
    World *now[2], *before[2];
    Input inputs[2] = {INPUT_LEFT, INPUT_RIGHT};
    for (int32_t side = 0; side < 2; side++) {
        now[side] = world_create(game->level, 0);
        before[side] = world_create(game->level, 0);
        world_copy(now[side], game->world);
    }
    bool differ = false;
    for (int32_t tick = 0; tick < 400 && !differ; tick++) {
        for (int32_t side = 0; side < 2; side++) {
            world_snapshot(before[side], now[side]);
            inputs[side] = random_input(seed, inputs[side]);
            world_step(now[side], inputs[side], game->planner);
        }
        const Doors doors = (now[0]->shut ^ now[1]->shut) | (before[0]->shut ^ before[1]->shut);
        if (may_notice(before[0], now[0], doors) || may_notice(before[1], now[1], doors)) {
            break;
        }
        differ = guards_differ(now[0], now[1]);
        const bool apart = exact_distance(now[0]->player.at, now[1]->player.at) > TILE_UNITS;
        for (int32_t i = 0; i < game->world->guard_count; i++) {
            compared[now[0]->guards[i].state] += apart && now[0]->guards[i].phase != PHASE_OUT;
        }
    }
    for (int32_t side = 0; side < 2; side++) {
        world_destroy(now[side]);
        world_destroy(before[side]);
    }
    return differ;
}

// Lets the guards meet the player, then spirits the player away, so that they are left chasing or
// fleeing someone whom they cannot perceive.
static int32_t count_cheating_games(const char *extra, int32_t games,
                                    int64_t compared[STATE_COUNT]) {
    static const char letters[] = "......................................................"
                                  "########################~~==wAaBb+E";
    uint64_t seed = 5;
    int32_t cheats = 0;
    for (int32_t round = 0; round < games; round++) {
        char sets[256];
        snprintf(sets, sizeof sets,
                 "player_health=1000 sight_range=4 noise_range=3 guard_health=%d %s", 1 + round % 3,
                 extra);
        Game game = game_random(&seed, 26, 14, letters, sets);
        Input input = 0;
        for (int32_t fork = 0; fork < 4 && game.world->guard_count > 0; fork++) {
            const Guard *host = &game.guard[test_random(&seed, game.world->guard_count)];
            game.player->at = host->phase == PHASE_OUT ? game.player->at : host->at;
            for (int32_t tick = test_random(&seed, 90); tick >= 0; tick--) {
                input = random_input(&seed, input);
                game_run(&game, 1, input);
            }
            game.player->at = tile_to_world(game.level->player);
            cheats += guards_cheat(&game, &seed, compared);
        }
        game_end(&game);
    }
    return cheats;
}

TEST(what_the_player_does_unperceived_changes_no_guard_in_any_state) {
    int64_t compared[STATE_COUNT] = {0};
    assert_int_equal(count_cheating_games("", 300, compared), 0);
    assert_in_range(compared[STATE_PATROL], 3000, INT32_MAX);
    assert_in_range(compared[STATE_CHASE], 3000, INT32_MAX);
    assert_in_range(compared[STATE_FLEE], 3000, INT32_MAX);
}

TEST(this_test_catches_guards_who_do_cheat) {
    int64_t compared[STATE_COUNT] = {0};
    assert_true(count_cheating_games("track_ticks=150", 40, compared) > 0);
    assert_true(count_cheating_games("door_memory=0", 150, compared) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_player_does_unperceived_changes_no_guard_in_any_state),
        cmocka_unit_test(this_test_catches_guards_who_do_cheat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
