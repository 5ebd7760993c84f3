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
static const char *const among_names[] = {"any", "all"};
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

static bool compares(Comparison comparison, const Value *actual, const Value *wanted) {
    switch (comparison) {
    case COMPARE_EQUAL: return value_equal(actual, wanted);
    case COMPARE_UNEQUAL: return !value_equal(actual, wanted);
    case COMPARE_LESS: return actual->x < wanted->x;
    case COMPARE_AT_MOST: return actual->x <= wanted->x;
    case COMPARE_MORE: return actual->x > wanted->x;
    default: return actual->x >= wanted->x;
    }
}

static bool parse_entity(Expect *expect, Span *rest, const World *world, Error *error) {
    Span after = *rest;
    if (!entity_kind_read(&after, &expect->entity.kind, error)) {
        return false;
    }
    const FieldTable *table = &field_tables[expect->entity.kind];
    const int32_t among = span_find(span_take_word(&after), among_names, COUNT_OF(among_names));
    if (!table->numbered || among < 0) {
        return entity_read(rest, world, &expect->entity, error);
    }
    expect->among = (Among)among;
    *rest = after;
    return entity_count(world, expect->entity.kind) > 0 ||
           error_set(error, "the map has no %s, so this line would check nothing", table->name);
}

static bool parse_condition(Expect *expect, Span name, Span marks, Span value, const World *world,
                            Error *error) {
    if (expect->condition_count == MAX_CONDITIONS) {
        return error_set(error, "one line takes at most %d conditions", MAX_CONDITIONS);
    }
    const size_t size = (size_t)(expect->condition_count + 1) * sizeof(Condition);
    expect->conditions = must_have(realloc(expect->conditions, size));
    Condition *condition = &expect->conditions[expect->condition_count++];
    *condition = (Condition){0};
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

typedef enum When { AT, BY, FROM, UNTIL, ALWAYS, NEVER, WHEN_COUNT } When;

static const char *const when_names[WHEN_COUNT] = {"at", "by", "from", "until", "always", "never"};

// Pairs of words of which only one could be obeyed.
static const When clashes[][2] = {{AT, BY},    {AT, FROM},   {AT, UNTIL},    {AT, ALWAYS},
                                  {BY, UNTIL}, {BY, ALWAYS}, {ALWAYS, NEVER}};

static bool parse_when(Expect *expect, Span rest, int32_t end, Error *error) {
    bool given[WHEN_COUNT] = {false};
    for (Span word; (word = span_take_word(&rest)).size > 0;) {
        const int32_t when = span_find(word, when_names, WHEN_COUNT);
        if (when < 0) {
            return error_set(error,
                             "expected FIELD=VALUE, or when: at, by, from or until a tick, always "
                             "or never; not '%.*s'",
                             SPAN_QUOTE(word));
        }
        if (given[when]) {
            return error_set(error, "'%s' is given twice; write a line for each", when_names[when]);
        }
        if (when < ALWAYS &&
            !take_tick(&rest, end, when == FROM ? &expect->from : &expect->to, error)) {
            return false;
        }
        given[when] = true;
        expect->demand = DEMAND_ALWAYS;
    }
    for (int32_t i = 0; i < COUNT_OF(clashes); i++) {
        if (given[clashes[i][0]] && given[clashes[i][1]]) {
            return error_set(error, "'%s' and '%s' contradict each other; keep one",
                             when_names[clashes[i][0]], when_names[clashes[i][1]]);
        }
    }
    expect->from = given[AT] ? expect->to : expect->from;
    expect->names_to = given[AT] || given[BY] || given[UNTIL];
    expect->demand = given[NEVER] ? DEMAND_NEVER : given[BY] ? DEMAND_ONCE : expect->demand;
    return expect->from <= expect->to ||
           error_set(error, "no tick is from %d until %d", expect->from, expect->to);
}

static bool same_subject(const Condition *a, const Condition *b) {
    return a->field == b->field && a->by_tile == b->by_tile && a->from_now == b->from_now;
}

// Whether some value meets all the conditions on one field. It is enough to try each value that
// they name, and the ones just above and below.
static bool can_hold(const Expect *expect, const Condition *first) {
    for (int32_t i = 0; i < 3 * expect->condition_count; i++) {
        Value value = expect->conditions[i / 3].value;
        value.x += i % 3 - 1;
        bool all = true;
        for (int32_t k = 0; all && k < expect->condition_count; k++) {
            const Condition *other = &expect->conditions[k];
            all = !same_subject(first, other) || compares(other->comparison, &value, &other->value);
        }
        if (all) {
            return true;
        }
    }
    return false;
}

// Any other demand simply fails on conditions that exclude each other, but `never` would pass.
static bool check_never(const Expect *expect, Error *error) {
    for (int32_t i = 0; expect->demand == DEMAND_NEVER && i < expect->condition_count; i++) {
        if (!can_hold(expect, &expect->conditions[i])) {
            return error_set(error,
                             "the conditions on %s cannot hold together, so this line could not "
                             "fail; write a line for each",
                             written_field(&expect->conditions[i])->name);
        }
    }
    return true;
}

bool expect_parse(Expect *expect, Span text, const World *world, int32_t end, Error *error) {
    *expect = (Expect){.among = AMONG_ONE, .demand = DEMAND_AT_END, .to = end};
    if (!parse_entity(expect, &text, world, error)) {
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
    return parse_when(expect, text, end, error) && check_never(expect, error);
}

void expect_free(Expect *expect) {
    for (int32_t i = 0; i < expect->condition_count; i++) {
        free(expect->conditions[i].value.route.tiles);
    }
    free(expect->conditions);
    buffer_free(&expect->failure);
}

static void write_when(Buffer *out, const Expect *expect) {
    const bool once = expect->demand == DEMAND_ONCE;
    buffer_add(out, expect->demand == DEMAND_NEVER ? " never" : "");
    if (expect->names_to && expect->from == expect->to) {
        buffer_printf(out, " at %d", expect->to);
        return;
    }
    if (expect->from > 0) {
        buffer_printf(out, " from %d", expect->from);
    }
    if (expect->names_to) {
        buffer_printf(out, " %s %d", when_names[once ? BY : UNTIL], expect->to);
    } else if (expect->demand == DEMAND_ALWAYS && expect->from == 0) {
        buffer_add(out, " always");
    }
}

void expect_write(Buffer *out, const Expect *expect) {
    if (expect->among == AMONG_ONE) {
        buffer_add(out, entity_text(expect->entity).text);
    } else {
        buffer_printf(out, "%s %s", field_tables[expect->entity.kind].name,
                      among_names[expect->among]);
    }
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        const Field *field = written_field(condition);
        buffer_printf(out, " %s%s", field->name, comparison_names[condition->comparison]);
        value_write(out, field, &condition->value, condition->from_now ? 0 : NO_TICK);
    }
    write_when(out, expect);
}

static Value actual_value(const Expect *expect, const Condition *condition, const World *world) {
    const Value value = slot_get(world, (Slot){expect->entity, condition->field});
    if (!condition->by_tile) {
        return value;
    }
    const Tile tile = world_to_tile((Vec){(int32_t)value.x, (int32_t)value.y});
    return (Value){.x = tile.x, .y = tile.y};
}

static bool all_hold(const Expect *expect, const World *world) {
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        Value actual = actual_value(expect, condition, world);
        actual.x -= condition->from_now ? world->tick : 0;
        if (!compares(condition->comparison, &actual, &condition->value)) {
            return false;
        }
    }
    return true;
}

