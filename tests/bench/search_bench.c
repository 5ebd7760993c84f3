// The search beside libtcod's, on the same queries in turn, with every answer checked.
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "bench/search/boards.h"
#include "bench/search/rival.h"
#include "grade/marking.h"
#include "path/inspect.h"
#include "path/landmarks.h"
#include "report/search_text.h"

// Each query is asked once. The searches take turns, a round at a time.
enum { ROUNDS = 3, MOST_QUERIES = 3000, MOST_RUNNERS = 5 };

typedef struct Race {
    const char *name;
    Moves moves;
    Reach reach;
    bool patches;
    int32_t queries;
    int32_t runner_count; // the first so many of `runners`
} Race;

static const struct {
    const char *name;
    Algorithm algorithm;
    Heuristic heuristic;
} runners[MOST_RUNNERS] = {
    {"A*", ALGO_ASTAR, HEURISTIC_DEFAULT},
    {"A*, same h", ALGO_ASTAR, HEURISTIC_EUCLID}, // libtcod always uses the straight line
    {"A* + landmarks", ALGO_ASTAR, HEURISTIC_LANDMARKS},
    {"jps", ALGO_JPS, HEURISTIC_DEFAULT},
    {"jps + landmarks", ALGO_JPS, HEURISTIC_LANDMARKS},
};

static const Race races[] = {
    {"4 moves, long", MOVES_4, REACH_LONG, false, 150, 5},
    {"8 moves, long", MOVES_8, REACH_LONG, false, 150, 5},
    {"4 moves, long, patches", MOVES_4, REACH_LONG, true, 75, 3},
    {"4 moves, short", MOVES_4, REACH_SHORT, false, MOST_QUERIES, 2},
    {"8 moves, short", MOVES_8, REACH_SHORT, false, MOST_QUERIES, 2},
    {"4 moves, near", MOVES_4, REACH_NEAR, false, 900, 2},
    {"8 moves, near", MOVES_8, REACH_NEAR, false, 900, 2},
};

// One race on one map.
typedef struct Heat {
    const Board *board;
    const Race *race;
    const Grid *grid;
    Search *reference;
    ScenQuery queries[MOST_QUERIES];
    Cost cheapest[MOST_QUERIES];
    Answer answer;
} Heat;

// Over the maps of one set.
typedef struct Tally {
    int32_t maps;
    double log_rival_time, log_time[MOST_RUNNERS];
    double worst[MOST_RUNNERS];
    char worst_map[MOST_RUNNERS][64];
    int32_t queries, rival_dearer;
} Tally;

// Dijkstra's algorithm is the reference, and must match any published length.
static void find_cheapest(Heat *heat, int32_t count) {
    const SearchOptions options = {.moves = heat->race->moves, .algorithm = ALGO_DIJKSTRA};
    for (int32_t i = 0; i < count; i++) {
        const ScenQuery *query = &heat->queries[i];
        search_start(heat->reference, query->start, query->goal, &options);
        search_finish(heat->reference);
        heat->cheapest[i] = search_path_cost(heat->reference);
        if (query->length > 0 && options.moves == MOVES_8 &&
            !scen_agrees(query, scen_length(heat->grid, heat->cheapest[i]))) {
            bench_fail("%s: the length on line %d is not reproduced", heat->board->name,
                       (int32_t)query->line);
        }
    }
}

// libtcod gives no cost, so each path is walked, off the clock.
static double time_rival(Heat *heat, Rival *rival, int32_t first, int32_t end, Tally *tally) {
    Answer *answer = &heat->answer;
    double seconds = 0;
    for (int32_t i = first; i < end; i++) {
        const Tile start = answer->start = heat->queries[i].start;
        const Tile goal = answer->goal = heat->queries[i].goal;
        const double began = bench_seconds();
        answer->path.count = rival_find(rival, start, goal, answer->path.tiles);
        seconds += bench_seconds() - began;
        Cost cost = 0;
        Error why = {"it found no path"};
        if (!check_path(heat->grid, &(SearchOptions){.moves = heat->race->moves}, answer, &cost,
                        &why) ||
            cost < 0) {
            bench_fail("libtcod on %s: %s", heat->board->name, why.text);
        }
        tally->rival_dearer += cost != heat->cheapest[i];
    }
    return seconds;
}

