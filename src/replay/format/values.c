#include "replay/format/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "formats/inputs.h"
#include "replay/format/digits.h"
#include "replay/format/route_text.h"

// Five decimals of a tile are finer than a world unit, so a position is read back exactly.
enum { DECIMALS = 5, PER_TILE = 100000 };

static const char none[] = "none";

EntityText entity_text(Entity entity) {
    const FieldTable *table = &field_tables[entity.kind];
    EntityText name;
    snprintf(name.text, sizeof name.text, table->numbered ? "%s %d" : "%s", table->name,
             entity.index);
    return name;
}

bool entity_kind_read(Span *rest, EntityKind *kind, Error *error) {
    const char *names[ENTITY_KINDS];
    for (int32_t i = 0; i < ENTITY_KINDS; i++) {
        names[i] = field_tables[i].name;
    }
    const int32_t found = choice_read("entity", span_take_word(rest), names, ENTITY_KINDS, error);
    *kind = (EntityKind)found;
    return found >= 0;
}

static bool read_index(Span text, EntityKind kind, const World *world, int64_t *index,
                       Error *error) {
    const int32_t count = entity_count(world, kind);
    return (number_parse(text, index) && *index >= 0 && *index < count) ||
           error_set(error, "there is no %s '%.*s': the map has %d, numbered from 0",
                     field_tables[kind].name, SPAN_QUOTE(text), count);
}

bool entity_read(Span *rest, const World *world, Entity *entity, Error *error) {
    int64_t index = 0;
    const bool ok = entity_kind_read(rest, &entity->kind, error) &&
                    (!field_tables[entity->kind].numbered ||
                     read_index(span_take_word(rest), entity->kind, world, &index, error));
    entity->index = (int32_t)index;
    return ok;
}

const Field *field_among(const Field *fields, int32_t count, Span name) {
    for (int32_t i = 0; name.size > 0 && i < count; i++) {
        if ((name.at[0] | ('a' - 'A')) == fields[i].name[0] && span_is(name, fields[i].name)) {
            return &fields[i];
        }
    }
    return NULL;
}

const Field *field_find(EntityKind kind, Span name) {
    return field_among(field_tables[kind].fields, field_tables[kind].count, name);
}

static bool is_below(int64_t number, int64_t limit) {
    return number >= 0 && number < limit;
}

static bool is_tile(int64_t x, int64_t y, const Level *level) {
    return is_below(x, level->width) && is_below(y, level->height);
}

static bool route_fits(const Route *route, const Level *level) {
    const Tile last = {level->width - 1, level->height - 1};
    uint32_t signs = 0; // the top bit is set by any tile that is off the map
    for (int32_t i = 0; i < route->length; i++) {
        const uint32_t x = (uint32_t)route->tiles[i].x, y = (uint32_t)route->tiles[i].y;
        signs |= x | y | ((uint32_t)last.x - x) | ((uint32_t)last.y - y);
    }
    return signs <= INT32_MAX && route->length <= level->width * level->height;
}

static bool input_fits(int64_t number) {
    Input input = 0;
    Error unused;
    return input_parse(span_of(input_text((Input)number).text), &input, &unused) && input == number;
}

bool value_fits(const Value *value, const Field *field, const World *world) {
    const Level *level = world->level;
    const int64_t x = value->x, y = value->y;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_WORD: return x >= 0 && x <= field->max;
    case FIELD_TICK: return is_below(x, 2 * MAX_TICKS + 1);
    case FIELD_INPUT: return input_fits(x);
    case FIELD_DOORS: return is_below(x, 1 << DOOR_GROUPS);
    case FIELD_GUARD: return x == NOBODY || is_below(x, world->guard_count);
    case FIELD_KEY: return x == NOBODY || is_below(x, world->key_count);
    case FIELD_POSITION: return position_fits(x, y, level);
    case FIELD_TILE: return is_tile(x, y, level);
    case FIELD_ANY_TILE: return is_tile(x, y, level) || (x == NO_TILE.x && y == NO_TILE.y);
    default: return route_fits(&value->route, level);
    }
}

bool value_out_of_range(Slot slot, const World *world, Error *error) {
    return error_set(error, "on tick %d, %s has its field '%s' %s", world->tick,
                     entity_text(slot.entity).text, slot.field->name,
                     slot.field->type >= FIELD_POSITION ? "off the map" : "out of range");
}

int32_t word_find(const Field *field, Span text) {
    int32_t number = (int32_t)field->max;
    while (number >= 0 && !span_is(text, field->word(number))) {
        number--;
    }
    return number;
}

bool value_translate(Value *value, const Field *from, const Field *to) {
    if (to->type == FIELD_WORD) {
        value->x = word_find(to, span_of(from->word((int32_t)value->x)));
        return value->x >= 0;
    }
    return to->type != FIELD_NUMBER || value->x <= to->max;
}

static int64_t rescale(int64_t number, int64_t from, int64_t to) {
    return (number * to + (number < 0 ? -from : from) / 2) / from;
}

