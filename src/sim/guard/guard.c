// One tick of the guards: look, think, plan, move. Start at guards_step(), at the bottom.
#include "sim/guard/guard.h"

#include <stdlib.h>

#include "agent/follower.h"
#include "base/random.h"
#include "sim/contact.h"
#include "sim/guard/crowd.h"
#include "sim/guard/planner.h"
#include "sim/guard/senses.h"
#include "sim/sight.h"

enum {
    MIN_BUDGET = 100,
    TICKS_PER_ROUND = 15, // everyone gets a turn to plan in this many ticks
    TURN_STEP = 3,        // degrees
    CALM_TURN_STEPS = 2,
    ALERT_TURN_STEPS = 6,
};

static ReplanPolicy policy_of(const Tuning *tuning) {
    return (ReplanPolicy){tuning->replan_distance, tuning->replan_min, tuning->replan_max};
}

// Once a guard has lost the player, its target stays where it was.
static Vec target_of(const World *world, const Guard *guard) {
    if (guard->state == STATE_PATROL) {
        return tile_to_world(guard_start(world, guard)->posts[guard->post]);
    }
    return guard_tracks(world, guard) ? world->player.at : guard->plan.ghost;
}

Replan guard_replan_reason(const World *world, const Guard *guard) {
    const ReplanPolicy policy = policy_of(&world->level->tuning);
    return guard_phases[guard->phase].plans
               ? replan_reason(&guard->plan, &policy, world->tick, target_of(world, guard))
               : REPLAN_NONE;
}

static void replan(Mind *mind) {
    World *world = mind->world;
    Guard *guard = mind->guard;
    Plan *plan = &guard->plan;
    const ReplanPolicy policy = policy_of(mind->tuning);
    plan_renew(plan, &policy, world->tick, target_of(world, guard),
               random_at(world->seed, guard_index(world, guard), world->tick));
    world->stats.plans++;

    // Finding a refuge is itself a search, so a fleeing guard keeps its refuge until it arrives.
    const bool fleeing = guard->state == STATE_FLEE;
    const bool arrived = route_finished(&plan->route) && plan->route.length > 1;
    const Tile avoid = fleeing ? world_to_tile(plan->ghost) : NO_TILE;
    const Tile goal = fleeing ? plan->goal : guard_states[guard->state].goal(mind);
    if (plan_still_fits(plan, goal, world->shut) && tile_equal(plan->avoid, avoid) &&
        !(fleeing && arrived)) {
        return;
    }
    const bool mid_step = is_mid_step(world, guard);
    plan->map = world->shut;
    plan->avoid = avoid;
    planner_search(mind->planner, plan, search_origin(world, guard),
                   fleeing ? guard_states[guard->state].goal(mind) : goal);
    plan->route.waypoint = mid_step ? 0 : 1;
    world->stats.searches++;
    world->stats.expanded += plan->expanded;
}

int32_t replan_budget(int32_t guard_count) {
    const int32_t share = guard_count / TICKS_PER_ROUND;
    return share > MIN_BUDGET ? share : MIN_BUDGET;
}

static void replan_all(Mind *mind) {
    World *world = mind->world;
    PlanRequest *requests = mind->planner->requests;
    int32_t count = 0;
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        const bool due = guard_replan_reason(world, guard) != REPLAN_NONE;
        if (due) {
            requests[count++] = plan_request(&guard->plan, i);
        }
        world->stats.planned_ticks += due || guard->plan.held;
    }
    mind->planner->player_field_ready = false;
    count = budget_choose(requests, count, replan_budget(world->guard_count));
    for (int32_t i = 0; i < count; i++) {
        mind->guard = &world->guards[requests[i].agent];
        replan(mind);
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

static void lunge_move(World *world, Guard *guard) {
    const Vec next = vec_towards(guard->at, guard->lunge_end, world->level->tuning.lunge_speed);
    if (line_clear(world, guard->at, next, FOR_FEET)) {
        guard_sweep(world, guard, next);
    } else {
        guard->lunge_end = guard->at; // a door has shut since the wind-up
    }
}

static void walk(World *world, Guard *guard) {
    int32_t effort = guard_states[guard->state].speed(&world->level->tuning) * COST_FLOOR;
    while (effort > 0 && can_advance(world, &guard->plan.route)) {
        guard_sweep(world, guard,
                    route_step(&guard->plan.route, world->level->grid, guard->at, &effort));
    }
}

static void move(World *world, Guard *guard) {
    if (guard->phase == PHASE_LUNGE) {
        lunge_move(world, guard);
    } else if (guard->phase == PHASE_MOVING && guard->plan.held) {
        walk(world, guard);
    }
    update_heading(world, guard);
}

void guards_step(World *world, Planner *planner) {
    Mind mind = {world, NULL, &world->level->tuning, planner};
    for (int32_t i = 0; i < world->guard_count; i++) {
        mind.guard = &world->guards[i];
        if (mind.guard->phase != PHASE_OUT) {
            guard_look(world, mind.guard);
            guard_think(&mind);
        }
    }
    replan_all(&mind);
    crowd_spread(world, planner);
    for (int32_t i = 0; i < world->guard_count; i++) {
        move(world, &world->guards[i]);
    }
}
