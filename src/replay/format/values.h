// Entities, fields and values as text. The errors here name no file: see error_locate().
#pragma once

#include "base/buffer.h"
#include "replay/format/fields.h"

enum { NO_TICK = -1 };

// "player", "guard 2", "key 0" or "world".
typedef struct EntityText {
    char text[24];
} EntityText;

EntityText entity_text(Entity entity);

// These take their words off the front of `rest`. The entity must exist in `world`.
bool entity_kind_read(Span *rest, EntityKind *kind, Error *error);
bool entity_read(Span *rest, const World *world, Entity *entity, Error *error);

// The field of that kind of entity with that name, or NULL.
const Field *field_find(EntityKind kind, Span name);
const Field *field_among(const Field *fields, int32_t count, Span name);

// The number of one of a field's words, or -1.
int32_t word_find(const Field *field, Span text);

static inline bool position_fits(int64_t x, int64_t y, const Level *level) {
    return x >= 0 && x < (int64_t)level->width * TILE_UNITS && y >= 0 &&
           y < (int64_t)level->height * TILE_UNITS;
}

// Whether value_read() would take the value back. The second says that it would not.
bool value_fits(const Value *value, const Field *field, const World *world);
bool value_out_of_range(Slot slot, const World *world, Error *error);

// Turns a value of one field into that of another of the same type, in which a word may have
// another number. False if that has no such word or number.
bool value_translate(Value *value, const Field *from, const Field *to);

// Ticks from `now` on are written as "now" or "+17", unless `now` is NO_TICK.
void value_write(Buffer *out, const Field *field, const Value *value, int32_t now);

// Takes only what is in range for `world`, whose tick is "now". `value->route` is reused, and is
// the caller's to free.
bool value_read(Span text, const Field *field, const World *world, Value *value, Error *error);
