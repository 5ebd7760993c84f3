// One tick of the guards: perceive, think, plan, move. Start at guards_step(), at the bottom.
#include "sim/guard/guard.h"

#include "agent/follower.h"
#include "agent/smoothing.h"
#include "base/integer.h"
#include "base/random.h"
#include "sim/body.h"
#include "sim/contact.h"
#include "sim/guard/facing.h"
#include "sim/guard/planner.h"
#include "sim/guard/senses.h"

enum {
    MIN_BUDGET = 100,     // plans on one tick
    TICKS_PER_ROUND = 15, // everyone gets a turn to plan in this many ticks
    COST_OF_SKIPPING = 2, // a waypoint, in expansions: a long shortcut is dear to test
    PREFETCH_AHEAD = 8,   // guards
};

// ---- Planning ----

Replan guard_replan_reason(const World *world, const Guard *guard) {
    const ReplanPolicy policy = tuning_policy(&world->level->tuning);
    return guard_phases[guard->phase].plans
               ? replan_reason(&guard->plan, &policy, world->tick, guard->belief.at)
               : REPLAN_NONE;
}

static bool can_walk_to(const Mind *mind, int32_t waypoint) {
    const Vec point = tile_to_world(mind->guard->plan.route.tiles[waypoint]);
    return way_is_clear(mind->world->level->grid, mind->guard->at, point, BODY_RADIUS);
}

static void cut_corners(const Mind *mind) {
    if (mind->tuning->smooth) {
        route_smooth(&mind->guard->plan.route, mind->world->level->shortcut_grid, mind->guard->at,
                     BODY_RADIUS);
    }
}

// A guard that walks from centre to centre searches from the tile that it is walking into. The tile
// under its feet would send it back to that tile's centre.
static Tile search_origin(const Mind *mind) {
    const Guard *guard = mind->guard;
    const Route *route = &guard->plan.route;
    const Tile here = world_to_tile(guard->at);
    const Obstacles known = {mind->world->level, guard->thinks_shut, FOR_FEET};
    const bool mid_step = !mind->tuning->smooth && !route_finished(route) &&
                          !vec_equal(guard->at, tile_to_world(here)) &&
                          obstacles_admit(&known, route->tiles[route->waypoint]);
    return mid_step ? route->tiles[route->waypoint] : here;
}

static void search(Mind *mind, Tile goal) {
    Guard *guard = mind->guard;
    Plan *plan = &guard->plan;
    const Tile start = search_origin(mind);
    plan->map = guard->thinks_shut;
    plan->avoid = guard_avoids(guard);
    planner_search(mind->planner, guard, start, goal);
    mind->world->stats.searches++;
    mind->world->stats.expanded += plan->expanded;

    const bool skips_start =
        vec_equal(guard->at, tile_to_world(start)) ||
        (mind->tuning->smooth && plan->route.length > 1 && can_walk_to(mind, 1));
    plan->route.waypoint = skips_start ? 1 : 0;
}

// A crowd can push a guard round a corner from its route.
static bool is_on_route(const Mind *mind) {
    const Route *route = &mind->guard->plan.route;
    return can_walk_to(mind, route_finished(route) ? route->length - 1 : route->waypoint);
}

static void replan(Mind *mind) {
    World *world = mind->world;
    Guard *guard = mind->guard;
    Plan *plan = &guard->plan;
    const ReplanPolicy policy = tuning_policy(mind->tuning);
    const bool keeps_goal = plan->held && guard->belief.tick <= plan->tick; // it has had no news

    plan_renew(plan, &policy, world->tick, guard->belief.at,
               random_at(world->seed, guard_index(world, guard), world->tick));
    world->stats.plans++;

    const Tile goal = keeps_goal ? plan->goal : guard_states[guard->state].goal(mind);
    if (!plan_still_fits(plan, goal, guard->thinks_shut) ||
        !tile_equal(plan->avoid, guard_avoids(guard)) || !is_on_route(mind)) {
        search(mind, goal);
    }
    const int32_t waypoint = plan->route.waypoint;
    cut_corners(mind);
    mind->planner->spent += COST_OF_SKIPPING * (plan->route.waypoint - waypoint);
}

int32_t replan_budget(int32_t guard_count) {
    return int_max(guard_count / TICKS_PER_ROUND, MIN_BUDGET);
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
    int32_t plans = budget_choose(requests, count, replan_budget(world->guard_count));

    // Once the tick has had its share, only a plan that may grow no older is renewed.
    planner_begin_tick(mind->planner);
    for (int32_t i = 0; i < count; i++) {
        mind->guard = &world->guards[requests[i].agent];
        const Plan *plan = &mind->guard->plan;
        if ((plans > 0 && planner_has_time(mind->planner, mind->guard)) ||
            (plan->held && world->tick - plan->tick >= mind->tuning->replan_max)) {
            replan(mind);
            plans--;
        }
    }
}

