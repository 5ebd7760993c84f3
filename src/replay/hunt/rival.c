#include "replay/hunt/rival.h"

#include <string.h>

#include "replay/check/bless.h"
#include "replay/format/values.h"

bool rival_start(Runner *rival, const char *program, Error *error) {
    *rival = (Runner){.program = program, .command = "bless", .opening = REPLAY_MAGIC};
    Buffer question = {0}, blessed = {0};
    buffer_printf(&question, "%s %d\nmap\n| P..E\nend 0\n", REPLAY_MAGIC, REPLAY_VERSION);
    const Answer answer =
        runner_ask(rival, buffer_span(&question, 0), PATIENCE_SECONDS, &blessed, error);
    const bool ok = answer == ANSWER_GIVEN &&
                    (strstr(blessed.bytes, "\n@0") || error_set(error, "it filled in no state"));
    if (!ok && answer != ANSWER_USELESS) {
        text_append(error->text, sizeof error->text,
                    "; --against needs a build that plays replays of format %d", REPLAY_VERSION);
        error_locate(error, program, 0);
    }
    buffer_free(&question);
    buffer_free(&blessed);
    return ok;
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

static bool respond(void *context, Span question, FILE *out, Error *error) {
    (void)context;
    const Source source = {"the scenario", question};
    Replay replay;
    Buffer blessed = {0};
    const bool ok = replay_read(&replay, source, error) &&
                    (replay.end != NO_TICK || error_set(error, "there is no 'end' line")) &&
                    (replay.expect_count == 0 || meets_expectations(source, error)) &&
                    bless_text(&blessed, &replay, error);
    if (ok) {
        fwrite(blessed.bytes, 1, blessed.size, out);
    }
    buffer_free(&blessed);
    replay_free(&replay);
    return ok;
}

bool rival_serve(FILE *in, FILE *out) {
    return runner_serve(in, out, respond, NULL);
}
