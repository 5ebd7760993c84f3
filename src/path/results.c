// After the loop, or between its steps: reading what a search has found.
#include "path/heuristic.h"

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

// One step from a tile towards its parent, which is a neighbour or, after a jump, in line.
static Tile step_towards(Tile tile, Tile parent) {
    return (Tile){tile.x + sign(parent.x - tile.x), tile.y + sign(parent.y - tile.y)};
}

static int32_t steps_between(Tile a, Tile b) {
    const int32_t dx = abs(a.x - b.x);
    const int32_t dy = abs(a.y - b.y);
    return dx > dy ? dx : dy;
}

static Tile parent_of(const Search *search, Tile tile) {
    return tile_unpack(node_at(search, tile)->parent);
}

int32_t search_path(const Search *search, Tile *tiles, int32_t capacity) {
    if (search->status != SEARCH_FOUND) {
        return 0;
    }
    int32_t count = 1;
    for (Tile tile = search->goal; !tile_equal(tile, search->start);) {
        const Tile parent = parent_of(search, tile);
        count += steps_between(tile, parent);
        tile = parent;
    }
    if (count <= capacity) {
        Tile tile = search->goal;
        Tile parent = tile;
        for (int32_t i = count - 1; i >= 0; i--) {
            tiles[i] = tile;
            parent = tile_equal(tile, parent) ? parent_of(search, tile) : parent;
            tile = step_towards(tile, parent);
        }
    }
    return count;
}

Cost search_path_cost(const Search *search) {
    if (search->status != SEARCH_FOUND) {
        return -1;
    }
    if (search->rules.algorithm != ALGO_BFS) {
        return node_at(search, search->goal)->g;
    }
    Cost cost = 0;
    for (Tile tile = search->goal; !tile_equal(tile, search->start);) {
        const Tile parent = parent_of(search, tile);
        const bool diagonal = tile.x != parent.x && tile.y != parent.y;
        cost += grid_cost(search->grid, tile) * (diagonal ? DIAGONAL_SCALE : COST_SCALE);
        tile = parent;
    }
    return cost;
}

static TileState state_of(const Search *search, Tile tile) {
    if (!grid_contains(search->grid, tile) || node_is(search, node_at(search, tile), TILE_UNSEEN)) {
        return TILE_UNSEEN;
    }
    return (TileState)(node_at(search, tile)->stamp - search->generation);
}

Cost search_cost_to(const Search *search, Tile tile) {
    return state_of(search, tile) == TILE_CLOSED ? node_at(search, tile)->g : -1;
}

TileInfo search_tile(const Search *search, Tile tile) {
    TileInfo info = {.state = state_of(search, tile)};
    if (info.state == TILE_OPEN || info.state == TILE_CLOSED) {
        info.g = node_at(search, tile)->g;
        info.h = estimate(search, search->rules, tile);
        info.f = priority(search->rules, info.g, info.h);
        info.parent = parent_of(search, tile);
    }
    return info;
}

// A tile's best entry comes off first, so any other is stale.
int32_t search_open_entries(const Search *search, OpenEntry *entries, int32_t capacity) {
    const int32_t count = open_list_peek(&search->open, entries, capacity);
    for (int32_t i = 0; i < count; i++) {
        entries[i].stale = state_of(search, entries[i].tile) == TILE_CLOSED;
        for (int32_t earlier = 0; earlier < i; earlier++) {
            entries[i].stale |= tile_equal(entries[earlier].tile, entries[i].tile);
        }
    }
    return count;
}

int64_t search_open_count(const Search *search) {
    return open_list_count(&search->open);
}

SearchStatus search_status(const Search *search) {
    return search->status;
}

const char *search_problem(const Search *search) {
    return search->problem;
}

Tile search_current(const Search *search) {
    return search->current;
}

int64_t search_expanded(const Search *search) {
    return search->expanded;
}

int64_t search_skipped(const Search *search) {
    return search->skipped;
}

bool search_is_exact(const SearchOptions *options) {
    const bool overestimates =
        options->weight > WEIGHT_ONE ||
        (options->moves == MOVES_8 && options->heuristic == HEURISTIC_MANHATTAN);
    switch (options->algorithm) {
    case ALGO_DIJKSTRA: return true;
    case ALGO_ASTAR:
    case ALGO_JPS: return !overestimates;
    default: return false;
    }
}
