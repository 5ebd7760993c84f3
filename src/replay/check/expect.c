#include "replay/check/expect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "replay/format/values.h"
#include "sim/names.h"

static const char *const comparison_names[COMPARE_COUNT] = {"=", "!=", "<", "<=", ">", ">="};
static const char comparison_marks[] = "=!<>";

// Actors have no such field, but a tile is easier to name than a position.
static const Field tile_of_actor = {.name = "tile", .type = FIELD_TILE};

static Span take_while(Span *rest, bool marks) {
    *rest = span_trim_start(*rest);
    Span taken = {rest->at, 0};
    while (rest->size > 0 && !isspace((uint8_t)rest->at[0]) &&
           (strchr(comparison_marks, rest->at[0]) != NULL) == marks) {
        *rest = span_skip(*rest, 1);
        taken.size++;
    }
    return taken;
}

static bool find_field(Condition *condition, EntityKind kind, Span name, Error *error) {
    const Field *position = field_find(kind, span_of("at"));
    condition->by_tile = position && span_is(name, tile_of_actor.name);
    condition->field = condition->by_tile ? position : field_find(kind, name);
    if (condition->field) {
        return true;
    }
    Suggestion suggestion = {.typed = name};
    for (int32_t i = 0; i < field_tables[kind].count; i++) {
        suggestion_offer(&suggestion, field_tables[kind].fields[i].name);
    }
    return error_unknown(error, "field", &suggestion,
                         "the 'fields' lines of any recording list them");
}

static const Field *written_field(const Condition *condition) {
    return condition->by_tile ? &tile_of_actor : condition->field;
}

static bool parse_condition(Expect *expect, Span name, Span marks, Span value, const World *world,
                            Error *error) {
    if (expect->condition_count == MAX_CONDITIONS) {
        return error_set(error, "one line takes at most %d conditions", MAX_CONDITIONS);
    }
    Condition *condition = &expect->conditions[expect->condition_count++];
    const int32_t comparison =
        choice_read("comparison", marks, comparison_names, COMPARE_COUNT, error);
    if (comparison < 0 || !find_field(condition, expect->entity.kind, name, error)) {
        return false;
    }
    const Field *field = written_field(condition);
    condition->comparison = (Comparison)comparison;
    condition->from_now =
        field->type == FIELD_TICK && (span_is(value, "now") || span_starts_with(value, "+"));
    if (comparison > COMPARE_UNEQUAL && field->type != FIELD_NUMBER && field->type != FIELD_TICK) {
        return error_set(error, "%s is not a number, so it takes only = and !=", field->name);
    }
    return value_read(value, field, world, &condition->value, error);
}

static bool take_tick(Span *rest, int32_t end, int32_t *tick, Error *error) {
    Span word = span_take_word(rest);
    word = span_is(word, "tick") ? span_take_word(rest) : word;
    int64_t number = 0;
    const bool ok = number_read("a tick of this replay", word, 0, 0, end, &number, error);
    *tick = (int32_t)number;
    return ok;
}

static bool parse_when(Expect *expect, Span rest, int32_t end, Error *error) {
    enum { AT, BY, FROM, UNTIL, ALWAYS, NEVER };
    static const char *const words[] = {"at", "by", "from", "until", "always", "never"};
    uint32_t given = 0;
    for (Span word; (word = span_take_word(&rest)).size > 0;) {
        const int32_t found = span_find(word, words, COUNT_OF(words));
        if (found < 0) {
            return error_set(error,
                             "expected FIELD=VALUE, or when: at, by, from or until a tick, always "
                             "or never; not '%.*s'",
                             SPAN_QUOTE(word));
        }
        if (found < ALWAYS &&
            !take_tick(&rest, end, found == FROM ? &expect->from : &expect->to, error)) {
            return false;
        }
        expect->from = found == AT ? expect->to : expect->from;
        given |= 1U << found;
    }
    expect->demand = given >> NEVER & 1 ? DEMAND_NEVER
                     : given >> BY & 1  ? DEMAND_ONCE
                     : given            ? DEMAND_ALWAYS
                                        : DEMAND_AT_END;
    return expect->from <= expect->to ||
           error_set(error, "no tick is from %d until %d", expect->from, expect->to);
}

bool expect_parse(Expect *expect, Span text, const World *world, int32_t end, Error *error) {
    *expect = (Expect){.to = end};
    if (!entity_read(&text, world, &expect->entity, error)) {
        return false;
    }
    for (;;) {
        Span rest = text;
        const Span name = take_while(&rest, false);
        const Span marks = take_while(&rest, true);
        if (marks.size == 0) {
            break;
        }
        if (!parse_condition(expect, name, marks, span_take_word(&rest), world, error)) {
            return false;
        }
        text = rest;
    }
    if (expect->condition_count == 0) {
        return error_set(error, "expected a condition, as in 'expect guard 0 state=flee by 600'");
    }
    return parse_when(expect, text, end, error);
}

void expect_free(Expect *expect) {
    for (int32_t i = 0; i < expect->condition_count; i++) {
        free(expect->conditions[i].value.route.tiles);
    }
    buffer_free(&expect->failure);
}

static Value actual_value(const Expect *expect, const Condition *condition, const World *world) {
    const Value value = slot_get(world, (Slot){expect->entity, condition->field});
    if (!condition->by_tile) {
        return value;
    }
    const Tile tile = world_to_tile((Vec){(int32_t)value.x, (int32_t)value.y});
    return (Value){.x = tile.x, .y = tile.y};
}

static bool holds(const Expect *expect, const Condition *condition, const World *world) {
    Value actual = actual_value(expect, condition, world);
    actual.x -= condition->from_now ? world->tick : 0;
    switch (condition->comparison) {
    case COMPARE_EQUAL: return value_equal(&actual, &condition->value);
    case COMPARE_UNEQUAL: return !value_equal(&actual, &condition->value);
    case COMPARE_LESS: return actual.x < condition->value.x;
    case COMPARE_AT_MOST: return actual.x <= condition->value.x;
    case COMPARE_MORE: return actual.x > condition->value.x;
    default: return actual.x >= condition->value.x;
    }
}

static bool fail(Expect *expect, const World *world) {
    Buffer *out = &expect->failure;
    if (world->tick < expect->from) {
        buffer_printf(out, "the game was %s on tick %d", outcome_names[world->outcome],
                      world->tick);
    } else {
        buffer_printf(out, "%son tick %d it has",
                      expect->demand == DEMAND_ONCE ? "that never came, and " : "", world->tick);
    }
    for (int32_t i = 0; world->tick >= expect->from && i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        const Value actual = actual_value(expect, condition, world);
        buffer_printf(out, " %s=", written_field(condition)->name);
        value_write(out, written_field(condition), &actual,
                    condition->from_now ? world->tick : NO_TICK);
    }
    expect->settled = true;
    return false;
}

bool expect_observe(Expect *expect, const World *world, bool last) {
    if (expect->settled ||
        (!last && (world->tick < expect->from || expect->demand == DEMAND_AT_END))) {
        return true;
    }
    bool all = true;
    for (int32_t i = 0; all && i < expect->condition_count; i++) {
        all = holds(expect, &expect->conditions[i], world);
    }
    const bool closing = last || world->tick == expect->to;
    const bool broken = expect->demand == DEMAND_NEVER  ? all
                        : expect->demand == DEMAND_ONCE ? !all && closing
                                                        : !all;
    if (broken || world->tick < expect->from) {
        return fail(expect, world);
    }
    expect->settled = closing || (all && expect->demand == DEMAND_ONCE);
    return true;
}
