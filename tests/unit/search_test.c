// The search on small drawn maps, each made for one classic fault.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "path/inspect.h"
#include "path/landmarks.h"
#include "support/test.h"

typedef struct Board {
    Grid *grid;
    Search *search;
    Tile start, goal;
} Board;

// '/' separates rows. A road costs 5 and mud 30. S and G stand on floor.
static Board board_draw(const char *map) {
    const int32_t width = (int32_t)strcspn(map, "/");
    const int32_t height = ((int32_t)strlen(map) + 1) / (width + 1);
    uint8_t costs[64];
    Board board = {0};
    for (Tile tile = {0, 0}; tile.y < height; tile.y++) {
        for (tile.x = 0; tile.x < width; tile.x++) {
            const char letter = map[tile.y * (width + 1) + tile.x];
            costs[tile.y * width + tile.x] = letter == '#'   ? COST_WALL
                                             : letter == '=' ? 5
                                             : letter == '~' ? 30
                                                             : COST_FLOOR;
            board.start = letter == 'S' ? tile : board.start;
            board.goal = letter == 'G' ? tile : board.goal;
        }
    }
    board.grid = grid_create(width, height, costs);
    board.search = search_create(board.grid);
    return board;
}

// From the top left to the bottom right. With no `cost_at` it is all floor.
static Board board_fill(int32_t width, int32_t height,
                        uint8_t (*cost_at)(Tile tile, int32_t width)) {
    uint8_t *costs = must_alloc(width * height, 1);
    for (int32_t i = 0; i < width * height; i++) {
        costs[i] = cost_at ? cost_at((Tile){i % width, i / width}, width) : COST_FLOOR;
    }
    Grid *grid = grid_create(width, height, costs);
    free(costs);
    return (Board){grid, search_create(grid), {0, 0}, {width - 1, height - 1}};
}

static void board_free(Board *board) {
    search_destroy(board->search);
    grid_destroy(board->grid);
}

static SearchStatus solve(const Board *board, SearchOptions options) {
    search_start(board->search, board->start, board->goal, &options);
    return search_finish(board->search);
}

// The route is one letter a step: R, D, L, U, or x for a diagonal.
static void assert_route(const char *map, SearchOptions options, int32_t cost, const char *route) {
    Board board = board_draw(map);
    assert_int_equal(solve(&board, options), SEARCH_FOUND);
    assert_int_equal(search_path_cost(board.search), cost * COST_SCALE);
    Tile path[64];
    char steps[64] = "";
    const int32_t count = search_path(board.search, path, COUNT_OF(path));
    for (int32_t i = 1; i < count; i++) {
        steps[i - 1] =
            "xUxL.RxDx"[3 * (path[i].y - path[i - 1].y + 1) + path[i].x - path[i - 1].x + 1];
    }
    assert_string_equal(steps, route);
    assert_true(tile_equal(path[0], board.start) && tile_equal(path[count - 1], board.goal));
    board_free(&board);
}

static void assert_hopeless(const Board *board, SearchOptions options) {
    assert_int_equal(solve(board, options), SEARCH_NO_PATH);
    assert_int_equal(search_expanded(board->search), 0);
    assert_int_equal(search_path(board->search, NULL, 0), 0);
}

static void assert_refused(const Board *board, SearchOptions options, const char *why) {
    assert_int_equal(solve(board, options), SEARCH_INVALID);
    assert_contains(search_problem(board->search), why);
}

static const SearchOptions four = {.moves = MOVES_4};
static const SearchOptions eight = {.moves = MOVES_8};

TEST(it_makes_a_detour_only_when_the_straight_way_is_shut) {
    assert_route("S...G/.###./.....", four, 40, "RRRR");
    assert_route("S###G/.###./.....", four, 80, "DDRRRRUU");
}

TEST(ties_head_for_the_goal) {
    Board board = board_fill(128, 96, NULL);
    assert_int_equal(solve(&board, four), SEARCH_FOUND);
    assert_int_equal(search_expanded(board.search), 222);
    assert_int_equal(solve(&board, eight), SEARCH_FOUND);
    assert_int_equal(search_expanded(board.search), 127);
    board_free(&board);
}

TEST(of_equal_routes_it_takes_the_neighbour_added_last) {
    assert_route("S../.../..G", four, 40, "DDRR");
    assert_route("G../.../..S", four, 40, "UULL");
}

TEST(a_road_is_worth_a_detour) {
    assert_route("S....G/======", four, 40, "DRRRRRU");
}

