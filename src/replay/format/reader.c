#include "replay/format/reader.h"

#include <stdlib.h>

#include "replay/format/values.h"

// A game that is still being recorded may add an empty line for a tick that is already behind.
static bool read_ahead(StateReader *reader, Error *error) {
    while (reader->line_tick < reader->prediction.world->tick) {
        reader->line_tick = NO_TICK;
        if (!stream_next_of(&reader->stream, LINE_STATE)) {
            break;
        }
        reader->line = reader->stream.text;
        if (!state_line_open(&reader->line, &reader->line_tick, &reader->line_closes, error)) {
            return false;
        }
    }
    return true;
}

static bool apply_change(StateReader *reader, Entity entity, Span change, Error *error) {
    Span name, value;
    span_split(change, "=", &name, &value);
    const Slot slot = {entity, field_find(entity.kind, name)};
    if (!slot.field || !field_set_has(&reader->replay->fields, slot)) {
        return replay_has_retired_field(reader->replay, entity.kind, name) ||
               error_set(error, "no 'fields %s' line names '%.*s'", field_tables[entity.kind].name,
                         SPAN_QUOTE(name));
    }
    if (!value_read(value, slot.field, reader->prediction.world, &reader->scratch, error)) {
        return false;
    }
    prediction_correct(&reader->prediction, slot, &reader->scratch);
    return true;
}

static bool apply_line(StateReader *reader, Error *error) {
    Span rest = span_trim(reader->line);
    Entity entity;
    if (rest.size == 0) {
        return true;
    }
    if (!entity_read(&rest, reader->prediction.world, &entity, error)) {
        return false;
    }
    if (entity.kind == ENTITY_WORLD) {
        prediction_total(&reader->prediction);
    }
    for (Span change; (change = span_take_word(&rest)).size > 0;) {
        if (!apply_change(reader, entity, change, error)) {
            return false;
        }
    }
    return true;
}

static bool on_map(const Level *level, Vec at) {
    return at.x >= 0 && at.x < level->width * TILE_UNITS && at.y >= 0 &&
           at.y < level->height * TILE_UNITS;
}

// Each value was in range when it was read. These are the ones that a prediction can carry out of
// it, or that depend on another.
static bool check_ranges(const World *world, Error *error) {
    if (!on_map(world->level, world->player.at)) {
        return error_set(error, "by tick %d the player has left the map", world->tick);
    }
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (!on_map(world->level, guard->at) || !on_map(world->level, guard->plan.ghost) ||
            !on_map(world->level, tile_to_world(guard->plan.goal))) {
            return error_set(error, "by tick %d guard %d has left the map", world->tick, i);
        }
        if (guard->plan.route.waypoint > guard->plan.route.length) {
            return error_set(error, "guard %d's waypoint is past the end of its route", i);
        }
    }
    return true;
}

static bool read_tick(StateReader *reader, Error *error) {
    const World *world = reader->prediction.world;
    bool ok = read_ahead(reader, error);
    while (ok && reader->line_tick == world->tick) {
        reader->line_tick = NO_TICK;
        ok = apply_line(reader, error) && (reader->line_closes || read_ahead(reader, error));
    }
    prediction_total(&reader->prediction);
    return stream_check(&reader->stream, error) &&
           ((ok && check_ranges(world, error)) || stream_locate(&reader->stream, error));
}

bool state_reader_open(StateReader *reader, const Replay *replay, const Level *level,
                       Error *error) {
    *reader = (StateReader){.replay = replay,
                            .prediction = prediction_create(level, replay->seed, &replay->fields),
                            .line_tick = NO_TICK};
    return stream_open(&reader->stream, replay->source, error) && read_tick(reader, error);
}

void state_reader_close(StateReader *reader) {
    stream_close(&reader->stream);
    prediction_destroy(&reader->prediction);
    free(reader->scratch.route.tiles);
    *reader = (StateReader){0};
}

bool state_reader_next(StateReader *reader, Error *error) {
    prediction_advance(&reader->prediction);
    return read_tick(reader, error);
}

size_t state_reader_tell(const StateReader *reader) {
    const Lines *lines = &reader->stream.lines;
    const char *next = reader->line_tick == NO_TICK ? lines->rest.at : lines->raw.at;
    return (size_t)(next - reader->replay->source.bytes.at);
}

void state_reader_seek(StateReader *reader, size_t offset) {
    reader->stream.lines.rest = span_skip(reader->replay->source.bytes, offset);
    reader->line_tick = NO_TICK;
}
