#include "grade/gradebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/output.h"
#include "report/junit.h"

#define CSV_START "submission,right,total,"

static const OutputKind csv_kind = {.name = "a table of marks", .start = CSV_START};
static const OutputKind gradescope_kind = {.name = "a file of results for Gradescope",
                                           .start = "{\"output_format\":\"text\","};

void gradebook_add(Gradebook *book, Feedback feedback) {
    book->entries = must_grow(book->entries, &book->capacity, book->count + 1, sizeof feedback);
    book->entries[book->count++] = feedback;
}

void gradebook_free(Gradebook *book) {
    for (int32_t i = 0; i < book->count; i++) {
        feedback_free(&book->entries[i]);
    }
    free(book->entries);
}

// A spreadsheet would run a cell that starts like a formula, so such a one gets an apostrophe.
static void write_cell(FILE *out, const char *text) {
    const char first = *span_trim_start(span_of(text)).at;
    fputs(first && strchr("=+-@", first) ? "\"'" : "\"", out);
    for (; *text; text++) {
        fprintf(out, *text == '"' ? "\"%c" : "%c", *text);
    }
    fputc('"', out);
}

static void write_csv(FILE *out, const Gradebook *book) {
    const Score *first = book->entries->topics;
    fputs(CSV_START, out);
    for (Topic topic = TOPIC_LEGAL; topic < TOPIC_COUNT && first[topic].total > 0; topic++) {
        fprintf(out, "%s,", topics[topic].name);
    }
    fputs("comment\n", out);
    for (const Feedback *entry = book->entries; entry < book->entries + book->count; entry++) {
        write_cell(out, entry->name);
        fprintf(out, ",%d,%d,", entry->score.right, entry->score.total);
        for (Topic topic = TOPIC_LEGAL; topic < TOPIC_COUNT && first[topic].total > 0; topic++) {
            fprintf(out, "%d,", entry->topics[topic].right);
        }
        write_cell(out, entry->cause);
        fputc('\n', out);
    }
}

static void write_gradescope_test(Json *json, const char *name, Score score, const char *output) {
    json_object(json, NULL);
    json_string(json, "name", name);
    json_int(json, "score", score.right);
    json_int(json, "max_score", score.total);
    json_string(json, "status", is_full_marks(score) ? "passed" : "failed");
    json_string(json, "output", output ? output : "");
    json_close(json);
}

// Gradescope runs the marker once for each student, and then each topic is a test. A whole class
// has no one score, and each submission is a test.
static void write_gradescope(FILE *out, const Gradebook *book) {
    const bool alone = book->count == 1;
    const Feedback *only = book->entries;
    Json json = {.out = out};
    json_object(&json, NULL);
    json_string(&json, "output_format", "text");
    json_string(&json, "test_output_format", "text");
    if (alone) {
        json_int(&json, "score", only->score.right);
        json_string(&json, "output", only->text);
    }
    json_array(&json, "tests");
    for (Topic topic = 0; alone && topic < TOPIC_COUNT; topic++) {
        if (only->topics[topic].total > 0) {
            write_gradescope_test(&json, topics[topic].name, only->topics[topic],
                                  only->first_faults[topic]);
        }
    }
    for (int32_t i = 0; !alone && i < book->count; i++) {
        const Feedback *entry = &book->entries[i];
        write_gradescope_test(&json, entry->name, entry->score, entry->text);
    }
    json_close(&json);
    json_close(&json);
}

// A case for each topic of each submission.
static bool write_junit(const Gradebook *book, const char *path, Error *error) {
    Junit junit = {.suite = "grade"};
    for (const Feedback *entry = book->entries; entry < book->entries + book->count; entry++) {
        for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
            const Score score = entry->topics[topic];
            const bool failed = !is_full_marks(score);
            Error message;
            error_set(&message, "%d of %d right", score.right, score.total);
            if (score.total > 0 || (topic == TOPIC_ALL && entry->score.total == 0)) {
                junit_add(&junit, (JunitCase){
                                      .name = topics[topic].name,
                                      .group = entry->name,
                                      .result = failed ? JUNIT_FAILED : JUNIT_PASSED,
                                      .type = "marks",
                                      .message = message.text,
                                      .details = failed ? entry->text : NULL,
                                  });
            }
        }
    }
    const bool written = junit_write(&junit, path, error);
    junit_free(&junit);
    return written;
}

static const OutputKind *const kinds[BOOK_FORMAT_COUNT] = {
    [BOOK_CSV] = &csv_kind, [BOOK_JUNIT] = &junit_report, [BOOK_GRADESCOPE] = &gradescope_kind};

bool gradebook_check(BookFormat format, const char *path, Error *error) {
    return output_check(path, kinds[format], error);
}

bool gradebook_write(const Gradebook *book, BookFormat format, const char *path, Error *error) {
    if (format == BOOK_JUNIT) {
        return write_junit(book, path, error);
    }
    Output output;
    if (!output_begin(&output, path, kinds[format], error)) {
        return false;
    }
    (format == BOOK_CSV ? write_csv : write_gradescope)(output.stream, book);
    return output_commit(&output, error);
}
