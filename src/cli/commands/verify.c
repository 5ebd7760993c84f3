#include "cli/commands.h"
#include "cli/replay_files.h"
#include "report/escape.h"
#include "report/junit.h"
#include "report/verdict_text.h"

static const Option options[] = {
    {"junit", "FILE", "Also write the results as JUnit XML", 0},
    {"json", NULL, "Print the results as JSON", 0},
    {0},
};

static void add_case(Junit *junit, const Verdict *verdict) {
    Buffer headline = {0}, details = {0};
    verdict_write_headline(&headline, verdict);
    verdict_write_details(&details, verdict);
    junit_add(junit, (JunitCase){.name = verdict->replay.source.name,
                                 .result = verdict->result == RESULT_PASSED     ? JUNIT_PASSED
                                           : verdict->result == RESULT_FROZEN   ? JUNIT_SKIPPED
                                           : verdict->result == RESULT_BAD_FILE ? JUNIT_ERROR
                                                                                : JUNIT_FAILED,
                                 .type = result_names[verdict->result],
                                 .message = headline.bytes,
                                 .details = details.bytes});
    buffer_free(&headline);
    buffer_free(&details);
}

static void print_case(const JunitCase *test) {
    Buffer text = {0};
    if (test->result == JUNIT_FAILED || test->result == JUNIT_ERROR) {
        buffer_printf(&text, ": FAIL\n%s", test->details);
    } else {
        buffer_printf(&text, ": ok (%s)\n", test->message);
    }
    escape_write(stdout, text.bytes, ESCAPE_TERMINAL);
    buffer_free(&text);
}

// Returns the worst status of any file.
static Status verify_all(const FileList *files, bool as_json, Junit *junit) {
    Json json = {.out = stdout};
    if (as_json) {
        json_object(&json, NULL);
        json_array(&json, "replays");
    }
    int32_t passed = 0;
    bool any_bad = false;
    for (int32_t i = 0; i < files->count; i++) {
        if (!as_json) {
            escape_write(stdout, files->paths[i], ESCAPE_TERMINAL);
            fflush(stdout); // if this replay crashes the game, the log ends in its name
        }
        Verdict verdict;
        verify(&verdict, (Source){.name = files->paths[i]});
        add_case(junit, &verdict);
        if (as_json) {
            verdict_json(&json, &verdict);
        } else {
            print_case(&junit->cases[i]);
        }
        if (verdict.result == RESULT_BAD_FILE) {
            fflush(stdout);
            fprintf(stderr, "%s\n", verdict.problem.text);
            any_bad = true;
        }
        passed += verdict_passed(&verdict);
        verdict_free(&verdict);
    }
    if (as_json) {
        json_close(&json);
        json_int(&json, "passed", passed);
        json_int(&json, "failed", files->count - passed);
        json_close(&json);
    } else {
        printf("%d passed, %d failed\n", passed, files->count - passed);
    }
    return any_bad ? STATUS_BAD_INPUT : passed < files->count ? STATUS_NEGATIVE : STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    const char *report = args_text(args, "junit");
    FileList files;
    Junit junit = {.suite = "replays"};
    Status status = STATUS_BAD_INPUT;
    if (report && is_replay_name(report)) {
        error_at(error, report, 0, "--junit takes the name of the report to write, not a replay");
        return status;
    }
    if (args_replay_files(args, &files, error)) {
        status = verify_all(&files, args_flag(args, "json"), &junit);
        status = !report || junit_write(&junit, report, error) ? status : STATUS_BAD_INPUT;
    }
    junit_free(&junit);
    file_list_free(&files);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .usage = "REPLAY|DIR...",
    .summary = "Play replays again by today's rules, and say what has changed",
    .details =
        "A folder stands for every *.replay in and below it. The exit status is 1 if a replay\n"
        "differs, fails an 'expect' line or is cut short, and 2 if one cannot be read.",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {options},
    .run = run,
};
