// It reads the worlds' fields and calls none of the rules, so a fault in them cannot hide itself.
#include "support/referee.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"

Input random_input(uint64_t *seed, Input held) {
    const uint64_t draw = random_next(seed);
    return draw % 15 == 0 ? (Input)(draw >> 32 & 63) : held;
}

double exact_distance(Vec a, Vec b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static bool is_solid(const Level *level, Doors shut, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) {
        return true;
    }
    const int32_t terrain = level->terrain[y * level->width + x];
    const int32_t group = terrain - TERRAIN_DOOR;
    return terrain == TERRAIN_WALL || terrain == TERRAIN_WATER ||
           (group >= 0 && group < DOOR_GROUPS && (shut >> group & 1));
}

static int32_t tile_of(int32_t units) {
    return (int32_t)floor((double)units / TILE_UNITS);
}

static bool is_in_wall(const World *world, Vec at) {
    for (int32_t y = tile_of(at.y - BODY_RADIUS); y <= tile_of(at.y + BODY_RADIUS - 1); y++) {
        for (int32_t x = tile_of(at.x - BODY_RADIUS); x <= tile_of(at.x + BODY_RADIUS - 1); x++) {
            if (is_solid(world->level, world->shut, x, y)) {
                return true;
            }
        }
    }
    return false;
}

static bool walks_in(Phase phase) {
    return phase == PHASE_MOVING || phase == PHASE_PAUSED || phase == PHASE_CHECKING ||
           phase == PHASE_GUESSING;
}

// A plan may go only on a change of state, at its route's end or when the guard stops.
static bool kept_its_plan(const World *after, const Guard *was, const Guard *is) {
    const bool leaves_post =
        is->state == STATE_PATROL && was->phase == PHASE_PAUSED && is->phase == PHASE_MOVING;
    return was->plan.held && is->state_since != after->tick && !leaves_post;
}

// What should have made the guard plan on this tick, if anything.
static Replan reason_due(const World *after, const Guard *was, const Guard *is) {
    const int32_t leash = after->level->tuning.replan_distance;
    if (!kept_its_plan(after, was, is)) {
        return REPLAN_NEW_GOAL;
    }
    if (leash > 0 && exact_distance(is->belief.at, was->plan.ghost) > leash) {
        return REPLAN_TARGET_MOVED;
    }
    return after->tick >= was->plan.deadline ? REPLAN_TIMER : REPLAN_NONE;
}

static bool route_is_legal(const Level *level, const Plan *plan) {
    for (int32_t i = 1; i < plan->route.length; i++) {
        const Tile from = plan->route.tiles[i - 1], to = plan->route.tiles[i];
        const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
        if (across > 1 || down > 1 || across + down > level->tuning.guard_moves / 4 ||
            is_solid(level, plan->map, to.x, to.y) ||
            (across + down == 2 && (is_solid(level, plan->map, to.x, from.y) ||
                                    is_solid(level, plan->map, from.x, to.y)))) {
            return false;
        }
    }
    return true;
}

static const char *check_plan(const World *after, const Guard *was, const Guard *is) {
    const Tuning *tuning = &after->level->tuning;
    const Plan *plan = &is->plan;
    const Replan reason = plan->tick == after->tick ? plan->reason : REPLAN_NONE;
    // A colleague's lunge can daze a guard after it has planned.
    const bool may_have_walked = is->phase == PHASE_DAZED && reason != REPLAN_NONE;
    const bool walks = walks_in(is->phase) || may_have_walked;
    if (reason != (walks ? reason_due(after, was, is) : REPLAN_NONE)) {
        return "a guard re-planned without its reason, or had a reason and did not";
    }
    if (plan->held != walks_in(is->phase)) {
        return "a guard walks without a plan, or has stopped and still holds one";
    }
    const int32_t life = plan->deadline - plan->tick;
    if (plan->held && (life < tuning->replan_min || life > tuning->replan_max)) {
        return "a timer is out of range";
    }
    if (reason != REPLAN_NONE &&
        (exact_distance(plan->ghost, is->belief.at) > 0 || plan->map != is->thinks_shut)) {
        return "a plan was not made on what the guard believes";
    }
    return reason == REPLAN_NONE || route_is_legal(after->level, plan)
               ? NULL
               : "a new plan has an illegal route";
}

static bool is_by_shut_door(const World *world, Vec at) {
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = tile_of(at.x) + i % 3 - 1, y = tile_of(at.y) + i / 3 - 1;
        if (is_solid(world->level, world->shut, x, y) && !is_solid(world->level, 0, x, y)) {
            return true;
        }
    }
    return false;
}

static bool has_company(const World *world, const Guard *guard) {
    for (const Guard *other = world->guards; other < world->guards + world->guard_count; other++) {
        if (other != guard && exact_distance(other->at, guard->at) < TILE_UNITS) {
            return true;
        }
    }
    return false;
}

// With the plan's timer checked too, these leave a guard no way to stay stuck.
static const char *check_progress(const World *before, const World *after, int32_t index) {
    const Guard *was = &before->guards[index], *is = &after->guards[index];
    const Route *route = &is->plan.route;
    const bool still = exact_distance(was->at, is->at) == 0;
    // A guard that a crowd has pushed off its line is put right by its next plan.
    const bool just_planned = is->plan.held && is->plan.tick == after->tick;
    if (just_planned && still && route->waypoint < route->length &&
        route->waypoint == was->plan.route.waypoint && !is->plan.searched &&
        !has_company(before, was) && !is_by_shut_door(after, is->at)) {
        return "a guard with an open route stood still";
    }
    if (is->phase == PHASE_LUNGE && was->phase == PHASE_LUNGE && still &&
        exact_distance(is->at, is->lunge_end) > 0) {
        return "a lunge is stuck";
    }
    const bool timed = is->phase == PHASE_WINDUP || is->phase == PHASE_DAZED ||
                       is->phase == PHASE_GLANCING || is->phase == PHASE_LOOKING ||
                       (is->phase == PHASE_PAUSED && is->state == STATE_PATROL);
    return timed && after->tick > is->phase_until ? "a phase outlasted its time" : NULL;
}

static const char *check_move(const World *after, const Guard *was, const Guard *is) {
    const Tuning *tuning = &after->level->tuning;
    const int32_t speeds[] = {tuning->patrol_speed, tuning->chase_speed, tuning->flee_speed};
    const double on_road = tuning->road_cost < 10 ? 10.0 / tuning->road_cost : 1;
    const bool lunged = is->phase == PHASE_LUNGE || is->phase == PHASE_DAZED;
    const double most = fmax(speeds[is->state] * on_road, lunged ? tuning->lunge_speed : 0);
    if (exact_distance(was->at, is->at) > most * 1.001 + 2) {
        return "a guard outran its speed";
    }
    return is->phase != PHASE_OUT && is_in_wall(after, is->at) ? "a guard is in a wall" : NULL;
}

const char *referee_tick(const World *before, const World *after) {
    const char *broken = is_in_wall(after, after->player.at) ? "the player is in a wall" : NULL;
    // Guards do not act on the tick on which the player's own move ends the game.
    for (int32_t i = 0; !broken && i < after->guard_count && after->outcome == OUTCOME_RUNNING;
         i++) {
        const Guard *was = &before->guards[i], *is = &after->guards[i];
        broken = check_move(after, was, is);
        broken = broken ? broken : check_plan(after, was, is);
        broken = broken ? broken : check_progress(before, after, i);
    }
    return broken;
}
