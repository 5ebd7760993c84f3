#include "cli/commands.h"
#include "cli/finds.h"
#include "cli/replay_files.h"
#include "replay/format/values.h"

static bool read_inputs(Scenario *scenario, const Replay *replay, Error *error) {
    Stream stream;
    bool ok = stream_open(&stream, replay->source, error);
    for (int64_t left = replay->input_count;
         ok && left-- > 0 && stream_next_of(&stream, LINE_INPUT);) {
        InputChange change;
        ok = input_change_parse(stream.text, &change, error) &&
             inputs_add(&scenario->inputs, change, error);
    }
    stream_close(&stream);
    return ok && stream_check(&stream, error);
}

// The `expect` line to go by, or NULL. Where the state differs too, another build is the better
// judge. So is the recorded state, if the line waits for something: an empty game fails that too.
static const Expect *line_to_keep(const Verdict *verdict, bool has_rival) {
    const bool differs = verdict->result == RESULT_DIFFERS;
    for (int32_t i = 0; i < verdict->expect_count && !(differs && has_rival); i++) {
        const Expect *expect = &verdict->expects[i];
        if (expect->failure.size > 0 && !(differs && expect_awaits(expect))) {
            return expect;
        }
    }
    return NULL;
}

// Only the build that recorded a game can say what a changed one should do. Without it, all that
// can go is what comes after the difference.
static bool cut_tail(const Args *args, const Verdict *verdict, Error *error) {
    const int32_t end = verdict->now->tick;
    Buffer text = {0};
    Stream stream;
    bool marked = false;
    const bool open = stream_open(&stream, verdict->replay.source, error);
    while (open && stream_next(&stream)) {
        Span rest = span_skip(stream.text, stream.kind == LINE_STATE), word, after;
        span_split(span_take_word(&rest), ";", &word, &after);
        const int32_t keyword = span_find(word, keyword_names, KEYWORD_COUNT);
        int64_t tick = NO_TICK;
        const bool late = number_parse(word, &tick) && tick > end - (stream.kind == LINE_INPUT);
        if (!late && keyword != KEYWORD_END && keyword != KEYWORD_EXPECT) {
            buffer_printf(&text, "%.*s\n", (int)stream.lines.raw.size, stream.lines.raw.at);
            marked |= stream.kind == LINE_STATE && tick == end;
        }
    }
    if (!marked) {
        buffer_printf(&text, "@%d;\n", end);
    }
    buffer_printf(&text, "end %d\n", end);
    stream_close(&stream);
    const bool ok =
        open && stream_check(&stream, error) && find_save(args, buffer_span(&text, 0), error);
    if (ok) {
        find_print_failure(args, buffer_span(&text, 0));
        puts("Only its end was cut. To cut further, give --against the build that recorded it.");
    }
    buffer_free(&text);
    return ok;
}

static bool explain_pass(const Verdict *verdict, const Trials *trials, Error *error) {
    const char *path = verdict->replay.source.name;
    if (trials->broken) {
        *error = trials->error;
        return false;
    }
    if (trials->refused > 0) {
        return error_at(error, path, 0, "the other build refuses it: %s", trials->refusal.text);
    }
    return error_at(error, path, 0, "there is nothing to shrink: %s",
                    trials->rival.program                 ? "both builds play it the same"
                    : verdict->result == RESULT_CUT_SHORT ? "it is only cut short or unfinished"
                                                          : "it passes");
}

// For a replay that this build can play through.
static bool shrink_failure(const Args *args, const Verdict *verdict, Scenario *scenario,
                           Trials *trials, Error *error) {
    const Expect *line = line_to_keep(verdict, trials->rival.program);
    if (!line && !trials->rival.program) {
        return verdict->result == RESULT_DIFFERS ? cut_tail(args, verdict, error)
                                                 : explain_pass(verdict, trials, error);
    }
    scenario->expect = line ? *line : scenario->expect;
    Progress progress = {.show = progress_show};
    const bool ok = (trial_fails(trials, scenario) || explain_pass(verdict, trials, error)) &&
                    find_shrink(args, scenario, trials, &progress, error);
    if (ok && line && expect_awaits(line) && !trials->rival.program) {
        puts(
            "A game in which nothing happens fails such a line too. To keep the scenario's point,\n"
            "give --against a build in which it passes.");
    }
    return ok;
}

static bool shrink_replay(const Args *args, Source source, Scenario *scenario, Trials *trials,
                          Error *error) {
    if (trial_breaks_down(trials, scenario)) {
        return find_shrink(args, scenario, trials, &(Progress){.show = progress_show}, error);
    }
    Verdict verdict;
    verify_with(&verdict, source, (VerifyOptions){.tuned = trials->tuned});
    *error = verdict.problem;
    scenario->end = verdict.ticks;
    const bool ok = verdict.result != RESULT_BAD_FILE &&
                    shrink_failure(args, &verdict, scenario, trials, error);
    verdict_free(&verdict);
    return ok;
}

static Status run(const Args *args, Error *error) {
    const Source source = {.name = args->operands[0]};
    Replay replay;
    Trials trials = {0};
    bool ok = replay_read(&replay, source, error) &&
              (!replay.frozen ||
               error_at(error, source.name, 0, "it is frozen, so it is never played again"));
    Scenario scenario = {.given = &replay.map, .seed = replay.seed, .end = rerun_end(&replay)};
    ok = ok && read_inputs(&scenario, &replay, error) && find_prepare(args, &trials, error) &&
         shrink_replay(args, source, &scenario, &trials, error);
    scenario_free(&scenario);
    trials_end(&trials);
    replay_free(&replay);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command shrink_command = {
    .name = "shrink",
    .usage = "REPLAY -o FILE",
    .summary = "Cut a failing replay down to a short one that fails in the same way",
    .details =
        "It takes out ticks, inputs, guards and tiles, also from a game that crashes or hangs. "
        "For\n"
        "one whose state differs, give --against a build that plays it as recorded. Example:\n"
        "  coldtrail shrink long.replay --against ../main/build/coldtrail -o short.replay",
    .min_operands = 1,
    .max_operands = 1,
    .options = {find_options},
    .run = run,
};
