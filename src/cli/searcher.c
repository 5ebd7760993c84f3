#include "cli/searcher.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "cli/search_options.h"
#include "path/inspect.h"

static bool read_map(Searcher *searcher, const Args *args, Error *error) {
    const Tuning defaults = tuning_defaults();
    MapReading *reading = must_alloc(1, sizeof *reading);
    MapSource source;
    if (args_search_source(args, args->operands[0], &source, error)) {
        searcher->level = map_inspect(&source, &defaults, reading, error);
        searcher->start = reading->start;
        searcher->goal = reading->goal;
        memcpy(searcher->doubt, source.doubt, sizeof searcher->doubt);
    }
    map_source_free(&source);
    free(reading);
    if (searcher->level) {
        map_default_ends(searcher->level, &searcher->start, &searcher->goal);
    }
    return searcher->level != NULL;
}

bool searcher_open(Searcher *searcher, const Args *args, Moves moves, Error *error) {
    *searcher = (Searcher){.options.moves = moves};
    SearchOptions *options = &searcher->options;
    if (!args_search_options(args, options, error) || !read_map(searcher, args, error)) {
        return false;
    }
    const Level *level = searcher->level;
    searcher->grid = level->shut ? level_grid_with_shut(level, level->shut) : level->grid;
    if (search_heuristic(options) == HEURISTIC_LANDMARKS) {
        searcher->landmarks = must_have(landmarks_create(searcher->grid, options->moves));
        options->landmarks = searcher->landmarks;
    }
    searcher->search = must_have(search_create(searcher->grid));
    // A trial start checks the options, and makes any tables that they need.
    if (search_start(searcher->search, (Tile){0, 0}, (Tile){0, 0}, options) == SEARCH_INVALID) {
        return error_at(error, args->operands[0], 0, "%s", search_problem(searcher->search));
    }
    return true;
}

void searcher_close(Searcher *searcher) {
    search_destroy(searcher->search);
    landmarks_destroy(searcher->landmarks);
    if (searcher->level && searcher->grid != searcher->level->grid) {
        grid_destroy(searcher->grid);
    }
    level_destroy(searcher->level);
}