static double time_ours(Heat *heat, Search *search, const SearchOptions *options, int32_t first,
                        int32_t end) {
    const double began = bench_seconds();
    for (int32_t i = first; i < end; i++) {
        search_start(search, heat->queries[i].start, heat->queries[i].goal, options);
        search_finish(search);
        search_path(search, heat->answer.path.tiles, heat->answer.path.capacity);
        if (search_path_cost(search) != heat->cheapest[i]) {
            bench_fail("the search on %s: a path is not the cheapest", heat->board->name);
        }
    }
    return bench_seconds() - began;
}

static void add_heat(Tally *tally, const Heat *heat, int32_t count, double rival_time,
                     const double *times) {
    tally->queries += count;
    tally->log_rival_time += log(rival_time / count);
    for (int32_t r = 0; r < heat->race->runner_count; r++) {
        tally->log_time[r] += log(times[r] / count);
        if (tally->maps == 0 || rival_time / times[r] < tally->worst[r]) {
            tally->worst[r] = rival_time / times[r];
            snprintf(tally->worst_map[r], sizeof tally->worst_map[r], "%s", heat->board->name);
        }
    }
    tally->maps++;
}

static void run_heat(const Board *board, const Race *race, Tally *tally) {
    Grid *patched = race->patches ? board_with_patches(board) : NULL;
    const Grid *grid = patched ? patched : board->grid;
    const int32_t room = grid_width(grid) * grid_height(grid);
    Heat heat = {board, race, grid, must_have(search_create(grid)),
                 .answer.path = {must_alloc(room, sizeof(Tile)), 0, room}};
    const int32_t count = board_queries(board, race->reach, heat.queries, race->queries);
    find_cheapest(&heat, count);

    const int32_t runner_count = race->runner_count;
    Rival *rival = rival_create(grid, race->moves);
    Landmarks *landmarks = runner_count > 2 ? must_have(landmarks_create(grid, race->moves)) : NULL;
    Search *searches[MOST_RUNNERS] = {0}; // one each, so that none warms the cache for another
    SearchOptions options[MOST_RUNNERS];
    for (int32_t r = 0; r < runner_count; r++) {
        options[r] =
            (SearchOptions){race->moves, runners[r].algorithm, runners[r].heuristic, landmarks};
        searches[r] = must_have(search_create(grid));
        search_warm(searches[r]);
        search_start(searches[r], (Tile){0, 0}, (Tile){0, 0}, &options[r]); // makes any tables
    }
    double rival_time = 0;
    double times[MOST_RUNNERS] = {0};
    for (int32_t round = 0; round < ROUNDS; round++) {
        const int32_t first = count * round / ROUNDS;
        const int32_t end = count * (round + 1) / ROUNDS;
        rival_time += time_rival(&heat, rival, first, end, tally);
        for (int32_t r = 0; r < runner_count; r++) {
            times[r] += time_ours(&heat, searches[r], &options[r], first, end);
        }
    }
    add_heat(tally, &heat, count, rival_time, times);

    for (int32_t r = 0; r < runner_count; r++) {
        search_destroy(searches[r]);
    }
    landmarks_destroy(landmarks);
    rival_destroy(rival);
    search_destroy(heat.reference);
    answer_free(&heat.answer);
    grid_destroy(patched);
}