// One entity that meets the conditions settles "any", and one that does not settles "all".
static bool holds(Expect *expect, const World *world) {
    if (expect->among == AMONG_ONE) {
        return all_hold(expect, world);
    }
    const bool decisive = expect->among == AMONG_ANY;
    for (int32_t i = 0; i < entity_count(world, expect->entity.kind); i++) {
        expect->entity.index = i;
        if (all_hold(expect, world) == decisive) {
            return decisive;
        }
    }
    expect->entity.index = 0;
    return !decisive;
}

static void write_actual(Buffer *out, const Expect *expect, const World *world) {
    buffer_printf(out, "%son tick %d %s has",
                  expect->demand == DEMAND_ONCE ? "that never came, and " : "", world->tick,
                  expect->among == AMONG_ONE ? "it" : entity_text(expect->entity).text);
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const Condition *condition = &expect->conditions[i];
        const Value actual = actual_value(expect, condition, world);
        buffer_printf(out, " %s=", written_field(condition)->name);
        value_write(out, written_field(condition), &actual,
                    condition->from_now ? world->tick : NO_TICK);
    }
}

bool expect_observe(Expect *expect, const World *world, bool last) {
    const bool begun = world->tick >= expect->from;
    if (expect->settled || (!last && (!begun || expect->demand == DEMAND_AT_END))) {
        return true;
    }
    const bool held = begun && holds(expect, world);
    const bool closing = last || world->tick == expect->to;
    const bool once = expect->demand == DEMAND_ONCE;
    const bool broken = expect->demand == DEMAND_NEVER ? held : !held && (closing || !once);
    // A line that names a tick which the game did not reach has not been checked in full.
    const bool unreached = !begun || (last && expect->names_to && world->tick < expect->to);

    if (broken && begun) {
        write_actual(&expect->failure, expect, world);
    }
    if (unreached && !(once && held)) {
        expect->cut_off = expect->failure.size == 0;
        buffer_printf(&expect->failure, "%sthe game was %s on tick %d, and ended there",
                      expect->failure.size > 0 ? "; " : "", outcome_names[world->outcome],
                      world->tick);
    }
    expect->settled = closing || expect->failure.size > 0 || (once && held);
    return expect->failure.size == 0;
}
