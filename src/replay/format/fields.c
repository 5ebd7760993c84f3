#include "replay/format/fields.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "replay/format/values.h"

bool field_may_be_none(const Field *field) {
    return field->type == FIELD_GUARD || field->type == FIELD_KEY || field->type == FIELD_ANY_TILE;
}

Value field_blank(const Field *field) {
    return (Value){.x = field_may_be_none(field) ? NOBODY : 0,
                   .y = field->type == FIELD_ANY_TILE ? NO_TILE.y : 0};
}

static uint64_t row_bit(Slot slot) {
    return UINT64_C(1) << slot_row(slot);
}

void field_set_add(FieldSet *set, Slot slot) {
    set->rows[slot.entity.kind] |= row_bit(slot);
}

bool field_set_has(const FieldSet *set, Slot slot) {
    return set->rows[slot.entity.kind] & row_bit(slot);
}

static bool is_pair(const Field *field) {
    return field->type >= FIELD_POSITION && field->type <= FIELD_ANY_TILE;
}

Value field_get(const void *entity, const Field *field) {
    const void *address = (const char *)entity + field->offset;
    const int32_t *words = address;
    if (field->type == FIELD_ROUTE) {
        return (Value){.route = *(const Route *)address};
    }
    if (is_pair(field)) {
        return (Value){.x = words[0], .y = words[1]};
    }
    switch (field->size) {
    case sizeof(uint8_t): return (Value){.x = *(const uint8_t *)address};
    case sizeof(int64_t): return (Value){.x = *(const int64_t *)address};
    default: return (Value){.x = words[0]};
    }
}

static size_t route_bytes(const Route *route) {
    return (size_t)route->length * sizeof(Tile);
}

void field_put(void *entity, const Field *field, const Value *value) {
    void *address = (char *)entity + field->offset;
    int32_t *words = address;
    if (field->type == FIELD_ROUTE) {
        Route *route = address;
        route_resize(route, value->route.length);
        if (route->length > 0) {
            memcpy(route->tiles, value->route.tiles, route_bytes(route));
        }
    } else if (is_pair(field)) {
        words[0] = (int32_t)value->x;
        words[1] = (int32_t)value->y;
    } else if (field->size == sizeof(uint8_t)) {
        *(uint8_t *)address = (uint8_t)value->x;
    } else if (field->size == sizeof(int64_t)) {
        *(int64_t *)address = value->x;
    } else {
        words[0] = (int32_t)value->x;
    }
}

Value slot_get(const World *world, Slot slot) {
    return field_get(entity_address(world, slot.entity), slot.field);
}

void slot_put(World *world, Slot slot, const Value *value) {
    field_put((void *)entity_address(world, slot.entity), slot.field, value);
}

static bool same_tiles(const Route *a, const Route *b) {
    return a->length == b->length &&
           (a->length == 0 || memcmp(a->tiles, b->tiles, route_bytes(a)) == 0);
}

bool value_equal(const Value *a, const Value *b) {
    return a->x == b->x && a->y == b->y && same_tiles(&a->route, &b->route);
}

bool slot_next(const World *world, Slot *slot) {
    Entity entity = slot->entity;
    const int32_t row = slot->field ? slot_row(*slot) + 1 : 0;
    if (row == field_tables[entity.kind].count && !entity_next(world, &entity)) {
        return false;
    }
    *slot = slot_at(entity, row < field_tables[slot->entity.kind].count ? row : 0);
    return true;
}

uint64_t entity_differences(const World *a, const World *b, Entity entity) {
    const FieldTable *table = &field_tables[entity.kind];
    const char *x = entity_address(a, entity), *y = entity_address(b, entity);
    uint64_t rows = 0;
    for (int32_t row = 0; row < table->count; row++) {
        // A memcmp() of a known size is a single instruction.
        const size_t at = table->fields[row].offset, size = table->fields[row].size;
        if (size == 4   ? memcmp(x + at, y + at, 4) != 0
            : size == 8 ? memcmp(x + at, y + at, 8) != 0
                        : size == 1 && x[at] != y[at]) {
            rows |= UINT64_C(1) << row;
        }
    }
    return rows;
}

// Whether two entities match in every byte of state, which is quicker to tell than by their
// fields. It may be false only because of padding.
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
    default: return entity_differences(a, b, entity) == 0;
    }
}

bool slot_next_difference(const World *a, const World *b, Slot *slot) {
    Entity entity = slot->entity;
    int32_t row = slot->field ? slot_row(*slot) + 1 : 0;
    do {
        const int32_t count = same_bytes(a, b, entity) ? 0 : field_tables[entity.kind].count;
        for (; row < count; row++) {
            *slot = slot_at(entity, row);
            const Value x = slot_get(a, *slot), y = slot_get(b, *slot);
            if (!value_equal(&x, &y)) {
                return true;
            }
        }
        row = 0;
    } while (entity_next(a, &entity));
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

uint64_t world_hash(const World *world) {
    uint64_t hash = hash_mix(hash_mix(0, world->seed), world->tick);
    for (Slot slot = {0}; slot_next(world, &slot);) {
        const Value value = slot_get(world, slot);
        hash = hash_mix(hash_mix(hash_mix(hash, value.x), value.y), value.route.length);
        for (int32_t i = 0; i < value.route.length; i++) {
            hash = hash_mix(hash_mix(hash, value.route.tiles[i].x), value.route.tiles[i].y);
        }
    }
    return hash;
}
