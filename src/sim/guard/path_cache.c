#include "sim/guard/path_cache.h"

#include "base/random.h"
#include "sim/guard/follow.h"
#include "sim/guard/fsm.h"
#include "sim/guard/planner.h"
#include "sim/guard/refuge.h"

Replan replan_reason(const World *world, const Guard *guard) {
    const Plan *plan = &guard->plan;
    const int32_t leash = world->level->tuning.replan_distance;

    if (guard->phase != PHASE_MOVING && guard->phase != PHASE_PAUSED) {
        return REPLAN_NONE;
    }
    if (!plan->held) {
        return REPLAN_NEW_GOAL;
    }
    if (leash > 0 && guard_tracks(world, guard) &&
        !vec_within(world->player.at, plan->ghost, leash)) {
        return REPLAN_TARGET_MOVED;
    }
    if (world->tick >= plan->deadline) {
        return REPLAN_TIMER;
    }
    return REPLAN_NONE;
}

void plan_drop(const World *world, Guard *guard) {
    guard->plan.held = false;
    guard->plan.deadline = world->tick;
}

// Once a guard has lost the player, its ghost stays where it was.
static Vec next_ghost(const World *world, const Guard *guard) {
    if (guard->state == STATE_PATROL) {
        return tile_to_world(guard_start(world, guard)->posts[guard->post]);
    }
    return guard_tracks(world, guard) ? world->player.at : guard->plan.ghost;
}

// Drawn for each plan, so that guards who start together drift apart.
static int32_t next_deadline(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const uint64_t draw = random_at(world->seed, guard_index(world, guard), world->tick);
    return world->tick + random_between(draw, tuning->replan_min, tuning->replan_max);
}

// From there it may be first to tiles that the player was first to before.
static bool has_just_reached_refuge(const Plan *plan) {
    return route_finished(&plan->route) && plan->route.length > 1;
}

void plan_make(World *world, Guard *guard, Replan reason, Planner *planner) {
    Plan *plan = &guard->plan;
    const Vec ghost = next_ghost(world, guard);
    const bool fleeing = guard->state == STATE_FLEE;

    // To a fleeing guard the player is part of the map: a wall.
    const Tile avoid = fleeing ? world_to_tile(ghost) : NO_TILE;
    const bool same_map = plan->held && plan->shut == world->shut && tile_equal(plan->avoid, avoid);
    const bool same_goal =
        fleeing ? !has_just_reached_refuge(plan) : tile_equal(plan->goal, world_to_tile(ghost));

    plan->held = true;
    plan->reason = reason;
    plan->tick = world->tick;
    plan->deadline = next_deadline(world, guard);
    plan->ghost = ghost;
    plan->searched = !(same_map && same_goal);
    world->stats.plans++;
    if (!plan->searched) {
        return;
    }

    // Starting from the tile under its feet would send a guard back to that tile's centre.
    const bool mid_step = is_mid_step(world, guard);
    const Tile start =
        mid_step ? plan->route.tiles[plan->route.waypoint] : world_to_tile(guard->at);
    plan->shut = world->shut;
    plan->avoid = avoid;
    plan->goal = fleeing ? find_refuge(world, start, planner) : world_to_tile(ghost);
    planner_search(planner, plan, start);
    plan->route.waypoint = mid_step ? 0 : 1;

    world->stats.searches++;
    world->stats.expanded += plan->expanded;
}
