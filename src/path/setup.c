// Before the loop: making a Search, checking a request and opening the start.
#include <stdlib.h>
#include <string.h>

#include "path/heuristic.h"

static const Tile no_goal = {-1, -1};

enum { STAMPS_PER_SEARCH = TILE_BLOCKED + 1 };

Search *search_create(const Grid *grid) {
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return NULL;
    }
    search->grid = grid;
    search->status = SEARCH_NO_PATH;
    // Pages from calloc take up no memory until a search reaches them.
    search->nodes = calloc((size_t)grid->cell_count, sizeof *search->nodes);
    // The open list is the rim of what has been searched, so it hardly ever outgrows this.
    if (!search->nodes || !open_list_init(&search->open, 32 * (grid->width + grid->height))) {
        search_destroy(search);
        return NULL;
    }
    return search;
}

void search_destroy(Search *search) {
    if (search) {
        open_list_free(&search->open);
        free(search->nodes);
        free(search);
    }
}

static void forget_last_search(Search *search) {
    if (search->generation > UINT32_MAX - 2 * STAMPS_PER_SEARCH) { // once in a billion searches
        memset(search->nodes, 0, (size_t)search->grid->cell_count * sizeof *search->nodes);
        search->generation = 0;
    }
    search->generation += STAMPS_PER_SEARCH;
    search->expanded = search->skipped = 0;
    open_list_reset(&search->open);
}

static Rules rules_for(const SearchOptions *options) {
    const Heuristic usual = options->moves == MOVES_4 ? HEURISTIC_MANHATTAN : HEURISTIC_OCTILE;
    return (Rules){
        .moves = options->moves,
        .algorithm = options->algorithm,
        .heuristic = options->heuristic == HEURISTIC_DEFAULT ? usual : options->heuristic,
        .weight = options->weight == 0 ? WEIGHT_ONE : options->weight,
    };
}

static const char *find_problem(const Grid *grid, Tile start, const SearchOptions *options) {
    const Landmarks *landmarks = options->landmarks;
    if (!grid_contains(grid, start)) {
        return "the start is off the map";
    }
    if (options->weight < 0 || options->weight > WEIGHT_MAX) {
        return "the weight must be from 0 to 100";
    }
    if (options->heuristic == HEURISTIC_LANDMARKS &&
        (!landmarks || landmarks->grid != grid || landmarks->moves != options->moves)) {
        return "the landmarks were not made for this map and these moves";
    }
    if (options->algorithm == ALGO_JPS) {
        return "jump point search is not available";
    }
    return NULL;
}

// A blocked tile is stamped like a closed one, so the loop needs no test of its own for it.
static void block_tiles(Search *search, const SearchOptions *options) {
    search->any_blocked = options->blocked_count > 0;
    for (int32_t i = 0; i < options->blocked_count; i++) {
        const Tile tile = options->blocked[i];
        if (grid_contains(search->grid, tile) && !tile_equal(tile, search->start)) {
            node_at(search, tile)->stamp = stamp_for(search, TILE_BLOCKED);
        }
    }
}

// `target` is a tile that the search must be able to reach to be worth running.
static SearchStatus begin(Search *search, Tile start, Tile target, const SearchOptions *options) {
    const Grid *grid = search->grid;
    forget_last_search(search);
    search->start = search->current = start;
    search->rules = rules_for(options);
    search->problem = find_problem(grid, start, options);
    if (!search->problem && !grid_contains(grid, target)) {
        search->problem = "the goal is off the map";
    }
    if (search->problem) {
        return SEARCH_INVALID;
    }
    block_tiles(search, options);
    if (!grid_connected(grid, start, target) ||
        node_is(search, node_at(search, target), TILE_BLOCKED)) {
        return SEARCH_NO_PATH;
    }
    if (options->heuristic == HEURISTIC_LANDMARKS) {
        search->landmarks = landmarks_aim(options->landmarks, target);
    }
    *node_at(search, start) = (Node){0, tile_pack(start), stamp_for(search, TILE_OPEN)};
    const Cost h = estimate(search, search->rules, start);
    open_list_push(&search->open, start, priority(search->rules, 0, h));
    return SEARCH_RUNNING;
}

SearchStatus search_start(Search *search, Tile start, Tile goal, const SearchOptions *options) {
    search->goal = goal;
    search->cap = INT64_MAX;
    search->status = begin(search, start, goal, options);
    return search->status;
}

SearchStatus search_start_field(Search *search, Tile start, Cost cap,
                                const SearchOptions *options) {
    const SearchOptions dijkstra = {
        .moves = options->moves,
        .algorithm = ALGO_DIJKSTRA,
        .blocked = options->blocked,
        .blocked_count = options->blocked_count,
    };
    search->goal = no_goal;
    search->cap = cap;
    search->status = begin(search, start, start, &dijkstra);
    return search->status;
}
