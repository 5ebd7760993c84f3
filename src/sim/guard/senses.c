#include "sim/guard/senses.h"

#include <stdlib.h>

#include "sim/sight.h"

enum { UNIT = 10000 }; // the length of a direction vector

Cone guard_cone(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const StateLook *look = &guard_states[guard->state].look;
    const int32_t range = (int32_t)((int64_t)tuning->sight_range * look->sight_percent / 100);
    return (Cone){guard_phases[guard->phase].helpless ? 0 : range, guard->heading,
                  look->all_round ? 360 : tuning->sight_angle};
}

static bool cone_holds(Cone cone, Vec offset) {
    // Turn the offset so that the cone points right, fold it onto one side, and test that edge.
    const Vec ahead = vec_from_angle(cone.heading, UNIT);
    const Vec edge = vec_from_angle((cone.angle + 1) / 2, UNIT);
    return vec_dot(ahead, offset) * edge.y >= llabs(vec_cross(ahead, offset)) * edge.x;
}

bool guard_sees(const World *world, const Guard *guard, Vec point) {
    const Cone cone = guard_cone(world, guard);
    return cone.range > 0 && vec_within(guard->at, point, cone.range) &&
           cone_holds(cone, vec_sub(point, guard->at)) &&
           line_clear(world, guard->at, point, FOR_EYES);
}

void guard_look(const World *world, Guard *guard) {
    const bool sees = guard_sees(world, guard, world->player.at);
    if (guard->sees && !sees) {
        guard->lost_at = world->tick;
    }
    guard->sees = sees;
}
