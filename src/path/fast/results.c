// After the loop, or between its steps: reading what a search has found.
#include "path/fast/heuristic.h"

static Cost g_of(const Search *search, Tile tile) {
    return node_g(search->nodes[cell_of(&search->grid, tile)]);
}

static Tile parent_of(const Search *search, Tile tile) {
    return tile_unpack(search->parents[cell_of(&search->grid, tile)]);
}

static int32_t append(Tile *tiles, int32_t count, int32_t capacity, Tile tile) {
    if (count < capacity) {
        tiles[count] = tile;
    }
    return count + 1;
}

int32_t search_path(const Search *search, Tile *tiles, int32_t capacity) {
    if (search->status != SEARCH_FOUND) {
        return 0;
    }
    // Parents lead from the goal to the start, so the tiles are gathered backwards.
    int32_t count = 0;
    for (Tile tile = search->goal; !tile_equal(tile, search->start);) {
        const Tile parent = parent_of(search, tile); // a neighbour or, after a jump, in line
        const Tile step = {sign(parent.x - tile.x), sign(parent.y - tile.y)};
        for (; !tile_equal(tile, parent); tile = (Tile){tile.x + step.x, tile.y + step.y}) {
            count = append(tiles, count, capacity, tile);
        }
    }
    count = append(tiles, count, capacity, search->start);
    for (int32_t i = 0; count <= capacity && i < count / 2; i++) {
        const Tile swapped = tiles[i];
        tiles[i] = tiles[count - 1 - i];
        tiles[count - 1 - i] = swapped;
    }
    return count;
}

Cost search_path_cost(const Search *search) {
    if (search->status != SEARCH_FOUND) {
        return -1;
    }
    if (search->rules.algorithm != ALGO_BFS) {
        return g_of(search, search->goal);
    }
    Cost cost = 0;
    for (Tile tile = search->goal; !tile_equal(tile, search->start);) {
        const Tile parent = parent_of(search, tile);
        cost += grid_cost(&search->grid, tile) * step_scale(parent, tile);
        tile = parent;
    }
    return cost;
}

static TileState state_of(const Search *search, Tile tile) {
    return grid_contains(&search->grid, tile) ? cell_state(search, cell_of(&search->grid, tile))
                                              : TILE_UNSEEN;
}

Cost search_cost_to(const Search *search, Tile tile) {
    return state_of(search, tile) == TILE_CLOSED ? g_of(search, tile) : -1;
}

TileInfo search_tile(const Search *search, Tile tile) {
    TileInfo info = {.state = state_of(search, tile)};
    if (info.state == TILE_OPEN || info.state == TILE_CLOSED) {
        info.g = g_of(search, tile);
        info.h = estimate(search, search->rules, tile);
        info.f = priority(search->rules, info.g, info.h);
        info.parent = parent_of(search, tile);
    }
    return info;
}

// An entry is stale if its tile is closed, or has an entry earlier on the list.
int32_t search_open_entries(const Search *search, OpenEntry *entries, int32_t capacity) {
    const int32_t count = ct_open_list_peek(&search->open, entries, capacity);
    for (int32_t i = 0; i < count; i++) {
        entries[i].stale = state_of(search, entries[i].tile) == TILE_CLOSED;
        for (int32_t earlier = 0; earlier < i; earlier++) {
            entries[i].stale |= tile_equal(entries[earlier].tile, entries[i].tile);
        }
    }
    return count;
}

int64_t search_open_count(const Search *search) {
    return ct_open_list_count(&search->open);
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
