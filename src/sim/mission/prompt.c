#include "sim/mission/prompt.h"

enum { NEAR_A_TILE = TILE_UNITS * 5 / 2, BEYOND_THE_CONE = 2 * TILE_UNITS };

static bool at_start(const World *world) {
    return world->tick == 0;
}

static bool just_hit(const World *world) {
    return world->player.safe_until > world->tick;
}

static bool exit_opened(const World *world) {
    return world->key_count > 0 && world_keys_left(world) == 0;
}

static bool patrols_near(const World *world, const Guard *guard) {
    const int32_t range = world->level->tuning.sight_range + BEYOND_THE_CONE;
    return guard->state == STATE_PATROL && vec_within(guard->at, world->player.at, range);
}

static bool sees(const World *world, const Guard *guard) {
    (void)world;
    return guard->sees;
}

static bool chases(const World *world, const Guard *guard) {
    (void)world;
    return guard->state == STATE_CHASE;
}

static bool chases_blind(const World *world, const Guard *guard) {
    return chases(world, guard) && guard->phase == PHASE_MOVING && !guard_tracks(world, guard);
}

static bool gave_up(const World *world, const Guard *guard) {
    return guard->why == WHY_TRAIL_COLD && world->tick - guard->state_since < 3 * TICKS_PER_SECOND;
}

static bool winds_up(const World *world, const Guard *guard) {
    (void)world;
    return guard->phase == PHASE_WINDUP;
}

static bool is_dazed(const World *world, const Guard *guard) {
    (void)world;
    return guard->phase == PHASE_DAZED;
}

static bool flees(const World *world, const Guard *guard) {
    (void)world;
    return guard->state == STATE_FLEE;
}

const OccasionRow occasion_rows[OCCASION_TILE] = {
    [OCCASION_START] = {"start", .of_world = at_start},
    [OCCASION_NEAR_GUARD] = {"near", .of_guard = patrols_near},
    [OCCASION_SEEN] = {"seen", .urgent = true, .of_guard = sees},
    [OCCASION_CHASED] = {"chased", .urgent = true, .of_guard = chases},
    [OCCASION_HIDDEN] = {"hidden", .urgent = true, .of_guard = chases_blind},
    [OCCASION_COLD] = {"cold", .of_guard = gave_up},
    [OCCASION_WINDUP] = {"windup", .urgent = true, .of_guard = winds_up},
    [OCCASION_DAZED] = {"dazed", .urgent = true, .of_guard = is_dazed},
    [OCCASION_FLEE] = {"flee", .of_guard = flees},
    [OCCASION_HIT] = {"hit", .of_world = just_hit},
    [OCCASION_EXIT] = {"exit", .of_world = exit_opened},
};

bool prompt_applies(const Prompt *prompt, const World *world, int32_t *guard) {
    *guard = NOBODY;
    if (prompt->occasion == OCCASION_TILE) {
        return vec_within(tile_to_world(prompt->tile), world->player.at, NEAR_A_TILE);
    }
    const OccasionRow *row = &occasion_rows[prompt->occasion];
    for (int32_t i = 0; row->of_guard && i < world->guard_count; i++) {
        if (world->guards[i].phase != PHASE_OUT && row->of_guard(world, &world->guards[i])) {
            *guard = i;
            return true;
        }
    }
    return row->of_world && row->of_world(world);
}

bool prompt_is_urgent(const Prompt *prompt) {
    return prompt->occasion != OCCASION_TILE && occasion_rows[prompt->occasion].urgent;
}
