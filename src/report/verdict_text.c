#include "report/verdict_text.h"

#include <inttypes.h>
#include <string.h>

#include "replay/format/values.h"
#include "report/decision_text.h"
#include "report/world_picture.h"

enum { MAX_DIFFERENCES = 12, SHOWN_DECISIONS = 5 };

const char *const result_names[RESULT_COUNT] = {
    "passed", "frozen", "differs", "unmet", "cut_short", "bad_file",
};

static void write_slot(Buffer *out, const World *world, Slot slot) {
    const Value value = slot_get(world, slot);
    value_write(out, slot.field, &value, NO_TICK);
}

static void write_difference(Buffer *out, const Verdict *verdict, Slot slot) {
    buffer_printf(out, "tick %d, %s, %s: recorded ", verdict->now->tick,
                  entity_text(slot.entity).text, slot.field->name);
    write_slot(out, verdict->recorded, slot);
    buffer_add(out, ", now ");
    write_slot(out, verdict->now, slot);
}

// The next expectation that failed, from `index` on, or -1.
static int32_t next_unmet(const Verdict *verdict, int32_t index) {
    while (index < verdict->expect_count && verdict->expects[index].failure.size == 0) {
        index++;
    }
    return index < verdict->expect_count ? index : -1;
}

static void write_unmet(Buffer *out, const Verdict *verdict, int32_t index) {
    const ExpectLine *line = &verdict->replay.expects[index];
    buffer_printf(out, "line %" PRId64 " expects %s, but %s", line->number, line->text,
                  verdict->expects[index].failure.bytes);
}

static void write_pass(Buffer *out, const Verdict *verdict) {
    buffer_printf(out, "%d ticks", verdict->ticks);
    if (verdict->expect_count > 0) {
        buffer_printf(out, ", %d expected", verdict->expect_count);
    }
    if (verdict->result == RESULT_FROZEN) {
        buffer_add(out, "; frozen, so only opened");
    } else if (verdict->replay.last_state == NO_TICK) {
        buffer_add(out, "; not blessed, so no state compared");
    }
}

void verdict_write_headline(Buffer *out, const Verdict *verdict) {
    Slot slot = {0};
    if (verdict_passed(verdict)) {
        write_pass(out, verdict);
    } else if (verdict_next_difference(verdict, &slot)) {
        write_difference(out, verdict, slot);
    } else if (verdict->result == RESULT_UNMET) {
        write_unmet(out, verdict, next_unmet(verdict, 0));
    } else {
        buffer_add(out, verdict->problem.text);
    }
}

static void write_differences(Buffer *out, const Verdict *verdict) {
    int32_t count = 0;
    for (Slot slot = {0}; verdict_next_difference(verdict, &slot);) {
        if (++count <= MAX_DIFFERENCES) {
            buffer_add(out, "  ");
            write_difference(out, verdict, slot);
            buffer_add(out, "\n");
        }
    }
    if (count > MAX_DIFFERENCES) {
        buffer_printf(out, "  and %d more on that tick\n", count - MAX_DIFFERENCES);
    }
}

void verdict_write_defaults(Buffer *out, const Verdict *verdict) {
    for (const TuningKey *key = NULL; (key = verdict_next_changed_default(verdict, key));) {
        buffer_printf(out, "  the default %s has changed: recorded %s, now %s\n", key->name,
                      tuning_value_text(&verdict->replay.defaults, key).text,
                      tuning_value_text(&verdict->level->tuning, key).text);
    }
}

// The subject's log, and how many of its decisions to show.
static const DecisionLog *subject_log(const Verdict *verdict, int32_t *count) {
    const bool is_guard = verdict->now && verdict->subject.kind == ENTITY_GUARD;
    const DecisionLog *log = is_guard ? &verdict->logs[verdict->subject.index] : NULL;
    *count = !log ? 0 : log->count < SHOWN_DECISIONS ? log->count : SHOWN_DECISIONS;
    return log;
}

