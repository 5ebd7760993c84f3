// The user's data folder: progress.txt, and the latest runs under runs/.
#pragma once

#include "formats/progress.h"

enum { MAX_KEPT_RUNS = 20, MAX_PATH_SIZE = 4096 };

typedef struct FilePath {
    char text[MAX_PATH_SIZE];
} FilePath;

typedef struct Storage {
    FilePath folder; // with a final separator
    bool writable;
    Progress progress;
    int32_t settings_as_saved[SETTING_COUNT]; // to tell which of them this window has changed
} Storage;

// Reads the progress. A damaged file is set aside. Whatever fails, the storage is usable.
bool storage_open(Storage *storage, Error *error);

// Writes the progress, with whatever another window has saved meanwhile.
bool storage_save(Storage *storage, Error *error);

// The path of a file in a folder of the data folder, such as "levels". It makes that folder.
FilePath storage_file(const Storage *storage, const char *folder, const char *name);

// Names the file for a new run and deletes the oldest to make room. Only if it is writable.
FilePath storage_new_run(const Storage *storage, const char *map);