static void write_tick(Buffer *out, int64_t tick, int32_t now) {
    if (now == NO_TICK || tick < now) {
        integer_write(out, tick);
    } else if (tick > now) {
        buffer_add(out, "+");
        integer_write(out, tick - now);
    } else {
        buffer_add(out, "now");
    }
}

static void write_doors(Buffer *out, int64_t doors) {
    buffer_add(out, doors ? "" : none);
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        if (doors >> group & 1) {
            buffer_printf(out, "%c", 'A' + group);
        }
    }
}

void value_write(Buffer *out, const Field *field, const Value *value, int32_t now) {
    if (field_may_be_none(field) && value->x == NOBODY) {
        buffer_add(out, none);
        return;
    }
    switch (field->type) {
    case FIELD_WORD: buffer_add(out, field->word((int32_t)value->x)); break;
    case FIELD_TICK: write_tick(out, value->x, now); break;
    case FIELD_INPUT: buffer_add(out, input_text((Input)value->x).text); break;
    case FIELD_DOORS: write_doors(out, value->x); break;
    case FIELD_ROUTE: route_write(out, &value->route); break;
    case FIELD_POSITION:
        buffer_printf(out, "%s,%s",
                      number_text(rescale(value->x, TILE_UNITS, PER_TILE), DECIMALS).text,
                      number_text(rescale(value->y, TILE_UNITS, PER_TILE), DECIMALS).text);
        break;
    case FIELD_TILE:
    case FIELD_ANY_TILE: pair_write(out, value->x, value->y); break;
    default: integer_write(out, value->x); break;
    }
}

static bool read_tick(Span text, const Field *field, int32_t now, int64_t *tick, Error *error) {
    const bool is_now = span_is(text, "now");
    const int32_t base = is_now || span_starts_with(text, "+") ? now : 0;
    const bool ok =
        is_now || number_read(field->name, text, 0, 0, 2 * MAX_TICKS - base, tick, error);
    *tick += base;
    return ok;
}

static bool read_doors(Span text, int64_t *doors, Error *error) {
    for (size_t i = 0; i < text.size && !span_is(text, none); i++) {
        const int32_t group = text.at[i] - 'A';
        if (group < 0 || group >= DOOR_GROUPS) {
            return error_set(error, "expected 'none' or door letters from A to %c, not '%.*s'",
                             'A' + DOOR_GROUPS - 1, SPAN_QUOTE(text));
        }
        *doors |= 1 << group;
    }
    return true;
}

static bool read_coordinate(Span text, bool in_tiles, int32_t side, int64_t *coordinate) {
    if (in_tiles) {
        return number_parse(text, coordinate) && *coordinate >= 0 && *coordinate < side;
    }
    int64_t written = 0;
    if (!number_parse_fixed(text, DECIMALS, &written) || written < 0 ||
        written > (int64_t)side * PER_TILE) {
        return false;
    }
    *coordinate = rescale(written, PER_TILE, TILE_UNITS);
    return *coordinate < side * TILE_UNITS;
}

static bool read_pair(Span text, const Field *field, const Level *level, Value *value,
                      Error *error) {
    const bool in_tiles = field->type != FIELD_POSITION;
    Span x, y;
    return (span_split(text, ",", &x, &y) &&
            read_coordinate(x, in_tiles, level->width, &value->x) &&
            read_coordinate(y, in_tiles, level->height, &value->y)) ||
           error_set(error, "%s must be a %s X,Y on the %dx%d map, not '%.*s'", field->name,
                     in_tiles ? "tile" : "position", level->width, level->height, SPAN_QUOTE(text));
}

static int32_t word_read(const Field *field, Span text, Error *error) {
    const int32_t found = word_find(field, text);
    if (found >= 0) {
        return found;
    }
    const int32_t count = (int32_t)field->max + 1;
    const char **words = must_alloc(count, sizeof *words);
    for (int32_t i = 0; i < count; i++) {
        words[i] = field->word(i);
    }
    const int32_t value = choice_read(field->name, text, words, count, error);
    free((void *)words);
    return value;
}

bool value_read(Span text, const Field *field, const World *world, Value *value, Error *error) {
    value->x = value->y = value->route.length = 0;
    if (text.size == 0) {
        return error_set(error, "%s has no value", field->name);
    }
    if (field_may_be_none(field) && span_is(text, none)) {
        value->x = field_blank(field).x;
        value->y = field_blank(field).y;
        return true;
    }
    switch (field->type) {
    case FIELD_NUMBER: return number_read(field->name, text, 0, 0, field->max, &value->x, error);
    case FIELD_WORD: value->x = word_read(field, text, error); return value->x >= 0;
    case FIELD_TICK: return read_tick(text, field, world->tick, &value->x, error);
    case FIELD_INPUT: {
        Input input = 0;
        const bool ok = input_parse(text, &input, error);
        value->x = input;
        return ok;
    }
    case FIELD_DOORS: return read_doors(text, &value->x, error);
    case FIELD_GUARD: return read_index(text, ENTITY_GUARD, world, &value->x, error);
    case FIELD_KEY: return read_index(text, ENTITY_KEY, world, &value->x, error);
    case FIELD_ROUTE: return route_read(text, world->level, &value->route, error);
    default: return read_pair(text, field, world->level, value, error);
    }
}
