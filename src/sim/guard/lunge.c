#include "sim/guard/lunge.h"

#include "sim/sight.h"

bool lunge_is_on(const World *world, const Guard *guard) {
    const int32_t range = world->level->tuning.lunge_range;
    return range > 0 && vec_within(guard->at, guard->plan.ghost, range) &&
           line_clear(world, guard->at, guard->plan.ghost, FOR_FEET);
}

void lunge_aim(const World *world, Guard *guard) {
    const Vec ghost = guard->plan.ghost;
    const Vec way = vec_equal(ghost, guard->at) ? vec_from_angle(guard->heading, TILE_UNITS)
                                                : vec_sub(ghost, guard->at);
    const Vec wish = vec_add(ghost, vec_resize(way, world->level->tuning.lunge_overshoot));
    const Vec reach = line_reach(world, guard->at, wish, FOR_FEET);

    // Its body, not its centre, is what meets a wall.
    guard->lunge_end = vec_equal(reach, wish) ? wish : vec_towards(reach, guard->at, BODY_RADIUS);
    guard->lunge_hit = false;
}
