// The fields and words of format 1.
#include "base/memory.h"
#include "replay/format/v1/state.h"

static const char *const states[] = {"patrol", "chase", "flee"};
static const char *const whys[] = {"start",      "saw_player", "touched", "alarm",
                                   "trail_cold", "low_health", "healed",  "safe"};
static const char *const phases[] = {"moving", "paused",  "windup", "lunge",
                                     "dazed",  "looking", "out"};
static const char *const reasons[] = {"none", "new_goal", "target_moved", "timer"};
static const char *const outcomes[] = {"running", "won", "lost"};

static const char *state_word(int32_t value) {
    return states[value];
}

static const char *why_word(int32_t value) {
    return whys[value];
}

static const char *phase_word(int32_t value) {
    return phases[value];
}

static const char *reason_word(int32_t value) {
    return reasons[value];
}

static const char *outcome_word(int32_t value) {
    return outcomes[value];
}

// Each member is named as its field is.
#define ROW(type, member, kind) \
    { #member, OWN(type, member), kind }

static const Field player_fields[] = {
    ROW(Player1, facing, OF_TYPE(FIELD_INPUT)),       ROW(Player1, dash_until, OF_TYPE(FIELD_TICK)),
    ROW(Player1, dash_ready_at, OF_TYPE(FIELD_TICK)), ROW(Player1, at, OF_TYPE(FIELD_POSITION)),
    ROW(Player1, health, UP_TO(INT32_MAX)),           ROW(Player1, safe_until, OF_TYPE(FIELD_TICK)),
    ROW(Player1, taking, OF_TYPE(FIELD_KEY)),         ROW(Player1, taken_at, OF_TYPE(FIELD_TICK)),
};

static const Field guard_fields[] = {
    ROW(Guard1, health, UP_TO(INT32_MAX)),
    ROW(Guard1, hurt_until, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, sees, A_FLAG),
    ROW(Guard1, state, ONE_OF(state_word, COUNT_OF(states))),
    ROW(Guard1, was, ONE_OF(state_word, COUNT_OF(states))),
    ROW(Guard1, why, ONE_OF(why_word, COUNT_OF(whys))),
    ROW(Guard1, since, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, lost_at, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, phase, ONE_OF(phase_word, COUNT_OF(phases))),
    ROW(Guard1, phase_until, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, post, UP_TO(15)),
    ROW(Guard1, lunge_end, OF_TYPE(FIELD_POSITION)),
    ROW(Guard1, lunge_hit, A_FLAG),
    ROW(Guard1, planned, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, reason, ONE_OF(reason_word, COUNT_OF(reasons))),
    ROW(Guard1, held, A_FLAG),
    ROW(Guard1, deadline, OF_TYPE(FIELD_TICK)),
    ROW(Guard1, ghost, OF_TYPE(FIELD_POSITION)),
    ROW(Guard1, searched, A_FLAG),
    ROW(Guard1, shut, OF_TYPE(FIELD_DOORS)),
    ROW(Guard1, avoid, OF_TYPE(FIELD_ANY_TILE)),
    ROW(Guard1, goal, OF_TYPE(FIELD_TILE)),
    ROW(Guard1, found, A_FLAG),
    ROW(Guard1, route, OF_TYPE(FIELD_ROUTE)),
    ROW(Guard1, expanded, UP_TO(INT32_MAX)),
    ROW(Guard1, waypoint, UP_TO(INT32_MAX)),
    ROW(Guard1, at, OF_TYPE(FIELD_POSITION)),
    ROW(Guard1, heading, UP_TO(359)),
};

static const Field key_fields[] = {
    ROW(Key1, carrier, OF_TYPE(FIELD_GUARD)),
    ROW(Key1, tile, OF_TYPE(FIELD_TILE)),
    ROW(Key1, taken, A_FLAG),
};

static const Field world_fields[] = {
    ROW(World1, shut, OF_TYPE(FIELD_DOORS)),
    ROW(World1, closing, OF_TYPE(FIELD_DOORS)),
    ROW(World1, outcome, ONE_OF(outcome_word, COUNT_OF(outcomes))),
    ROW(World1, plans, A_TOTAL),
    ROW(World1, searches, A_TOTAL),
    ROW(World1, expanded, A_TOTAL),
    ROW(World1, planned_ticks, A_TOTAL),
    ROW(World1, baited, UP_TO(INT32_MAX)),
};

// Keys that came later, at the values that make the rules those of 1.0.0.
static const char later_keys[] = "smooth=0 guard_moves=4 notice_ticks=0 noise_range=0 call_range=0 "
                                 "decoy_ticks=0 door_memory=0 guess_count=0";

const Format format_1 = {
    .layouts = {{player_fields, COUNT_OF(player_fields), sizeof(Player1)},
                {guard_fields, COUNT_OF(guard_fields), sizeof(Guard1)},
                {key_fields, COUNT_OF(key_fields), sizeof(Key1)},
                {world_fields, COUNT_OF(world_fields), sizeof(World1)}},
    .implied_defaults = later_keys,
    .advance = v1_advance,
    .read_line = v1_read_line,
    .settle = v1_settle,
};
