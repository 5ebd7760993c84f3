// Finding files in folders. Names that start with a dot are passed over.
#pragma once

#include "base/error.h"

// It owns its paths. All zeros is an empty list.
typedef struct FileList {
    char **paths;
    int32_t count, capacity;
} FileList;

void file_list_add(FileList *list, const char *path);

// Adds the path of everything directly in a folder, in order of name.
bool file_list_add_entries(FileList *list, const char *folder, Error *error);

// Adds a file or, in order of name, each file with this ending ("" for all) in a folder and the
// folders below it. Links are followed, and each folder is read once. A pipe or a device among
// them is an error, since reading it might never end.
bool file_list_add_tree(FileList *list, const char *path, const char *ending, Error *error);

// The same for ".replay". A folder that has none is an error.
bool file_list_add_replays(FileList *list, const char *path, Error *error);

void file_list_free(FileList *list);

// Whether it ends in ".replay".
bool is_replay_name(const char *path);
