#include "replay/check/bless.h"
#include "cli/commands.h"
#include "cli/replay_files.h"
#include "os/output.h"
#include "replay/format/values.h"
#include "replay/hunt/rival.h"
#include "report/failures.h"
#include "report/verdict_text.h"
#include "sim/names.h"

static const Option options[] = {
    {"accept-outcome", NULL, "Also bless a game that would now end in another way", 0},
    {"renew-map", NULL, "Copy in each replay's map again, from the file or level that it names", 0},
    {0},
};

typedef struct Run {
    bool accept_outcome, renew_map;
    int32_t counts[BLESSING_REFUSED + 1];
    Failures changes;
} Run;

static void write_change(Buffer *out, const Judgement *judgement) {
    const Verdict *verdict = &judgement->verdict;
    buffer_printf(out, "blessed   %s\n  ", verdict->replay.source.name);
    if (verdict->replay.last_state == NO_TICK) {
        buffer_add(out, "filled in its state");
    } else if (verdict->result == RESULT_PASSED) {
        buffer_add(out, "the same game, with its map and today's fields");
    } else if (verdict->result == RESULT_CUT_SHORT) {
        buffer_printf(out, "its state ended at tick %d, and now ends at tick %d",
                      verdict->replay.last_state, verdict->ticks);
    } else {
        verdict_write_headline(out, judgement_evidence(judgement));
    }
    buffer_add(out, "\n");
    judgement_write_cause(out, judgement);
}

// Writes why, if the file is due but its game would end in another way.
static bool refuses_outcome(Buffer *why, const Run *run, const Verdict *verdict) {
    const Outcome recorded = recorded_outcome(&verdict->replay);
    if (run->accept_outcome || verdict->replay.last_state == NO_TICK ||
        recorded == verdict->outcome) {
        return false;
    }
    buffer_printf(
        why, "  its outcome would change from %s to %s; if you mean that, give --accept-outcome\n",
        outcome_names[recorded], outcome_names[verdict->outcome]);
    return true;
}

static Status bless_file(Run *run, const char *path) {
    Judgement judgement;
    const Verdict *verdict = &judgement.verdict;
    judge_file(&judgement, path, (VerifyOptions){0});
    if (run->renew_map && judgement.stale_map) {
        judgement_free(&judgement);
        judge_file(&judgement, path, (VerifyOptions){.renew_map = true});
    }
    Blessing blessing = blessing_for(verdict);
    Status status = STATUS_OK;
    Error error = verdict->problem;
    Buffer text = {0}, why = {0};
    if (blessing == BLESSING_REFUSED) {
        status = verdict->ran ? STATUS_NEGATIVE : STATUS_BAD_INPUT;
    } else if (blessing == BLESSING_DUE && refuses_outcome(&why, run, verdict)) {
        status = STATUS_NEGATIVE;
    } else if (blessing == BLESSING_DUE && !bless(&verdict->replay, &error)) {
        status = STATUS_BAD_INPUT;
    }
    blessing = status == STATUS_OK ? blessing : BLESSING_REFUSED;

    if (blessing == BLESSING_DUE) {
        write_change(&text, &judgement);
    } else if (blessing == BLESSING_NEEDLESS) {
        buffer_printf(&text, "%s %s\n", verdict->replay.frozen ? "frozen   " : "unchanged", path);
    } else {
        buffer_printf(&text, "REFUSED   %s\n%s", path, buffer_span(&why, 0).at);
    }
    if (status == STATUS_NEGATIVE) {
        verdict_write_faults(&text, verdict);
        judgement_write_cause(&text, &judgement);
    }
    judgement_write_stale_map(&text, &judgement);
    print_report(&text);
    if (status == STATUS_BAD_INPUT) {
        fprintf(stderr, "%s\n", error.text);
    }
    if (judgement.cause != CAUSE_NONE && judgement.cause != CAUSE_FILE) {
        failures_add(&run->changes, &judgement);
    }
    run->counts[blessing]++;
    buffer_free(&why);
    judgement_free(&judgement);
    return status;
}

static Status bless_all(Run *run, const FileList *files) {
    Status worst = STATUS_OK;
    for (int32_t i = 0; i < files->count; i++) {
        const Status status = bless_file(run, files->paths[i]);
        worst = status > worst ? status : worst;
    }
    Buffer text = {0};
    failures_sort(&run->changes);
    buffer_add(&text, run->changes.count > 0 ? "\n" : "");
    failures_write_summary(&text, &run->changes);
    buffer_printf(&text, "%d blessed, %d unchanged, %d refused\n", run->counts[BLESSING_DUE],
                  run->counts[BLESSING_NEEDLESS], run->counts[BLESSING_REFUSED]);
    print_report(&text);
    return worst;
}

static Status run_command(const Args *args, Error *error) {
    Run run = {.accept_outcome = args_flag(args, "accept-outcome"),
               .renew_map = args_flag(args, "renew-map")};
    if (args->operand_count == 1 && span_is(span_of(args->operands[0]), "-")) {
        return rival_serve(stdin, stdout) ? STATUS_OK : STATUS_NEGATIVE;
    }
    FileList files;
    Status status = STATUS_BAD_INPUT;
    if (args_replay_files(args, &files, error)) {
        // Called for its other effect: a reader that leaves early must not stop the work half-way.
        Error unused;
        output_check(files.paths[0], &edited_file, &unused);
        status = bless_all(&run, &files);
    }
    failures_free(&run.changes);
    file_list_free(&files);
    return status;
}

const Command bless_command = {
    .name = "bless",
    .usage = "REPLAY|DIR...",
    .summary = "Fill in or renew the state that replays expect, after an intended change",
    .details = "It keeps every line that you wrote, and refuses a file whose 'expect' lines fail\n"
               "or whose outcome would change. "
               "A scenario to start from:\n"
               "\n"
               "  coldtrail replay 1\n"
               "  set lunge_range=0\n"
               "  map\n"
               "  | E.........P\n"
               "  0 left\n"
               "  60 none\n"
               "  expect guard 0 state=chase why=saw_player by 120\n"
               "  expect player health=3 until 30\n"
               "  end 120",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {options},
    .run = run_command,
};
