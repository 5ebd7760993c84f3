#include "sim/guard/follow.h"

#include "sim/contact.h"
#include "sim/sight.h"

int32_t guard_speed(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const int32_t speeds[STATE_COUNT] = {tuning->patrol_speed, tuning->chase_speed,
                                         tuning->flee_speed};
    return speeds[guard->state];
}

static bool can_advance(const World *world, const Route *route) {
    return !route_finished(route) && tile_passable(world, route->tiles[route->waypoint], FOR_FEET);
}

bool is_mid_step(const World *world, const Guard *guard) {
    return can_advance(world, &guard->plan.route) &&
           !vec_equal(guard->at, tile_to_world(world_to_tile(guard->at)));
}

// A tick's effort is distance times tile cost. What is left on reaching one waypoint goes into
// the next, so a guard neither overshoots nor idles, however fast it is.
void follow_route(World *world, Guard *guard) {
    Route *route = &guard->plan.route;
    int32_t effort = guard_speed(world, guard) * COST_FLOOR;

    while (effort > 0 && can_advance(world, route)) {
        const Tile tile = route->tiles[route->waypoint];
        const Vec waypoint = tile_to_world(tile);
        const int32_t cost = grid_cost(world->level->grid, tile);
        const int32_t reach = (effort + cost - 1) / cost; // rounded up, so a crawl still moves

        effort -= vec_length(vec_sub(waypoint, guard->at)) * cost;
        guard_sweep(world, guard, vec_towards(guard->at, waypoint, reach));
        if (!vec_equal(guard->at, waypoint)) {
            return;
        }
        route->waypoint++;
    }
}