static void write_decisions(Buffer *out, const Verdict *verdict) {
    int32_t count;
    const DecisionLog *log = subject_log(verdict, &count);
    buffer_add(out, count > 0 ? "  its last decisions, by today's rules:\n" : "");
    while (count-- > 0) {
        buffer_add(out, "    ");
        decision_write(out, &log->recent[count]);
        buffer_add(out, "\n");
    }
}

// The path is quoted for a POSIX shell, if it needs to be.
static void write_watch_command(Buffer *out, const Verdict *verdict) {
    const char *path = verdict->replay.source.name;
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    buffer_printf(out, "coldtrail watch %s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        buffer_add_span(out, *path == '\'' ? span_of("'\\''") : (Span){path, 1});
    }
    buffer_printf(out, "%s --tick %d", quote, verdict->now->tick);
}

void verdict_write_details(Buffer *out, const Verdict *verdict) {
    write_differences(out, verdict);
    if (verdict->problem.text[0]) {
        buffer_printf(out, "  %s\n", verdict->problem.text);
    }
    for (int32_t i = -1; (i = next_unmet(verdict, i + 1)) >= 0;) {
        buffer_add(out, "  ");
        write_unmet(out, verdict, i);
        buffer_add(out, "\n");
    }
    if (!verdict->now) {
        return;
    }
    verdict_write_defaults(out, verdict);
    write_decisions(out, verdict);
    const Panel panels[] = {{"recorded", verdict->recorded}, {"now", verdict->now}};
    const int32_t count = verdict->recorded ? 2 : 1;
    world_picture(out, panels + 2 - count, count, verdict->subject, "    ");
    buffer_add(out, "  to see it: ");
    write_watch_command(out, verdict);
    buffer_add(out, "\n");
}

// Writes out the text, and empties it for its next use.
static void json_take(Json *json, const char *key, Buffer *text) {
    json_string(json, key, buffer_span(text, 0).at);
    buffer_free(text);
}

static void differences_json(Json *json, const Verdict *verdict) {
    Buffer text = {0};
    json_array(json, "differences");
    for (Slot slot = {0}; verdict_next_difference(verdict, &slot);) {
        json_object(json, NULL);
        json_string(json, "entity", entity_text(slot.entity).text);
        json_string(json, "field", slot.field->name);
        write_slot(&text, verdict->recorded, slot);
        json_take(json, "recorded", &text);
        write_slot(&text, verdict->now, slot);
        json_take(json, "now", &text);
        json_close(json);
    }
    json_close(json);
}

static void causes_json(Json *json, const Verdict *verdict) {
    json_array(json, "unmet");
    for (int32_t i = -1; (i = next_unmet(verdict, i + 1)) >= 0;) {
        json_object(json, NULL);
        json_int(json, "line", verdict->replay.expects[i].number);
        json_string(json, "expect", verdict->replay.expects[i].text);
        json_string(json, "but", verdict->expects[i].failure.bytes);
        json_close(json);
    }
    json_close(json);

    json_array(json, "changed_defaults");
    for (const TuningKey *key = NULL; (key = verdict_next_changed_default(verdict, key));) {
        json_object(json, NULL);
        json_string(json, "key", key->name);
        json_string(json, "recorded", tuning_value_text(&verdict->replay.defaults, key).text);
        json_string(json, "now", tuning_value_text(&verdict->level->tuning, key).text);
        json_close(json);
    }
    json_close(json);

    int32_t count;
    const DecisionLog *log = subject_log(verdict, &count);
    json_array(json, "decisions");
    while (count-- > 0) {
        decision_json(json, &log->recent[count]);
    }
    json_close(json);
}

void verdict_json(Json *json, const Verdict *verdict) {
    Buffer text = {0};
    json_object(json, NULL);
    json_string(json, "file", verdict->replay.source.name);
    json_bool(json, "passed", verdict_passed(verdict));
    json_string(json, "result", result_names[verdict->result]);
    verdict_write_headline(&text, verdict);
    json_take(json, "message", &text);
    if (verdict->now) {
        json_int(json, "tick", verdict->now->tick);
        differences_json(json, verdict);
        causes_json(json, verdict);
        write_watch_command(&text, verdict);
        json_take(json, "watch", &text);
    }
    json_close(json);
}
