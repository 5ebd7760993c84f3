// A guard does not know where the player is. It has a belief: a place, a time and a source. This
// file alone looks at the real player and writes that belief, and all the rest of a guard reads it.
// That is why a guard can be fooled.
#include "sim/guard/senses.h"

#include <stdlib.h>

#include "base/integer.h"
#include "sim/guard/kinds.h"
#include "sim/guard/planner.h"
#include "sim/noise.h"
#include "sim/sight.h"

enum {
    UNIT = 10000,                    // the length of a direction vector
    DOOR_REACH = TILE_UNITS * 5 / 4, // a guard this near a door knows it without looking
    QUICKEST_NOTICE = 4,             // times as quick as at the rim of the cone
    SLOWER_TO_FORGET = 4,
};

// ---- Sight ----

Cone guard_cone(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const StateLook *look = &guard_states[guard->state].look;
    const int32_t range = (int32_t)((int64_t)tuning->sight_range * look->sight_percent / 100);
    return (Cone){guard_phases[guard->phase].helpless ? 0 : range, guard->heading,
                  look->all_round ? 360 : tuning->sight_angle};
}

static bool cone_holds(Cone cone, Vec eye, Vec point) {
    if (cone.range == 0 || !vec_within(eye, point, cone.range)) {
        return false;
    }
    // Turn the offset so that the cone points right, fold it onto one side, and test that edge.
    const Vec offset = vec_sub(point, eye);
    const Vec ahead = vec_from_angle(cone.heading, UNIT);
    const Vec edge = vec_from_angle((cone.angle + 1) / 2, UNIT);
    return vec_dot(ahead, offset) * edge.y >= llabs(vec_cross(ahead, offset)) * edge.x;
}

bool guard_sees(const World *world, const Guard *guard, Vec point) {
    return cone_holds(guard_cone(world, guard), guard->at, point) &&
           line_clear(world, guard->at, point, FOR_EYES);
}

// ---- Calls ----

bool guard_is_calling(const World *world, const Guard *guard) {
    return guard->state == STATE_CHASE && guard->sees && !guard_phases[guard->phase].helpless &&
           world->level->tuning.call_range > 0;
}

// Calls are gathered before anyone perceives, so the order of the guards does not matter. All who
// saw the player say the same thing, and so do all who saw the decoy.
static void gather_calls(const World *world, Call calls[CALL_KINDS]) {
    for (Call *call = calls; call < calls + CALL_KINDS; call++) {
        *call = (Call){.callers = call->callers};
    }
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        if (guard_is_calling(world, guard)) {
            Call *call = &calls[guard->belief.source == SOURCE_DECOY];
            call->belief = guard->belief;
            call->everywhere |= guard_kind(world, guard)->calls_everyone;
            call->callers[call->count++] = guard->at;
            if (!vec_within(guard->at, call->belief.at, call->spread)) {
                call->spread = vec_length(vec_sub(guard->at, call->belief.at)) + 1;
            }
        }
    }
}

static bool hears_call(const Call *call, Vec ear, int32_t range) {
    const bool in_earshot = vec_within(ear, call->belief.at, range + call->spread);
    for (int32_t i = 0; in_earshot && !call->everywhere && i < call->count; i++) {
        if (vec_within(ear, call->callers[i], range)) {
            return true;
        }
    }
    return call->everywhere;
}

// ---- Noise ----

// Finds the nearest noise that the guard hears.
static bool hears_noise(const World *world, const Guard *guard, Vec *nearest) {
    int32_t range = world->level->tuning.noise_range;
    bool heard = false;
    Vec at;
    for (Noises noises = noises_near(world, guard->at, range); noise_next(world, &noises, &at);) {
        if (vec_within(guard->at, at, range)) {
            range = vec_length(vec_sub(at, guard->at));
            *nearest = at;
            heard = true;
        }
    }
    return heard;
}

// ---- Belief ----

// The best news that reaches a guard on this tick. The order of the tests is their rank.
static Belief gather_news(const World *world, Guard *guard, const Call calls[CALL_KINDS]) {
    const Tuning *tuning = &world->level->tuning;
    const Player *player = &world->player;
    const Decoy *decoy = &world->decoy;
    const int32_t now = world->tick;
    const bool deaf = guard_phases[guard->phase].helpless;
    const bool was_calling = guard_is_calling(world, guard); // then no call is news to it
    const bool sees_player = guard_sees(world, guard, player->at);
    guard->sees = sees_player || (decoy_stands(world) && guard_sees(world, guard, decoy->at));

    if (guard->touched || vec_within(guard->at, player->at, TOUCH_RANGE)) {
        return (Belief){player->at, player->facing, now, SOURCE_TOUCH};
    }
    if (sees_player) {
        return (Belief){player->at, player->facing, now, SOURCE_SIGHT};
    }
    if (guard->sees) {
        return (Belief){decoy->at, decoy->facing, now, SOURCE_DECOY};
    }
    if (tuning->alarm) {
        return (Belief){player->at, player->facing, now, SOURCE_ALARM};
    }
    if (guard->state != STATE_PATROL && now <= guard->cheats_until) {
        return (Belief){player->at, player->facing, now, SOURCE_CHEAT};
    }
    for (const Call *call = calls; !deaf && !was_calling && call < calls + CALL_KINDS; call++) {
        if (call->count > 0 && hears_call(call, guard->at, tuning->call_range)) {
            return (Belief){call->belief.at, call->belief.way, now, SOURCE_CALL};
        }
    }
    Vec noise = {0, 0};
    if (!deaf && hears_noise(world, guard, &noise)) {
        return (Belief){noise, 0, now, SOURCE_NOISE};
    }
    return (Belief){.source = SOURCE_NONE};
}

