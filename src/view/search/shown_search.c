#include "view/search/shown_search.h"

TileInfo shown_tile(const ShownSearch *shown, Tile tile) {
    if (shown->search) {
        return search_tile(shown->search, tile);
    }
    const int32_t step = grid_contains(shown->grid, tile)
                             ? shown->trace->steps[tile.y * grid_width(shown->grid) + tile.x]
                             : 0;
    return step > 0 && step <= shown->step ? (TileInfo){.state = TILE_CLOSED, .parent = tile}
                                           : (TileInfo){.state = TILE_UNSEEN};
}

int64_t shown_expanded(const ShownSearch *shown) {
    if (shown->search) {
        return search_expanded(shown->search);
    }
    return shown->step < shown->ending.expanded ? shown->step : shown->ending.expanded;
}

Tile shown_current(const ShownSearch *shown) {
    if (shown->search) {
        return search_current(shown->search);
    }
    const int64_t count = shown_expanded(shown);
    return count > 0 ? shown->trace->expanded.tiles[count - 1] : shown->query.start;
}

bool shown_ended(const ShownSearch *shown) {
    return shown->ending.status != SEARCH_RUNNING && shown->step == shown->ending.steps;
}

bool shown_overpaid(const ShownSearch *shown) {
    return shown->ending.cheapest >= 0 && shown->ending.cost > shown->ending.cheapest;
}
