#include "cli/finds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/replay_files.h"
#include "os/file.h"
#include "os/output.h"
#include "os/process.h"
#include "replay/format/values.h"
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

static Tuned tuned_by(const Args *args) {
    return args_flag(args, "as-recorded") ? TUNED_AS_RECORDED : TUNED_TODAY;
}

bool trials_start(Trials *trials, const Args *args, Error *error) {
    const char *output = args_text(args, "output"), *program = args_text(args, "against");
    *trials = (Trials){.tuned = tuned_by(args)};
    if (!output) {
        return error_set(error, "say where the replay is to go, as in -o find.replay");
    }
    return output_check(output, &find_kind, error) &&
           (!program || (trials->rival = rival_start(program, error)));
}

void trials_end(Trials *trials) {
    rival_end(trials->rival);
    buffer_free(&trials->text);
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

static bool write_find(const Args *args, Span replay, Error *error) {
    Buffer text = {0};
    buffer_printf(&text, "%s%08x\n", stamp, (uint32_t)span_hash(span_trim_start(replay)));
    buffer_add_span(&text, replay);
    const bool saved =
        output_save(args_text(args, "output"), &find_kind, buffer_span(&text, 0), error);
    buffer_free(&text);
    return saved;
}

bool find_save(const Args *args, Span replay, Error *error) {
    const char *path = args_text(args, "output");
    const bool saved = write_find(args, replay, error);
    Buffer text = {0};
    Verdict verdict;
    verify_with(&verdict, (Source){path, replay}, (VerifyOptions){.tuned = tuned_by(args)});
    if (verdict.now) {
        const Level *level = verdict.level;
        const int64_t inputs = verdict.replay.input_count;
        buffer_printf(
            &text, "Shrunk to %d tick%s, %d guard%s, %" PRId64 " input%s and %dx%d tiles:\n",
            verdict.now->tick, plural(verdict.now->tick), level->guard_count,
            plural(level->guard_count), inputs, plural(inputs), level->width, level->height);
        write_typed_lines(&text, replay);
        verdict_write_details(&text, &verdict);
    }
    print_report(&text);
    verdict_free(&verdict);
    return saved;
}

void find_rescue(const Args *args, const Scenario *game) {
    if (!game->sketch && !game->given) {
        return;
    }
    Scenario bare = *game;
    bare.expect = (Expect){0};
    Buffer text = {0};
    Error error;
    scenario_write(&text, &bare);
    if (write_find(args, buffer_span(&text, 0), &error)) {
        fprintf(stderr, "%s holds the game that was being played: verify it to see why.\n",
                args_text(args, "output"));
    }
    buffer_free(&text);
}

// Says in an `expect` line what the other build does where the two part, so that the file tells
// its reader the point, and cannot be blessed with the fault in it.
static void add_expectation(Scenario *scenario, Trials *trials) {
    Verdict verdict;
    Slot slot = {0};
    verify_with(&verdict, (Source){"the find", buffer_span(&trials->text, 0)},
                (VerifyOptions){.tuned = trials->tuned, .stop_early = true});
    if (verdict_next_difference(&verdict, &slot)) {
        Condition condition = {.field = slot.field, .value = slot_get(verdict.recorded, slot)};
        Scenario told = scenario_copy(scenario);
        told.expect = (Expect){.entity = slot.entity,
                               .among = AMONG_ONE,
                               .conditions = &condition,
                               .condition_count = 1,
                               .demand = DEMAND_ALWAYS,
                               .from = scenario->end,
                               .to = scenario->end,
                               .names_to = true};
        trials->has_symptom = false;
        trial_fails(trials, &told);
        scenario_free(&told);
    }
    verdict_free(&verdict);
}

bool find_shrink(const Args *args, Scenario *scenario, Trials *trials, Progress *progress,
                 Error *error) {
    // Faulty rules may well crash or hang on some cut, and the find must not go with them.
    if (file_stamp(args_text(args, "output")).kind != FILE_SPECIAL &&
        !write_find(args, buffer_span(&trials->text, 0), error)) {
        return false;
    }
    process_last_words("Shrinking was stopped, so the file holds the find at full length.");
    shrink(scenario, trials, args_flag(args, "keep-map"), progress);
    progress_end();
    trial_fails(trials, scenario); // so that the text ends where it fails
    if (scenario->expect.condition_count == 0) {
        add_expectation(scenario, trials);
    }
    if (trials->broken) {
        fprintf(stderr, "shrinking stopped early: %s\n", trials->error.text);
    }
    return find_save(args, buffer_span(&trials->text, 0), error);
}
