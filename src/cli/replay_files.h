// What the commands that take replays share.
#pragma once

#include "cli/command.h"
#include "os/file_list.h"
#include "replay/check/judgement.h"
#include "replay/check/parting.h"

// For `watch` and `shot`: which game is laid over a replay that differs.
extern const Option overlay_options[];
Overlay args_overlay(const Args *args);

// Whose defaults --as-recorded asks for.
Tuned args_tuned(const Args *args);

// Free the list whatever the result.
bool args_replay_files(const Args *args, FileList *files, Error *error);

// As judge(). If the game crashes, hangs or is stopped, the process ends and names the file.
void judge_file(Judgement *judgement, const char *path, VerifyOptions options);

// Prints text that may quote a replay, and frees it.
void print_report(Buffer *text);
