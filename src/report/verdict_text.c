#include "report/verdict_text.h"

#include <inttypes.h>

#include "base/integer.h"
#include "replay/check/bless.h"
#include "replay/format/values.h"
#include "report/decision_text.h"
#include "report/escape.h"
#include "report/world_picture.h"

enum { MAX_DIFFERENCES = 12, MAX_UNMET = 12, SHOWN_DECISIONS = 5 };

const char *const result_names[RESULT_COUNT] = {
    "passed", "frozen", "differs", "unmet", "cut_short", "bad_file",
};

const char *const cause_names[CAUSE_NONE] = {"rules", "expect", "file", "release", "tuning"};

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
    buffer_printf(out, "%d tick%s", verdict->ticks, verdict->ticks == 1 ? "" : "s");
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

// The subject's log, and how many of its decisions to show.
static const DecisionLog *subject_log(const Verdict *verdict, int32_t *count) {
    const bool is_guard = verdict->now && verdict->subject.kind == ENTITY_GUARD;
    const DecisionLog *log = is_guard ? &verdict->logs[verdict->subject.index] : NULL;
    *count = log ? int_min(log->count, SHOWN_DECISIONS) : 0;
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

static void write_command(Buffer *out, const char *command, const char *path) {
    buffer_printf(out, "coldtrail %s ", command);
    write_shell_word(out, path);
}

static void write_watch_command(Buffer *out, const Verdict *verdict) {
    write_command(out, "watch", verdict->replay.source.name);
    buffer_printf(out, " --tick %d%s", verdict->now->tick,
                  verdict->replay.tuned == TUNED_AS_RECORDED && verdict->recorded ? " --as-recorded"
                                                                                  : "");
}

void verdict_write_faults(Buffer *out, const Verdict *verdict) {
    if (verdict->problem.text[0]) {
        buffer_printf(out, "  %s\n", verdict->problem.text);
    }
    for (int32_t i = -1, shown = 0; shown < MAX_UNMET && (i = next_unmet(verdict, i + 1)) >= 0;
         shown++) {
        buffer_add(out, "  ");
        write_unmet(out, verdict, i);
        buffer_add(out, "\n");
    }
    if (verdict->unmet_count > MAX_UNMET) {
        buffer_printf(out, "  and %d more 'expect' lines fail\n", verdict->unmet_count - MAX_UNMET);
    }
}

static void write_moment(Buffer *out, const Verdict *verdict) {
    if (!verdict->now) {
        return;
    }
    write_decisions(out, verdict);
    const Panel panels[] = {{"recorded", verdict->recorded}, {"now", verdict->now}};
    const int32_t count = verdict->recorded ? 2 : 1;
    world_picture(out, panels + 2 - count, count, verdict->subject, "    ");
    buffer_add(out, "  to see it: ");
    write_watch_command(out, verdict);
    buffer_add(out, "\n");
}

void verdict_write_details(Buffer *out, const Verdict *verdict) {
    write_differences(out, verdict);
    verdict_write_faults(out, verdict);
    write_moment(out, verdict);
}

static void write_stale_map(Buffer *out, const Replay *replay) {
    buffer_printf(out, "its copy of the map %s is out of date; to renew it: ", replay->map.name);
    write_command(out, "bless --renew-map", replay->source.name);
}

void judgement_write_stale_map(Buffer *out, const Judgement *judgement) {
    if (judgement->stale_map) {
        buffer_add(out, "  ");
        write_stale_map(out, &judgement->verdict.replay);
        buffer_add(out, "\n");
    }
}

// What was passed over, a line for each, so that a pass is never taken for more than it is.
static Buffer notes_on(const Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict;
    const Replay *replay = &verdict->replay;
    const bool compared = verdict->ran && replay->last_state != NO_TICK;
    const int32_t lacking = compared ? fields_not_held(replay) : 0;
    Buffer notes = {0};
    if (verdict->result == RESULT_FROZEN && replay->expect_count > 0) {
        buffer_add(&notes, "its 'expect' lines were not checked\n");
    }
    if (lacking > 0) {
        buffer_printf(&notes, "it lacks %d of today's fields, which bless would add\n", lacking);
    }
    if (compared && replay->retired_fields.size > 0) {
        buffer_add(&notes, "it holds fields that are gone, which were not compared\n");
    }
    if (verdict->ran && replay->last_input > verdict->ticks) {
        buffer_printf(&notes, "the game ended on tick %d, before its input of tick %d\n",
                      verdict->ticks, replay->last_input);
    }
    if (judgement->stale_map) {
        write_stale_map(&notes, replay);
    }
    return notes;
}

static void write_notes(Buffer *out, const Judgement *judgement, const char *before,
                        const char *after) {
    Buffer notes = notes_on(judgement);
    for (Lines lines = lines_of(buffer_span(&notes, 0)); lines_next(&lines);) {
        buffer_printf(out, "%s%.*s%s", before, (int)lines.raw.size, lines.raw.at, after);
    }
    buffer_free(&notes);
}

void judgement_write_pass(Buffer *out, const Judgement *judgement) {
    buffer_printf(out, "%s: ok (", judgement->verdict.replay.source.name);
    write_pass(out, &judgement->verdict);
    buffer_add(out, ")");
    write_notes(out, judgement, "; ", "");
    buffer_add(out, "\n");
}

void judgement_write_cause(Buffer *out, const Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict;
    if (judgement->story.size > 0) {
        buffer_printf(out, "  the story has changed: %s\n", judgement->story.bytes);
    } else if (verdict->result == RESULT_DIFFERS) {
        buffer_add(out, "  the story is the same: outcome, hits, keys and each guard's states\n");
    }
    for (const TuningKey *key = NULL;
         judgement->retried && (key = verdict_next_changed_default(verdict, key));) {
        buffer_printf(out, "  the default %s has changed: recorded %s, now %s\n", key->name,
                      tuning_value_text(&verdict->replay.defaults, key).text,
                      tuning_value_text(&verdict->level->tuning, key).text);
    }
    if (judgement->cause == CAUSE_TUNING) {
        buffer_add(out, "  tuning explains it: with its recorded defaults it plays as it did\n");
    } else if (judgement_evidence(judgement) != verdict) {
        buffer_add(out,
                   "  tuning does not explain it: it fails as above with its recorded defaults\n");
    }
}

static void write_release(Buffer *out, const Verdict *verdict) {
    const Replay *replay = &verdict->replay;
    buffer_printf(out, "  it comes from a release with other rules (format %d); ", replay->version);
    buffer_add(out, "to bring it up to date: ");
    write_command(out,
                  recorded_outcome(replay) == verdict->outcome ? "bless" : "bless --accept-outcome",
                  replay->source.name);
    buffer_add(out, "\n");
}

void judgement_write_details(Buffer *out, const Judgement *judgement) {
    const Verdict *evidence = judgement_evidence(judgement);
    if (judgement->cause == CAUSE_RELEASE) {
        write_release(out, &judgement->verdict);
    }
    write_differences(out, evidence);
    verdict_write_faults(out, evidence);
    judgement_write_cause(out, judgement);
    write_notes(out, judgement, "  ", "\n");
    write_moment(out, evidence);
}

// ---- JSON ----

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

static void moment_json(Json *json, const Verdict *verdict) {
    Buffer text = {0};
    json_int(json, "tick", verdict->now->tick);
    differences_json(json, verdict);
    causes_json(json, verdict);
    write_watch_command(&text, verdict);
    json_take(json, "watch", &text);
}

void lines_json(Json *json, const char *key, Buffer *text) {
    Buffer line = {0};
    json_array(json, key);
    for (Lines lines = lines_of(buffer_span(text, 0)); lines_next(&lines);) {
        buffer_add_span(&line, lines.raw);
        json_take(json, NULL, &line);
    }
    json_close(json);
    buffer_free(text);
}

void judgement_json(Json *json, const Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict, *evidence = judgement_evidence(judgement);
    Buffer text = {0};
    json_object(json, NULL);
    json_string(json, "file", verdict->replay.source.name);
    json_bool(json, "passed", verdict_passed(verdict));
    json_string(json, "result", result_names[verdict->result]);
    buffer_add(&text, judgement->cause == CAUSE_RELEASE
                          ? "it comes from a release with other rules; "
                          : "");
    verdict_write_headline(&text, verdict);
    json_take(json, "message", &text);
    text = notes_on(judgement);
    lines_json(json, "notes", &text);
    if (judgement->cause != CAUSE_NONE) {
        json_string(json, "cause", cause_names[judgement->cause]);
    }
    if (verdict->result == RESULT_DIFFERS) {
        json_string(json, "story", judgement->story.size > 0 ? "changed" : "same");
    }
    if (judgement->story.size > 0) {
        json_string(json, "story_change", judgement->story.bytes);
    }
    if (verdict->now) {
        moment_json(json, verdict);
    }
    if (evidence != verdict) {
        json_object(json, "as_recorded");
        moment_json(json, evidence);
        json_close(json);
    }
    json_close(json);
}