// A patrol's meter fills in `notice_ticks` at the rim of its cone, and sooner the nearer the player
// is. It drains slowly, so that peeping out again and again is noticed too.
static void update_suspicion(const Tuning *tuning, Guard *guard) {
    const int32_t ticks = tuning->notice_ticks;
    const int64_t at_rim = ticks > 0 ? (FULL_SUSPICION + ticks - 1) / ticks : FULL_SUSPICION;
    int64_t suspicion = guard->suspicion - (at_rim + SLOWER_TO_FORGET - 1) / SLOWER_TO_FORGET;
    if (guard->sees) {
        const int32_t distance = vec_length(vec_sub(guard->belief.at, guard->at));
        const int32_t nearest = tuning->sight_range / QUICKEST_NOTICE + 1;
        suspicion = guard->suspicion + at_rim * tuning->sight_range / int_max(distance, nearest);
    }
    suspicion = suspicion > FULL_SUSPICION ? FULL_SUSPICION : suspicion;
    guard->suspicion = suspicion < 0 ? 0 : (int32_t)suspicion;
}

// ---- Doors ----

static bool perceives_door(const World *world, const Guard *guard, Vec door, Doors group) {
    const Obstacles other_doors = {world->level, world->shut & ~group, FOR_EYES};
    const bool heard = (world->moved & group) && !guard_phases[guard->phase].helpless &&
                       vec_within(guard->at, door, world->level->tuning.noise_range);
    return heard || vec_within(guard->at, door, DOOR_REACH) ||
           (cone_holds(guard_cone(world, guard), guard->at, door) &&
            obstacles_clear(&other_doors, guard->at, door));
}

// Of the groups in `doubtful`, those that the guard sees, hears or bumps into now.
static Doors doors_perceived(const World *world, const Guard *guard, Doors doubtful) {
    const Level *level = world->level;
    const int32_t sight = guard_cone(world, guard).range;
    const int32_t hearing = world->moved ? level->tuning.noise_range : 0;
    const int32_t range = int_max(sight, hearing) + DOOR_REACH;
    Doors perceived = 0;
    for (DoorRange near = level_doors_near(level, guard->at, range); near.first < near.end;) {
        const Tile door = level->doors[near.first++];
        const Doors group = terrain_door(level_terrain(level, door)) & doubtful & ~perceived;
        if (group && vec_within(guard->at, tile_to_world(door), range) &&
            perceives_door(world, guard, tile_to_world(door), group)) {
            perceived |= group;
        }
    }
    return perceived;
}

// A guard that has not come across a shut door for `door_memory` supposes that it has opened.
static void update_doors(const World *world, Guard *guard) {
    const int32_t memory = world->level->tuning.door_memory;
    const Doors doubtful = world->shut | guard->thinks_shut;
    if (memory == 0 || !doubtful) {
        guard->thinks_shut = world->shut;
        return;
    }
    const Doors perceived = doors_perceived(world, guard, doubtful);
    guard->thinks_shut = 0;
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        if (perceived >> group & 1) {
            guard->shut_until[group] = world->shut >> group & 1 ? world->tick + memory : 0;
        }
        guard->thinks_shut |= (Doors)(world->tick < guard->shut_until[group]) << group;
    }
}

static void perceive(const World *world, Guard *guard, const Call calls[CALL_KINDS]) {
    const Tuning *tuning = &world->level->tuning;
    const Belief news = gather_news(world, guard, calls);
    guard->touched = false;
    if (news.source != SOURCE_NONE) {
        guard->belief = news;
        guard->guesses = 0;
    }
    if (tuning->track_ticks > 0 && (news.source == SOURCE_SIGHT || news.source == SOURCE_TOUCH)) {
        guard->cheats_until = world->tick + tuning->track_ticks;
    }
    if (guard->state == STATE_PATROL && (guard->sees || guard->suspicion > 0)) {
        update_suspicion(tuning, guard);
    }
    update_doors(world, guard);
}

void guards_perceive(World *world, Planner *planner) {
    gather_calls(world, planner->calls);
    for (Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        if (guard->phase != PHASE_OUT) {
            perceive(world, guard, planner->calls);
        }
    }
}
