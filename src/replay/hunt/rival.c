#include "replay/hunt/rival.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/child.h"
#include "os/file.h"
#include "replay/check/bless.h"
#include "replay/format/values.h"

enum { PATIENCE_SECONDS = 5, MAX_ANSWER = 1024 * MEGABYTE };

static const char refusal[] = "refused: ";

struct Rival {
    const char *program;
    Child *child;
};

static bool is_end_line(Span line) {
    return span_is(span_take_word(&line), keyword_names[KEYWORD_END]);
}

static Answer broken(Rival *rival, ChildResult result, double seconds, Error *error) {
    int32_t status = 0;
    if (result == CHILD_TOO_MUCH) {
        error_at(error, rival->program, 0, "it prints without end");
    } else if (result == CHILD_LATE ||
               child_wait(rival->child, process_seconds() + 1, &status) != CHILD_OK) {
        error_at(error, rival->program, 0, "it hangs: it gave no answer in %.0f seconds", seconds);
    } else {
        Lines said = lines_of(child_errors(rival->child));
        const bool spoke = lines_next_filled(&said);
        error_at(error, rival->program, 0, "it %s%s%.*s", child_ending(status).text,
                 spoke ? ", saying: " : "", SPAN_QUOTE(spoke ? said.text : span_of("")));
    }
    return ANSWER_BROKEN;
}

Answer rival_bless(Rival *rival, Span scenario, double seconds, Buffer *blessed, Error *error) {
    seconds += PATIENCE_SECONDS;
    const double deadline = process_seconds() + seconds;
    child_send(rival->child, scenario);
    blessed->size = 0;
    for (Span line = span_of(""); !is_end_line(line);) {
        const ChildResult result = blessed->size > MAX_ANSWER
                                       ? CHILD_TOO_MUCH
                                       : child_read_line(rival->child, deadline, &line);
        if (result != CHILD_OK) {
            return broken(rival, result, seconds, error);
        }
        if (span_starts_with(line, refusal)) {
            line = span_skip(line, strlen(refusal));
            error_set(error, "%.*s", (int)line.size, line.at);
            return ANSWER_REFUSED;
        }
        if (blessed->size == 0 && !span_starts_with(line, REPLAY_MAGIC)) {
            error_at(error, rival->program, 0, "it answered '%.*s'", SPAN_QUOTE(line));
            return ANSWER_BROKEN;
        }
        buffer_add_span(blessed, line);
        buffer_add(blessed, "\n");
    }
    return ANSWER_BLESSED;
}

static bool answers(Rival *rival, Error *error) {
    Buffer question = {0}, blessed = {0};
    buffer_printf(&question, "%s %d\nmap\n| P..E\nend 0\n", REPLAY_MAGIC, REPLAY_VERSION);
    const Answer answer = rival_bless(rival, buffer_span(&question, 0), 0, &blessed, error);
    const bool ok = answer == ANSWER_BLESSED && strstr(buffer_span(&blessed, 0).at, "\n@0");
    if (answer == ANSWER_BLESSED && !ok) {
        error_set(error, "it filled in no state");
    }
    if (answer != ANSWER_BROKEN && !ok) {
        error_locate(error, rival->program, 0);
    }
    if (!ok && !strstr(error->text, ": it hangs")) {
        text_append(error->text, sizeof error->text,
                    "; it is too old, or is not Cold Trail: --against needs a release after 1.0.0 "
                    "that reads replay format %d",
                    REPLAY_VERSION);
    }
    buffer_free(&question);
    buffer_free(&blessed);
    return ok;
}

Rival *rival_start(const char *program, Error *error) {
    const char *const argv[] = {program, "bless", "-", NULL};
    Rival *rival = must_alloc(1, sizeof *rival);
    *rival = (Rival){program, child_start(argv, MAX_ANSWER, error)};
    if (!rival->child || !answers(rival, error)) {
        rival_end(rival);
        return NULL;
    }
    return rival;
}

void rival_end(Rival *rival) {
    if (rival) {
        child_end(rival->child);
        free(rival);
    }
}

// Reads as far as an `end` line, and no further: the next scenario waits for this one's answer.
static bool read_scenario(FILE *in, Buffer *text) {
    text->size = 0;
    size_t line = 0;
    for (int byte; text->size < MAX_ANSWER && (byte = getc(in)) != EOF;) {
        buffer_add_span(text, (Span){&(char){(char)byte}, 1});
        if (byte == '\n' && is_end_line(buffer_span(text, line))) {
            break;
        }
        line = byte == '\n' ? text->size : line;
    }
    Lines lines = lines_of(buffer_span(text, 0));
    return lines_next_statement(&lines);
}

static bool meets_expectations(Source source, Error *error) {
    Verdict verdict;
    verify(&verdict, source);
    const bool met = blessing_for(&verdict) != BLESSING_REFUSED;
    error_set(error, "%s",
              verdict.unmet_count > 0 ? "an 'expect' line fails" : verdict.problem.text);
    verdict_free(&verdict);
    return met;
}

static bool answer(Source source, Buffer *blessed, Error *error) {
    Replay replay;
    const bool ok = replay_read(&replay, source, error) &&
                    (replay.end != NO_TICK || error_set(error, "there is no 'end' line")) &&
                    (replay.expect_count == 0 || meets_expectations(source, error)) &&
                    bless_text(blessed, &replay, error);
    replay_free(&replay);
    return ok;
}

bool rival_serve(FILE *in, FILE *out) {
    bool all = true;
    Buffer text = {0}, blessed = {0};
    while (!ferror(out) && read_scenario(in, &text)) {
        Error error;
        blessed.size = 0;
        if (answer((Source){"the scenario", buffer_span(&text, 0)}, &blessed, &error)) {
            fwrite(blessed.bytes, 1, blessed.size, out);
        } else {
            fprintf(out, "%s%s\n", refusal, error.text);
            all = false;
        }
        fflush(out);
    }
    buffer_free(&text);
    buffer_free(&blessed);
    return all;
}
