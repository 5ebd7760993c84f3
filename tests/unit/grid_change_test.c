// Grids that change, against grids built afresh; and the nearest tile, against trying every tile.
#include <stdlib.h>

#include "path/inspect.h"
#include "path/landmarks.h"
#include "path/nearest.h"
#include "support/test.h"

enum { MAX_SIDE = 40, MAX_TILES = MAX_SIDE * MAX_SIDE, MAX_DOORS = 40 };

typedef struct Sheet {
    uint64_t seed;
    int32_t width, height, percent_walls;
    bool uniform;
    uint8_t costs[MAX_TILES];
    Grid *grid;
} Sheet;

static Tile random_tile(Sheet *sheet) {
    const int32_t x = test_random(&sheet->seed, sheet->width);
    return (Tile){x, test_random(&sheet->seed, sheet->height)};
}

static uint8_t random_cost(Sheet *sheet) {
    static const uint8_t terrain[] = {10, 10, 7, 30};
    const bool wall = test_random(&sheet->seed, 100) < sheet->percent_walls;
    return wall ? COST_WALL : terrain[sheet->uniform ? 0 : test_random(&sheet->seed, 4)];
}

static Sheet random_sheet(int32_t seed) {
    Sheet sheet = {.seed = (uint64_t)seed, .uniform = seed % 3 != 0};
    const int32_t most = seed % 4 == 0 ? 5 : MAX_SIDE;
    sheet.width = 1 + test_random(&sheet.seed, most);
    sheet.height = 1 + test_random(&sheet.seed, most);
    sheet.percent_walls = 2 + test_random(&sheet.seed, 50);
    for (int32_t i = 0; i < sheet.width * sheet.height; i++) {
        sheet.costs[i] = random_cost(&sheet);
    }
    sheet.grid = grid_create(sheet.width, sheet.height, sheet.costs);
    return sheet;
}

static void set_cost(Sheet *sheet, Tile tile, uint8_t cost) {
    sheet->costs[tile.y * sheet->width + tile.x] = cost;
    assert_true(grid_set_cost(sheet->grid, tile, cost));
}

static void assert_same_search(Search *a, Search *b, Tile start, Tile goal,
                               const SearchOptions *options) {
    search_start(a, start, goal, options);
    search_start(b, start, goal, options);
    assert_int_equal(search_finish(a), search_finish(b));
    assert_int_equal(search_path_cost(a), search_path_cost(b));
    assert_int_equal(search_expanded(a), search_expanded(b));
    assert_int_equal(search_open_count(a), search_open_count(b));
}

static void assert_as_rebuilt(Sheet *sheet, Search *search) {
    Grid *rebuilt = grid_create(sheet->width, sheet->height, sheet->costs);
    Search *fresh = search_create(rebuilt);
    assert_int_equal(grid_cheapest(sheet->grid), grid_cheapest(rebuilt));
    assert_int_equal(grid_is_uniform(sheet->grid), grid_is_uniform(rebuilt));
    for (int32_t i = 0; i < 8; i++) {
        const Tile start = random_tile(sheet);
        for (int32_t at = 0; at < sheet->width * sheet->height; at++) {
            const Tile tile = {at % sheet->width, at / sheet->width};
            assert_true(grid_connected(sheet->grid, start, tile) ==
                        grid_connected(rebuilt, start, tile));
        }
        const SearchOptions options = {.moves = i % 2 ? MOVES_8 : MOVES_4,
                                       .algorithm = i < 2 ? ALGO_ASTAR : ALGO_JPS};
        assert_same_search(search, fresh, start, random_tile(sheet), &options);
    }
    search_destroy(fresh);
    grid_destroy(rebuilt);
}

TEST(a_changed_grid_is_searched_just_as_a_rebuilt_one) {
    static const int32_t batches[] = {1, 1, 1, 2, 1, 5, 1, 30, 1, 900};
    for (int32_t seed = 0; seed < 120; seed++) {
        Sheet sheet = random_sheet(seed);
        Search *search = search_create(sheet.grid);
        for (int32_t round = 0; round < 20; round++) {
            for (int32_t i = 0; i < batches[round % 10]; i++) {
                const Tile tile = random_tile(&sheet);
                set_cost(&sheet, tile, random_cost(&sheet));
            }
            assert_as_rebuilt(&sheet, search);
        }
        search_destroy(search);
        grid_destroy(sheet.grid);
    }
}

