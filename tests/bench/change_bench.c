// Changing a tile beside building the grid again, and finding the nearest tile behind a shut door.
#include <stdio.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "bench/search/boards.h"
#include "path/nearest.h"
#include "support/test.h"

enum { SIDE = 512, CHANGES = 2000, CHANGES_PER_REBUILD = 50, GUARDS = 1000, DOORS = 8 };

static Cost search_cost(Search *search, const ScenQuery *query, const SearchOptions *options) {
    search_start(search, query->start, query->goal, options);
    search_finish(search);
    return search_path_cost(search);
}

// Also checks the answer that the changed grid gave.
static double time_rebuild(const uint8_t *costs, const ScenQuery *query,
                           const SearchOptions *options, Cost expected) {
    const double began = bench_seconds();
    Grid *grid = must_have(grid_create(SIDE, SIDE, costs));
    Search *search = must_have(search_create(grid));
    if (search_cost(search, query, options) != expected) {
        bench_fail("a changed grid and a rebuilt one disagree");
    }
    search_destroy(search);
    grid_destroy(grid);
    return bench_seconds() - began;
}

// Each change turns a random tile from floor to wall or back, and a short search follows it.
static void time_changes(int32_t board_index, const char *name, SearchOptions options) {
    static ScenQuery queries[CHANGES];
    static double times[CHANGES];
    static uint8_t costs[SIDE * SIDE];
    Board board = board_make(board_index, SIDE);
    board_queries(&board, REACH_SHORT, queries, CHANGES);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        costs[i] = grid_cost(board.grid, (Tile){i % SIDE, i / SIDE});
    }
    Search *search = must_have(search_create(board.grid));
    search_warm(search);
    search_cost(search, &queries[0], &options); // makes any tables
    uint64_t seed = 5;
    double change = 0;
    double rebuild = 0;
    for (int32_t i = 0; i < CHANGES; i++) {
        const int32_t at = test_random(&seed, SIDE * SIDE);
        costs[at] = costs[at] == COST_WALL ? COST_FLOOR : COST_WALL;
        const double began = bench_seconds();
        grid_set_cost(board.grid, (Tile){at % SIDE, at / SIDE}, costs[at]);
        const Cost cost = search_cost(search, &queries[i], &options);
        times[i] = bench_seconds() - began;
        change += times[i] / CHANGES;
        if (i % CHANGES_PER_REBUILD == 0) {
            rebuild +=
                time_rebuild(costs, &queries[i], &options, cost) * CHANGES_PER_REBUILD / CHANGES;
        }
    }
    printf("  %-8s %-14s %10.0f %10.1f %10.1f %7.0f\n", board.name, name, 1e6 * rebuild,
           1e6 * change, 1e6 * bench_percentile(times, CHANGES, 100), rebuild / change);
    search_destroy(search);
    board_free(&board);
}

// A wall with shut doors halves the map. Guards on one side ask about a goal that walks on the
// other.
static void time_nearest(int32_t side) {
    Board board = board_make_city(side);
    Tile doors[DOORS];
    for (int32_t y = 0; y < side; y++) {
        grid_set_cost(board.grid, (Tile){side / 2, y}, COST_WALL);
    }
    for (int32_t i = 0; i < DOORS; i++) {
        doors[i] = (Tile){side / 2, i * side / DOORS};
        grid_set_cost(board.grid, doors[i], COST_FLOOR);
    }
    const SearchOptions shut = {.blocked = doors, .blocked_count = DOORS};
    double began = bench_seconds();
    Rooms *rooms = must_have(rooms_create(board.grid, doors, shut.blocked_count));
    bench_figure(1e3 * (bench_seconds() - began), "ms", "rooms_create, %dx%d", side, side);
    uint64_t seed = 6;
    began = bench_seconds();
    for (int32_t i = 0; i < GUARDS; i++) {
        const Tile start = {test_random(&seed, side / 2), test_random(&seed, side)};
        if (rooms_nearest(rooms, start, (Tile){3 * side / 4, side / 2 + i / 50}, start, &shut).x >
            side / 2) {
            bench_fail("the nearest tile is behind a shut door");
        }
    }
    bench_figure(1e6 * (bench_seconds() - began) / GUARDS, "us", "rooms_nearest, %dx%d", side,
                 side);
    rooms_destroy(rooms);
    board_free(&board);
}

int main(void) {
    bench_heading("Changing one tile of %dx%d and then a short search, in microseconds", SIDE,
                  SIDE);
    printf("  %-8s %-14s %10s %10s %10s %7s\n", "map", "search", "rebuilding", "changing",
           "at worst", "times");
    for (int32_t i = 0; i < MADE_BOARDS; i++) {
        time_changes(i, "A*, 4 moves", (SearchOptions){MOVES_4, ALGO_ASTAR});
        time_changes(i, "jps, 8 moves", (SearchOptions){MOVES_8, ALGO_JPS});
    }
    bench_heading("The nearest tile to a goal behind shut doors, in a city");
    time_nearest(SIDE);
    time_nearest(4 * SIDE);
    return 0;
}
