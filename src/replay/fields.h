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

typedef struct Field {
    const char *name;
} Field;

typedef struct FieldTable {
    const char *name; // of the kind of entity
    const Field *fields;
    int32_t count;
} FieldTable;

extern const FieldTable field_tables[ENTITY_KINDS];

// A field's value for people to read, such as "chase" or "3.5,4.25". Cut to fit.
void field_describe(const World *world, Entity entity, const Field *field, char *text, size_t size);

// Covers the seed, the tick and every field, and is the same on every platform.
uint64_t world_hash(const World *world);
