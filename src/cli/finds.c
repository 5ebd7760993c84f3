#include "cli/finds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/replay_files.h"
#include "os/file.h"
#include "os/output.h"
#include "os/process.h"
#include "replay/format/values.h"
#include "report/escape.h"
#include "report/verdict_text.h"

enum { MAX_FIND_SIZE = 1024 * MEGABYTE, SHOWN_LINES = 40, LOG_SECONDS = 5 };

const Option find_options[] = {
    {"output", "FILE", "The replay to write", 'o'},
    {"against", "PROGRAM", "Another build of Cold Trail, which is taken to be right", 0},
    {"as-recorded", NULL, "Play with that build's defaults, so that only the rules can differ", 0},
    {"keep-map", NULL, "Cut only ticks and inputs, and leave the map, guards and tuning alone", 0},
    {0},
};

static const char stamp[] = "# Shrunk by coldtrail, which replaces it only while unedited: ";

// The first line's checksum covers all the rest, so a find that someone has worked on is safe.
static bool is_untouched(const char *path, Span head) {
    size_t size = 0;
    Error unused;
    char *text =
        span_starts_with(head, stamp) ? file_read(path, MAX_FIND_SIZE, &size, &unused) : NULL;
    char *rest = NULL;
    const uint64_t checksum = text ? strtoull(text + strlen(stamp), &rest, 16) : 0;
    const bool same = text && checksum == (uint32_t)span_hash(span_trim_start(span_of(rest)));
    free(text);
    return same;
}

static const OutputKind find_kind = {.name = "an unedited find of hunt or shrink",
                                     .recognises = is_untouched};

bool find_prepare(const Args *args, Trials *trials, Error *error) {
    const char *output = args_text(args, "output");
    trials->tuned = args_tuned(args);
    if (!output) {
        return error_set(error, "say where the replay is to go, as in -o find.replay");
    }
    return output_check(output, &find_kind, error) &&
           trials_start(trials, own_program, args_text(args, "against"), error);
}

static double next_showing; // 0 before the first call
static bool line_is_open;

void progress_show(const Progress *progress) {
    const bool live = process_errors_reach_terminal();
    const double now = process_seconds();
    if (now < next_showing) {
        return;
    }
    const bool first = next_showing == 0;
    next_showing = now + (live ? 0.2 : first ? 1 : LOG_SECONDS);
    if (first) {
        return;
    }
    char line[80];
    if (progress->smallest) {
        snprintf(line, sizeof line, "shrinking: %d ticks, %d inputs", progress->smallest->end,
                 progress->smallest->inputs.count);
    } else {
        snprintf(line, sizeof line, "hunting: %d games, %" PRId64 " ticks, %d behaviours",
                 progress->games, progress->ticks, progress->behaviours);
    }
    fprintf(stderr, live ? "\r%-70s" : "%s\n", line);
    line_is_open = live;
}

void progress_end(void) {
    if (line_is_open) {
        fprintf(stderr, "\r%70s\r", "");
    }
    line_is_open = false;
}

// The lines that a person would have typed, if they are few enough to read here.
static void write_typed_lines(Buffer *out, Span replay) {
    Buffer typed = {0};
    int32_t count = 0;
    for (Lines lines = lines_of(replay); lines_next(&lines);) {
        Span rest = lines.text;
        const int32_t keyword = span_find(span_take_word(&rest), keyword_names, KEYWORD_COUNT);
        if (keyword != KEYWORD_DEFAULTS && keyword != KEYWORD_FIELDS &&
            !span_starts_with(lines.text, "@") && count++ < SHOWN_LINES) {
            buffer_printf(&typed, "    %.*s\n", (int)lines.raw.size, lines.raw.at);
        }
    }
    if (count <= SHOWN_LINES) {
        buffer_printf(out, "\n%s\n", typed.bytes);
    }
    buffer_free(&typed);
}

static const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

bool find_save(const Args *args, Span replay, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s%08x\n", stamp, (uint32_t)span_hash(span_trim_start(replay)));
    buffer_add_span(&text, replay);
    const bool saved =
        output_save(args_text(args, "output"), &find_kind, buffer_span(&text, 0), error);
    buffer_free(&text);
    return saved;
}

void find_print_failure(const Args *args, Span replay) {
    Buffer text = {0};
    Verdict verdict;
    verify_with(&verdict, (Source){args_text(args, "output"), replay},
                (VerifyOptions){.tuned = args_tuned(args), .stop_early = true});
    verdict_write_details(&text, &verdict);
    print_report(&text);
    verdict_free(&verdict);
}

static void print_size(const Scenario *scenario, Span replay) {
    const Level *sketch = scenario->sketch;
    const int32_t inputs = scenario->inputs.count;
    Buffer text = {0};
    buffer_printf(&text, "Shrunk to %d tick%s", scenario->end, plural(scenario->end));
    if (sketch) {
        const int32_t guards = sketch->guard_count + scenario->placed;
        buffer_printf(&text, ", %d guard%s, %d input%s and %dx%d tiles:\n", guards, plural(guards),
                      inputs, plural(inputs), sketch->width, sketch->height);
    } else {
        buffer_printf(&text, " and %d input%s:\n", inputs, plural(inputs));
    }
    write_typed_lines(&text, replay);
    print_report(&text);
}

const char *culprit_name(const Trials *trials) {
    return trials->wanted.culprit == &trials->rival ? "the other" : "this";
}

static void print_breakdown(const Args *args, const Trials *trials) {
    Buffer text = {0};
    const Failing *wanted = &trials->wanted;
    const bool hangs = wanted->breakdown == ANSWER_HUNG;
    buffer_printf(&text, "  %s build %s%s\n  to see it: ", culprit_name(trials),
                  hangs ? "hangs" : "crashes: ", hangs ? "" : wanted->words.text);
    write_shell_word(&text, trials->wanted.culprit->program);
    buffer_add(&text, " verify ");
    write_shell_word(&text, args_text(args, "output"));
    buffer_add(&text, "\n");
    print_report(&text);
}

bool find_shrink(const Args *args, Scenario *scenario, Trials *trials, Progress *progress,
                 Error *error) {
    // Saved at full length first, for someone who will not wait.
    if (file_stamp(args_text(args, "output")).kind != FILE_SPECIAL &&
        !find_save(args, buffer_span(&trials->text, 0), error)) {
        return false;
    }
    process_last_words("Shrinking was stopped, so the file holds the find at full length.");
    shrink(scenario, trials, args_flag(args, "keep-map"), progress);
    progress_end();
    const Span replay = buffer_span(&trials->text, 0);
    const bool saved = find_save(args, replay, error);
    process_last_words(NULL);
    print_size(scenario, replay);
    if (trials->wanted.culprit) {
        print_breakdown(args, trials);
    } else {
        find_print_failure(args, replay);
    }
    if (trials->broken) {
        fprintf(stderr, "Shrinking stopped early: %s\n", trials->error.text);
    } else if (trials->aside.text[0] && !trials->wanted.culprit) {
        fprintf(stderr, "A build also broke down on the way: %s\n", trials->aside.text);
    }
    return saved;
}
