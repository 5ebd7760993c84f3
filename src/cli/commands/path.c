// coldtrail path: one search, as a picture, a table or JSON.
#include <inttypes.h>
#include <stdlib.h>

#include "cli/map_options.h"
#include "cli/search_options.h"
#include "cli/searcher.h"
#include "grade/survey.h"
#include "path/nearest.h"
#include "report/json.h"
#include "report/search_text.h"
#if COLDTRAIL_WINDOW
#include "app/lab/slides.h"
#endif

typedef struct Ends {
    Tile start, goal;
    Tile end; // of the search: the goal or, with --nearest, the nearest tile to it in reach
} Ends;

// From the option, or else from the letter on the map.
static bool read_end(const Args *args, const char *option, Mark mark, char letter, const Grid *grid,
                     Tile *tile, Error *error) {
    *tile = mark.tile;
    if (!mark.set && !args_text(args, option)) {
        return error_set(error, "--%s X,Y is needed, as the map has no %c", option, letter);
    }
    if (!args_tile(args, option, tile, error)) {
        return false;
    }
    if (!grid_contains(grid, *tile)) {
        return error_set(
            error, "--%s %d,%d is off the map, which runs from 0,0 to %d,%d (X is the column)",
            option, tile->x, tile->y, grid_width(grid) - 1, grid_height(grid) - 1);
    }
    return true;
}

// What the cheapest path costs, or -1 if it is the one that was found. The marker's search shares
// nothing with the game's, so this also catches a new heuristic that overestimates.
static Cost cheaper_cost(const Searcher *searcher, Ends ends) {
    Survey *survey = survey_create(searcher->grid, searcher->options.moves);
    const Cost cost =
        survey_run(survey, ends.start, ends.end, search_path_cost(searcher->search) - 1);
    survey_destroy(survey);
    return cost;
}

static void write_steps(Json *json, Search *search) {
    json_array(json, "steps");
    while (search_step(search) == SEARCH_RUNNING) {
        const TileInfo info = search_tile(search, search_current(search));
        json_object(json, NULL);
        json_tile(json, "tile", search_current(search));
        json_tile(json, "parent", info.parent);
        json_number(json, "g", cost_value(info.g));
        json_number(json, "h", cost_value(info.h));
        json_number(json, "f", cost_value(info.f));
        json_close(json);
    }
    json_close(json);
}

static void print_json(const Args *args, const Searcher *searcher, Ends ends) {
    Search *search = searcher->search;
    PathTiles path = {0};
    path_tiles_fill(&path, search);
    Json json = {.out = stdout};
    json_object(&json, NULL);
    json_bool(&json, "found", path.count > 0);
    if (args_flag(args, "nearest")) {
        json_bool(&json, "reached", path.count > 0 && tile_equal(ends.end, ends.goal));
    }
    if (path.count > 0) {
        json_number(&json, "cost", cost_value(search_path_cost(search)));
    } else {
        json_null(&json, "cost");
    }
    const Cost cheapest = cheaper_cost(searcher, ends);
    if (cheapest >= 0) {
        json_number(&json, "cheapest", cost_value(cheapest));
    }
    if (searcher->source.doubt[0] && (path.count == 0 || !tile_equal(ends.end, ends.goal))) {
        json_string(&json, "hint", searcher->source.doubt);
    }
    json_int(&json, "expanded", search_expanded(search));
    json_array(&json, "path");
    for (int32_t i = 0; i < path.count; i++) {
        json_tile(&json, NULL, path.tiles[i]);
    }
    json_close(&json);
    if (args_flag(args, "steps")) {
        search_start(search, ends.start, ends.end, &searcher->options);
        write_steps(&json, search);
    }
    json_close(&json);
    free(path.tiles);
}

// Ends a line that says that the goal was not reached.
static void print_why_not(const Searcher *searcher, Ends ends) {
    if (grid_cost(searcher->grid, ends.start) == COST_WALL) {
        puts("the start cannot be walked on");
    } else if (grid_cost(searcher->grid, ends.goal) == COST_WALL) {
        puts("the goal cannot be walked on");
    } else {
        puts("the start and the goal are in separate regions");
    }
    if (searcher->source.doubt[0]) {
        printf("  %s\n", searcher->source.doubt);
    }
}

