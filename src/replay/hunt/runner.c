#include "replay/hunt/runner.h"

#include <string.h>

#include "os/file.h"

enum { MAX_TEXT = 1024 * MEGABYTE, CHUNK = 4096 };

static const char refusal[] = "refused: ";

static bool is_end_line(Span line) {
    return span_is(span_take_word(&line), "end");
}

// Why no line came.
static Answer diagnose(Child *child, ChildResult result, double seconds, Error *error) {
    int32_t status = 0;
    if (result == CHILD_TOO_MUCH) {
        error_set(error, "it prints without end");
        return ANSWER_USELESS;
    }
    if (result == CHILD_LATE ||
        child_wait(child, process_seconds() + (double)PATIENCE_SECONDS, &status) != CHILD_OK) {
        error_set(error, "it hangs: it gave no answer in %.0f seconds", seconds);
        return ANSWER_HUNG;
    }
    Lines said = lines_of(child_errors(child));
    error_set(error, "it %s", child_ending(status).text);
    if (lines_next_filled(&said)) {
        error_set(error, "it %s, saying: %.*s", child_ending(status).text, SPAN_QUOTE(said.text));
    }
    return ANSWER_CRASHED;
}

static Answer converse(Runner *runner, Span question, double seconds, Buffer *reply, Error *error) {
    child_send(runner->child, question);
    reply->size = 0;
    for (Span line = span_of(""); !is_end_line(line);) {
        const ChildResult result =
            reply->size > MAX_TEXT
                ? CHILD_TOO_MUCH
                : child_read_line(runner->child, process_seconds() + seconds, &line);
        if (result != CHILD_OK) {
            return diagnose(runner->child, result, seconds, error);
        }
        if (span_starts_with(line, refusal)) {
            line = span_skip(line, strlen(refusal));
            error_set(error, "%.*s", (int)line.size, line.at);
            return ANSWER_REFUSED;
        }
        if (reply->size == 0 && !span_starts_with(line, runner->opening)) {
            error_set(error, "it answered '%.*s'", SPAN_QUOTE(line));
            return ANSWER_USELESS;
        }
        buffer_add_span(reply, line);
        buffer_add(reply, "\n");
    }
    return ANSWER_GIVEN;
}

// An empty question shows when it is ready, so that the time to start is not taken for a hang.
static bool start(Runner *runner, Buffer *reply, Error *error) {
    const char *const argv[] = {runner->program, runner->command, "-", NULL};
    runner->child = child_start(argv, MAX_TEXT, error);
    if (!runner->child) {
        return false;
    }
    const Answer answer = converse(runner, span_of("end 0\n"), PATIENCE_SECONDS, reply, error);
    if (answer == ANSWER_REFUSED) {
        return true;
    }
    if (answer != ANSWER_HUNG) {
        text_append(error->text, sizeof error->text,
                    "; it is too old, or is not Cold Trail: it must be a release after 1.0.0");
    }
    return error_locate(error, runner->program, 0);
}

Answer runner_ask(Runner *runner, Span question, double seconds, Buffer *reply, Error *error) {
    Answer answer = ANSWER_USELESS;
    if (runner->child || start(runner, reply, error)) {
        answer = converse(runner, question, seconds, reply, error);
        if (answer == ANSWER_USELESS) {
            error_locate(error, runner->program, 0);
        }
    }
    if (answer != ANSWER_GIVEN && answer != ANSWER_REFUSED) {
        runner_stop(runner);
    }
    return answer;
}

void runner_stop(Runner *runner) {
    child_end(runner->child);
    runner->child = NULL;
}

// Reads as far as an `end` line, and no further: the next question waits for this one's answer.
static bool read_question(FILE *in, Buffer *text) {
    text->size = 0;
    size_t line = 0;
    while (text->size < MAX_TEXT && fgets(buffer_reserve(text, CHUNK), CHUNK, in)) {
        text->size += strlen(text->bytes + text->size);
        if (text->size > line && text->bytes[text->size - 1] == '\n') {
            if (is_end_line(buffer_span(text, line))) {
                break;
            }
            line = text->size;
        }
    }
    Lines lines = lines_of(buffer_span(text, 0));
    return lines_next_statement(&lines);
}

bool runner_serve(FILE *in, FILE *out, Responder *respond, void *context) {
    bool all = true;
    Buffer question = {0};
    while (!ferror(out) && read_question(in, &question)) {
        Error error;
        if (!respond(context, buffer_span(&question, 0), out, &error)) {
            fprintf(out, "%s%s\n", refusal, error.text);
            all = false;
        }
        fflush(out);
    }
    buffer_free(&question);
    return all;
}
