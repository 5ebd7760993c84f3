#include "sim/guard/guard.h"

#include <stdlib.h>

#include "sim/guard/follow.h"
#include "sim/guard/fsm.h"
#include "sim/guard/lunge.h"
#include "sim/guard/path_cache.h"
#include "sim/sight.h"

enum {
    TURN_STEP = 3, // degrees
    CALM_TURN_STEPS = 2,
    ALERT_TURN_STEPS = 6,
};

void guard_look(const World *world, Guard *guard) {
    const bool sees = guard_sees(world, guard, world->player.at);
    if (guard->sees && !sees) {
        guard->lost_at = world->tick;
    }
    guard->sees = sees;
}

static bool has_arrived(const Guard *guard) {
    return guard->plan.held && route_finished(&guard->plan.route);
}

static void begin(const World *world, Guard *guard, Phase phase, int32_t ticks) {
    guard->phase = phase;
    guard->phase_until = world->tick + ticks;
}

static void update_patrol(const World *world, Guard *guard) {
    if (guard->phase == PHASE_MOVING && has_arrived(guard)) {
        begin(world, guard, PHASE_PAUSED, world->level->tuning.post_ticks);
    }
    if (guard->phase == PHASE_PAUSED && world->tick >= guard->phase_until) {
        guard->phase = PHASE_MOVING;
        guard->post = (guard->post + 1) % guard_start(world, guard)->post_count;
        plan_drop(world, guard);
    }
}

static void update_running(const World *world, Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    if (guard->plan.held && lunge_is_on(world, guard)) {
        begin(world, guard, PHASE_WINDUP, tuning->windup_ticks);
        lunge_aim(world, guard);
        plan_drop(world, guard);
        guard->plan.route.length = guard->plan.route.waypoint = 0; // it is about to leave the route
    } else if (has_arrived(guard) && !guard_tracks(world, guard)) {
        begin(world, guard, PHASE_LOOKING, tuning->look_ticks);
        plan_drop(world, guard);
    }
}

static void run_again(const World *world, Guard *guard) {
    guard->phase = PHASE_MOVING;
    plan_drop(world, guard); // it joins the queue for a plan now, not when it stopped
}

static void end_lunge(World *world, Guard *guard) {
    if (guard->lunge_hit) {
        run_again(world, guard);
    } else {
        begin(world, guard, PHASE_DAZED, world->level->tuning.daze_ticks);
        world->stats.baited++;
    }
}

static void update_chase(World *world, Guard *guard) {
    const bool time_up = world->tick >= guard->phase_until;
    if (guard->phase == PHASE_MOVING) {
        update_running(world, guard);
    } else if (guard->phase == PHASE_WINDUP && time_up) {
        guard->phase = PHASE_LUNGE;
    } else if (guard->phase == PHASE_LUNGE && vec_equal(guard->at, guard->lunge_end)) {
        end_lunge(world, guard);
    } else if ((guard->phase == PHASE_DAZED && time_up) ||
               (guard->phase == PHASE_LOOKING && guard_tracks(world, guard))) {
        run_again(world, guard);
    }
}

static void update_flee(const World *world, Guard *guard) {
    const bool on_pad =
        has_arrived(guard) && level_terrain(world->level, world_to_tile(guard->at)) == TERRAIN_PAD;
    if (!on_pad) {
        guard->phase = PHASE_MOVING;
    } else if (guard->phase == PHASE_MOVING) {
        begin(world, guard, PHASE_PAUSED, world->level->tuning.heal_ticks);
    } else if (world->tick >= guard->phase_until) {
        guard->health = world->level->tuning.guard_health;
    }
}

void guard_update_phase(World *world, Guard *guard) {
    switch (guard->state) {
    case STATE_PATROL: update_patrol(world, guard); break;
    case STATE_CHASE: update_chase(world, guard); break;
    default: update_flee(world, guard); break;
    }
}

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

static void update_heading(const World *world, Guard *guard) {
    const GuardStart *start = guard_start(world, guard);
    const Route *route = &guard->plan.route;
    const bool patrolling = guard->state == STATE_PATROL;

    if (guard->phase == PHASE_LOOKING) {
        turn(guard, TURN_STEP);
    } else if (guard->phase == PHASE_WINDUP) {
        turn_towards(guard, guard->lunge_end);
    } else if (!guard->plan.held) {
        return;
    } else if (guard->state == STATE_CHASE) {
        turn_towards(guard, guard->plan.ghost);
    } else if (!route_finished(route)) {
        turn_towards(guard, tile_to_world(route->tiles[route->waypoint]));
    } else if (patrolling && start->post_count == 1) {
        turn(guard, 1); // a sentry sweeps like a lighthouse
    } else if (patrolling) {
        turn_towards(guard, tile_to_world(start->posts[(guard->post + 1) % start->post_count]));
    }
}

void guard_move(World *world, Guard *guard) {
    if (guard->phase == PHASE_LUNGE) {
        lunge_move(world, guard);
    } else if (guard->phase == PHASE_MOVING && guard->plan.held) {
        follow_route(world, guard);
    }
    update_heading(world, guard);
}
