#include "sim/noise.h"

Noises noises_near(const World *world, Vec point, int32_t range) {
    const Tuning *tuning = &world->level->tuning;
    if (tuning->noise_range == 0) {
        return (Noises){0};
    }
    return (Noises){
        .decoy = world->decoy.lands_at == world->tick,
        .dash = world->player.dash_until == world->tick + tuning->dash_ticks,
        .doors = world->moved ? level_doors_near(world->level, point, range) : (DoorRange){0},
    };
}

bool noise_next(const World *world, Noises *noises, Vec *at) {
    if (noises->decoy) {
        noises->decoy = false;
        *at = world->decoy.at;
        return true;
    }
    if (noises->dash) {
        noises->dash = false;
        *at = world->player.at;
        return true;
    }
    while (noises->doors.first < noises->doors.end) {
        const Tile door = world->level->doors[noises->doors.first++];
        if (terrain_door(level_terrain(world->level, door)) & world->moved) {
            *at = tile_to_world(door);
            return true;
        }
    }
    return false;
}