// ---- Moving ----

static void step(Mind *mind, Vec stride) {
    guard_sweep(mind->world, mind->guard, body_step(mind->world, mind->guard->at, stride));
}

// Swerving into a wall gets nowhere, and two who did so at a doorway would wedge each other for
// ever. Then the guard walks straight on, through its colleague.
static Vec steer(const Mind *mind, const Press *press, Vec stride) {
    const Vec at = mind->guard->at, bent = crowd_steer(press, stride);
    const Vec moved = vec_sub(body_step(mind->world, at, bent), at);
    return press->held_up || 16 * vec_dot(moved, stride) >= vec_dot(stride, stride) ? bent : stride;
}

// In a crowd the waypoint's tile is near enough, or they would all fight for its centre.
static void walk(Mind *mind, const Press *press) {
    Guard *guard = mind->guard;
    Route *route = &guard->plan.route;
    const bool jostled = press->jostled && mind->tuning->smooth;
    int32_t effort = guard_states[guard->state].speed(mind) * COST_FLOOR;

    while (effort > 0 && !route_finished(route)) {
        const Tile tile = route->tiles[route->waypoint];
        const Vec waypoint = tile_to_world(tile);
        const Vec to = stride_towards(mind->world->level->grid, guard->at, waypoint, &effort);
        const Vec stride = vec_sub(to, guard->at);
        step(mind, jostled ? steer(mind, press, stride) : stride);

        const bool queueing = press->goal_taken && route->waypoint == route->length - 1;
        if (vec_equal(guard->at, waypoint) ||
            (jostled && (queueing || tile_equal(world_to_tile(guard->at), tile)))) {
            route->waypoint++;
            cut_corners(mind);
        }
    }
}

// Where a guard that is not walking would like to stand.
static Vec resting_place(const Mind *mind) {
    const Guard *guard = mind->guard;
    const Plan *plan = &guard->plan;
    if (!plan->held) {
        return guard->at;
    }
    const Tile end = plan->route.tiles[plan->route.length - 1];
    const bool on_ghost = guard->state == STATE_CHASE && mind->tuning->smooth &&
                          tile_equal(end, world_to_tile(plan->ghost));
    return on_ghost ? plan->ghost : tile_to_world(end);
}

static void rest(Mind *mind, const Press *press) {
    const Guard *guard = mind->guard;
    const Vec to_place = vec_sub(resting_place(mind), guard->at);
    if (press->jostled || !vec_equal(to_place, (Vec){0, 0})) {
        const int32_t cost = cost_underfoot(mind->world->level->grid, guard->at);
        const int32_t pace = guard_states[guard->state].speed(mind) * COST_FLOOR / cost;
        step(mind, crowd_shuffle(press, to_place, int_min(pace, MAX_STRIDE)));
    }
}

static void move(Mind *mind, const Press *press) {
    Guard *guard = mind->guard;
    if (guard->phase == PHASE_LUNGE) {
        guard_lunge(mind->world, guard);
    } else if (guard->plan.held && !route_finished(&guard->plan.route)) {
        walk(mind, press);
    } else if (!guard_phases[guard->phase].rooted) {
        rest(mind, press);
    }
    guard_sweep(mind->world, guard, guard->at); // one that stands still touches things too
    guard_turn(mind->world, guard);
}

// This only saves time. A crowd's routes do not fit in the processor's cache, so each is asked for
// a little before it is needed.
static void prefetch_waypoint(const World *world, int32_t index) {
    if (index < world->guard_count && !route_finished(&world->guards[index].plan.route)) {
        const Route *route = &world->guards[index].plan.route;
        __builtin_prefetch(&route->tiles[route->waypoint]);
    }
}

void guards_step(World *world, Planner *planner) {
    Mind mind = {world, NULL, &world->level->tuning, planner, crowd_press(planner->crowd, world)};
    Guard *const end = world->guards + world->guard_count;

    guards_perceive(world, planner);
    for (mind.guard = world->guards; mind.guard < end; mind.guard++) {
        if (mind.guard->phase != PHASE_OUT) {
            guard_think(&mind);
        }
    }
    replan_all(&mind);
    for (mind.guard = world->guards; mind.guard < end; mind.guard++) {
        prefetch_waypoint(world, guard_index(world, mind.guard) + PREFETCH_AHEAD);
        move(&mind, &mind.presses[guard_index(world, mind.guard)]);
    }
}
