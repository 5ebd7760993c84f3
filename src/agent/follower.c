// A tick gives an agent some effort, and walking spends it: distance times the tile's cost. What is
// left at one waypoint goes into the next, so an agent neither overshoots nor idles.
#include "agent/follower.h"

Vec route_step(Route *route, const Grid *grid, Vec at, int32_t *effort) {
    const Tile tile = route->tiles[route->waypoint];
    const Vec waypoint = tile_to_world(tile);
    const int32_t cost = grid_cost(grid, tile);
    const int32_t reach = (*effort + cost - 1) / cost; // rounded up, so that a crawl still moves
    const Vec to = vec_towards(at, waypoint, reach);
    if (vec_equal(to, waypoint)) {
        *effort -= vec_length(vec_sub(waypoint, at)) * cost;
        route->waypoint++;
    } else {
        *effort = 0;
    }
    return to;
}

Vec route_follow(Route *route, const Grid *grid, Vec at, int32_t speed) {
    for (int32_t effort = speed * COST_FLOOR; effort > 0 && !route_finished(route);) {
        at = route_step(route, grid, at, &effort);
    }
    return at;
}
