#include "report/failures.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "report/verdict_text.h"

enum { DETAILED = 3, SHOWN_FIELDS = 4, EXAMPLE_LINES = 8, SHOWN_DEFAULTS = 3 };

// A group is the failures that share a cause and a symptom.
struct Failure {
    Cause cause;
    int32_t group_size;
    bool story_changed;
    int32_t tick; // the soonest failure is the easiest to follow
    char *name;
    Buffer symptom, headline, details;
};

static const char *const headings[CAUSE_NONE] = {
    [CAUSE_RULES] = "Tuning does not explain",
    [CAUSE_EXPECT] = "An 'expect' line fails, whatever the defaults, in",
    [CAUSE_FILE] = "The file is at fault in",
    [CAUSE_RELEASE] = "A release with other rules recorded",
    [CAUSE_TUNING] = "Tuning explains",
};

static void write_symptom(Buffer *out, const Judgement *judgement) {
    const Verdict *evidence = judgement_evidence(judgement);
    Slot slot = {0};
    if (judgement->cause == CAUSE_RULES && verdict_next_difference(evidence, &slot)) {
        buffer_printf(out, "first different in %s %s", field_tables[slot.entity.kind].name,
                      slot.field->name);
    } else if (judgement->cause == CAUSE_FILE) {
        buffer_add(out, evidence->result == RESULT_CUT_SHORT ? "unfinished" : "not readable");
    } else if (evidence->result == RESULT_UNMET) {
        buffer_add(out, "with an unmet expectation");
    } else {
        buffer_add(out, judgement->story.size > 0 ? "with a changed story" : "with the same story");
    }
}

static void add_changed_defaults(Buffer *defaults, const Verdict *verdict) {
    for (const TuningKey *key = NULL; (key = verdict_next_changed_default(verdict, key));) {
        Buffer line = {0};
        buffer_printf(&line, "%s %s -> %s\n", key->name,
                      tuning_value_text(&verdict->replay.defaults, key).text,
                      tuning_value_text(&verdict->level->tuning, key).text);
        buffer_add(defaults, strstr(buffer_span(defaults, 0).at, line.bytes) ? "" : line.bytes);
        buffer_free(&line);
    }
}

void failures_add(Failures *failures, const Judgement *judgement) {
    const Verdict *evidence = judgement_evidence(judgement);
    Failure failure = {.cause = judgement->cause,
                       .story_changed = judgement->story.size > 0,
                       .tick = evidence->now ? evidence->now->tick : 0,
                       .name = span_copy(span_of(evidence->replay.source.name))};
    write_symptom(&failure.symptom, judgement);
    // Where tuning is the cause, the first difference is only drift, and the story says more.
    if (failure.cause >= CAUSE_RELEASE && failure.story_changed) {
        buffer_add_span(&failure.headline, buffer_span(&judgement->story, 0));
    } else {
        verdict_write_headline(&failure.headline, evidence);
    }
    judgement_write_details(&failure.details, judgement);
    if (failure.cause == CAUSE_TUNING) {
        add_changed_defaults(&failures->defaults, evidence);
    }
    failures->list =
        must_grow(failures->list, &failures->capacity, failures->count + 1, sizeof failure);
    failures->list[failures->count++] = failure;
}

static bool same_group(const Failure *a, const Failure *b) {
    return a->cause == b->cause && strcmp(a->symptom.bytes, b->symptom.bytes) == 0;
}

static int by_importance(const void *left, const void *right) {
    const Failure *a = left, *b = right;
    const int32_t keys[] = {(int32_t)a->cause - (int32_t)b->cause,
                            a->cause == CAUSE_RULES ? b->group_size - a->group_size : 0,
                            strcmp(a->symptom.bytes, b->symptom.bytes),
                            b->story_changed - a->story_changed, a->tick - b->tick};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i] != 0) {
            return keys[i];
        }
    }
    return strcmp(a->name, b->name);
}

// The first sort brings each group together, and the second puts the largest first.
void failures_sort(Failures *failures) {
    Failure *list = failures->list;
    if (failures->count == 0) {
        return;
    }
    qsort(list, (size_t)failures->count, sizeof *list, by_importance);
    for (int32_t first = 0, next = 0; first < failures->count;) {
        while (next < failures->count && same_group(&list[first], &list[next])) {
            next++;
        }
        for (const int32_t size = next - first; first < next; first++) {
            list[first].group_size = size;
        }
    }
    qsort(list, (size_t)failures->count, sizeof *list, by_importance);
}

