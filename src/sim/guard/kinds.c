// As with Pac-Man's ghosts, one small rule for choosing a goal is enough to make a character.
#include "sim/guard/kinds.h"

#include "sim/guard/pack.h"
#include "sim/sight.h"

// A goal away from the ghost would never end in a catch, so a guard that is near, and knows where
// the player is, stops being clever. In a crowd, one that is far off keeps with the pack, so that
// one search serves them all.
static bool runs_straight(const World *world, const Guard *guard) {
    const int32_t near = world->level->tuning.lead_distance + TILE_UNITS;
    if (vec_within(guard->at, guard->plan.ghost, near)) {
        return guard_has_news(world, guard);
    }
    return world->guard_count >= PACK_MIN_GUARDS &&
           !vec_within(guard->at, guard->plan.ghost, 3 * near);
}

// The point `lead_distance` from the ghost in some direction, or as far as the player could walk.
static Vec beyond_ghost(const World *world, const Guard *guard, Vec way) {
    const Vec ghost = guard->plan.ghost;
    const Vec wish = vec_add(ghost, vec_resize(way, world->level->tuning.lead_distance));
    const Obstacles known = {world->level, guard->thinks_shut, FOR_FEET};
    return obstacles_reach(&known, ghost, wish);
}

static Vec hound_goal(const World *world, const Guard *guard) {
    (void)world;
    return guard->plan.ghost;
}

static Vec ambusher_goal(const World *world, const Guard *guard) {
    if (runs_straight(world, guard)) {
        return guard->plan.ghost;
    }
    return beyond_ghost(world, guard, vec_scale(input_direction(guard->belief.way), TILE_UNITS, 1));
}

// With no colleague in the chase, it runs at the ghost as a hound does.
static Vec flanker_goal(const World *world, const Guard *guard) {
    if (runs_straight(world, guard)) {
        return guard->plan.ghost;
    }
    Vec way = {0, 0};
    int64_t nearest = INT64_MAX;
    for (const Guard *other = world->guards; other < world->guards + world->guard_count; other++) {
        const Vec gap = vec_sub(guard->plan.ghost, other->at);
        if (other != guard && other->state == STATE_CHASE && other->phase != PHASE_OUT &&
            vec_dot(gap, gap) < nearest) {
            nearest = vec_dot(gap, gap);
            way = gap;
        }
    }
    return beyond_ghost(world, guard, way);
}

static Vec watcher_goal(const World *world, const Guard *guard) {
    (void)world;
    return guard->at;
}

// clang-format off
const KindRow guard_kinds[KIND_COUNT] = {
    // name      rule                            goal           holds post, calls everyone
    {"hound",    "runs at the ghost",            hound_goal,    false, false},
    {"ambusher", "aims ahead of the ghost",      ambusher_goal, false, false},
    {"flanker",  "runs to the far side",         flanker_goal,  false, false},
    {"watcher",  "stays, and calls everyone",    watcher_goal,  true,  true},
};
// clang-format on
