// A row for each piece of a world's state. New state needs a row here and nothing else.
#include "base/memory.h"
#include "replay/format/fields.h"
#include "sim/names.h"

static const char *yes_no(int32_t value) {
    return value ? "yes" : "no";
}

static const char *state_word(int32_t value) {
    return guard_states[value].name;
}

static const char *why_word(int32_t value) {
    return why_names[value];
}

static const char *phase_word(int32_t value) {
    return guard_phases[value].name;
}

static const char *source_word(int32_t value) {
    return source_names[value];
}

static const char *replan_word(int32_t value) {
    return replan_names[value];
}

static const char *outcome_word(int32_t value) {
    return outcome_names[value];
}

#define IN(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define TYPE(type) type, 0, NULL
#define NUMBER(max) FIELD_NUMBER, max, NULL
#define WORD(word, count) FIELD_WORD, (count)-1, word
#define YES_NO WORD(yes_no, 2)
#define TOTAL NUMBER(INT64_MAX / 4)

// Stored replays hold these names, so a row may be added or removed, but keeps its name and its
// meaning. Causes come before their effects, because a report leads with the first that differs.

static const Field player_fields[] = {
    {"facing", IN(Player, facing), TYPE(FIELD_INPUT)},
    {"dash_until", IN(Player, dash_until), TYPE(FIELD_TICK)},
    {"dash_ready_at", IN(Player, dash_ready_at), TYPE(FIELD_TICK)},
    {"at", IN(Player, at), TYPE(FIELD_POSITION)},
    {"health", IN(Player, health), NUMBER(INT32_MAX)},
    {"safe_until", IN(Player, safe_until), TYPE(FIELD_TICK)},
    {"taking", IN(Player, taking), TYPE(FIELD_KEY)},
    {"taken_at", IN(Player, taken_at), TYPE(FIELD_TICK)},
};

static const Field guard_fields[] = {
    {"health", IN(Guard, health), NUMBER(INT32_MAX)},
    {"hurt_until", IN(Guard, hurt_until), TYPE(FIELD_TICK)},
    {"sees", IN(Guard, sees), YES_NO},
    {"source", IN(Guard, belief.source), WORD(source_word, SOURCE_COUNT)},
    {"lost_at", IN(Guard, belief.tick), TYPE(FIELD_TICK)},
    {"belief", IN(Guard, belief.at), TYPE(FIELD_POSITION)},
    {"belief_way", IN(Guard, belief.way), TYPE(FIELD_INPUT)},
    {"suspicion", IN(Guard, suspicion), NUMBER(FULL_SUSPICION)},
    {"cheats_until", IN(Guard, cheats_until), TYPE(FIELD_TICK)},
    {"thinks_shut", IN(Guard, thinks_shut), TYPE(FIELD_DOORS)},
    {"a_shut_until", IN(Guard, shut_until[0]), TYPE(FIELD_TICK)},
    {"b_shut_until", IN(Guard, shut_until[1]), TYPE(FIELD_TICK)},
    {"c_shut_until", IN(Guard, shut_until[2]), TYPE(FIELD_TICK)},
    {"d_shut_until", IN(Guard, shut_until[3]), TYPE(FIELD_TICK)},
    {"state", IN(Guard, state), WORD(state_word, STATE_COUNT)},
    {"was", IN(Guard, previous_state), WORD(state_word, STATE_COUNT)},
    {"why", IN(Guard, why), WORD(why_word, WHY_COUNT)},
    {"since", IN(Guard, state_since), TYPE(FIELD_TICK)},
    {"phase", IN(Guard, phase), WORD(phase_word, PHASE_COUNT)},
    {"phase_until", IN(Guard, phase_until), TYPE(FIELD_TICK)},
    {"post", IN(Guard, post), NUMBER(MAX_POSTS - 1)},
    {"guesses", IN(Guard, guesses), NUMBER(INT32_MAX)},
    {"lunge_end", IN(Guard, lunge_end), TYPE(FIELD_POSITION)},
    {"lunge_hit", IN(Guard, lunge_hit), YES_NO},
    {"felled", IN(Guard, felled), NUMBER(INT32_MAX)},
    {"planned", IN(Guard, plan.tick), TYPE(FIELD_TICK)},
    {"reason", IN(Guard, plan.reason), WORD(replan_word, REPLAN_COUNT)},
    {"held", IN(Guard, plan.held), YES_NO},
    {"deadline", IN(Guard, plan.deadline), TYPE(FIELD_TICK)},
    {"ghost", IN(Guard, plan.ghost), TYPE(FIELD_POSITION)},
    {"searched", IN(Guard, plan.searched), YES_NO},
    {"shut", IN(Guard, plan.map), TYPE(FIELD_DOORS)},
    {"avoid", IN(Guard, plan.avoid), TYPE(FIELD_ANY_TILE)},
    {"goal", IN(Guard, plan.goal), TYPE(FIELD_TILE)},
    {"found", IN(Guard, plan.found), YES_NO},
    {"route", IN(Guard, plan.route), TYPE(FIELD_ROUTE)},
    {"expanded", IN(Guard, plan.expanded), NUMBER(INT32_MAX)},
    {"waypoint", IN(Guard, plan.route.waypoint), NUMBER(INT32_MAX)},
    {"at", IN(Guard, at), TYPE(FIELD_POSITION)},
    {"heading", IN(Guard, heading), NUMBER(359)},
    {"touched", IN(Guard, touched), YES_NO},
};

static const Field key_fields[] = {
    {"carrier", IN(Key, carrier), TYPE(FIELD_GUARD)},
    {"tile", IN(Key, tile), TYPE(FIELD_TILE)},
    {"taken", IN(Key, taken), YES_NO},
};

static const Field world_fields[] = {
    {"shut", IN(World, shut), TYPE(FIELD_DOORS)},
    {"closing", IN(World, closing), TYPE(FIELD_DOORS)},
    {"moved", IN(World, moved), TYPE(FIELD_DOORS)},
    {"decoy_from", IN(World, decoy.from), TYPE(FIELD_POSITION)},
    {"decoy", IN(World, decoy.at), TYPE(FIELD_POSITION)},
    {"decoy_facing", IN(World, decoy.facing), TYPE(FIELD_INPUT)},
    {"decoy_lands_at", IN(World, decoy.lands_at), TYPE(FIELD_TICK)},
    {"decoy_until", IN(World, decoy.until), TYPE(FIELD_TICK)},
    {"decoy_ready_at", IN(World, decoy.ready_at), TYPE(FIELD_TICK)},
    {"outcome", IN(World, outcome), WORD(outcome_word, OUTCOME_COUNT)},
    {"plans", IN(World, stats.plans), TOTAL},
    {"searches", IN(World, stats.searches), TOTAL},
    {"expanded", IN(World, stats.expanded), TOTAL},
    {"planned_ticks", IN(World, stats.planned_ticks), TOTAL},
    {"baited", IN(World, stats.baited), NUMBER(INT32_MAX)},
};

const FieldTable field_tables[ENTITY_KINDS] = {
    {"player", player_fields, COUNT_OF(player_fields), false},
    {"guard", guard_fields, COUNT_OF(guard_fields), true},
    {"key", key_fields, COUNT_OF(key_fields), true},
    {"world", world_fields, COUNT_OF(world_fields), false},
};

_Static_assert(COUNT_OF(guard_fields) <= 64, "a FieldSet has 64 bits for each table");
