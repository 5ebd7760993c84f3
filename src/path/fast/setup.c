// Before the loop: making a Search, checking a request and opening the start.
#include <stdlib.h>
#include <string.h>

#include "path/fast/heuristic.h"

enum { SHORT_SEARCH_ROWS = 32 };

static const Tile no_goal = {-1, -1};

Search *search_create(const Grid *grid) {
    Search *search = calloc(1, sizeof *search);
    if (!search) {
        return NULL;
    }
    search->source = grid;
    search->grid = *grid;
    search->status = SEARCH_NO_PATH;
    search->generation = ONE_GENERATION;
    // Pages from calloc take up no memory until a search reaches them.
    search->nodes = calloc((size_t)grid->cell_count, sizeof *search->nodes);
    search->parents = calloc((size_t)grid->cell_count, sizeof *search->parents);
    // The open list is the rim of what has been searched, so it hardly ever outgrows this.
    if (!search->nodes || !search->parents ||
        !ct_open_list_init(&search->open, 32 * (grid->width + grid->height))) {
        search_destroy(search);
        return NULL;
    }
    return search;
}

void search_destroy(Search *search) {
    if (search) {
        ct_open_list_free(&search->open);
        ct_jumps_destroy(search->jumps[MOVES_4]);
        ct_jumps_destroy(search->jumps[MOVES_8]);
        free(search->nodes);
        free(search->parents);
        free(search);
    }
}

void search_warm(Search *search) {
    const size_t cell_count = (size_t)search->grid.cell_count;
    memset(search->nodes, 0, cell_count * sizeof *search->nodes);
    memset(search->parents, 0, cell_count * sizeof *search->parents);
    search->generation = ONE_GENERATION;
    search->status = SEARCH_NO_PATH;
}

static void forget_last_search(Search *search) {
    search->generation += ONE_GENERATION;
    if (search->generation == 0) { // once in 262,144 searches, old nodes could pass for new
        search_warm(search);
    }
    search->expanded = search->skipped = 0;
    ct_open_list_reset(&search->open);
}

static const char *prepare_jumps(Search *search, const SearchOptions *options) {
    if (!grid_is_uniform(&search->grid)) {
        return "jump point search skips tiles, so it needs a map where all cost the same";
    }
    if (options->blocked_count > 0) {
        return "jump point search skips tiles, so it would miss a shut door or a blocked tile";
    }
    Jumps **jumps = &search->jumps[options->moves];
    *jumps = *jumps ? *jumps : ct_jumps_create(&search->grid, options->moves);
    if (!*jumps) {
        return "out of memory";
    }
    ct_jumps_update(*jumps, &search->grid);
    return NULL;
}

static const char *find_problem(Search *search, Tile start, const SearchOptions *options) {
    const Grid *grid = &search->grid;
    const Landmarks *landmarks = options->landmarks;
    if (!grid_contains(grid, start)) {
        return "the start is off the map";
    }
    if (options->weight < 0 || options->weight > WEIGHT_MAX) {
        return "the weight must be from 0 to 100";
    }
    if (search->rules.heuristic == HEURISTIC_LANDMARKS &&
        (!landmarks || landmarks->grid != search->source || landmarks->moves != options->moves)) {
        return "the landmarks were not made for this map and these moves";
    }
    return options->algorithm == ALGO_JPS ? prepare_jumps(search, options) : NULL;
}

// A blocked node is greater than any open one, so the loop passes it over with no test of its own.
static void block_tiles(Search *search, const SearchOptions *options) {
    search->any_blocked = options->blocked_count > 0;
    for (int32_t i = 0; i < options->blocked_count; i++) {
        const Tile tile = options->blocked[i];
        if (grid_contains(&search->grid, tile) && !tile_equal(tile, search->start)) {
            search->nodes[cell_of(&search->grid, tile)] =
                node_make(search->generation, TILE_BLOCKED, 0);
        }
    }
}

// A short search on a large map spends much of its time waiting for memory, a row at a time.
// Asking for the likely rows all at once lets those waits overlap.
ALWAYS_INLINE void prefetch_column(const Search *search, Tile from, int32_t to_y) {
    for (int32_t i = 0; i <= abs(to_y - from.y); i++) {
        const Cell cell = cell_of(&search->grid, (Tile){from.x, from.y + i * sign(to_y - from.y)});
        __builtin_prefetch(&search->nodes[cell]);
        __builtin_prefetch(&search->parents[cell]);
        __builtin_prefetch(&search->grid.exits[cell]);
    }
}

// `target` is the goal, or the start for a distance field. If it is walled off, nothing is
// expanded.
static SearchStatus begin(Search *search, Tile start, Tile target, const SearchOptions *options) {
    const Grid *grid = &search->grid;
    if (grid->changes != search->source->changes) {
        search->grid = *search->source;
    }
    forget_last_search(search);
    search->start = search->current = start;
    search->rules = ct_rules_for(options, grid);
    search->problem = find_problem(search, start, options);
    if (!search->problem && !grid_contains(grid, target)) {
        search->problem = "the goal is off the map";
    }
    if (search->problem) {
        return SEARCH_INVALID;
    }
    if (search->rules.heuristic == HEURISTIC_LANDMARKS && !landmarks_are_safe(options->landmarks)) {
        search->rules.heuristic = search_heuristic(&(SearchOptions){.moves = options->moves});
    }
    search->preset = ct_rules_preset(&search->rules);
    if (abs(target.y - start.y) <= SHORT_SEARCH_ROWS && options->algorithm == ALGO_ASTAR) {
        prefetch_column(search, start, target.y);
        prefetch_column(search, target, start.y);
    }
    block_tiles(search, options);
    if (!grid_connected(grid, start, target) ||
        cell_state(search, cell_of(grid, target)) == TILE_BLOCKED) {
        return SEARCH_NO_PATH;
    }
    if (search->rules.heuristic == HEURISTIC_LANDMARKS) {
        search->landmarks = ct_landmarks_aim(options->landmarks, target);
    }
    search->nodes[cell_of(grid, start)] = node_make(search->generation, TILE_OPEN, 0);
    search->parents[cell_of(grid, start)] = tile_pack(start);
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
