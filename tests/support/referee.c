#include "support/referee.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "sim/body.h"
#include "sim/sight.h"

Input random_input(uint64_t *seed, Input held) {
    const uint64_t draw = random_next(seed);
    return draw % 15 == 0 ? (Input)(draw >> 32 & 31) : held;
}

static double distance(Vec a, Vec b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static bool kept_its_plan(const World *after, const Guard *was, const Guard *is) {
    return was->plan.held && is->state_since != after->tick && is->post == was->post &&
           !(is->state == STATE_PATROL && was->phase == PHASE_PAUSED && is->phase == PHASE_MOVING);
}

// What should have made the guard plan on this tick, if anything.
static Replan reason_due(const World *after, const Guard *was, const Guard *is) {
    const Tuning *tuning = &after->level->tuning;
    if (is->phase != PHASE_MOVING && is->phase != PHASE_PAUSED) {
        return REPLAN_NONE;
    }
    if (!kept_its_plan(after, was, is)) {
        return REPLAN_NEW_GOAL;
    }
    // A touch after the guards have decided renews the trail too late to count on this tick.
    Guard deciding = *is;
    deciding.lost_at = was->sees ? after->tick : was->lost_at;
    const bool tracked = guard_tracks(after, &deciding) ||
                         (is->lost_at == after->tick && is->plan.tick == after->tick &&
                          is->plan.reason == REPLAN_TARGET_MOVED);
    if (tracked && tuning->replan_distance > 0 &&
        distance(after->player.at, was->plan.ghost) > tuning->replan_distance) {
        return REPLAN_TARGET_MOVED;
    }
    return after->tick >= was->plan.deadline ? REPLAN_TIMER : REPLAN_NONE;
}

static const char *check_plan(const World *after, const Guard *was, const Guard *is) {
    const Tuning *tuning = &after->level->tuning;
    const Plan *plan = &is->plan;
    const Replan reason = plan->tick == after->tick ? plan->reason : REPLAN_NONE;
    if (reason != reason_due(after, was, is)) {
        return "a guard re-planned without its reason, or had a reason and did not";
    }
    const int32_t life = plan->deadline - plan->tick;
    if (plan->held && (life < tuning->replan_min || life > tuning->replan_max)) {
        return "a timer is out of range";
    }
    for (int32_t i = 1; reason != REPLAN_NONE && i < plan->route.length; i++) {
        const Tile from = plan->route.tiles[i - 1];
        const Tile to = plan->route.tiles[i];
        if (abs(to.x - from.x) + abs(to.y - from.y) != 1 ||
            (i >= plan->route.waypoint && !tile_passable(after, to, FOR_FEET))) {
            return "a new plan has an illegal route";
        }
    }
    return NULL;
}

// With the plan's timer checked too, these leave a guard no way to stay stuck.
static const char *check_progress(const World *after, const Guard *was, const Guard *is) {
    const Route *route = &is->plan.route;
    // A guard that turns about at a waypoint can end a tick where it began.
    const bool still = vec_equal(was->at, is->at) && was->plan.route.waypoint == route->waypoint &&
                       was->plan.tick == is->plan.tick;
    if (is->phase == PHASE_MOVING && still && !route_finished(route) &&
        tile_passable(after, route->tiles[route->waypoint], FOR_FEET)) {
        return "a guard with an open route stood still";
    }
    if (is->phase == PHASE_LUNGE && was->phase == PHASE_LUNGE && still &&
        !vec_equal(is->at, is->lunge_end)) {
        return "a lunge is stuck";
    }
    const bool timed =
        is->phase != PHASE_MOVING && is->phase != PHASE_LUNGE && is->phase != PHASE_OUT;
    if (timed && after->tick > is->phase_until && is->state != STATE_FLEE) {
        return "a phase outlasted its time";
    }
    return NULL;
}

const char *referee_tick(const World *before, const World *after) {
    for (int32_t corner = 0; corner < BODY_CORNERS; corner++) {
        if (!tile_passable(after, body_corner(after->player.at, corner), FOR_FEET)) {
            return "the player is in a wall";
        }
    }
    // Guards do not act on the tick on which the player's own move ends the game.
    for (int32_t i = 0; i < after->guard_count && after->outcome == OUTCOME_RUNNING; i++) {
        const Guard *was = &before->guards[i];
        const Guard *is = &after->guards[i];
        if (is->phase != PHASE_OUT && !tile_passable(after, world_to_tile(is->at), FOR_FEET)) {
            return "a guard is in a wall";
        }
        const char *broken = check_plan(after, was, is);
        if (broken || (broken = check_progress(after, was, is))) {
            return broken;
        }
    }
    return NULL;
}
