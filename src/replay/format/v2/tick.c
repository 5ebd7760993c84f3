// One tick of format 2: steady growth, then its lines, then the guesses.
#include <string.h>

#include "base/number.h"
#include "replay/format/v2/state.h"
#include "replay/format/values.h"

static void grow(World *world, Slot slot, int64_t amount) {
    Value value = slot_get(world, slot);
    value.x += amount;
    slot_put(world, slot, &value);
}

static void advance_entity(Prediction *prediction, Entity entity) {
    Marks *marks = prediction_own(prediction, entity);
    marks->known = marks->missed = marks->changed = 0;
    marks->differing = 0;
    for (uint64_t rows = marks->growing; rows;) {
        const int32_t row = take_row(&rows);
        grow(prediction->world, slot_at(entity, row), marks->rates[row]);
    }
    if (entity.kind == ENTITY_WORLD) {
        World2 *world = (World2 *)marks;
        memcpy(world->before, world->now, sizeof world->now);
    } else if (entity.kind != ENTITY_KEY) {
        Actor2 *actor = (Actor2 *)marks;
        memcpy(actor->before, actor->now, sizeof actor->now);
        actor->nudge = (Nudge){0};
    }
}

void v2_advance(Prediction *prediction) {
    Entity entity = {0};
    do {
        advance_entity(prediction, entity);
    } while (entity_next(prediction->world, &entity));
}

void v2_set_rate(Prediction *prediction, Slot slot, int32_t rate) {
    Marks *marks = prediction_own(prediction, slot.entity);
    const int32_t row = slot_row(slot);
    const uint64_t bit = UINT64_C(1) << row;
    if (rate != 0 || marks->growing & bit) {
        grow(prediction->world, slot, rate - marks->rates[row]);
        marks->rates[row] = rate;
        marks->growing = rate != 0 ? marks->growing | bit : marks->growing & ~bit;
    }
}

// "NAME+=RATE"
static bool read_rate(Prediction *prediction, const Change *change, Span text, Error *error) {
    int64_t rate = 0;
    if (change->own_row != NO_ROW || (change->live && !v2_may_grow(change->live))) {
        return error_set(error, "this field cannot take '+='");
    }
    if (!number_read("a rate", text, 0, -V2_MAX_RATE, V2_MAX_RATE, &rate, error)) {
        return false;
    }
    if (change->live) {
        v2_set_rate(prediction, (Slot){change->entity, change->live}, (int32_t)rate);
    }
    return true;
}

static bool read_item(Prediction *prediction, Entity entity, Span item, Error *error) {
    const char *equals = memchr(item.at, '=', item.size);
    const size_t left = equals ? (size_t)(equals - item.at) : item.size;
    const Span text = span_skip(item, left + (equals != NULL));
    const bool is_rate = left > 0 && item.at[left - 1] == '+';
    Change change;
    if (!change_find(prediction, entity, (Span){item.at, left - is_rate}, &change, error)) {
        return false;
    }
    if (is_rate) {
        return read_rate(prediction, &change, text, error);
    }
    if (change.own_row != NO_ROW) {
        ((Marks *)prediction_own(prediction, entity))->known |= 1U << change.own_row;
    } else if (change.live) {
        v2_set_rate(prediction, (Slot){entity, change.live}, 0);
    }
    return change_read(prediction, &change, text, error);
}

// Takes `mark` and then a whole number of at most `limit` either way.
static bool take_number(Span *rest, char mark, int32_t limit, int32_t *number) {
    const char *at = rest->at, *end = at + rest->size;
    if (at == end || *at != mark) {
        return false;
    }
    while (++at < end && *at == ' ') {
    }
    const bool negative = at < end && *at == '-';
    const char *first = at += negative;
    int32_t size = 0;
    for (; at < end && *at >= '0' && *at <= '9' && size <= limit; at++) {
        size = size * 10 + (*at - '0');
    }
    *number = negative ? -size : size;
    *rest = (Span){at, (size_t)(end - at)};
    return at > first && size <= limit;
}

// " GUARD:X,Y" or " GUARD:X,Y,TURN", any number of times.
static bool read_nudges(Prediction *prediction, Span rest, Error *error) {
    Actor2 *guards = prediction->own[ENTITY_GUARD];
    while (rest.size > 0) {
        Span item = rest;
        int32_t index = 0;
        Nudge nudge = {0};
        if (!take_number(&rest, ' ', prediction->world->guard_count - 1, &index) || index < 0 ||
            !take_number(&rest, ':', V2_MAX_NUDGE, &nudge.step.x) ||
            !take_number(&rest, ',', V2_MAX_NUDGE, &nudge.step.y) ||
            (rest.size > 0 && rest.at[0] == ',' && !take_number(&rest, ',', 180, &nudge.turn))) {
            item = span_take_word(&item);
            return error_set(error, "expected a guard and its nudge, such as 0:12,-40, not '%.*s'",
                             SPAN_QUOTE(item));
        }
        guards[index].nudge = nudge;
    }
    return true;
}

bool v2_read_line(Prediction *prediction, Span line, Error *error) {
    if (span_starts_with(line, V2_NUDGE)) {
        return read_nudges(prediction, span_skip(line, strlen(V2_NUDGE)), error);
    }
    Entity entity;
    bool ok = entity_read(&line, prediction->world, &entity, error);
    for (Span item; ok && (item = span_take_word(&line)).size > 0;) {
        ok = read_item(prediction, entity, item, error);
    }
    return ok;
}

static bool show_entity(Prediction *prediction, Entity entity, Error *error) {
    const World *world = prediction->world;
    const Marks *marks = prediction_own(prediction, entity);
    for (uint64_t rows = marks->changed; rows;) {
        if (!prediction_show(prediction, entity, take_row(&rows), error)) {
            return false;
        }
    }
    for (uint64_t rows = marks->growing & ~marks->differing; rows;) {
        const Slot slot = slot_at(entity, take_row(&rows));
        const Value value = slot_get(world, slot);
        if (!value_fits(&value, slot.field, world)) {
            return value_out_of_range(slot, world, error);
        }
    }
    const Actor2 *guard = (const Actor2 *)marks;
    return entity.kind != ENTITY_GUARD || guard->now[V2_WAYPOINT].x <= guard->route.length ||
           error_set(error, "guard %d's waypoint is past the end of its route", entity.index);
}

bool v2_settle(Prediction *prediction, Error *error) {
    v2_guess(prediction);
    Entity entity = {0};
    bool ok = true;
    do {
        ok = show_entity(prediction, entity, error) && ok;
    } while (entity_next(prediction->world, &entity));
    return ok;
}
