// The operands of the commands that take REPLAY|DIR...
#pragma once

#include "cli/command.h"
#include "replay/files.h"

// Free the list whatever the result.
bool args_replay_files(const Args *args, FileList *files, Error *error);
