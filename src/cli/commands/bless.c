#include "replay/check/bless.h"
#include "cli/commands.h"
#include "cli/replay_files.h"
#include "replay/format/values.h"
#include "report/escape.h"
#include "report/verdict_text.h"

static void write_change(Buffer *out, const Verdict *verdict) {
    buffer_printf(out, "blessed   %s\n  ", verdict->replay.source.name);
    if (verdict->replay.last_state == NO_TICK) {
        buffer_add(out, "filled in its state");
    } else if (verdict->result == RESULT_PASSED) {
        buffer_add(out, "the same game, with its map and today's fields");
    } else {
        verdict_write_headline(out, verdict);
    }
    buffer_add(out, "\n");
    verdict_write_defaults(out, verdict);
}

static Status bless_file(const char *path, Blessing *blessing) {
    Verdict verdict;
    verify(&verdict, (Source){.name = path});
    *blessing = blessing_for(&verdict);

    Status status = STATUS_OK;
    Error error = verdict.problem;
    if (*blessing == BLESSING_REFUSED) {
        status = verdict.ran ? STATUS_NEGATIVE : STATUS_BAD_INPUT;
    } else if (*blessing == BLESSING_DUE && !bless(&verdict.replay, &error)) {
        *blessing = BLESSING_REFUSED;
        status = STATUS_BAD_INPUT;
    }

    Buffer text = {0};
    if (*blessing == BLESSING_DUE) {
        write_change(&text, &verdict);
    } else if (*blessing == BLESSING_NEEDLESS) {
        buffer_printf(&text, "%s %s\n", verdict.replay.frozen ? "frozen   " : "unchanged", path);
    } else {
        buffer_printf(&text, "REFUSED   %s\n", path);
    }
    if (status == STATUS_NEGATIVE) {
        verdict_write_details(&text, &verdict);
    }
    escape_write(stdout, text.bytes, ESCAPE_TERMINAL);
    fflush(stdout);
    if (status == STATUS_BAD_INPUT) {
        fprintf(stderr, "%s\n", error.text);
    }
    buffer_free(&text);
    verdict_free(&verdict);
    return status;
}

static Status run(const Args *args, Error *error) {
    FileList files;
    Status worst = STATUS_BAD_INPUT;
    if (args_replay_files(args, &files, error)) {
        int32_t counts[BLESSING_REFUSED + 1] = {0};
        worst = STATUS_OK;
        for (int32_t i = 0; i < files.count; i++) {
            Blessing blessing;
            const Status status = bless_file(files.paths[i], &blessing);
            worst = status > worst ? status : worst;
            counts[blessing]++;
        }
        printf("%d blessed, %d unchanged, %d refused\n", counts[BLESSING_DUE],
               counts[BLESSING_NEEDLESS], counts[BLESSING_REFUSED]);
    }
    file_list_free(&files);
    return worst;
}

const Command bless_command = {
    .name = "bless",
    .usage = "REPLAY|DIR...",
    .summary = "Fill in or renew the state that replays expect, after an intended change",
    .details = "It keeps every line that you wrote, and refuses a file whose 'expect' lines fail.\n"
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
    .run = run,
};
