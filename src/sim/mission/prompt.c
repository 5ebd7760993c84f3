#include "sim/mission/prompt.h"

enum { NEAR_A_TILE = TILE_UNITS * 5 / 2, BEYOND_THE_CONE = 2 * TILE_UNITS, MOMENT = 40 };

static bool at_start(const World *world) {
    return world->tick == 0;
}

static bool just_hit(const World *world) {
    return world->player.safe_until > world->tick;
}

static bool exit_opened(const World *world) {
    return world->key_count > 0 && world_keys_left(world) == 0;
}

static bool is_near(const World *world, const Guard *guard) {
    const int32_t range = world->level->tuning.sight_range + BEYOND_THE_CONE;
    return vec_within(guard->at, world->player.at, range);
}

// A noise is news for only one tick, so news counts for a moment after it came.
static bool lately_had(const World *world, const Guard *guard, BeliefSource source) {
    return guard->belief.source == source && world->tick - guard->belief.tick < MOMENT;
}

static bool sees(const World *world, const Guard *guard) {
    return guard->sees && lately_had(world, guard, SOURCE_SIGHT);
}

static bool heard(const World *world, const Guard *guard) {
    return lately_had(world, guard, SOURCE_NOISE);
}

static bool was_called(const World *world, const Guard *guard) {
    return lately_had(world, guard, SOURCE_CALL);
}

static bool was_fooled(const World *world, const Guard *guard) {
    return lately_had(world, guard, SOURCE_DECOY);
}

static bool runs_blind(const World *world, const Guard *guard) {
    return guard->phase == PHASE_MOVING && world->tick - guard->belief.tick > MOMENT / 4;
}

static bool gave_up(const World *world, const Guard *guard) {
    return guard->why == WHY_TRAIL_COLD && world->tick - guard->state_since < 3 * TICKS_PER_SECOND;
}

static bool has_stale_doors(const World *world, const Guard *guard) {
    return world->shut & ~guard->thinks_shut;
}

#define STATE(name) .states = 1U << STATE_##name
#define PHASE(name) .phases = 1U << PHASE_##name

const OccasionRow occasion_rows[OCCASION_TILE] = {
    [OCCASION_START] = {"start", .of_world = at_start},
    [OCCASION_NEAR_GUARD] = {"near", STATE(PATROL), .of_guard = is_near},
    [OCCASION_SEEN] = {"seen", .urgent = true, STATE(PATROL), .of_guard = sees},
    [OCCASION_HEARD] = {"heard", .urgent = true, .of_guard = heard},
    [OCCASION_CHECKING] = {"checking", PHASE(CHECKING)},
    [OCCASION_CHASED] = {"chased", .urgent = true, STATE(CHASE)},
    [OCCASION_CALLED] = {"called", .urgent = true, .of_guard = was_called},
    [OCCASION_HIDDEN] = {"hidden", .urgent = true, STATE(CHASE), .of_guard = runs_blind},
    [OCCASION_GUESS] = {"guess", .urgent = true, PHASE(GUESSING)},
    [OCCASION_COLD] = {"cold", .of_guard = gave_up},
    [OCCASION_FOOLED] = {"fooled", .of_guard = was_fooled},
    [OCCASION_SHUT] = {"shut", .urgent = true, STATE(CHASE), .of_guard = has_stale_doors},
    [OCCASION_WINDUP] = {"windup", .urgent = true, PHASE(WINDUP)},
    [OCCASION_DAZED] = {"dazed", .urgent = true, PHASE(DAZED)},
    [OCCASION_FLEE] = {"flee", STATE(FLEE)},
    [OCCASION_HIT] = {"hit", .of_world = just_hit},
    [OCCASION_EXIT] = {"exit", .of_world = exit_opened},
};

static bool fits(const OccasionRow *row, const World *world, const Guard *guard) {
    return guard->phase != PHASE_OUT && (!row->states || row->states >> guard->state & 1) &&
           (!row->phases || row->phases >> guard->phase & 1) &&
           (!row->of_guard || row->of_guard(world, guard));
}

bool prompt_applies(const Prompt *prompt, const World *world, int32_t *guard) {
    *guard = NOBODY;
    if (prompt->occasion == OCCASION_TILE) {
        return vec_within(tile_to_world(prompt->tile), world->player.at, NEAR_A_TILE);
    }
    const OccasionRow *row = &occasion_rows[prompt->occasion];
    if (row->of_world) {
        return row->of_world(world);
    }
    for (int32_t i = 0; i < world->guard_count && *guard == NOBODY; i++) {
        *guard = fits(row, world, &world->guards[i]) ? i : NOBODY;
    }
    return *guard != NOBODY;
}

bool prompt_is_urgent(const Prompt *prompt) {
    return prompt->occasion != OCCASION_TILE && occasion_rows[prompt->occasion].urgent;
}