static void print_text(const Args *args, const Searcher *searcher, Ends ends) {
    Search *search = searcher->search;
    const SearchOptions *options = &searcher->options;
    if (args_flag(args, "steps") && search_status(search) == SEARCH_FOUND) {
        search_start(search, ends.start, ends.end, options);
        search_print_steps(stdout, search);
        putchar('\n');
    }
    search_print_picture(stdout, searcher->level, search, ends.start, ends.goal);
    printf("From %d,%d to %d,%d by %s\n", ends.start.x, ends.start.y, ends.goal.x, ends.goal.y,
           search_options_text(options).text);
    const Cost cost = search_path_cost(search);
    if (cost < 0) {
        printf("No path: ");
        print_why_not(searcher, ends);
        return;
    }
    if (!tile_equal(ends.end, ends.goal)) {
        printf("The path ends at %d,%d, the nearest tile in reach: ", ends.end.x, ends.end.y);
        print_why_not(searcher, ends);
    }
    printf("Cost %s, steps %d, expanded %" PRId64 "\n", cost_text(cost, 4).text,
           search_path(search, NULL, 0) - 1, search_expanded(search));
    const Cost cheapest = cheaper_cost(searcher, ends);
    if (cheapest >= 0) {
        printf("This is not the cheapest path, which costs %s\n", cost_text(cheapest, 4).text);
    }
}

static bool write_image(const Searcher *searcher, Ends ends, const char *file, bool steps,
                        Error *error) {
#if COLDTRAIL_WINDOW
    Level level = *searcher->level;
    level.grid = searcher->grid;
    return slides_save(&level, (Query){ends.start, ends.end, searcher->options}, file, steps,
                       error);
#else
    (void)searcher, (void)ends, (void)file, (void)steps;
    return error_set(error, "-o needs SDL2, but this build has no window (COLDTRAIL_WINDOW=OFF)");
#endif
}

static Status search_once(const Args *args, const Searcher *searcher, Error *error) {
    const char *image = args_text(args, "output");
    Ends ends;
    if (!read_end(args, "from", searcher->start, 'S', searcher->grid, &ends.start, error) ||
        !read_end(args, "to", searcher->goal, 'G', searcher->grid, &ends.goal, error)) {
        return STATUS_BAD_INPUT;
    }
    const bool nearest =
        args_flag(args, "nearest") && grid_cost(searcher->grid, ends.start) != COST_WALL;
    ends.end = nearest ? grid_nearest(searcher->grid, ends.start, ends.goal) : ends.goal;
    if (image && !write_image(searcher, ends, image, args_flag(args, "steps"), error)) {
        return STATUS_BAD_INPUT;
    }
    search_start(searcher->search, ends.start, ends.end, &searcher->options);
    const SearchStatus status = search_finish(searcher->search);
    if (status == SEARCH_INVALID) {
        error_set(error, "%s", search_problem(searcher->search));
        return STATUS_BAD_INPUT;
    }
    (args_flag(args, "json") ? print_json : print_text)(args, searcher, ends);
    return status == SEARCH_FOUND ? STATUS_OK : STATUS_NEGATIVE;
}

static Status run(const Args *args, Error *error) {
    Searcher searcher;
    const Status status = searcher_open(&searcher, args, MOVES_4, error)
                              ? search_once(args, &searcher, error)
                              : STATUS_BAD_INPUT;
    searcher_close(&searcher);
    return status;
}

static const Option options[] = {
    {"from", "X,Y", "The start (default: the map's S, or its player)", 0},
    {"to", "X,Y", "The goal (default: the map's G, or its exit)", 0},
    {"nearest", NULL, "If the goal cannot be reached, go to the nearest tile that can", 0},
    {"steps", NULL, "Show each expansion: its g, h and f, and the open list", 0},
    {"json", NULL, "Print the result as JSON", 0},
    {"output", "FILE.png", "Also draw the search; with --steps, as numbered frames", 'o'},
    {0},
};

const Command path_command = {
    .name = "path",
    .usage = "MAP [--from X,Y] [--to X,Y] [OPTIONS]",
    .summary = "Run one search and draw it as text",
    .details = "X is the column and Y the row, from 0,0 at the top left. The default is A* with 4\n"
               "moves. A step costs what the tile entered costs (floor is 10), and a door that\n"
               "starts shut is a wall. Exits with 1 if there is no path.",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, search_options, map_options},
    .run = run,
};
