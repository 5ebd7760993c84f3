#include "cli/searcher.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "cli/search_options.h"
#include "path/inspect.h"

static bool parse_map(Searcher *searcher, Error *error) {
    const Tuning defaults = tuning_defaults();
    MapReading *reading = must_alloc(1, sizeof *reading);
    searcher->level = map_inspect(&searcher->source, &defaults, reading, error);
    searcher->start = reading->start;
    searcher->goal = reading->goal;
    free(reading);
    if (searcher->level) {
        map_default_ends(searcher->level, &searcher->start, &searcher->goal);
    }
    return searcher->level != NULL;
}

static bool prepare(Searcher *searcher, Error *error) {
    if (!parse_map(searcher, error)) {
        return false;
    }
    SearchOptions *options = &searcher->options;
    const Level *level = searcher->level;
    searcher->grid = level->shut ? level_grid_with_shut(level, level->shut) : level->grid;
    if (search_heuristic(options) == HEURISTIC_LANDMARKS) {
        searcher->landmarks = must_have(landmarks_create(searcher->grid, options->moves));
        options->landmarks = searcher->landmarks;
    }
    searcher->search = must_have(search_create(searcher->grid));
    // A trial start checks the options, and makes any tables that they need.
    if (search_start(searcher->search, (Tile){0, 0}, (Tile){0, 0}, options) == SEARCH_INVALID) {
        return error_at(error, searcher->source.name, 0, "%s", search_problem(searcher->search));
    }
    return true;
}

bool searcher_open(Searcher *searcher, const Args *args, Moves moves, Error *error) {
    *searcher = (Searcher){.options.moves = moves};
    return args_search_options(args, &searcher->options, error) &&
           args_search_source(args, args->operands[0], &searcher->source, error) &&
           prepare(searcher, error);
}

bool searcher_open_water(Searcher *water, const Searcher *land, Error *error) {
    *water = (Searcher){.source = map_source_copy(&land->source), .options = land->options};
    water->source.water_only = true;
    return prepare(water, error);
}

void searcher_close(Searcher *searcher) {
    search_destroy(searcher->search);
    landmarks_destroy(searcher->landmarks);
    if (searcher->level && searcher->grid != searcher->level->grid) {
        grid_destroy(searcher->grid);
    }
    level_destroy(searcher->level);
    map_source_free(&searcher->source);
}