TEST(mud_is_paid_for_once_a_tile) {
    assert_route("S~~G/....", four, 50, "DRRRU");
    assert_route("S~~G", four, 70, "RRR");
}

TEST(breadth_first_ignores_mud_but_reports_the_true_cost) {
    assert_route("S~~G/....", (SearchOptions){.algorithm = ALGO_BFS}, 70, "RRR");
}

TEST(a_diagonal_never_cuts_a_corner) {
    assert_route("S#/.G", eight, 20, "DR");
    assert_route("S./.G",
                 (SearchOptions){.moves = MOVES_8, .blocked = &(Tile){1, 0}, .blocked_count = 1},
                 20, "DR");
    Board board = board_draw("S#/#G");
    assert_hopeless(&board, eight);
    board_free(&board);
}

TEST(x_is_the_column_and_y_the_row) {
    assert_route("S#..G/.....", four, 60, "DRRURR");
}

TEST(a_hopeless_goal_costs_no_expansions) {
    Board board = board_draw("S..#G/...#.");
    assert_hopeless(&board, four);
    board.goal = (Tile){3, 0};
    assert_hopeless(&board, four);
    board.goal = (Tile){2, 1};
    assert_hopeless(&board, (SearchOptions){.blocked = &board.goal, .blocked_count = 1});
    board_free(&board);
}

TEST(the_ends_are_checked) {
    Board board = board_draw("#.G");
    assert_hopeless(&board, four);
    board.start = (Tile){-1, 0};
    assert_refused(&board, four, "start is off the map");
    board.start = board.goal;
    assert_int_equal(solve(&board, four), SEARCH_FOUND);
    assert_int_equal(search_path(board.search, NULL, 0), 1);
    assert_int_equal(search_path_cost(board.search), 0);
    board.goal = (Tile){0, 1};
    assert_refused(&board, four, "goal is off the map");
    board_free(&board);
}

TEST(options_that_do_not_suit_the_map_are_refused_with_the_reason) {
    Board board = board_draw("S~G");
    Landmarks *landmarks = landmarks_create(board.grid, MOVES_4);
    assert_refused(&board, (SearchOptions){.algorithm = ALGO_JPS}, "all cost the same");
    assert_refused(&board, (SearchOptions){.weight = -1}, "weight");
    assert_refused(&board, (SearchOptions){.heuristic = HEURISTIC_LANDMARKS}, "landmarks");
    assert_refused(&board, (SearchOptions){MOVES_8, ALGO_ASTAR, HEURISTIC_LANDMARKS, landmarks},
                   "landmarks");
    landmarks_destroy(landmarks);
    board_free(&board);
}

TEST(an_entry_that_a_cheaper_way_replaced_is_shown_stale_and_skipped) {
    Board board = board_draw("S....#G/.....#./..#..#./.......");
    int64_t shown_stale = 0;
    search_start(board.search, board.start, board.goal, &eight);
    do {
        OpenEntry entries[32];
        const int32_t count = search_open_entries(board.search, entries, COUNT_OF(entries));
        for (int32_t i = 0; i < count && entries[i].stale; i++) {
            shown_stale++;
        }
    } while (search_step(board.search) == SEARCH_RUNNING);
    assert_int_equal(shown_stale, 4);
    assert_int_equal(search_skipped(board.search), shown_stale);
    board_free(&board);
}

static uint8_t serpentine(Tile tile, int32_t width) {
    return tile.y % 2 == 1 && tile.x != (tile.y % 4 == 1 ? width - 1 : 0) ? COST_WALL : UINT8_MAX;
}

static uint8_t serpentine_from_floor(Tile tile, int32_t width) {
    return tile.x + tile.y == 0 ? COST_FLOOR : serpentine(tile, width);
}

static void assert_serpentine_cost(uint8_t (*cost_at)(Tile tile, int32_t width),
                                   SearchOptions options) {
    enum { CORRIDORS = 9, STEPS = CORRIDORS * (GRID_MAX_SIDE + 1) - 2 };
    Board board = board_fill(GRID_MAX_SIDE, 2 * CORRIDORS - 1, cost_at);
    Landmarks *landmarks = landmarks_create(board.grid, options.moves);
    options.landmarks = landmarks;
    assert_int_equal(solve(&board, options), SEARCH_FOUND);
    assert_int_equal(search_path(board.search, NULL, 0), STEPS + 1);
    assert_int_equal(search_path_cost(board.search), (Cost)STEPS * UINT8_MAX * COST_SCALE);
    landmarks_destroy(landmarks);
    board_free(&board);
}

