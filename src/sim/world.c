// Making, copying and freeing a world. One tick of it is in step.c.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Towards the first post that it is not standing on, to the nearest quarter turn.
static int32_t first_heading(const GuardStart *start) {
    const Tile post =
        start->posts[tile_equal(start->posts[0], start->tile) && start->post_count > 1];
    const Tile way = {post.x - start->tile.x, post.y - start->tile.y};
    if (abs(way.x) >= abs(way.y)) {
        return way.x >= 0 ? 0 : 180;
    }
    return way.y > 0 ? 90 : 270;
}

World *world_create(const Level *level, uint32_t seed) {
    World *world = must_alloc(1, sizeof *world);
    *world = (World){
        .level = level,
        .seed = seed,
        .player = {.at = tile_to_world(level->player),
                   .facing = INPUT_RIGHT,
                   .health = level->tuning.player_health,
                   .taking = NOBODY},
        .shut = level->shut,
        .guards = must_alloc(level->guard_count, sizeof(Guard)),
        .guard_count = level->guard_count,
        .keys = must_alloc(level->key_count + level->guard_count, sizeof(Key)),
    };
    for (int32_t i = 0; i < level->key_count; i++) {
        world->keys[world->key_count++] = (Key){.tile = level->keys[i], .carrier = NOBODY};
    }
    for (int32_t i = 0; i < level->guard_count; i++) {
        const GuardStart *start = &level->guards[i];
        world->guards[i] = (Guard){.at = tile_to_world(start->tile),
                                   .heading = first_heading(start),
                                   .health = level->tuning.guard_health,
                                   .thinks_shut = level->shut,
                                   .plan.avoid = NO_TILE};
        for (int32_t group = 0; group < DOOR_GROUPS; group++) {
            world->guards[i].shut_until[group] =
                level->shut >> group & 1 ? level->tuning.door_memory : 0;
        }
        if (start->has_key) {
            world->keys[world->key_count++] = (Key){.tile = start->tile, .carrier = i};
        }
    }
    return world;
}

void world_destroy(World *world) {
    if (!world) {
        return;
    }
    for (int32_t i = 0; i < world->guard_count; i++) {
        route_free(&world->guards[i].plan.route);
    }
    free(world->guards);
    free(world->keys);
    free(world);
}

void route_resize(Route *route, int32_t length) {
    must_succeed(route_set_length(route, length));
}

void world_snapshot(World *to, const World *from) {
    Guard *guards = to->guards;
    Key *keys = to->keys;
    for (int32_t i = 0; i < from->guard_count; i++) {
        const Route own = guards[i].plan.route;
        guards[i] = from->guards[i];
        guards[i].plan.route = (Route){.tiles = own.tiles, .capacity = own.capacity};
    }
    memcpy(keys, from->keys, (size_t)from->key_count * sizeof(Key));
    *to = *from;
    to->guards = guards;
    to->keys = keys;
}

void world_copy(World *to, const World *from) {
    world_snapshot(to, from);
    for (int32_t i = 0; i < from->guard_count; i++) {
        const Route *source = &from->guards[i].plan.route;
        Route *route = &to->guards[i].plan.route;
        route_resize(route, source->length);
        route->waypoint = source->waypoint;
        if (route->length > 0) {
            memcpy(route->tiles, source->tiles, (size_t)route->length * sizeof(Tile));
        }
    }
}

int32_t world_keys_left(const World *world) {
    int32_t left = 0;
    for (int32_t i = 0; i < world->key_count; i++) {
        left += !world->keys[i].taken;
    }
    return left;
}
