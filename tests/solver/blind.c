#include "blind.h"

#include <stdlib.h>

#include "base/integer.h"
#include "sim/body.h"

enum { REACTION_TICKS = 12, BRAWL_RANGE = 6 * TILE_UNITS };

// The nearest of the eight directions, or none for an offset that is hardly any.
static Input keys_along(Vec way) {
    const int32_t slack = int_max(int_max(abs(way.x), abs(way.y)) * 2 / 5, TILE_UNITS / 10);
    return (Input)((way.x > slack) * INPUT_RIGHT | (way.x < -slack) * INPUT_LEFT |
                   (way.y > slack) * INPUT_DOWN | (way.y < -slack) * INPUT_UP);
}

// A dash into the guard, if it is near enough and can be hurt. Otherwise 0.
static Input strike(const World *world, const Guard *guard) {
    const Vec at = world->player.at;
    const bool lands =
        vec_within(at, guard->at, 2 * TILE_UNITS) && world->tick >= guard->hurt_until &&
        world->tick >= world->player.dash_ready_at && line_clear(world, at, guard->at, FOR_FEET);
    return lands ? keys_along(vec_sub(guard->at, at)) | INPUT_DASH : 0;
}

// Follows the compass, and dashes into a key carrier when it can be hurt.
static Input walk(Compass *compass, const World *world) {
    const Vec at = world->player.at;
    const Bearing bearing = compass_read(compass, world, at);
    const int32_t carrier = bearing.key == NOBODY ? NOBODY : world->keys[bearing.key].carrier;
    const Input blow = carrier == NOBODY ? 0 : strike(world, &world->guards[carrier]);
    return blow ? blow : keys_along(vec_sub(tile_to_world(bearing.next), at));
}

// It dashes whenever that gains a good part of the dash's length.
Input dasher(Compass *compass, const World *world) {
    const Tuning *tuning = &world->level->tuning;
    const Input keys = walk(compass, world);
    const Vec at = world->player.at, way = vec_scale(input_direction(keys), TILE_UNITS, 1);
    if (!keys || world->tick < world->player.dash_ready_at) {
        return keys;
    }
    const Vec end = body_reach(&(Obstacles){world->level, world->shut, FOR_FEET}, at,
                               vec_add(at, vec_resize(way, tuning->dash_distance)));
    const int32_t gain =
        compass_read(compass, world, at).ticks - compass_read(compass, world, end).ticks;
    return 3 * gain * tuning->player_speed > 2 * tuning->dash_distance ? keys | INPUT_DASH : keys;
}

static bool is_in_lane(const Guard *guard, Vec at) {
    return segment_within(guard->at, guard->lunge_end, at, TOUCH_RANGE + TILE_UNITS / 4);
}

// Out of the lane by the nearer side, unless a wall is in the way.
static Input sidestep(const World *world, const Guard *guard) {
    const Vec at = world->player.at, lane = vec_sub(guard->lunge_end, guard->at);
    const int32_t side = vec_cross(lane, vec_sub(at, guard->at)) < 0 ? -1 : 1;
    const Vec aside = vec_resize((Vec){-lane.y * side, lane.x * side}, TILE_UNITS);
    const Obstacles ground = {world->level, world->shut, FOR_FEET};
    const Vec end = body_reach(&ground, at, vec_add(at, aside));
    const bool gets_clear = !segment_within(guard->at, guard->lunge_end, end, TOUCH_RANGE);
    return keys_along(gets_clear ? aside : vec_scale(aside, -1, 1));
}

// A sidestep, if it has noticed a lunge that is coming its way. Otherwise 0.
static Input dodge(const World *world) {
    const int32_t warning = world->level->tuning.windup_ticks - REACTION_TICKS;
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        const bool noticed =
            guard->phase == PHASE_LUNGE ||
            (guard->phase == PHASE_WINDUP && guard->phase_until - world->tick <= warning);
        if (noticed && is_in_lane(guard, world->player.at)) {
            return sidestep(world, guard);
        }
    }
    return 0;
}

Input dodger(Compass *compass, const World *world) {
    const Input aside = dodge(world);
    return aside ? aside : walk(compass, world);
}

// A throw to one side of a guard that sees it, if the decoy is ready. Otherwise 0.
static Input throw_aside(const World *world) {
    const bool ready = world->level->tuning.decoy_ticks > 0 && world->tick >= world->decoy.ready_at;
    for (int32_t i = 0; ready && i < world->guard_count; i++) {
        if (world->guards[i].sees) {
            const Vec way = vec_sub(world->guards[i].at, world->player.at);
            return keys_along((Vec){-way.y, way.x}) | INPUT_DECOY;
        }
    }
    return 0;
}

Input thrower(Compass *compass, const World *world) {
    const Input throw = throw_aside(world);
    return throw ? throw : walk(compass, world);
}

Input masher(Compass *compass, const World *world) {
    const Input throw = throw_aside(world);
    return throw ? throw : dasher(compass, world);
}

Input brawler(Compass *compass, const World *world) {
    const Vec at = world->player.at;
    const Input aside = dodge(world);
    for (int32_t i = 0; !aside && i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (guard->phase == PHASE_DAZED && world->tick >= guard->hurt_until &&
            vec_within(at, guard->at, BRAWL_RANGE) && line_clear(world, at, guard->at, FOR_FEET)) {
            const Input blow = strike(world, guard);
            return blow ? blow : keys_along(vec_sub(guard->at, at));
        }
    }
    return aside ? aside : walk(compass, world);
}

Input lurk(Compass *compass, const World *world, Tile lair) {
    const Input aside = dodge(world);
    const Vec next = tile_to_world(compass_towards(compass, world, lair));
    return aside ? aside : keys_along(vec_sub(next, world->player.at));
}
