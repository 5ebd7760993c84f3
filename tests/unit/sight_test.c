#include "support/test.h"

#include "formats/map/map.h"
#include "sim/guard/senses.h"
#include "sim/sight.h"
#include "support/game.h"

static bool tiles_in_view(const World *world, Tile a, Tile b) {
    return line_clear(world, tile_to_world(a), tile_to_world(b), FOR_EYES);
}

TEST(nobody_sees_through_the_crack_between_diagonal_walls) {
    Game game = game_start("E#/#P", "sight_angle=360");
    game_run(&game, 400, 0);
    assert_int_equal(game.guard->state, STATE_PATROL);
    assert_false(tiles_in_view(game.world, (Tile){1, 1}, (Tile){0, 0}));
    game_end(&game);
}

TEST(water_stops_feet_and_a_shut_door_stops_eyes_too) {
    Game game = game_start("P.w.A.", " ");
    assert_true(tiles_in_view(game.world, (Tile){0, 0}, (Tile){3, 0}));
    assert_false(tiles_in_view(game.world, (Tile){0, 0}, (Tile){5, 0}));
    const Vec reach =
        line_reach(game.world, game.player->at, tile_to_world((Tile){3, 0}), FOR_FEET);
    assert_int_equal(reach.x, 2 * TILE_UNITS - 1);
    assert_false(tiles_in_view(game.world, (Tile){5, 0}, (Tile){4, 0}));
    game.world->shut = 0;
    assert_true(tiles_in_view(game.world, (Tile){0, 0}, (Tile){5, 0}));
    game_end(&game);
}

TEST(the_cone_has_its_range_and_its_angle) {
    Game game =
        game_start("......../E......./......../......../.......P", "sight_range=5 sight_angle=90");
    const Vec eye = game.guard->at;
    assert_true(guard_sees(game.world, game.guard, vec_add(eye, (Vec){5 * TILE_UNITS, 0})));
    assert_false(guard_sees(game.world, game.guard, vec_add(eye, (Vec){5 * TILE_UNITS + 1, 0})));
    assert_true(guard_sees(game.world, game.guard, vec_add(eye, (Vec){100000, 99000})));
    assert_false(guard_sees(game.world, game.guard, vec_add(eye, (Vec){99000, 100000})));
    assert_false(guard_sees(game.world, game.guard, vec_add(eye, (Vec){-1000, 0})));
    game_end(&game);
}

// Through line_reach(), which takes the two ends in the order given.
TEST(every_pair_of_tiles_on_each_level_sees_the_same_both_ways) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        Game game = game_load(builtin_level_name(index), 1);
        const int32_t width = game.level->width;
        for (int32_t a = 0; a < width * game.level->height; a++) {
            const Vec from = tile_to_world((Tile){a % width, a / width});
            for (int32_t b = 0; b < a && tile_passable(game.world, world_to_tile(from), FOR_EYES);
                 b++) {
                const Vec to = tile_to_world((Tile){b % width, b / width});
                if (tile_passable(game.world, world_to_tile(to), FOR_EYES)) {
                    assert_int_equal(vec_equal(line_reach(game.world, from, to, FOR_EYES), to),
                                     vec_equal(line_reach(game.world, to, from, FOR_EYES), from));
                }
            }
        }
        game_end(&game);
    }
}

// Against the slow way: sampling the line finely.
TEST(a_clear_line_has_no_wall_under_it_and_is_clear_both_ways) {
    Game game = game_start("P..#..../.#....#./...##.../#......./..#..#..", " ");
    uint64_t seed = 7;
    int32_t clear = 0;
    for (int32_t i = 0; i < 4000; i++) {
        const int32_t grain = i % 2 ? 1 : TILE_UNITS / 2; // often exactly on edges and corners
        Vec ends[2];
        for (int32_t end = 0; end < 2; end++) {
            do {
                ends[end].x = test_random(&seed, 8 * TILE_UNITS / grain) * grain;
                ends[end].y = test_random(&seed, 5 * TILE_UNITS / grain) * grain;
            } while (!tile_passable(game.world, world_to_tile(ends[end]), FOR_EYES));
        }
        const bool seen = line_clear(game.world, ends[0], ends[1], FOR_EYES);
        assert_int_equal(seen, line_clear(game.world, ends[1], ends[0], FOR_EYES));
        for (int32_t part = 0; seen && part <= 100; part++) {
            const Vec point = vec_add(ends[0], vec_scale(vec_sub(ends[1], ends[0]), part, 100));
            assert_true(tile_passable(game.world, world_to_tile(point), FOR_EYES));
        }
        clear += seen;
    }
    assert_in_range(clear, 1000, 3000);
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_sees_through_the_crack_between_diagonal_walls),
        cmocka_unit_test(water_stops_feet_and_a_shut_door_stops_eyes_too),
        cmocka_unit_test(the_cone_has_its_range_and_its_angle),
        cmocka_unit_test(every_pair_of_tiles_on_each_level_sees_the_same_both_ways),
        cmocka_unit_test(a_clear_line_has_no_wall_under_it_and_is_clear_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