static void run_races(const char *set, Board *boards, int32_t count) {
    bench_heading("The search against libtcod on %s: geometric means over %d maps", set, count);
    printf("  %-23s %-16s %10s %10s %7s  %s\n", "queries", "search", "libtcod us", "ours us",
           "times", "worst map");
    int32_t queries = 0;
    int32_t rival_dearer = 0;
    for (const Race *race = races; race < races + COUNT_OF(races); race++) {
        Tally tally = {0};
        for (int32_t i = 0; i < count; i++) {
            run_heat(&boards[i], race, &tally);
        }
        const double rival_time = exp(tally.log_rival_time / count);
        for (int32_t r = 0; r < race->runner_count; r++) {
            const double time = exp(tally.log_time[r] / count);
            printf("  %-23s %-16s %10.1f %10.2f %7.1f  %.1f on %s\n", race->name, runners[r].name,
                   1e6 * rival_time, 1e6 * time, rival_time / time, tally.worst[r],
                   tally.worst_map[r]);
        }
        fflush(stdout);
        queries += tally.queries;
        rival_dearer += tally.rival_dearer;
    }
    printf("  Of %d queries, all our paths were the cheapest, and all but %d of libtcod's.\n",
           queries, rival_dearer);
    for (int32_t i = 0; i < count; i++) {
        board_free(&boards[i]);
    }
}

static void run_folder(const char *folder) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/*.map", folder);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) {
        bench_fail("%s holds no .map files", folder);
    }
    const int32_t count = (int32_t)found.gl_pathc;
    Board *boards = must_alloc(count, sizeof *boards);
    for (int32_t i = 0; i < count; i++) {
        boards[i] = board_load(found.gl_pathv[i]);
    }
    run_races("the folder's maps", boards, count);
    free(boards);
    globfree(&found);
}

static void time_tables(int32_t side) {
    Board board = board_make_city(side);
    Search *search = must_have(search_create(board.grid));
    for (Moves moves = MOVES_4; moves <= MOVES_8; moves++) {
        const int32_t move_count = moves == MOVES_4 ? 4 : 8;
        double began = bench_seconds();
        landmarks_destroy(landmarks_create(board.grid, moves));
        bench_figure(1e3 * (bench_seconds() - began), "ms", "landmarks, %d moves, %dx%d city",
                     move_count, side, side);
        began = bench_seconds();
        search_start(search, (Tile){0, 0}, (Tile){0, 0}, &(SearchOptions){moves, ALGO_JPS});
        bench_figure(1e3 * (bench_seconds() - began), "ms", "jump tables, %d moves, %dx%d city",
                     move_count, side, side);
    }
    search_destroy(search);
    board_free(&board);
}

// What a crowd asks: from everywhere to one place.
static void time_crowd_queries(void) {
    enum { GUARDS = 1000 };
    static ScenQuery queries[GUARDS];
    Board board = board_make_city(256);
    board_queries(&board, REACH_LONG, queries, GUARDS);
    Search *search = must_have(search_create(board.grid));
    Landmarks *landmarks = must_have(landmarks_create(board.grid, MOVES_4));
    PathTiles path = {0};
    const double began = bench_seconds();
    for (int32_t i = 0; i < GUARDS; i++) {
        search_start(search, queries[i].start, queries[i / 100].goal,
                     &(SearchOptions){MOVES_4, ALGO_ASTAR, HEURISTIC_LANDMARKS, landmarks});
        search_finish(search);
        path_tiles_fill(&path, search);
    }
    bench_figure(1e6 * (bench_seconds() - began) / GUARDS, "us",
                 "a guard's search with landmarks, 256x256 city");
    free(path.tiles);
    landmarks_destroy(landmarks);
    search_destroy(search);
    board_free(&board);
}

int main(int argc, char **argv) {
    Board boards[MADE_BOARDS];
    for (int32_t i = 0; i < MADE_BOARDS; i++) {
        boards[i] = board_make(i, 384);
    }
    run_races("seeded maps", boards, MADE_BOARDS);
    if (argc > 1) {
        run_folder(argv[1]);
    }
    bench_heading("The search on its own");
    time_crowd_queries();
    time_tables(512);
    time_tables(1619); // ten times the tiles
    return 0;
}
