#include "cli/commands.h"
#include "cli/replay_files.h"
#include "os/process.h"
#include "report/escape.h"
#include "report/failures.h"
#include "report/junit.h"
#include "report/verdict_text.h"

static const Option options[] = {
    {"as-recorded", NULL, "Use the defaults that each file was recorded with", 0},
    {"coverage", NULL, "Also list the transitions, phases and re-plan reasons that no file reaches",
     0},
    {"junit", "FILE", "Also write the results as JUnit XML", 0},
    {"json", NULL, "Print the results as JSON", 0},
    {0},
};

typedef struct Run {
    VerifyOptions options;
    Json *json; // NULL for text
    Junit junit;
    Failures failures;
    bool any_bad;
} Run;

static void add_case(Junit *junit, const Judgement *judgement, double seconds) {
    const Verdict *verdict = &judgement->verdict;
    Buffer headline = {0}, details = {0};
    verdict_write_headline(&headline, judgement_evidence(judgement));
    judgement_write_details(&details, judgement);
    junit_add(junit, (JunitCase){.name = verdict->replay.source.name,
                                 .result = verdict->result == RESULT_PASSED     ? JUNIT_PASSED
                                           : verdict->result == RESULT_FROZEN   ? JUNIT_SKIPPED
                                           : verdict->result == RESULT_BAD_FILE ? JUNIT_ERROR
                                                                                : JUNIT_FAILED,
                                 .type = result_names[verdict->result],
                                 .message = headline.bytes,
                                 .details = details.bytes,
                                 .seconds = seconds});
    buffer_free(&headline);
    buffer_free(&details);
}

// A failure waits to be listed with others of its cause.
static void verify_file(Run *run, const char *path) {
    const double start = process_seconds();
    Judgement judgement;
    judge_file(&judgement, path, run->options);
    add_case(&run->junit, &judgement, process_seconds() - start);

    if (judgement.cause != CAUSE_NONE) {
        failures_add(&run->failures, &judgement);
    }
    if (run->json) {
        judgement_json(run->json, &judgement);
    } else if (judgement.cause == CAUSE_NONE) {
        Buffer text = {0};
        judgement_write_pass(&text, &judgement);
        print_report(&text);
    }
    if (judgement.verdict.result == RESULT_BAD_FILE) {
        fflush(stdout);
        fprintf(stderr, "%s\n", judgement.verdict.problem.text);
        run->any_bad = true;
    }
    judgement_free(&judgement);
}

static void write_coverage(Buffer *out, const Coverage *coverage) {
    Gaps gaps = coverage_gaps(coverage);
    buffer_printf(out, "Coverage: %d of %d transitions, phases and re-plan reasons reached\n",
                  gaps.total - gaps.missed, gaps.total);
    for (Lines lines = lines_of(buffer_span(&gaps.names, 0)); lines_next(&lines);) {
        buffer_printf(out, "  not reached: %.*s\n", (int)lines.raw.size, lines.raw.at);
    }
    buffer_free(&gaps.names);
}

static void coverage_json(Json *json, const Coverage *coverage) {
    Gaps gaps = coverage_gaps(coverage);
    json_object(json, "coverage");
    json_int(json, "reached", gaps.total - gaps.missed);
    json_int(json, "total", gaps.total);
    lines_json(json, "missed", &gaps.names);
    json_close(json);
}

static void print_ending(const Run *run, int32_t passed) {
    const Failures *failures = &run->failures;
    if (run->json) {
        json_close(run->json);
        failures_json(run->json, failures);
        if (run->options.coverage) {
            coverage_json(run->json, run->options.coverage);
        }
        json_int(run->json, "passed", passed);
        json_int(run->json, "failed", failures->count);
        json_close(run->json);
        return;
    }
    Buffer text = {0};
    failures_write(&text, failures);
    if (failures->count > 1) {
        buffer_add(&text, "\n");
        failures_write_summary(&text, failures);
    }
    if (run->options.coverage) {
        write_coverage(&text, run->options.coverage);
    }
    buffer_printf(&text, "%d passed, %d failed\n", passed, failures->count);
    print_report(&text);
}

static Status verify_all(Run *run, const FileList *files) {
    if (run->json) {
        json_object(run->json, NULL);
        json_array(run->json, "replays");
    }
    for (int32_t i = 0; i < files->count; i++) {
        verify_file(run, files->paths[i]);
    }
    failures_sort(&run->failures);
    print_ending(run, files->count - run->failures.count);
    return run->any_bad ? STATUS_BAD_INPUT : run->failures.count > 0 ? STATUS_NEGATIVE : STATUS_OK;
}

static Status run_command(const Args *args, Error *error) {
    const char *report = args_text(args, "junit");
    if (report && is_replay_name(report)) {
        error_at(error, report, 0, "--junit takes the name of the report to write, not a replay");
        return STATUS_BAD_INPUT;
    }
    Json json = {.out = stdout};
    Coverage coverage = {0};
    Run run = {.options.tuned = args_tuned(args),
               .options.coverage = args_flag(args, "coverage") ? &coverage : NULL,
               .json = args_flag(args, "json") ? &json : NULL,
               .junit.suite = "replays"};
    FileList files = {0};
    Status status = STATUS_BAD_INPUT;
    if ((!report || output_check(report, &junit_report, error)) &&
        args_replay_files(args, &files, error)) {
        status = verify_all(&run, &files);
        status = !report || junit_write(&run.junit, report, error) ? status : STATUS_BAD_INPUT;
    }
    junit_free(&run.junit);
    failures_free(&run.failures);
    file_list_free(&files);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .usage = "REPLAY|DIR...",
    .summary = "Play replays again by today's rules, and say what has changed",
    .details =
        "A folder stands for every *.replay in and below it. Failures are listed by cause, and\n"
        "those that a changed default does not explain come first. The exit status is 1 if a\n"
        "replay differs, fails an 'expect' line or is cut short, and 2 if one cannot be read.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {options},
    .run = run_command,
};
