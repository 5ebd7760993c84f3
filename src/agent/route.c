#include "agent/route.h"

#include <stdlib.h>

bool route_set_length(Route *route, int32_t length) {
    if (length > route->capacity) {
        const int32_t capacity = 2 * length; // with room to spare, it soon stops allocating
        Tile *tiles = realloc(route->tiles, (size_t)capacity * sizeof *tiles);
        if (!tiles) {
            return false;
        }
        route->tiles = tiles;
        route->capacity = capacity;
    }
    route->length = length;
    return true;
}

void route_free(Route *route) {
    free(route->tiles);
    *route = (Route){0};
}
