// Straight walking, and keeping apart.
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "agent/smoothing.h"
#include "support/game.h"
#include "support/referee.h"

enum { SIDE = 40 };

typedef struct Room {
    char text[(SIDE + 1) * SIDE];
} Room;

static Room open_room(void) {
    Room room;
    for (size_t i = 0; i < sizeof room.text; i++) {
        room.text[i] = i % (SIDE + 1) == SIDE ? '/' : '.';
    }
    room.text[sizeof room.text - 1] = '\0';
    return room;
}

static void put(Room *room, Tile tile, char letter) {
    room->text[tile.y * (SIDE + 1) + tile.x] = letter;
}

static Tile random_tile(uint64_t *seed, int32_t side) {
    const int32_t x = test_random(seed, side);
    return (Tile){x, test_random(seed, side)};
}

TEST(a_guard_crosses_an_open_room_within_two_percent_of_the_straight_line) {
    uint64_t seed = 1;
    for (int32_t round = 0; round < 100; round++) {
        Room room = open_room();
        const Tile from = random_tile(&seed, SIDE), to = random_tile(&seed, SIDE);
        put(&room, from, 'E');
        put(&room, (Tile){to.x, to.y == from.y ? (to.y + 9) % SIDE : to.y}, 'P');
        Game game = game_start(room.text, HUNT "guard_moves=%d", round % 2 ? 4 : 8);
        const double straight = exact_distance(game.guard->at, game.player->at);
        double walked = 0;
        while (!vec_equal(game.guard->at, game.player->at) && game.world->tick < 999) {
            const Vec was = game.guard->at;
            game.guard->plan.map = round % 3 == 0; // so that every plan searches again
            game_run(&game, 1, 0);
            walked += exact_distance(was, game.guard->at);
        }
        assert_true(vec_equal(game.guard->at, game.player->at));
        assert_true(walked <= 1.02 * straight);
        game_end(&game);
    }
}

TEST(a_lone_guard_among_walls_walks_speed_times_time) {
    uint64_t seed = 2;
    int32_t strides = 0;
    for (int32_t round = 0; round < 150; round++) {
        Room room = open_room();
        for (int32_t i = 0; i < 400; i++) {
            put(&room, random_tile(&seed, SIDE), '#');
        }
        put(&room, (Tile){1, 1}, 'E');
        put(&room, (Tile){30, 30}, 'P');
        Game game = game_start(room.text, HUNT "guard_moves=%d", round % 2 ? 4 : 8);
        Input input = 0;
        for (int32_t tick = 0; tick < 400; tick++) {
            const Guard was = *game.guard;
            input = random_input(&seed, input);
            game_run(&game, 1, input);
            // A tick that rounds a corner ends nearer to its start than it has walked.
            const Route *route = &game.guard->plan.route;
            const Vec turn = tile_to_world(world_to_tile(was.at));
            const double walked = exact_distance(was.at, game.guard->at);
            const double round_corner =
                exact_distance(was.at, turn) + exact_distance(turn, game.guard->at);
            if (!route_finished(route)) {
                assert_true(fabs(walked - 6500) < 4 || fabs(round_corner - 6500) < 6);
                strides++;
            }
        }
        game_end(&game);
    }
    assert_in_range(strides, 30000, INT32_MAX);
}

// What walking a line costs, by sampling it. Infinite if the body touches a wall.
static double sampled_cost(const Grid *grid, Vec from, Vec to) {
    const int32_t samples = 1 + (int32_t)(exact_distance(from, to) * 200 / TILE_UNITS);
    double sum = 0;
    for (int32_t i = 0; i < samples; i++) {
        const double x = (from.x + (to.x - from.x) * (i + 0.5) / samples) / TILE_UNITS;
        const double y = (from.y + (to.y - from.y) * (i + 0.5) / samples) / TILE_UNITS;
        for (int32_t corner = 0; corner < 4; corner++) {
            const Tile tile = {(int32_t)floor(x + (corner & 1 ? 0.3 : -0.3)),
                               (int32_t)floor(y + (corner & 2 ? 0.3 : -0.3))};
            sum += grid_cost(grid, tile) == COST_WALL ? INFINITY : 0;
        }
        sum += grid_cost(grid, (Tile){(int32_t)x, (int32_t)y});
    }
    return sum / samples * exact_distance(from, to);
}

