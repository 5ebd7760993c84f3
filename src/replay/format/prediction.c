#include "replay/format/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/format/values.h"

const Format *const formats[REPLAY_VERSION] = {&format_1, &format_2};

static const Field *find_held(const Prediction *prediction, EntityKind kind, Span name) {
    const Slot slot = {{kind, 0}, field_find(kind, name)};
    const Replay *replay = prediction->replay;
    return slot.field && (!replay || field_set_has(&replay->fields, slot)) ? slot.field : NULL;
}

static void create_own(Prediction *prediction, EntityKind kind) {
    const Layout *layout = &prediction->format->layouts[kind];
    const int32_t count = entity_count(prediction->world, kind);
    prediction->own[kind] = must_alloc(count, layout->size);
    for (int32_t row = 0; row < layout->count; row++) {
        const Field *own = &layout->fields[row];
        const Field *live = find_held(prediction, kind, span_of(own->name));
        prediction->live[kind][row] = live && live->type == own->type ? live : NULL;
        const Value blank = field_blank(own);
        for (int32_t i = 0; i < count; i++) {
            field_put(prediction_own(prediction, (Entity){kind, i}), own, &blank);
        }
    }
}

Prediction prediction_create(const Replay *replay, const Level *level, uint32_t seed) {
    Prediction prediction = {.format = formats[(replay ? replay->version : REPLAY_VERSION) - 1],
                             .replay = replay,
                             .world = world_create(level, seed)};
    for (Slot slot = {0}; slot_next(prediction.world, &slot);) {
        if (!replay || field_set_has(&replay->fields, slot)) {
            const Value blank = field_blank(slot.field);
            slot_put(prediction.world, slot, &blank);
        }
    }
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        create_own(&prediction, (EntityKind)kind);
    }
    return prediction;
}

// A guard's route is all that a format's structs keep outside themselves.
static const Field *route_field(const Prediction *prediction) {
    const Field *field = prediction->format->layouts[ENTITY_GUARD].fields;
    while (field->type != FIELD_ROUTE) {
        field++;
    }
    return field;
}

static Route *own_route(const Prediction *prediction, const Field *route, int32_t guard) {
    return (Route *)((char *)prediction_own(prediction, (Entity){ENTITY_GUARD, guard}) +
                     route->offset);
}

void prediction_copy(Prediction *to, const Prediction *from) {
    const Field *route = route_field(from);
    Entity entity = {0};
    world_copy(to->world, from->world);
    do {
        const bool is_guard = entity.kind == ENTITY_GUARD;
        const Route mine = is_guard ? *own_route(to, route, entity.index) : (Route){0};
        void *own = prediction_own(to, entity);
        memcpy(own, prediction_own(from, entity), from->format->layouts[entity.kind].size);
        if (is_guard) {
            const Value theirs = field_get(own, route);
            *own_route(to, route, entity.index) = mine;
            field_put(own, route, &theirs);
        }
    } while (entity_next(from->world, &entity));
}

void prediction_destroy(Prediction *prediction) {
    for (int32_t i = 0; prediction->world && i < prediction->world->guard_count; i++) {
        route_free(own_route(prediction, route_field(prediction), i));
    }
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        free(prediction->own[kind]);
    }
    world_destroy(prediction->world);
    route_free(&prediction->scratch.route);
    *prediction = (Prediction){0};
}

int64_t prediction_bytes(const Prediction *prediction) {
    const World *world = prediction->world;
    const Layout *layouts = prediction->format->layouts;
    size_t bytes = (size_t)world->key_count * (sizeof(Key) + layouts[ENTITY_KEY].size);
    for (int32_t i = 0; i < world->guard_count; i++) {
        bytes += sizeof(Guard) + layouts[ENTITY_GUARD].size +
                 2 * (size_t)world->guards[i].plan.route.length * sizeof(Tile);
    }
    return (int64_t)bytes;
}

bool prediction_show(Prediction *prediction, Entity entity, int32_t row, Error *error) {
    World *world = prediction->world;
    const Field *own = &prediction->format->layouts[entity.kind].fields[row];
    const Field *live = prediction->live[entity.kind][row];
    const char *from = prediction_own(prediction, entity);
    if (live && own->type == FIELD_POSITION) { // most of what changes, so it has a short cut
        const Vec at = *(const Vec *)(from + own->offset);
        if (position_fits(at.x, at.y, world->level)) {
            *(Vec *)((char *)entity_address(world, entity) + live->offset) = at;
            return true;
        }
    }
    Value value = field_get(from, own);
    if (own->type != FIELD_ROUTE && !value_fits(&value, own, world)) { // no route is a guess
        return value_out_of_range((Slot){entity, own}, world, error);
    }
    // A word or a number that this release no longer has leaves the field as it was.
    if (live && value_translate(&value, own, live)) {
        slot_put(world, (Slot){entity, live}, &value);
    }
    return true;
}

bool change_find(const Prediction *prediction, Entity entity, Span name, Change *change,
                 Error *error) {
    const Layout *layout = &prediction->format->layouts[entity.kind];
    const Field *own = field_among(layout->fields, layout->count, name);
    *change = (Change){.entity = entity, .own_row = own ? (int32_t)(own - layout->fields) : NO_ROW};
    change->live = own ? prediction->live[entity.kind][change->own_row] : NULL;
    change->live = change->live ? change->live : find_held(prediction, entity.kind, name);
    return change->live || replay_has_retired_field(prediction->replay, entity.kind, name) ||
           error_set(error, "no 'fields %s' line names '%.*s'", field_tables[entity.kind].name,
                     SPAN_QUOTE(name));
}

bool change_read(Prediction *prediction, const Change *change, Span text, Error *error) {
    const Layout *layout = &prediction->format->layouts[change->entity.kind];
    const bool is_own = change->own_row != NO_ROW;
    const Field *field = is_own ? &layout->fields[change->own_row] : change->live;
    if (!field) {
        return true;
    }
    if (!value_read(text, field, prediction->world, &prediction->scratch, error)) {
        return false;
    }
    if (is_own) {
        field_put(prediction_own(prediction, change->entity), field, &prediction->scratch);
    } else {
        slot_put(prediction->world, (Slot){change->entity, field}, &prediction->scratch);
    }
    return true;
}