TEST(landmarks_find_the_cheapest_path_whatever_has_changed) {
    for (int32_t seed = 0; seed < 120; seed++) {
        Sheet sheet = random_sheet(seed);
        const Moves moves = seed % 8 < 4 ? MOVES_4 : MOVES_8;
        Search *search = search_create(sheet.grid);
        Landmarks *landmarks = landmarks_create(sheet.grid, moves);
        bool safe = true;
        for (int32_t round = 0; round < 60; round++) {
            const Tile tile = random_tile(&sheet);
            const uint8_t old = grid_cost(sheet.grid, tile);
            const uint8_t cost = round % 2 ? random_cost(&sheet) : (uint8_t)(4 * round);
            const bool shortcut = cost != COST_WALL && (old == COST_WALL || cost < old);
            if (!shortcut || round % 30 >= 20) {
                set_cost(&sheet, tile, cost);
                safe &= !shortcut;
            }
            if (round == 30) {
                landmarks_destroy(landmarks);
                landmarks = landmarks_create(sheet.grid, moves);
                safe = true;
            }
            assert_int_equal(landmarks_are_safe(landmarks), safe);
            const Tile start = random_tile(&sheet);
            const Tile goal = random_tile(&sheet);
            search_start(search, start, goal, &(SearchOptions){moves, ALGO_DIJKSTRA});
            search_finish(search);
            const Cost cheapest = search_path_cost(search);
            search_start(search, start, goal,
                         &(SearchOptions){moves, ALGO_ASTAR, HEURISTIC_LANDMARKS, landmarks});
            assert_int_not_equal(search_finish(search), SEARCH_INVALID);
            assert_int_equal(search_path_cost(search), cheapest);
        }
        landmarks_destroy(landmarks);
        search_destroy(search);
        grid_destroy(sheet.grid);
    }
}

TEST(a_change_ends_a_search_that_is_under_way) {
    Grid *grid = grid_create(3, 1, (const uint8_t[]){10, 10, 10});
    Search *search = search_create(grid);
    search_start(search, (Tile){0, 0}, (Tile){2, 0}, &(SearchOptions){0});
    assert_false(grid_set_cost(grid, (Tile){3, 0}, COST_FLOOR));
    assert_true(grid_set_cost(grid, (Tile){1, 0}, COST_FLOOR));
    assert_int_equal(search_step(search), SEARCH_RUNNING);
    assert_true(grid_set_cost(grid, (Tile){1, 0}, COST_WALL));
    assert_int_equal(search_finish(search), SEARCH_INVALID);
    assert_contains(search_problem(search), "changed");
    search_destroy(search);
    grid_destroy(grid);
}

static int32_t apart(Tile a, Tile b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static Tile nearest_of_all(Sheet *sheet, Tile start, Tile goal, const SearchOptions *options) {
    Search *field = search_create(sheet->grid);
    search_start_field(field, start, INT64_MAX, options);
    search_finish(field);
    Tile best = start;
    int32_t best_rank = INT32_MAX;
    for (int32_t at = 0; at < sheet->width * sheet->height; at++) {
        const Tile tile = {at % sheet->width, at / sheet->width};
        const int32_t rank = 1000 * apart(tile, goal) + apart(tile, start);
        if (search_cost_to(field, tile) >= 0 && rank < best_rank) {
            best = tile;
            best_rank = rank;
        }
    }
    search_destroy(field);
    return best;
}

TEST(the_nearest_tile_is_the_best_of_all_that_can_be_reached) {
    for (int32_t seed = 0; seed < 150; seed++) {
        Sheet sheet = random_sheet(seed);
        Tile doors[MAX_DOORS];
        const int32_t door_count = test_random(&sheet.seed, MAX_DOORS);
        for (int32_t i = 0; i < door_count; i++) {
            doors[i] = random_tile(&sheet);
        }
        Rooms *rooms = rooms_create(sheet.grid, doors, door_count);
        Tile goal = random_tile(&sheet);
        for (int32_t query = 0; query < 40; query++) {
            const Tile start = random_tile(&sheet);
            if (query % 10 == 9) {
                set_cost(&sheet, start, random_cost(&sheet));
            }
            goal.x += test_random(&sheet.seed, 5) - 2;
            goal.y += test_random(&sheet.seed, 5) - 2;
            SearchOptions options = {.moves = query % 2 ? MOVES_8 : MOVES_4, .blocked = doors};
            assert_true(tile_equal(grid_nearest(sheet.grid, start, goal),
                                   nearest_of_all(&sheet, start, goal, &options)));
            options.blocked_count = test_random(&sheet.seed, door_count + 1);
            assert_true(tile_equal(rooms_nearest(rooms, start, goal, start, &options),
                                   nearest_of_all(&sheet, start, goal, &options)));
        }
        rooms_destroy(rooms);
        grid_destroy(sheet.grid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_grid_is_searched_just_as_a_rebuilt_one),
        cmocka_unit_test(landmarks_find_the_cheapest_path_whatever_has_changed),
        cmocka_unit_test(a_change_ends_a_search_that_is_under_way),
        cmocka_unit_test(the_nearest_tile_is_the_best_of_all_that_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
