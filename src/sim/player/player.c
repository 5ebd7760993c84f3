#include "sim/player/player.h"

#include "agent/follower.h"
#include "base/integer.h"
#include "sim/body.h"
#include "sim/contact.h"
#include "sim/doors.h"
#include "sim/player/decoy.h"

enum { KEY_REACH = TILE_UNITS * 3 / 4 }; // covers the whole of the key's tile

// Steers, starts a dash if asked, and returns how far the player goes this tick.
static int32_t steer(World *world, Input input) {
    Player *player = &world->player;
    const Tuning *tuning = &world->level->tuning;
    const bool walking = !vec_equal(input_direction(input), (Vec){0, 0});

    if (world->tick >= player->dash_until) {
        if (walking) {
            player->facing = input & (Input) ~(INPUT_DASH | INPUT_DECOY);
        }
        if ((input & INPUT_DASH) && world->tick >= player->dash_ready_at) {
            player->dash_until = world->tick + tuning->dash_ticks;
            player->dash_ready_at = world->tick + tuning->dash_cooldown;
        }
    }
    if (world->tick < player->dash_until) {
        return (tuning->dash_distance + tuning->dash_ticks / 2) / tuning->dash_ticks;
    }
    const int32_t cost = cost_underfoot(world->level->player_grid, player->at);
    return walking ? (tuning->player_speed * COST_FLOOR + cost - 1) / cost : 0;
}

static void move_to(World *world, Vec to) {
    const bool new_tile = !tile_equal(world_to_tile(to), world_to_tile(world->player.at));
    const Terrain terrain = level_terrain(world->level, world_to_tile(to));
    player_sweep(world, to);
    if (new_tile) {
        doors_toggle(world, terrain_plate(terrain));
    }
    if (terrain == TERRAIN_EXIT && world->outcome == OUTCOME_RUNNING &&
        world_keys_left(world) == 0) {
        world->outcome = OUTCOME_WON;
    }
}

// In short steps, so that no speed carries the player over a wall, a plate or the exit.
static void travel(World *world, int32_t distance) {
    const Vec way = vec_scale(input_direction(world->player.facing), TILE_UNITS, 1);
    do {
        const int32_t length = int_min(distance, BODY_RADIUS);
        move_to(world, body_step(world, world->player.at, vec_resize(way, length)));
        distance -= length;
    } while (distance > 0 && world->outcome == OUTCOME_RUNNING);
}

static bool key_in_reach(const World *world, int32_t index) {
    const Key *key = &world->keys[index];
    return !key->taken && key->carrier == NOBODY &&
           vec_within(world->player.at, tile_to_world(key->tile), KEY_REACH);
}

static void take_keys(World *world) {
    Player *player = &world->player;
    if (player->taking != NOBODY && !key_in_reach(world, player->taking)) {
        player->taking = NOBODY;
    }
    for (int32_t i = 0; player->taking == NOBODY && i < world->key_count; i++) {
        if (key_in_reach(world, i)) {
            player->taking = i;
            player->taken_at = world->tick + world->level->tuning.key_ticks;
        }
    }
    if (player->taking != NOBODY && world->tick >= player->taken_at) {
        world->keys[player->taking].taken = true;
        player->taking = NOBODY;
    }
}

void player_step(World *world, Input input) {
    travel(world, steer(world, input));
    take_keys(world);
    if (input & INPUT_DECOY) {
        decoy_throw(world);
    }
}