void failures_write(Buffer *out, const Failures *failures) {
    int32_t detailed = 0;
    for (int32_t i = 0; i < failures->count; i++) {
        const Failure *failure = &failures->list[i];
        const bool leads =
            i == 0 || (failure->cause < CAUSE_RELEASE && !same_group(failure, failure - 1));
        if (failures->count <= DETAILED || (leads && detailed++ < DETAILED)) {
            buffer_printf(out, "%s: FAIL\n%s", failure->name, failure->details.bytes);
        } else {
            buffer_printf(out, "%s: FAIL (%s%s)\n", failure->name,
                          failure->cause == CAUSE_TUNING    ? "tuning; "
                          : failure->cause == CAUSE_RELEASE ? "from a release with other rules; "
                                                            : "",
                          failure->headline.bytes);
        }
    }
}

static void write_heading(Buffer *out, const Failures *failures, Cause cause) {
    int32_t count = 0, changed = 0;
    for (int32_t i = 0; i < failures->count; i++) {
        count += failures->list[i].cause == cause;
    }
    buffer_printf(out, "%s %d replay%s", headings[cause], count, count == 1 ? "" : "s");
    for (Lines lines = lines_of(buffer_span(&failures->defaults, 0));
         cause == CAUSE_TUNING && lines_next(&lines);) {
        if (changed++ < SHOWN_DEFAULTS) {
            buffer_printf(out, "%s%.*s", changed == 1 ? " (" : ", ", SPAN_QUOTE(lines.text));
        }
    }
    if (changed > SHOWN_DEFAULTS) {
        buffer_printf(out, " and %d more", changed - SHOWN_DEFAULTS);
    }
    buffer_add(out, changed > 0 ? "):\n" : ":\n");
}

static void write_group(Buffer *out, const Failure *first, int32_t examples) {
    const bool only_drift = first->cause >= CAUSE_RELEASE && !first->story_changed;
    buffer_printf(out, "  %d %s\n", first->group_size, first->symptom.bytes);
    for (int32_t i = 0; !only_drift && i < examples && i < first->group_size; i++) {
        buffer_printf(out, "    %s: %s\n", first[i].name, first[i].headline.bytes);
    }
}

// Only the rules can have many symptoms, and they come first. The rarer ones share a line.
void failures_write_summary(Buffer *out, const Failures *failures) {
    const Failure *list = failures->list;
    int32_t groups = 0, rare = 0;
    for (int32_t i = 0; i < failures->count; i += list[i].group_size) {
        groups++;
    }
    const int32_t examples = groups > 0 && groups < EXAMPLE_LINES ? EXAMPLE_LINES / groups : 1;
    for (int32_t i = 0, group = 0; i < failures->count; i += list[i].group_size, group++) {
        const int32_t next = i + list[i].group_size;
        if (i == 0 || list[i].cause != list[i - 1].cause) {
            write_heading(out, failures, list[i].cause);
        }
        if (list[i].cause != CAUSE_RULES || group < SHOWN_FIELDS) {
            write_group(out, &list[i], examples);
            continue;
        }
        rare += list[i].group_size;
        if (next == failures->count || list[next].cause != CAUSE_RULES) {
            buffer_printf(out, "  %d first different in other fields\n", rare);
        }
    }
}

void failures_json(Json *json, const Failures *failures) {
    const Failure *list = failures->list;
    json_array(json, "causes");
    for (int32_t i = 0; i < failures->count; i += list[i].group_size) {
        json_object(json, NULL);
        json_string(json, "cause", cause_names[list[i].cause]);
        json_string(json, "symptom", list[i].symptom.bytes);
        json_array(json, "files");
        for (int32_t k = i; k < i + list[i].group_size; k++) {
            json_string(json, NULL, list[k].name);
        }
        json_close(json);
        json_close(json);
    }
    json_close(json);
}

void failures_free(Failures *failures) {
    for (int32_t i = 0; i < failures->count; i++) {
        Failure *failure = &failures->list[i];
        free(failure->name);
        buffer_free(&failure->symptom);
        buffer_free(&failure->headline);
        buffer_free(&failure->details);
    }
    free(failures->list);
    buffer_free(&failures->defaults);
}
