#include "replay/format/v2/corrections.h"

#include <string.h>

#include "replay/format/digits.h"
#include "replay/format/v2/state.h"
#include "replay/format/values.h"

enum {
    NUDGES_TO_A_LINE = 8,
    // With more guards than this, comparing every route on every tick would be most of the work.
    FEW_GUARDS = 100,
};

typedef struct Corrections {
    Prediction *prediction;
    const World *world;
    Buffer *out;
    Error *problem;
    bool any;
} Corrections;

static uint64_t bit_of(Slot slot) {
    return UINT64_C(1) << slot_row(slot);
}

// The world's value, or a blank if that would not read back.
static Value true_value(const Corrections *job, Slot slot) {
    const Value value = slot_get(job->world, slot);
    if (value_fits(&value, slot.field, job->world)) {
        return value;
    }
    if (!job->problem->text[0]) {
        value_out_of_range(slot, job->world, job->problem);
    }
    return field_blank(slot.field);
}

// The rules change a route only when they plan, which is all that is looked for in a crowd.
static bool route_differs(const Corrections *job, Slot slot) {
    const Value now = slot_get(job->world, slot), before = slot_get(job->prediction->world, slot);
    const bool planned = job->world->guards[slot.entity.index].plan.tick == job->world->tick;
    return planned || job->world->guard_count <= FEW_GUARDS
               ? !value_equal(&now, &before)
               : now.route.length != before.route.length;
}

// Makes the entity's own fields known, and notes which of the others differ from the guess.
static void observe(const Corrections *job, Entity entity) {
    const Prediction *prediction = job->prediction;
    const Layout *layout = &format_2.layouts[entity.kind];
    Marks *marks = prediction_own(prediction, entity);
    marks->differing = entity_differences(job->world, prediction->world, entity);
    // Growth out of range must be stopped, even if the world's value has grown with it.
    for (uint64_t rows = marks->growing; rows;) {
        const Slot slot = slot_at(entity, take_row(&rows));
        const Value grown = slot_get(prediction->world, slot);
        marks->differing |= value_fits(&grown, slot.field, job->world) ? 0 : bit_of(slot);
    }
    for (int32_t row = 0; row < layout->count; row++) {
        const Slot slot = {entity, prediction->live[entity.kind][row]};
        if (!slot.field) {
            continue;
        }
        const bool is_route = slot.field->type == FIELD_ROUTE;
        const bool differs = is_route ? route_differs(job, slot) : marks->differing & bit_of(slot);
        if (differs) {
            Value value = true_value(job, slot);
            value_translate(&value, slot.field, &layout->fields[row]);
            field_put(marks, &layout->fields[row], &value);
            marks->differing &= ~bit_of(slot);
        }
        marks->known |= (uint32_t)(differs || !is_route) << row;
    }
}

static void start_line(Corrections *job, const char *subject) {
    buffer_add(job->out, job->any ? "\n@" : "@");
    integer_write(job->out, job->world->tick);
    buffer_add(job->out, " ");
    buffer_add(job->out, subject);
    job->any = true;
}

static void write_name(Buffer *out, const Field *field, const char *sign) {
    buffer_add(out, " ");
    buffer_add(out, field->name);
    buffer_add(out, sign);
}

// A number that changes on two ticks running is likely to go on. Returns whether it wrote '='.
static bool write_other(Corrections *job, Slot slot, bool changed_before) {
    Prediction *prediction = job->prediction;
    const Value value = true_value(job, slot);
    const int64_t rate = value.x - slot_get(prediction->world, slot).x;
    if (changed_before && v2_may_grow(slot.field) && llabs(rate) <= V2_MAX_RATE && rate != 0) {
        write_name(job->out, slot.field, "+=");
        integer_write(job->out, rate);
        v2_set_rate(prediction, slot, (int32_t)rate);
        return false;
    }
    write_name(job->out, slot.field, "=");
    value_write(job->out, slot.field, &value, job->world->tick);
    v2_set_rate(prediction, slot, 0);
    slot_put(prediction->world, slot, &value);
    return true;
}

// Tick 0 spells out its words, so that no file depends on which comes first in today's list.
static uint64_t word_rows(EntityKind kind) {
    uint64_t rows = 0;
    for (int32_t row = 0; row < field_tables[kind].count; row++) {
        const Field *field = &field_tables[kind].fields[row];
        rows |= (uint64_t)(field->type == FIELD_WORD && strcmp(field->word(0), "no") != 0) << row;
    }
    return rows;
}

// The own rows that a nudge will put right.
static uint32_t nudged_rows(const Corrections *job, const Actor2 *guard) {
    const Vec step = guard->nudge.step;
    const bool small = abs(step.x) <= V2_MAX_NUDGE && abs(step.y) <= V2_MAX_NUDGE;
    return small && job->world->tick > 0 ? 1U << V2_AT | 1U << V2_HEADING : 0;
}

static void write_entity(Corrections *job, Entity entity) {
    const Prediction *prediction = job->prediction;
    const int32_t tick = job->world->tick;
    Marks *marks = prediction_own(prediction, entity);
    uint64_t missed = marks->missed, own = 0;
    missed &= entity.kind == ENTITY_GUARD ? ~nudged_rows(job, (Actor2 *)marks) : UINT32_MAX;
    while (missed) {
        own |= bit_of((Slot){entity, prediction->live[entity.kind][take_row(&missed)]});
    }
    const uint64_t assigned_before = marks->assigned;
    uint64_t rows = own | marks->differing | (tick == 0 ? word_rows(entity.kind) : 0);
    marks->assigned = 0;
    if (rows) {
        start_line(job, entity_text(entity).text);
    }
    while (rows) {
        const Slot slot = slot_at(entity, take_row(&rows));
        if (own & bit_of(slot)) {
            const Value value = slot_get(prediction->world, slot); // as it has been settled
            write_name(job->out, slot.field, "=");
            value_write(job->out, slot.field, &value, tick);
        } else if (write_other(job, slot, assigned_before & bit_of(slot)) && tick > 0) {
            marks->assigned |= bit_of(slot);
        }
    }
}

static void write_nudges(Corrections *job) {
    const Actor2 *guards = job->prediction->own[ENTITY_GUARD];
    for (int32_t i = 0, count = 0; i < job->world->guard_count; i++) {
        const Nudge *nudge = &guards[i].nudge;
        if (!(guards[i].marks.missed & nudged_rows(job, &guards[i]))) {
            continue;
        }
        if (count++ % NUDGES_TO_A_LINE == 0) {
            start_line(job, V2_NUDGE);
        }
        buffer_add(job->out, " ");
        integer_write(job->out, i);
        buffer_add(job->out, ":");
        pair_write(job->out, nudge->step.x, nudge->step.y);
        if (nudge->turn != 0) {
            buffer_add(job->out, ",");
            integer_write(job->out, nudge->turn);
        }
    }
}

bool v2_write_corrections(Prediction *prediction, const World *world, Buffer *out, Error *problem) {
    Corrections job = {prediction, world, out, problem, false};
    Entity entity = {0};
    do {
        observe(&job, entity);
    } while (entity_next(world, &entity));

    Error error;
    if (!v2_settle(prediction, &error) && !problem->text[0]) {
        *problem = error;
    }
    entity = (Entity){0};
    do {
        write_entity(&job, entity);
    } while (entity_next(world, &entity));
    write_nudges(&job);
    buffer_add(out, job.any ? ";\n" : "");
    return job.any;
}
