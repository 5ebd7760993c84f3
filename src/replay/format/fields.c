#include "replay/format/fields.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "replay/format/values.h"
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
    {"state", IN(Guard, state), WORD(state_word, STATE_COUNT)},
    {"was", IN(Guard, previous_state), WORD(state_word, STATE_COUNT)},
    {"why", IN(Guard, why), WORD(why_word, WHY_COUNT)},
    {"since", IN(Guard, state_since), TYPE(FIELD_TICK)},
    {"lost_at", IN(Guard, lost_at), TYPE(FIELD_TICK)},
    {"phase", IN(Guard, phase), WORD(phase_word, PHASE_COUNT)},
    {"phase_until", IN(Guard, phase_until), TYPE(FIELD_TICK)},
    {"post", IN(Guard, post), NUMBER(MAX_POSTS - 1)},
    {"lunge_end", IN(Guard, lunge_end), TYPE(FIELD_POSITION)},
    {"lunge_hit", IN(Guard, lunge_hit), YES_NO},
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
};

static const Field key_fields[] = {
    {"carrier", IN(Key, carrier), TYPE(FIELD_GUARD)},
    {"tile", IN(Key, tile), TYPE(FIELD_TILE)},
    {"taken", IN(Key, taken), YES_NO},
};

static const Field world_fields[] = {
    {"shut", IN(World, shut), TYPE(FIELD_DOORS)},
    {"closing", IN(World, closing), TYPE(FIELD_DOORS)},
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

int32_t entity_count(const World *world, EntityKind kind) {
    return kind == ENTITY_GUARD ? world->guard_count : kind == ENTITY_KEY ? world->key_count : 1;
}

bool field_may_be_none(const Field *field) {
    return field->type == FIELD_GUARD || field->type == FIELD_KEY || field->type == FIELD_ANY_TILE;
}

static uint64_t row_bit(Slot slot) {
    return UINT64_C(1) << (slot.field - field_tables[slot.entity.kind].fields);
}

void field_set_add(FieldSet *set, Slot slot) {
    set->rows[slot.entity.kind] |= row_bit(slot);
}

bool field_set_has(const FieldSet *set, Slot slot) {
    return set->rows[slot.entity.kind] & row_bit(slot);
}

static const void *entity_address(const World *world, Entity entity) {
    switch (entity.kind) {
    case ENTITY_PLAYER: return &world->player;
    case ENTITY_GUARD: return &world->guards[entity.index];
    case ENTITY_KEY: return &world->keys[entity.index];
    default: return world;
    }
}

static const void *slot_address(const World *world, Slot slot) {
    return (const char *)entity_address(world, slot.entity) + slot.field->offset;
}

static bool is_pair(const Field *field) {
    return field->type >= FIELD_POSITION && field->type <= FIELD_ANY_TILE;
}

Value slot_get(const World *world, Slot slot) {
    const void *address = slot_address(world, slot);
    const int32_t *words = address;
    if (slot.field->type == FIELD_ROUTE) {
        return (Value){.route = *(const Route *)address};
    }
    if (is_pair(slot.field)) {
        return (Value){.x = words[0], .y = words[1]};
    }
    switch (slot.field->size) {
    case sizeof(uint8_t): return (Value){.x = *(const uint8_t *)address};
    case sizeof(int64_t): return (Value){.x = *(const int64_t *)address};
    default: return (Value){.x = words[0]};
    }
}

static size_t route_bytes(const Route *route) {
    return (size_t)route->length * sizeof(Tile);
}

void slot_put(World *world, Slot slot, const Value *value) {
    void *address = (void *)slot_address(world, slot);
    int32_t *words = address;
    if (slot.field->type == FIELD_ROUTE) {
        Route *route = address;
        route_resize(route, value->route.length);
        if (route->length > 0) {
            memcpy(route->tiles, value->route.tiles, route_bytes(route));
        }
    } else if (is_pair(slot.field)) {
        words[0] = (int32_t)value->x;
        words[1] = (int32_t)value->y;
    } else if (slot.field->size == sizeof(uint8_t)) {
        *(uint8_t *)address = (uint8_t)value->x;
    } else if (slot.field->size == sizeof(int64_t)) {
        *(int64_t *)address = value->x;
    } else {
        words[0] = (int32_t)value->x;
    }
}

static bool same_tiles(const Route *a, const Route *b) {
    return a->length == b->length &&
           (a->length == 0 || memcmp(a->tiles, b->tiles, route_bytes(a)) == 0);
}

bool value_equal(const Value *a, const Value *b) {
    return a->x == b->x && a->y == b->y && same_tiles(&a->route, &b->route);
}

// Moves to the first field of `entity`, or of the next that exists.
static bool enter(const World *world, Entity entity, Slot *slot) {
    while (entity.index == entity_count(world, entity.kind)) {
        if (entity.kind == ENTITY_WORLD) {
            return false;
        }
        entity = (Entity){entity.kind + 1, 0};
    }
    *slot = (Slot){entity, field_tables[entity.kind].fields};
    return true;
}

static bool next_entity(const World *world, Slot *slot) {
    return enter(world, (Entity){slot->entity.kind, slot->entity.index + 1}, slot);
}

bool slot_next(const World *world, Slot *slot) {
    const FieldTable *table = &field_tables[slot->entity.kind];
    if (!slot->field) {
        return enter(world, slot->entity, slot);
    }
    return ++slot->field < table->fields + table->count || next_entity(world, slot);
}

// Whether two entities match in every byte of state. On most ticks most do, which saves looking
// at their fields. It may be false only because of padding.
static bool same_bytes(const World *a, const World *b, Entity entity) {
    const char *x = entity_address(a, entity), *y = entity_address(b, entity);
    const size_t route = offsetof(Guard, plan.route);
    const size_t rest = offsetof(Guard, plan.route.waypoint);
    switch (entity.kind) {
    case ENTITY_PLAYER: return memcmp(x, y, sizeof(Player)) == 0;
    case ENTITY_KEY: return memcmp(x, y, sizeof(Key)) == 0;
    case ENTITY_GUARD:
        return memcmp(x, y, route) == 0 && memcmp(x + rest, y + rest, sizeof(Guard) - rest) == 0 &&
               same_tiles(&a->guards[entity.index].plan.route, &b->guards[entity.index].plan.route);
    default: return false;
    }
}

static bool same_field(const World *a, const World *b, Slot slot) {
    const void *x = slot_address(a, slot), *y = slot_address(b, slot);
    return slot.field->type == FIELD_ROUTE ? same_tiles(x, y) : memcmp(x, y, slot.field->size) == 0;
}

bool slot_next_difference(const World *a, const World *b, Slot *slot) {
    bool more = slot_next(a, slot);
    while (more) {
        const bool first = slot->field == field_tables[slot->entity.kind].fields;
        if (first && same_bytes(a, b, slot->entity)) {
            more = next_entity(a, slot);
        } else if (same_field(a, b, *slot)) {
            more = slot_next(a, slot);
        } else {
            return true;
        }
    }
    return false;
}

void field_describe(const World *world, Entity entity, const Field *field, char *text,
                    size_t size) {
    Buffer buffer = {0};
    const Value value = slot_get(world, (Slot){entity, field});
    value_write(&buffer, field, &value, NO_TICK);
    snprintf(text, size, "%s", buffer.bytes);
    buffer_free(&buffer);
}

static uint64_t mix(uint64_t hash, int64_t number) {
    hash ^= (uint64_t)number;
    return random_next(&hash);
}

uint64_t world_hash(const World *world) {
    uint64_t hash = mix(mix(0, world->seed), world->tick);
    for (Slot slot = {0}; slot_next(world, &slot);) {
        const Value value = slot_get(world, slot);
        hash = mix(mix(mix(hash, value.x), value.y), value.route.length);
        for (int32_t i = 0; i < value.route.length; i++) {
            hash = mix(mix(hash, value.route.tiles[i].x), value.route.tiles[i].y);
        }
    }
    return hash;
}
