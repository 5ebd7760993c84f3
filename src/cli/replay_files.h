// The operands of the commands that take REPLAY|DIR...
#pragma once

#include "cli/command.h"
#include "os/file_list.h"

// Free the list whatever the result.
bool args_replay_files(const Args *args, FileList *files, Error *error);
