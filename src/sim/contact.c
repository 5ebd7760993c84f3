#include "sim/contact.h"

#include "sim/body.h"

static bool is_dangerous(const Guard *guard) {
    return guard->state == STATE_CHASE && !guard_phases[guard->phase].helpless;
}

static void hit_player(World *world, Guard *guard) {
    Player *player = &world->player;
    guard->lunge_hit |= guard->phase == PHASE_LUNGE;
    guard->touched = true;
    if (world->tick < player->safe_until || world->outcome != OUTCOME_RUNNING) {
        return;
    }
    player->safe_until = world->tick + world->level->tuning.safe_ticks;
    if (--player->health == 0) {
        world->outcome = OUTCOME_LOST;
    }
}

static void drop_out(World *world, Guard *guard) {
    guard->phase = PHASE_OUT;
    guard->sees = false;
    plan_drop(&guard->plan, world->tick);
    for (int32_t i = 0; i < world->key_count; i++) {
        if (world->keys[i].carrier == guard_index(world, guard)) {
            world->keys[i] = (Key){.tile = world_to_tile(guard->at), .carrier = NOBODY};
        }
    }
}

static void hurt_guard(World *world, Guard *guard) {
    if (guard->phase == PHASE_OUT || world->tick < guard->hurt_until) {
        return;
    }
    guard->hurt_until = world->tick + world->level->tuning.hurt_ticks;
    guard->touched = true;
    if (--guard->health == 0) {
        drop_out(world, guard);
    }
}

void player_sweep(World *world, Vec to) {
    const bool dashing = world->tick < world->player.dash_until;
    for (int32_t i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        if (!segment_within(world->player.at, to, guard->at, TOUCH_RANGE)) {
            continue;
        }
        if (is_dangerous(guard)) {
            hit_player(world, guard);
        } else if (dashing) {
            hurt_guard(world, guard);
        }
    }
    world->player.at = to;
}

void guard_sweep(World *world, Guard *guard, Vec to) {
    if (is_dangerous(guard) && segment_within(guard->at, to, world->player.at, TOUCH_RANGE)) {
        hit_player(world, guard);
    }
    if (decoy_stands(world) && !guard_phases[guard->phase].helpless &&
        segment_within(guard->at, to, world->decoy.at, TOUCH_RANGE)) {
        world->decoy.until = world->tick;
    }
    guard->at = to;
}

// Those beside or behind the guard as it sets off are not in its way.
static void fell_chasers(World *world, Guard *guard, Vec to) {
    const Vec way = vec_sub(to, guard->at);
    const int32_t reach = vec_length(way) + TOUCH_RANGE + 1;
    for (Guard *other = world->guards; other < world->guards + world->guard_count; other++) {
        if (vec_within(guard->at, other->at, reach) && is_dangerous(other) &&
            vec_dot(way, vec_sub(other->at, guard->at)) > 0 &&
            segment_within(guard->at, to, other->at, TOUCH_RANGE)) {
            other->phase = PHASE_DAZED;
            other->phase_until = world->tick + world->level->tuning.daze_ticks;
            plan_drop(&other->plan, world->tick);
            guard->felled++;
        }
    }
}

void guard_lunge(World *world, Guard *guard) {
    const Vec wish = vec_towards(guard->at, guard->lunge_end, world->level->tuning.lunge_speed);
    const Vec to = body_reach(&(Obstacles){world->level, world->shut, FOR_FEET}, guard->at, wish);
    fell_chasers(world, guard, to);
    guard_sweep(world, guard, to);
    if (!vec_equal(to, wish)) {
        guard->lunge_end = to; // a door that it thought open is shut
    }
}
