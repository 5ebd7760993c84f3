#include "sim/guard/fsm.h"

#include "base/memory.h"
#include "sim/guard/path_cache.h"

// Hysteresis: the way into a state is quick and the way out takes time, so nothing flickers.

static bool is_weak(const World *world, const Guard *guard) {
    return guard->health <= world->level->tuning.flee_health;
}

static bool was_just_hurt(const World *world, const Guard *guard) {
    return guard->hurt_until == world->tick + world->level->tuning.hurt_ticks;
}

// For a moment after it returns to patrol, only a touch rouses a guard.
static bool is_watchful(const World *world, const Guard *guard) {
    return guard->why == WHY_START ||
           world->tick - guard->state_since >= world->level->tuning.calm_ticks;
}

static bool hears_alarm(const World *world, const Guard *guard) {
    return world->level->tuning.alarm && is_watchful(world, guard);
}

static bool sees_player(const World *world, const Guard *guard) {
    return guard->sees && is_watchful(world, guard);
}

static bool feels_player(const World *world, const Guard *guard) {
    return was_just_hurt(world, guard) || vec_within(guard->at, world->player.at, TOUCH_RANGE);
}

static bool notices_while_weak(const World *world, const Guard *guard) {
    return is_weak(world, guard) &&
           (hears_alarm(world, guard) || sees_player(world, guard) || feels_player(world, guard));
}

static bool trail_is_cold(const World *world, const Guard *guard) {
    return guard->phase == PHASE_LOOKING && world->tick >= guard->phase_until &&
           !guard_tracks(world, guard);
}

static bool is_healed(const World *world, const Guard *guard) {
    return !is_weak(world, guard);
}

static bool is_safe(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const bool off_to_heal = guard->health < tuning->guard_health &&
                             level_terrain(world->level, guard->plan.goal) == TERRAIN_PAD;
    return !tuning->alarm && !guard->sees && !off_to_heal &&
           world->tick - guard->lost_at >= tuning->flee_ticks;
}

// clang-format off
const Transition transitions[] = {
    {STATE_PATROL, STATE_FLEE,   WHY_LOW_HEALTH, notices_while_weak},
    {STATE_PATROL, STATE_CHASE,  WHY_ALARM,      hears_alarm},
    {STATE_PATROL, STATE_CHASE,  WHY_SAW_PLAYER, sees_player},
    {STATE_PATROL, STATE_CHASE,  WHY_TOUCHED,    feels_player},
    {STATE_CHASE,  STATE_FLEE,   WHY_LOW_HEALTH, is_weak},
    {STATE_CHASE,  STATE_PATROL, WHY_TRAIL_COLD, trail_is_cold},
    {STATE_FLEE,   STATE_PATROL, WHY_HEALED,     is_healed},
    {STATE_FLEE,   STATE_PATROL, WHY_SAFE,       is_safe},
};
// clang-format on
const int32_t transition_count = COUNT_OF(transitions);

static void enter(const World *world, Guard *guard, const Transition *transition) {
    guard->previous_state = guard->state;
    guard->state = transition->to;
    guard->why = transition->why;
    guard->state_since = world->tick;
    guard->lost_at = world->tick;
    guard->phase = PHASE_MOVING;
    plan_drop(world, guard);

    // A guard that can take the blow reels from it, or a good dash would cost a heart.
    if (guard->state == STATE_CHASE && was_just_hurt(world, guard)) {
        guard->phase = PHASE_DAZED;
        guard->phase_until = world->tick + world->level->tuning.daze_ticks;
    }
}

void fsm_update(const World *world, Guard *guard) {
    for (int32_t i = 0; i < transition_count; i++) {
        if (transitions[i].from == guard->state && transitions[i].applies(world, guard)) {
            enter(world, guard, &transitions[i]);
            return;
        }
    }
}

bool guard_tracks(const World *world, const Guard *guard) {
    if (guard->state != STATE_CHASE) {
        return guard->state == STATE_FLEE;
    }
    const Tuning *tuning = &world->level->tuning;
    return tuning->alarm || guard->sees || world->tick - guard->lost_at <= tuning->track_ticks;
}