// Its cost passes 32 bits. With mixed costs and 8 moves, its landmarks' distances do too.
TEST(a_long_maze_at_the_dearest_cost_adds_up_exactly) {
    for (Moves moves = MOVES_4; moves <= MOVES_8; moves++) {
        assert_serpentine_cost(serpentine, (SearchOptions){moves});
        assert_serpentine_cost(serpentine, (SearchOptions){moves, ALGO_JPS, HEURISTIC_LANDMARKS});
        assert_serpentine_cost(serpentine_from_floor,
                               (SearchOptions){moves, ALGO_ASTAR, HEURISTIC_LANDMARKS});
    }
}

static uint8_t pocket(Tile tile, int32_t width) {
    return tile.x == width - 2 && tile.y > 0 ? COST_WALL : COST_FLOOR;
}

TEST(landmarks_see_round_a_wall) {
    Board board = board_fill(64, 64, pocket);
    board.start = (Tile){0, 63};
    Landmarks *landmarks = landmarks_create(board.grid, MOVES_4);
    solve(&board, four);
    assert_true(search_expanded(board.search) > 3000);
    solve(&board, (SearchOptions){.heuristic = HEURISTIC_LANDMARKS, .landmarks = landmarks});
    assert_int_equal(search_expanded(board.search), 3 * 63);
    landmarks_destroy(landmarks);
    board_free(&board);
}

// A corridor three wide: a search that runs straight along it leaves the tiles beside it open.
static uint8_t wide_serpentine(Tile tile, int32_t width) {
    return tile.y % 4 == 3 && tile.x != (tile.y % 8 == 3 ? width - 1 : 0) ? COST_WALL : COST_FLOOR;
}

TEST(the_open_list_grows_when_it_must) {
    Board board = board_fill(400, 403, wide_serpentine);
    Landmarks *landmarks = landmarks_create(board.grid, MOVES_4);
    solve(&board, four);
    const Cost cheapest = search_path_cost(board.search);
    solve(&board, (SearchOptions){.heuristic = HEURISTIC_LANDMARKS, .landmarks = landmarks});
    assert_true(search_open_count(board.search) > 32 * (400 + 403)); // the room that it starts with
    assert_int_equal(search_path_cost(board.search), cheapest);
    landmarks_destroy(landmarks);
    board_free(&board);
}

TEST(a_search_never_sees_what_an_earlier_one_left) {
    Board board = board_draw("S.G#.");
    solve(&board, four);
    const Tile island = {4, 0};
    for (int32_t i = 0; i < 300000; i++) { // enough for the generations to start again
        search_start(board.search, island, island, &four);
        assert_int_equal(search_tile(board.search, board.goal).state, TILE_UNSEEN);
    }
    assert_int_equal(solve(&board, four), SEARCH_FOUND);
    board_free(&board);
}

TEST(a_grid_has_sides_of_1_to_4096) {
    const uint8_t cost = COST_FLOOR;
    assert_null(grid_create(0, 1, &cost));
    assert_null(grid_create(1, GRID_MAX_SIDE + 1, &cost));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_a_detour_only_when_the_straight_way_is_shut),
        cmocka_unit_test(ties_head_for_the_goal),
        cmocka_unit_test(of_equal_routes_it_takes_the_neighbour_added_last),
        cmocka_unit_test(a_road_is_worth_a_detour),
        cmocka_unit_test(mud_is_paid_for_once_a_tile),
        cmocka_unit_test(breadth_first_ignores_mud_but_reports_the_true_cost),
        cmocka_unit_test(a_diagonal_never_cuts_a_corner),
        cmocka_unit_test(x_is_the_column_and_y_the_row),
        cmocka_unit_test(a_hopeless_goal_costs_no_expansions),
        cmocka_unit_test(the_ends_are_checked),
        cmocka_unit_test(options_that_do_not_suit_the_map_are_refused_with_the_reason),
        cmocka_unit_test(an_entry_that_a_cheaper_way_replaced_is_shown_stale_and_skipped),
        cmocka_unit_test(a_long_maze_at_the_dearest_cost_adds_up_exactly),
        cmocka_unit_test(landmarks_see_round_a_wall),
        cmocka_unit_test(the_open_list_grows_when_it_must),
        cmocka_unit_test(a_search_never_sees_what_an_earlier_one_left),
        cmocka_unit_test(a_grid_has_sides_of_1_to_4096),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
