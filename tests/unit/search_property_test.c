// The search on seeded random grids, against a plain Dijkstra and against its own stated rules.
#include <stdlib.h>

#include "base/memory.h"
#include "path/astar.h"
#include "path/inspect.h"
#include "path/landmarks.h"
#include "support/plain_dijkstra.h"
#include "support/test.h"

enum { MAX_SIDE = 18, MAX_TILES = MAX_SIDE * MAX_SIDE, MAX_BLOCKED = 12, QUERIES = 4 };

typedef struct Trial {
    Grid *grid;
    Grid *walled; // the same, with walls for the blocked tiles
    Search *search;
    AStar *astar;
    Landmarks *landmarks;
    Tile start, goal, blocked[MAX_BLOCKED];
    SearchOptions options;
} Trial;

static Tile random_tile(uint64_t *seed, int32_t width, int32_t height) {
    const int32_t x = test_random(seed, width);
    return (Tile){x, test_random(seed, height)};
}

// One of: all one cost; road, floor and mud; any costs at all.
static void random_costs(uint64_t *seed, uint8_t *costs, int32_t count) {
    static const uint8_t terrain[] = {7, 10, 10, 30};
    const int32_t kind = test_random(seed, 3);
    const int32_t walls = test_random(seed, 40);
    const uint8_t uniform = (uint8_t)(1 + test_random(seed, 255));
    for (int32_t i = 0; i < count; i++) {
        const int32_t draw = test_random(seed, 255);
        const uint8_t choices[] = {uniform, terrain[draw % 4], (uint8_t)(1 + draw)};
        costs[i] = test_random(seed, 100) < walls ? COST_WALL : choices[kind];
    }
}

// Calls `check` on a few queries on each of many grids.
static void for_random_trials(uint64_t seed, int32_t grids, void (*check)(Trial *trial)) {
    for (int32_t i = 0; i < grids; i++) {
        const Tile last = random_tile(&seed, MAX_SIDE, MAX_SIDE);
        const int32_t width = last.x + 1;
        const int32_t height = last.y + 1;
        uint8_t costs[MAX_TILES];
        random_costs(&seed, costs, width * height);
        const Moves moves = i % 2 ? MOVES_8 : MOVES_4;
        Trial trial = {.grid = grid_create(width, height, costs)};
        trial.search = search_create(trial.grid);
        trial.astar = astar_create(trial.grid);
        trial.landmarks = landmarks_create(trial.grid, moves);
        const int32_t blocked_count = i % 4 < 2 ? 0 : test_random(&seed, MAX_BLOCKED);
        for (int32_t b = 0; b < blocked_count; b++) {
            trial.blocked[b] = random_tile(&seed, width, height);
            costs[trial.blocked[b].y * width + trial.blocked[b].x] = COST_WALL;
        }
        trial.walled = grid_create(width, height, costs);
        for (int32_t query = 0; query < QUERIES; query++) {
            trial.start = random_tile(&seed, width, height);
            trial.goal = random_tile(&seed, width, height);
            trial.options = (SearchOptions){.moves = moves,
                                            .landmarks = trial.landmarks,
                                            .blocked = trial.blocked,
                                            .blocked_count = blocked_count};
            if (grid_cost(trial.grid, trial.start) == grid_cost(trial.walled, trial.start)) {
                check(&trial);
            }
        }
        landmarks_destroy(trial.landmarks);
        astar_destroy(trial.astar);
        search_destroy(trial.search);
        grid_destroy(trial.walled);
        grid_destroy(trial.grid);
    }
}

// Checks that the path found is legal, and returns what it costs, or -1 if there is none.
static Cost walk_path(const Trial *trial) {
    Tile path[MAX_TILES];
    const int32_t count = search_path(trial->search, path, MAX_TILES);
    if (count == 0) {
        return -1;
    }
    assert_true(tile_equal(path[0], trial->start) && tile_equal(path[count - 1], trial->goal));
    Cost cost = 0;
    for (int32_t i = 1; i < count; i++) {
        const Tile from = path[i - 1];
        const Tile to = path[i];
        const int32_t dx = abs(to.x - from.x);
        const int32_t dy = abs(to.y - from.y);
        assert_true(dx + dy == 1 || (dx == 1 && dy == 1 && trial->options.moves == MOVES_8));
        assert_int_not_equal(grid_cost(trial->walled, to), COST_WALL);
        assert_int_not_equal(grid_cost(trial->walled, (Tile){from.x, to.y}), COST_WALL);
        assert_int_not_equal(grid_cost(trial->walled, (Tile){to.x, from.y}), COST_WALL);
        cost += grid_cost(trial->walled, to) * (dx + dy == 1 ? COST_SCALE : DIAGONAL_SCALE);
    }
    return cost;
}

static void check_every_option(Trial *trial) {
    static const int32_t weights[] = {0, WEIGHT_ONE / 3, 2 * WEIGHT_ONE};
    SearchOptions *options = &trial->options;
    const Cost cheapest = plain_dijkstra(trial->walled, trial->start, trial->goal, options->moves);
    for (int32_t i = 0; i < ALGO_COUNT * HEURISTIC_COUNT * COUNT_OF(weights); i++) {
        options->algorithm = (Algorithm)(i % ALGO_COUNT);
        options->heuristic = (Heuristic)(i / ALGO_COUNT % HEURISTIC_COUNT);
        options->weight = weights[i / ALGO_COUNT / HEURISTIC_COUNT];
        search_start(trial->search, trial->start, trial->goal, options);
        const SearchStatus status = search_finish(trial->search);
        if (options->algorithm == ALGO_JPS &&
            (!grid_is_uniform(trial->grid) || options->blocked_count > 0)) {
            assert_int_equal(status, SEARCH_INVALID);
            continue;
        }
        assert_int_equal(status, cheapest < 0 ? SEARCH_NO_PATH : SEARCH_FOUND);
        const Cost cost = walk_path(trial);
        assert_int_equal(search_path_cost(trial->search), cost);
        assert_true(search_is_exact(options) ? cost == cheapest : cost >= cheapest);
    }
}

