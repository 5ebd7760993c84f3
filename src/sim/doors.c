#include "sim/doors.h"

#include "sim/body.h"

void doors_toggle(World *world, Doors group) {
    if ((world->shut | world->closing) & group) {
        world->shut &= ~group;
        world->closing &= ~group;
    } else {
        world->closing |= group;
    }
}

static Doors doors_under(const Level *level, Vec body) {
    Doors doors = 0;
    for (int32_t corner = 0; corner < BODY_CORNERS; corner++) {
        doors |= terrain_door(level_terrain(level, body_corner(body, corner)));
    }
    return doors;
}

void doors_update(World *world) {
    if (!world->closing) {
        return;
    }
    Doors held = doors_under(world->level, world->player.at);
    for (int32_t i = 0; i < world->guard_count; i++) {
        if (world->guards[i].phase != PHASE_OUT) {
            held |= doors_under(world->level, world->guards[i].at);
        }
    }
    world->shut |= world->closing & ~held;
    world->closing &= held;
}
