#include "cli/commands.h"
#include "cli/finds.h"
#include "replay/check/verify.h"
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
                    trials->rival                         ? "both builds play it the same"
                    : verdict->result == RESULT_CUT_SHORT ? "it is only cut short or unfinished"
                                                          : "it passes");
}

static bool shrink_replay(const Args *args, const Verdict *verdict, Trials *trials, Error *error) {
    const Replay *replay = &verdict->replay;
    const Expect *line = line_to_keep(verdict, trials->rival);
    if (!line && !trials->rival) {
        return verdict->result == RESULT_DIFFERS ? cut_tail(args, verdict, error)
                                                 : explain_pass(verdict, trials, error);
    }
    Scenario scenario = {.given = &replay->map, .seed = replay->seed, .end = verdict->ticks};
    scenario.expect = line ? *line : scenario.expect;
    Progress progress = {.show = progress_show};
    const bool ok = read_inputs(&scenario, replay, error) &&
                    (trial_fails(trials, &scenario) || explain_pass(verdict, trials, error)) &&
                    find_shrink(args, &scenario, trials, &progress, error);
    if (ok && line && expect_awaits(line) && !trials->rival) {
        puts(
            "A game in which nothing happens fails such a line too. To keep the scenario's point,\n"
            "give --against a build in which it passes.");
    }
    scenario_free(&scenario);
    return ok;
}

static Status run(const Args *args, Error *error) {
    const Tuned tuned = args_flag(args, "as-recorded") ? TUNED_AS_RECORDED : TUNED_TODAY;
    Verdict verdict;
    verify_with(&verdict, (Source){.name = args->operands[0]}, (VerifyOptions){.tuned = tuned});
    Trials trials = {0};
    bool ok = false;
    if (verdict.result == RESULT_BAD_FILE) {
        *error = verdict.problem;
    } else if (verdict.result == RESULT_FROZEN) {
        error_at(error, args->operands[0], 0, "it is frozen, so it is never played again");
    } else {
        ok = trials_start(&trials, args, error) && shrink_replay(args, &verdict, &trials, error);
    }
    trials_end(&trials);
    verdict_free(&verdict);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}

const Command shrink_command = {
    .name = "shrink",
    .usage = "REPLAY -o FILE",
    .summary = "Cut a failing replay down to a short one that fails in the same way",
    .details =
        "It takes out ticks, inputs, guards and tiles. For a replay whose state differs, give\n"
        "--against a build that plays it as it was recorded. Example:\n"
        "  coldtrail shrink long.replay --against ../main/build/coldtrail -o short.replay",
    .min_operands = 1,
    .max_operands = 1,
    .options = {find_options},
    .run = run,
};
