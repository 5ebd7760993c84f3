#include "cli/replay_files.h"

#include "os/process.h"
#include "report/escape.h"

const Option overlay_options[] = {
    {"as-recorded", NULL, "If it differs, lay over it today's rules with its recorded defaults", 0},
    {"recorded-only", NULL, "Run no rules, and lay nothing over it", 0},
    {0},
};

Overlay args_overlay(const Args *args) {
    return args_flag(args, "recorded-only") ? OVERLAY_NONE
           : args_flag(args, "as-recorded") ? OVERLAY_AS_RECORDED
                                            : OVERLAY_TODAY;
}

Tuned args_tuned(const Args *args) {
    return args_flag(args, "as-recorded") ? TUNED_AS_RECORDED : TUNED_TODAY;
}

bool args_replay_files(const Args *args, FileList *files, Error *error) {
    *files = (FileList){0};
    for (int32_t i = 0; i < args->operand_count; i++) {
        if (!file_list_add_replays(files, args->operands[i], error)) {
            return false;
        }
    }
    return true;
}

void judge_file(Judgement *judgement, const char *path, VerifyOptions options) {
    Error words;
    error_at(&words, path, 0, "stopped while playing this replay");
    process_last_words(words.text);
    options.time_limit = true;
    judge(judgement, (Source){.name = path}, options);
    process_last_words(NULL);
}

void print_report(Buffer *text) {
    escape_write(stdout, buffer_span(text, 0).at, ESCAPE_TERMINAL);
    fflush(stdout);
    buffer_free(text);
}