TEST(every_path_is_legal_and_exact_options_find_the_cheapest) {
    for_random_trials(1, 400, check_every_option);
}

static void check_plain_astar(Trial *trial) {
    const SearchOptions *options = &trial->options;
    const AStarResult plain = astar_search(trial->astar, trial->start, trial->goal, options);
    search_start(trial->search, trial->start, trial->goal, options);
    assert_int_equal(plain.status, search_finish(trial->search));
    assert_int_equal(plain.expanded, search_expanded(trial->search));
    Tile path[MAX_TILES];
    assert_int_equal(plain.length, search_path(trial->search, path, MAX_TILES));
    for (int32_t i = 0; i < plain.length; i++) {
        assert_true(tile_equal(plain.path[i], path[i]));
    }
    const Cost cheapest = plain_dijkstra(trial->walled, trial->start, trial->goal, options->moves);
    assert_int_equal(plain.cost, cheapest);
    assert_int_equal(search_path_cost(trial->search), cheapest);
}

TEST(the_plain_and_fast_searches_agree_in_route_and_expansions) {
    for_random_trials(4, 1500, check_plain_astar);
}

static void check_field(Trial *trial) {
    const Cost cap = 20 * grid_cost(trial->grid, trial->goal) * COST_SCALE;
    Cost last = 0;
    search_start_field(trial->search, trial->start, cap, &trial->options);
    while (search_step(trial->search) == SEARCH_RUNNING) {
        const Cost cost = search_cost_to(trial->search, search_current(trial->search));
        assert_in_range(cost, last, cap);
        last = cost;
    }
    const Cost cheapest =
        plain_dijkstra(trial->walled, trial->start, trial->goal, trial->options.moves);
    assert_int_equal(search_cost_to(trial->search, trial->goal), cheapest <= cap ? cheapest : -1);
}

TEST(a_distance_field_closes_the_nearest_tiles_first_up_to_its_cap) {
    for_random_trials(2, 300, check_field);
}

// The open list as a student would keep it on paper, fed from what the search shows of its tiles.
typedef struct Paper {
    OpenEntry entries[8 * MAX_TILES];
    int32_t count;
    Cost known_g[MAX_SIDE][MAX_SIDE]; // plus 1, so that 0 is none
} Paper;

static void paper_note(Paper *paper, const Search *search, Tile tile) {
    const TileInfo info = search_tile(search, tile);
    if (info.state == TILE_OPEN && paper->known_g[tile.y][tile.x] != info.g + 1) {
        paper->known_g[tile.y][tile.x] = info.g + 1;
        int32_t at = paper->count++;
        for (; at > 0 && paper->entries[at - 1].f < info.f; at--) {
            paper->entries[at] = paper->entries[at - 1];
        }
        paper->entries[at] = (OpenEntry){.tile = tile, .f = info.f};
    }
}

static void assert_same_entries(const Paper *paper, const Search *search) {
    OpenEntry shown[8];
    const int32_t count = search_open_entries(search, shown, COUNT_OF(shown));
    assert_int_equal(search_open_count(search), paper->count);
    assert_int_equal(count, paper->count < COUNT_OF(shown) ? paper->count : COUNT_OF(shown));
    for (int32_t i = 0; i < count; i++) {
        assert_true(tile_equal(shown[i].tile, paper->entries[paper->count - 1 - i].tile));
        assert_int_equal(shown[i].f, paper->entries[paper->count - 1 - i].f);
    }
}

static void check_order(Trial *trial) {
    static const Tile clockwise[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    Search *search = trial->search;
    for (int32_t i = 0; i < 2 * ALGO_JPS; i++) {
        trial->options.algorithm = (Algorithm)(i / 2);
        trial->options.weight = i % 2 ? 3 * WEIGHT_ONE / 2 : 0;
        search_start(search, trial->start, trial->goal, &trial->options);
        search_finish(search);
        const int64_t expanded = search_expanded(search);

        Paper paper = {0};
        search_start(search, trial->start, trial->goal, &trial->options);
        paper_note(&paper, search, trial->start);
        for (int64_t skipped = 0; search_step(search) == SEARCH_RUNNING;) {
            paper.count -= (int32_t)(1 + search_skipped(search) - skipped);
            skipped = search_skipped(search);
            const Tile at = search_current(search);
            assert_true(tile_equal(at, paper.entries[paper.count].tile));
            for (int32_t d = 0; d < COUNT_OF(clockwise); d++) {
                paper_note(&paper, search, (Tile){at.x + clockwise[d].x, at.y + clockwise[d].y});
            }
            assert_same_entries(&paper, search);
        }
        assert_int_equal(search_expanded(search), expanded);
    }
}

TEST(stepping_takes_the_lowest_f_and_of_equals_the_one_added_last) {
    for_random_trials(3, 150, check_order);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_is_legal_and_exact_options_find_the_cheapest),
        cmocka_unit_test(the_plain_and_fast_searches_agree_in_route_and_expansions),
        cmocka_unit_test(stepping_takes_the_lowest_f_and_of_equals_the_one_added_last),
        cmocka_unit_test(a_distance_field_closes_the_nearest_tiles_first_up_to_its_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
