#include "sim/guard/lunge.h"

#include "sim/body.h"

static Vec reach(const World *world, const Guard *guard, Vec wish) {
    return body_reach(&(Obstacles){world->level, guard->thinks_shut, FOR_FEET}, guard->at, wish);
}

bool lunge_is_on(const World *world, const Guard *guard) {
    const int32_t range = world->level->tuning.lunge_range;
    const Vec ghost = guard->plan.ghost;
    return range > 0 && vec_within(guard->at, ghost, range) &&
           vec_within(reach(world, guard, ghost), ghost, BODY_RADIUS);
}

Vec lunge_aim(const World *world, const Guard *guard) {
    const Vec ghost = guard->plan.ghost;
    const Vec way = vec_equal(ghost, guard->at) ? vec_from_angle(guard->heading, TILE_UNITS)
                                                : vec_sub(ghost, guard->at);
    return reach(world, guard,
                 vec_add(ghost, vec_resize(way, world->level->tuning.lunge_overshoot)));
}
