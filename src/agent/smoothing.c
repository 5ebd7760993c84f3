// A* on tiles gives a staircase. Smoothing leaves the route as it is, and only skips waypoints: if
// the body can go straight to a later one, and that is no dearer, the corners between are cut.
#include "agent/smoothing.h"

#include "path/search.h"

// A walk drifts off its line by rounding, so a shortcut keeps this much farther from walls.
enum { MARGIN = TILE_UNITS / 50 };

// The least and the most that the tiles under a moving body cost.
typedef struct Costs {
    uint8_t least, most;
} Costs;

static int32_t clamp_between(int32_t value, int32_t a, int32_t b) {
    const int32_t low = a < b ? a : b, high = a < b ? b : a;
    return value < low ? low : value > high ? high : value;
}

// The line's y when it has come as near to `x` as it does. The line must not be upright.
static int32_t y_at(Vec from, Vec to, int32_t x) {
    const int64_t along = clamp_between(x, from.x, to.x) - from.x;
    return from.y + (int32_t)(along * (to.y - from.y) / (to.x - from.x));
}

// Visits the tiles under the body a column at a time, and stops at a wall. A body's right and
// bottom edges are not part of it.
static Costs sweep(const Grid *grid, Vec from, Vec to, int32_t radius) {
    const int32_t step = to.x < from.x ? -1 : 1;
    const Vec back = {step > 0 ? -radius : radius - 1, 0}, front = {-1 - back.x, 0};
    const int32_t last = world_to_tile(vec_add(to, front)).x;
    Costs costs = {UINT8_MAX, 0};

    for (int32_t x = world_to_tile(vec_add(from, back)).x; x != last + step; x += step) {
        // The part of the line on which the body overlaps this column.
        const int32_t centre = tile_to_world((Tile){x, 0}).x, reach = TILE_UNITS / 2 + radius;
        const int32_t a = from.x == to.x ? from.y : y_at(from, to, centre - reach);
        const int32_t b = from.x == to.x ? to.y : y_at(from, to, centre + reach);
        const int32_t top = world_to_tile((Vec){0, (a < b ? a : b) - radius}).y;
        const int32_t bottom = world_to_tile((Vec){0, (a < b ? b : a) + radius - 1}).y;

        for (int32_t y = top; y <= bottom; y++) {
            const uint8_t cost = grid_cost(grid, (Tile){x, y});
            costs.least = cost < costs.least ? cost : costs.least;
            costs.most = cost > costs.most ? cost : costs.most;
            if (cost == COST_WALL) {
                return costs;
            }
        }
    }
    return costs;
}

bool way_is_clear(const Grid *grid, Vec from, Vec to, int32_t radius) {
    return sweep(grid, from, to, radius).least != COST_WALL;
}

// What it takes to walk on from one waypoint to a later one, tile by tile, or -1 if a wall is among
// them. Half of each step is on each of its two tiles.
static int64_t effort_between(const Route *route, const Grid *grid, int32_t first, int32_t last) {
    int64_t sum = 0;
    int32_t behind = grid_cost(grid, route->tiles[first]);
    for (int32_t i = first + 1; i <= last; i++) {
        const int32_t ahead = grid_cost(grid, route->tiles[i]);
        if (ahead == COST_WALL) {
            return -1;
        }
        sum += (behind + ahead) * step_scale(route->tiles[i - 1], route->tiles[i]);
        behind = ahead;
    }
    return sum * (TILE_UNITS / 2) / COST_SCALE;
}

void route_smooth(Route *route, const Grid *grid, Vec at, int32_t radius) {
    if (route->waypoint + 1 >= route->length) {
        return;
    }
    // The old way is priced at its lowest and a shortcut at its highest, so no shortcut can lose.
    const Vec next = tile_to_world(route->tiles[route->waypoint]);
    const uint8_t price = sweep(grid, at, next, radius).least;
    int64_t old_way = (int64_t)price * (vec_length(vec_sub(next, at)) + 1);

    // Each success doubles the next try and each failure halves it, so a long line takes few tries.
    bool has_failed = false;
    for (int32_t jump = price == COST_WALL ? 0 : 1; jump > 0;) {
        const int32_t left = route->length - 1 - route->waypoint;
        jump = jump < left ? jump : left;
        const int32_t target = route->waypoint + jump;
        const Vec point = tile_to_world(route->tiles[target]);
        const Costs line = sweep(grid, at, point, radius + MARGIN);
        const int64_t skipped =
            line.least == COST_WALL ? -1 : effort_between(route, grid, route->waypoint, target);
        if (skipped >= 0 &&
            (int64_t)line.most * vec_length(vec_sub(point, at)) <= old_way + skipped) {
            old_way += skipped;
            route->waypoint = target;
        } else {
            has_failed = true;
        }
        jump = jump == left && !has_failed ? 0 : has_failed ? jump / 2 : 2 * jump;
    }
}
