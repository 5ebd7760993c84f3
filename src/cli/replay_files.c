#include "cli/replay_files.h"

bool args_replay_files(const Args *args, FileList *files, Error *error) {
    *files = (FileList){0};
    for (int32_t i = 0; i < args->operand_count; i++) {
        if (!file_list_add_replays(files, args->operands[i], error)) {
            return false;
        }
    }
    return true;
}
