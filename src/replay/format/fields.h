// The whole state of a world as a table of named fields. The table drives writing, reading and
// comparing replays, `expect` lines, the state hash and the inspector.
#pragma once

#include "sim/world.h"

typedef enum EntityKind {
    ENTITY_PLAYER,
    ENTITY_GUARD,
    ENTITY_KEY,
    ENTITY_WORLD,
    ENTITY_KINDS,
} EntityKind;

// Something that has fields. The index is 0 for the player and the world.
typedef struct Entity {
    EntityKind kind;
    int32_t index;
} Entity;

typedef enum FieldType {
    FIELD_NUMBER, // from 0 to the field's `max`
    FIELD_WORD,   // the same, but written as its `word`
    FIELD_TICK,
    FIELD_INPUT,
    FIELD_DOORS,
    FIELD_GUARD, // an index, or NOBODY
    FIELD_KEY,   // likewise
    FIELD_POSITION,
    FIELD_TILE,
    FIELD_ANY_TILE, // a tile, or NO_TILE
    FIELD_ROUTE,
} FieldType;

typedef struct Field {
    const char *name;
    size_t offset, size; // in the entity's struct
    FieldType type;
    int64_t max;
    const char *(*word)(int32_t value);
} Field;

typedef struct FieldTable {
    const char *name; // of the kind of entity
    const Field *fields;
    int32_t count;
    bool numbered; // whether there can be several
} FieldTable;

extern const FieldTable field_tables[ENTITY_KINDS];

// For each kind of entity, a bit for each row of its table.
typedef struct FieldSet {
    uint64_t rows[ENTITY_KINDS];
} FieldSet;

// One field of one entity. To visit them all, start from all zeros and call slot_next().
typedef struct Slot {
    Entity entity;
    const Field *field;
} Slot;

// A number is `x` alone, and a position or a tile is `x` and `y`.
typedef struct Value {
    int64_t x, y;
    Route route;
} Value;

static inline int32_t entity_count(const World *world, EntityKind kind) {
    return kind == ENTITY_GUARD ? world->guard_count : kind == ENTITY_KEY ? world->key_count : 1;
}

// Moves on from the player, which is all zeros. Returns false after the world, which is last.
static inline bool entity_next(const World *world, Entity *entity) {
    for (entity->index++; entity->index == entity_count(world, entity->kind); entity->index = 0) {
        if (entity->kind == ENTITY_WORLD) {
            return false;
        }
        entity->kind++;
    }
    return true;
}

static inline const void *entity_address(const World *world, Entity entity) {
    switch (entity.kind) {
    case ENTITY_PLAYER: return &world->player;
    case ENTITY_GUARD: return &world->guards[entity.index];
    case ENTITY_KEY: return &world->keys[entity.index];
    default: return world;
    }
}

static inline Slot slot_at(Entity entity, int32_t row) {
    return (Slot){entity, &field_tables[entity.kind].fields[row]};
}

static inline int32_t slot_row(Slot slot) {
    return (int32_t)(slot.field - field_tables[slot.entity.kind].fields);
}

bool field_may_be_none(const Field *field);

void field_set_add(FieldSet *set, Slot slot);
bool field_set_has(const FieldSet *set, Slot slot);

// Zero, or "none" if it may be that.
Value field_blank(const Field *field);

// A route that is got is the entity's own. Putting one copies it. The first two take the struct
// that the field's offset is in.
Value field_get(const void *entity, const Field *field);
void field_put(void *entity, const Field *field, const Value *value);
Value slot_get(const World *world, Slot slot);
void slot_put(World *world, Slot slot, const Value *value);
bool value_equal(const Value *a, const Value *b);

// Both go in the order of the tables, and return false at the end. The second stops only where
// two worlds of one level differ.
bool slot_next(const World *world, Slot *slot);
bool slot_next_difference(const World *a, const World *b, Slot *slot);

// A bit for each row in which an entity differs between two worlds. Routes are left out.
uint64_t entity_differences(const World *a, const World *b, Entity entity);

// A field's value for people to read, such as "chase" or "3.5,4.25". Cut to fit.
void field_describe(const World *world, Entity entity, const Field *field, char *text, size_t size);

// Covers the seed, the tick and every field, and is the same on every platform.
uint64_t world_hash(const World *world);
