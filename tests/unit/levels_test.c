// No level can be won without playing it.
#include "support/test.h"

#include "formats/map/map.h"
#include "support/game.h"

enum { TIME_LIMIT = 300 * TICKS_PER_SECOND, SEEDS = 3, MAX_ROUTE = 512, MAX_LEVEL_KEYS = 6 };

// The number of tiles on the player's shortest route, which it writes to `route`.
static int32_t find_route(Game *game, Tile start, Tile goal, Doors shut, Moves moves, Tile *route) {
    Search *search = game->planner->player_search;
    SearchOptions options = planner_options(game->planner, shut, NO_TILE);
    options.moves = moves;
    search_start(search, start, goal, &options);
    search_finish(search);
    return search_path(search, route, MAX_ROUTE);
}

// Runs one tick along the shortest route to a tile. False if there is none.
static bool step_towards(Game *game, Tile goal, Moves moves) {
    Tile route[MAX_ROUTE];
    const int32_t length =
        find_route(game, world_to_tile(game->player->at), goal, game->world->shut, moves, route);
    if (length == 0) {
        return false;
    }
    const Vec way = vec_sub(tile_to_world(route[length > 1]), game->player->at);
    const int32_t slack = TILE_UNITS / 10;
    game_run(game, 1,
             (Input)((way.x > slack) * INPUT_RIGHT | (way.x < -slack) * INPUT_LEFT |
                     (way.y > slack) * INPUT_DOWN | (way.y < -slack) * INPUT_UP));
    return true;
}

static Tile find_exit(const Level *level) {
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (level->terrain[i] == TERRAIN_EXIT) {
            return level_tile(level, i);
        }
    }
    fail_msg("%s has no exit", level->name);
    return NO_TILE;
}

// The first key in the list that is not yet taken, or else the exit.
static Tile next_goal(const Game *game, const int32_t *keys) {
    for (int32_t i = 0; i < game->world->key_count; i++) {
        const Key *key = &game->world->keys[keys[i]];
        if (!key->taken) {
            return key->carrier == NOBODY ? key->tile : world_to_tile(game->guard[key->carrier].at);
        }
    }
    return find_exit(game->level);
}

// Numbers the orders of the keys from 0. False once `order` is past the last.
static bool key_order(int32_t order, int32_t *keys, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = order % (i + 1);
        order /= i + 1;
        keys[i] = i;
        keys[i] = keys[place];
        keys[place] = i;
    }
    return order == 0;
}

static int32_t tour_length(Game *game, const int32_t *keys, Moves moves) {
    Tile route[MAX_ROUTE];
    Tile from = game->level->player;
    int32_t length = 0;
    for (int32_t i = 0; i <= game->world->key_count; i++) {
        const Tile to =
            i < game->world->key_count ? game->world->keys[keys[i]].tile : find_exit(game->level);
        length += find_route(game, from, to, 0, moves, route);
        from = to;
    }
    return length;
}

static Outcome walk_blindly(Game *game, const int32_t *keys, Moves moves) {
    while (game->world->outcome == OUTCOME_RUNNING && game->world->tick < TIME_LIMIT &&
           step_towards(game, next_goal(game, keys), moves)) {
    }
    const Outcome outcome = game->world->outcome;
    game_end(game);
    return outcome;
}

TEST(there_are_eight_levels_each_with_a_hint_and_a_par) {
    assert_int_equal(builtin_level_count(), 8);
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        Game game = game_load(builtin_level_name(index), 1);
        assert_true(game.level->hint[0] && game.level->par_ticks > 0);
        game_end(&game);
    }
}

TEST(standing_still_wins_nothing) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        Game game = game_load(builtin_level_name(index), 1);
        game_run(&game, 2 * game.level->par_ticks, 0);
        assert_int_not_equal(game.world->outcome, OUTCOME_WON);
        game_end(&game);
    }
}

TEST(without_an_alarm_the_start_is_a_safe_place_to_read_the_hint) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        Game game = game_load(builtin_level_name(index), 1);
        game_run(&game, 30 * TICKS_PER_SECOND, 0);
        assert_true(game.level->tuning.alarm ||
                    game.player->health == game.level->tuning.player_health);
        game_end(&game);
    }
}

TEST(the_blind_walker_wins_where_guards_are_harmless) {
    Game game =
        game_start("P..#k../.E.#.#./.....#X", "sight_range=0 chase_speed=0 player_health=9");
    assert_int_equal(walk_blindly(&game, (int32_t[MAX_LEVEL_KEYS]){0}, MOVES_8), OUTCOME_WON);
}

// Tries each order of the keys that is within a tenth of the shortest.
static void assert_not_won_blindly(const char *name, Moves moves) {
    Game layout = game_load(name, 1);
    int32_t keys[MAX_LEVEL_KEYS] = {0};
    int32_t shortest = INT32_MAX;
    assert_in_range(layout.world->key_count, 1, MAX_LEVEL_KEYS);
    for (int32_t order = 0; key_order(order, keys, layout.world->key_count); order++) {
        const int32_t length = tour_length(&layout, keys, moves);
        shortest = length < shortest ? length : shortest;
    }
    for (int32_t order = 0; key_order(order, keys, layout.world->key_count); order++) {
        const bool is_short = tour_length(&layout, keys, moves) <= shortest + shortest / 10;
        for (uint32_t seed = 1; is_short && seed <= SEEDS; seed++) {
            Game game = game_load(name, seed);
            if (walk_blindly(&game, keys, moves) == OUTCOME_WON) {
                fail_msg("%s is won blindly with seed %u and key order %d", name, seed, order);
            }
        }
    }
    game_end(&layout);
}

TEST(from_the_second_level_on_ignoring_the_guards_wins_nothing) {
    for (int32_t index = 1; index < builtin_level_count(); index++) {
        assert_not_won_blindly(builtin_level_name(index), MOVES_4);
        assert_not_won_blindly(builtin_level_name(index), MOVES_8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_eight_levels_each_with_a_hint_and_a_par),
        cmocka_unit_test(standing_still_wins_nothing),
        cmocka_unit_test(without_an_alarm_the_start_is_a_safe_place_to_read_the_hint),
        cmocka_unit_test(the_blind_walker_wins_where_guards_are_harmless),
        cmocka_unit_test(from_the_second_level_on_ignoring_the_guards_wins_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
