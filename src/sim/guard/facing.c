#include "sim/guard/facing.h"

#include <stdlib.h>

enum {
    TURN_STEP = 3, // degrees
    CALM_TURN_STEPS = 2,
    ALERT_TURN_STEPS = 6,
};

static void turn(Guard *guard, int32_t degrees) {
    guard->heading = (guard->heading + degrees + 360) % 360;
}

static void turn_towards(Guard *guard, Vec point) {
    const Vec way = vec_sub(point, guard->at);
    const int32_t steps = guard->state == STATE_PATROL ? CALM_TURN_STEPS : ALERT_TURN_STEPS;
    for (int32_t i = 0; i < steps; i++) {
        const Vec ahead = vec_from_angle(guard->heading, TILE_UNITS);
        const int64_t side = vec_cross(ahead, way);
        if (32 * llabs(side) <= vec_dot(ahead, way)) {
            return; // within 1.8 degrees: just over half a step, so it cannot swing to and fro
        }
        turn(guard, side < 0 ? -TURN_STEP : TURN_STEP);
    }
}

void guard_turn(const World *world, Guard *guard) {
    const GuardStart *start = guard_start(world, guard);
    const Route *route = &guard->plan.route;
    const bool stares =
        guard->phase == PHASE_NOTICING || guard->phase == PHASE_WATCHING ||
        (guard->state == STATE_CHASE && guard->plan.held && guard_has_news(world, guard));

    if (guard->phase == PHASE_LOOKING) {
        turn(guard, TURN_STEP);
    } else if (guard->phase == PHASE_GLANCING) {
        turn(guard, GLANCES_PER_LOOK * TURN_STEP);
    } else if (guard->phase == PHASE_WINDUP) {
        turn_towards(guard, guard->lunge_end);
    } else if (stares) {
        turn_towards(guard, guard->belief.at);
    } else if (!guard->plan.held) {
        return;
    } else if (!route_finished(route)) {
        turn_towards(guard, tile_to_world(route->tiles[route->waypoint]));
    } else if (guard->state == STATE_PATROL && start->post_count == 1) {
        turn(guard, 1); // a sentry sweeps like a lighthouse
    } else if (guard->state == STATE_PATROL) {
        turn_towards(guard, tile_to_world(start->posts[(guard->post + 1) % start->post_count]));
    }
}
