#include "sim/contact.h"

static bool is_dangerous(const Guard *guard) {
    return guard->state == STATE_CHASE && !guard_phases[guard->phase].helpless;
}

static void hit_player(World *world, Guard *guard) {
    Player *player = &world->player;
    guard->lunge_hit |= guard->phase == PHASE_LUNGE;
    if (!guard->sees) {
        guard->lost_at = world->tick; // a touch renews the trail
    }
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
    guard->at = to;
}
