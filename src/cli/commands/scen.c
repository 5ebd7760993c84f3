// coldtrail scen: runs a benchmark's queries and checks them against its published lengths.
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "cli/search_options.h"
#include "cli/searcher.h"
#include "formats/scen.h"
#include "report/escape.h"
#include "report/json.h"
#include "report/search_text.h"

enum { LISTED_WRONG = 10 };

typedef struct Results {
    double *lengths; // for each query, as a .scen file would give it, or -1
    int64_t expanded;
    double total_cost, setup_seconds, search_seconds;
    bool compared;
    int32_t wrong;
} Results;

// Processor time, which other programs disturb less than they do the clock on the wall.
static double seconds_since(clock_t then) {
    return (double)(clock() - then) / CLOCKS_PER_SEC;
}

static bool is_off_land(const Searcher *land, const ScenQuery *query) {
    return grid_cost(land->grid, query->start) == COST_WALL;
}

// In Moving AI's format water can be crossed, but not entered from land. So a query that starts off
// the land is run on the water alone.
static bool open_water(Searcher *water, const Searcher *land, const Scen *scen, Error *error) {
    for (int32_t i = 0; i < scen->count && land->source.format == FORMAT_MOVING_AI; i++) {
        if (is_off_land(land, &scen->queries[i])) {
            return searcher_open_water(water, land, error);
        }
    }
    return true;
}

static void run_queries(const Searcher *land, const Searcher *water, const Scen *scen,
                        Results *results) {
    PathTiles path = {0};
    const clock_t began = clock();
    for (int32_t i = 0; i < scen->count; i++) {
        const ScenQuery *query = &scen->queries[i];
        const Searcher *searcher = water->search && is_off_land(land, query) ? water : land;
        search_start(searcher->search, query->start, query->goal, &searcher->options);
        search_finish(searcher->search);
        path_tiles_fill(&path, searcher->search);
        const Cost cost = search_path_cost(searcher->search);
        results->lengths[i] = cost < 0 ? -1 : scen_length(searcher->grid, cost);
        results->total_cost += cost < 0 ? 0 : cost_value(cost);
        results->expanded += search_expanded(searcher->search);
    }
    results->search_seconds = seconds_since(began);
    free(path.tiles);

    results->compared = land->options.moves == MOVES_8 && grid_is_uniform(land->grid);
    for (int32_t i = 0; i < scen->count; i++) {
        results->wrong += results->compared && !scen_agrees(&scen->queries[i], results->lengths[i]);
    }
}

static void print_json(const Scen *scen, const Results *results) {
    Json json = {.out = stdout};
    json_object(&json, NULL);
    json_int(&json, "queries", scen->count);
    if (results->compared) {
        json_int(&json, "wrong", results->wrong);
    } else {
        json_null(&json, "wrong");
    }
    json_number(&json, "total_cost", results->total_cost);
    json_int(&json, "expanded", results->expanded);
    json_number(&json, "setup_seconds", results->setup_seconds);
    json_number(&json, "search_seconds", results->search_seconds);
    json_close(&json);
}

static void print_wrong(const char *file, const ScenQuery *query, double length) {
    escape_write(stdout, file, ESCAPE_TERMINAL);
    printf(":%" PRId64 ": %d,%d to %d,%d: the file says %.4f, but ", query->line, query->start.x,
           query->start.y, query->goal.x, query->goal.y, query->length);
    if (length < 0) {
        puts("there is no path");
    } else {
        printf("the path found is %.4f long\n", length);
    }
}

static void print_text(const Searcher *searcher, const char *file, const Scen *scen,
                       const Results *results) {
    for (int32_t i = 0, listed = 0;
         i < scen->count && listed < results->wrong && listed < LISTED_WRONG; i++) {
        if (!scen_agrees(&scen->queries[i], results->lengths[i])) {
            print_wrong(file, &scen->queries[i], results->lengths[i]);
            listed++;
        }
    }
    printf("Search      %s\n", search_options_text(&searcher->options).text);
    printf("Queries     %d\n", scen->count);
    if (results->compared) {
        printf("Wrong       %d\n", results->wrong);
    } else {
        puts("Wrong       not checked: the file's lengths are for 8 moves on a map of one cost");
    }
    printf("Total cost  %.2f\n", results->total_cost);
    printf("Expanded    %" PRId64 "\n", results->expanded);
    printf("Set-up      %.2f ms\n", 1e3 * results->setup_seconds);
    printf("Searching   %.2f ms, or %.2f microseconds a query\n", 1e3 * results->search_seconds,
           1e6 * results->search_seconds / scen->count);
}

static Status run(const Args *args, Error *error) {
    const char *file = args->operands[1];
    Searcher searcher;
    Searcher water = {0};
    Scen scen = {0};
    Results results = {0};
    Status status = STATUS_BAD_INPUT;
    const clock_t began = clock();
    if (searcher_open(&searcher, args, MOVES_8, error) &&
        scen_read(&scen, file, searcher.grid, error) &&
        open_water(&water, &searcher, &scen, error)) {
        search_warm(searcher.search);
        results.lengths = must_alloc(scen.count, sizeof *results.lengths);
        results.setup_seconds = seconds_since(began);
        run_queries(&searcher, &water, &scen, &results);
        if (args_flag(args, "json")) {
            print_json(&scen, &results);
        } else {
            print_text(&searcher, file, &scen, &results);
        }
        status = results.wrong > 0 ? STATUS_NEGATIVE : STATUS_OK;
    }
    free(results.lengths);
    free(scen.queries);
    searcher_close(&water);
    searcher_close(&searcher);
    return status;
}

static const Option options[] = {
    {"json", NULL, "Print the totals as JSON", 0},
    {0},
};

const Command scen_command = {
    .name = "scen",
    .usage = "MAP SCEN [OPTIONS]",
    .summary = "Run a Moving AI scenario file and check its lengths",
    .details =
        "The default is A* with 8 moves. Lengths are checked, to within 0.011, only with 8\n"
        "moves on a map of one cost. Exits with 1 if any differs. Set-up covers reading the\n"
        "files and all precomputing; searching covers building each path's list of tiles.",
    .min_operands = 2,
    .max_operands = 2,
    .options = {options, search_options, map_options},
    .run = run,
};
