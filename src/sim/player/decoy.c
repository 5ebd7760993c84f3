#include "sim/player/decoy.h"

#include "sim/body.h"
#include "sim/sight.h"

enum { PROBE = TILE_UNITS / 8 };

// It flies over water but cannot stand in it, so it lands on the last dry ground of its flight.
Vec decoy_landing(const World *world) {
    const Player *player = &world->player;
    const Vec way = vec_scale(input_direction(player->facing), TILE_UNITS, 1);
    const Vec wish = vec_add(player->at, vec_resize(way, world->level->tuning.decoy_range));
    const Obstacles ground = {world->level, world->shut, FOR_FEET};
    Vec at = line_reach(world, player->at, wish, FOR_EYES);
    while (!vec_equal(at, player->at) && !body_fits(&ground, at)) {
        at = vec_towards(at, player->at, PROBE);
    }
    return at;
}

void decoy_throw(World *world) {
    const Tuning *tuning = &world->level->tuning;
    Decoy *decoy = &world->decoy;
    if (tuning->decoy_ticks == 0 || world->tick < decoy->ready_at || world->tick < decoy->until) {
        return;
    }
    *decoy = (Decoy){.from = world->player.at,
                     .at = decoy_landing(world),
                     .facing = world->player.facing,
                     .lands_at = world->tick + tuning->throw_ticks,
                     .until = world->tick + tuning->throw_ticks + tuning->decoy_ticks,
                     .ready_at = world->tick + tuning->decoy_cooldown};
}
