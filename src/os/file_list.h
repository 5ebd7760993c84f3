// Finding replays on the disk.
#pragma once

#include "base/error.h"

// It owns its paths. All zeros is an empty list.
typedef struct FileList {
    char **paths;
    int32_t count, capacity;
} FileList;

// Adds a file, or in order of name each *.replay in a folder and the folders below it. A folder
// that has none is an error.
bool file_list_add_replays(FileList *list, const char *path, Error *error);
void file_list_free(FileList *list);

// Whether it ends in ".replay".
bool is_replay_name(const char *path);
