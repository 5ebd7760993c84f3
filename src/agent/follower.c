// A tick gives an agent some effort, and walking spends it: distance times the cost of the tile
// underfoot. What is left at one waypoint goes into the next, so it neither overshoots nor idles.
#include "agent/follower.h"

enum { FINEST_STRIDE = TILE_UNITS / 256 };

int32_t cost_underfoot(const Grid *grid, Vec at) {
    const uint8_t cost = grid_cost(grid, world_to_tile(at));
    return cost == COST_WALL ? COST_FLOOR : cost;
}

Vec stride_towards(const Grid *grid, Vec at, Vec point, int32_t *effort) {
    const int32_t cost = cost_underfoot(grid, at);
    int32_t length = (*effort + cost - 1) / cost; // rounded up, so that a crawl still moves
    length = length < MAX_STRIDE ? length : MAX_STRIDE;
    Vec to = vec_towards(at, point, length);

    // Short strides at the edge of mud charge each side of it at its own price.
    while (length > FINEST_STRIDE && cost_underfoot(grid, to) != cost) {
        length /= 2;
        to = vec_towards(at, point, length);
    }
    *effort -= cost * (vec_equal(to, point) ? vec_length(vec_sub(point, at)) : length);
    return to;
}

Vec route_follow(Route *route, const Grid *grid, Vec at, int32_t speed) {
    int32_t effort = speed * COST_FLOOR;
    while (effort > 0 && !route_finished(route) &&
           grid_cost(grid, route->tiles[route->waypoint]) != COST_WALL) {
        const Vec waypoint = tile_to_world(route->tiles[route->waypoint]);
        at = stride_towards(grid, at, waypoint, &effort);
        if (vec_equal(at, waypoint)) {
            route->waypoint++;
        }
    }
    return at;
}