TEST(no_shortcut_touches_a_wall_skips_a_door_or_costs_more_than_what_it_replaces) {
    uint64_t seed = 3;
    int32_t shortcuts = 0;
    for (int32_t round = 0; round < 400; round++) {
        Game game = game_random(&seed, 16, 16, "........................###~~==A", " ");
        const Level *level = game.level;
        Plan plan = {0};
        assert_true(plan_search(&plan, game.planner->search, level->player, random_tile(&seed, 16),
                                &(SearchOptions){.moves = round % 2 ? MOVES_4 : MOVES_8}));
        Route *route = &plan.route;
        for (; !route_finished(route); route->waypoint++) {
            const int32_t here = route->waypoint - 1;
            const Vec at = tile_to_world(route->tiles[here]);
            route_smooth(route, level->shortcut_grid, at, BODY_RADIUS);
            double old_way = 0;
            for (int32_t i = here; i < route->waypoint; i++) {
                old_way += sampled_cost(level->grid, tile_to_world(route->tiles[i]),
                                        tile_to_world(route->tiles[i + 1]));
                assert_false(i > here && terrain_door(level_terrain(level, route->tiles[i])));
            }
            const Vec end = tile_to_world(route->tiles[route->waypoint]);
            assert_true(isfinite(old_way) && sampled_cost(level->grid, at, end) <= old_way * 1.005);
            shortcuts += route->waypoint > here + 1 && at.x != end.x && at.y != end.y;
        }
        route_free(route);
        game_end(&game);
    }
    assert_in_range(shortcuts, 100, INT32_MAX);
}

static bool any_two_overlap(const World *world) {
    for (int32_t a = 0; a < world->guard_count; a++) {
        for (int32_t b = 0; b < a; b++) {
            if (exact_distance(world->guards[a].at, world->guards[b].at) <= 0.3 * TILE_UNITS) {
                return true;
            }
        }
    }
    return false;
}

// With and without lunges, after a player who runs and one who stands. The maps go from open to
// one quarter wall, where a lunge has no way but through those whom it fells.
TEST(of_eight_chasers_two_overlap_on_at_most_a_twentieth_of_the_ticks) {
    uint64_t seed = 4;
    for (int32_t setup = 0; setup < 4; setup++) {
        int32_t overlaps = 0;
        for (int32_t round = 0; round < 12; round++) {
            Room room = open_room();
            for (int32_t i = 0; i < round % 3 * 200; i++) {
                put(&room, random_tile(&seed, SIDE), '#');
            }
            for (int32_t i = 0; i < 8; i++) {
                put(&room, (Tile){10 + i, 12}, 'E');
            }
            put(&room, (Tile){20, 20}, 'P');
            Game game = game_start(room.text, HUNT "guard_health=1000 lunge_range=%s",
                                   setup % 2 ? "1.5" : "0");
            Input input = 0;
            for (int32_t tick = 0; tick < 1500; tick++) {
                input = setup < 2 ? random_input(&seed, input) : 0;
                game_run(&game, 1, input);
                overlaps += any_two_overlap(game.world);
            }
            game_end(&game);
        }
        assert_in_range(overlaps, 0, 12 * 1500 / 20);
    }
}

// Two rooms of 8x9 with a corridor of 10 between. Each guard's one post is in the other room.
static void cross_corridor(int32_t from_left, int32_t from_right) {
    Room room = open_room();
    memset(room.text, '#', sizeof room.text - 1);
    for (int32_t y = 0; y < SIDE - 1; y++) {
        put(&room, (Tile){SIDE, y}, '/');
        for (int32_t x = 0; x < 26 && y < 9; x++) {
            const int32_t place = x < 8 ? y * 8 + x : y * 8 + 25 - x;
            const bool in_room = x < 8 || x >= 18;
            const bool guard = in_room && place < (x < 8 ? from_left : from_right);
            put(&room, (Tile){x, y}, (char)(guard ? 'E' : in_room || y == 4 ? '.' : '#'));
        }
    }
    put(&room, (Tile){35, 35}, 'P');
    Game game = game_start(room.text, "post_ticks=100000");
    for (GuardStart *start = game.level->guards;
         start < game.level->guards + from_left + from_right; start++) {
        start->post_count = 1;
        start->posts[0] = (Tile){25 - start->tile.x, start->tile.y};
    }
    game_run(&game, 50 * TICKS_PER_SECOND, 0);
    for (int32_t i = 0; i < from_left + from_right; i++) {
        assert_int_equal(game.guard[i].phase, PHASE_PAUSED);
        assert_int_equal(world_to_tile(game.guard[i].at).x<13, game.level->guards[i].tile.x> 13);
    }
    game_end(&game);
}

TEST(any_number_get_through_a_corridor_also_head_on) {
    static const int32_t counts[] = {1, 2, 5, 20, 72};
    for (int32_t i = 0; i < 5; i++) {
        cross_corridor(counts[i], 0);
        cross_corridor(counts[i], counts[i]);
        cross_corridor(1, counts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_crosses_an_open_room_within_two_percent_of_the_straight_line),
        cmocka_unit_test(a_lone_guard_among_walls_walks_speed_times_time),
        cmocka_unit_test(
            no_shortcut_touches_a_wall_skips_a_door_or_costs_more_than_what_it_replaces),
        cmocka_unit_test(of_eight_chasers_two_overlap_on_at_most_a_twentieth_of_the_ticks),
        cmocka_unit_test(any_number_get_through_a_corridor_also_head_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
