#include "app/shell/storage.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/file_list.h"
#include "os/folder.h"
#include "os/output.h"

enum { MAX_KEPT_BYTES = 200 * MEGABYTE, MAX_PART = 48 };

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

static FilePath path_in(const Storage *storage, const char *folder, const char *name) {
    FilePath path;
    SDL_snprintf(path.text, sizeof path.text, "%s%s%s%s", storage->folder.text, folder,
                 folder[0] ? "/" : "", name);
    return path;
}

FilePath storage_file(const Storage *storage, const char *folder, const char *name) {
    Error ignored; // writing the file meets it again
    if (storage->writable) {
        folder_make(path_in(storage, folder, "").text, &ignored);
    }
    return path_in(storage, folder, name);
}

// Moves the file to a name that is free, and adds to the error what became of it.
static bool set_aside(const Storage *storage, const FilePath *path, Error *error) {
    const Error cause = *error;
    char name[MAX_PART];
    int32_t number = 1;
    do {
        SDL_snprintf(name, sizeof name, "progress.damaged-%d.txt", number++);
    } while (file_exists(path_in(storage, "", name).text));
    const bool moved = file_rename(path->text, path_in(storage, "", name).text);
    if (moved) {
        error_set(error, "%s; it is set aside as %s", cause.text, name);
    }
    return moved;
}

// Afterwards the file is good or gone, or else `replaceable` is false.
static bool load(const Storage *storage, Progress *progress, bool *replaceable, Error *error) {
    const FilePath path = path_in(storage, "", "progress.txt");
    *progress = progress_defaults();
    *replaceable = true;
    if (!file_exists(path.text)) {
        return true;
    }
    size_t size = 0;
    char *text = file_read(path.text, MEGABYTE, &size, error);
    const bool good = text && progress_parse(path.text, (Span){text, size}, progress, error);
    free(text);
    if (!good) {
        *replaceable = progress->version <= PROGRESS_VERSION && set_aside(storage, &path, error);
        *progress = progress_defaults();
    }
    return good;
}

bool storage_open(Storage *storage, Error *error) {
    char *folder = folder_for_data();
    *storage = (Storage){.writable = folder && folder_make(folder, error),
                         .progress = progress_defaults()};
    bool loaded = true;
    if (folder) {
        bool replaceable;
        SDL_strlcpy(storage->folder.text, folder, sizeof storage->folder.text);
        free(folder);
        loaded = load(storage, &storage->progress, &replaceable, error);
    }
    memcpy(storage->settings_as_saved, storage->progress.settings, sizeof(int32_t[SETTING_COUNT]));
    return storage->writable
               ? loaded
               : error_set(error,
                           "the data folder cannot be written, so progress will not be kept");
}

bool storage_save(Storage *storage, Error *error) {
    if (!storage->writable) {
        return true; // storage_open() has said so
    }
    const FilePath path = path_in(storage, "", "progress.txt");
    Progress saved;
    bool replaceable;
    const bool loaded = load(storage, &saved, &replaceable, error);
    if (!file_exists(path.text)) {
        saved = storage->progress;
    }
    progress_merge(&storage->progress, storage->settings_as_saved, &saved);
    Buffer text = progress_text(&saved);
    const bool written =
        replaceable && output_save(path.text, &edited_file, buffer_span(&text, 0), error);
    buffer_free(&text);
    if (written) {
        memcpy(storage->settings_as_saved, storage->progress.settings,
               sizeof(int32_t[SETTING_COUNT]));
    }
    return written && loaded;
}

// Only files named as storage_new_run() names them are ours to delete. Returns 0 for any other.
static long run_number(const char *path) {
    const char *name = file_name(path);
    char *end = NULL;
    const long number = strncmp(name, "run-", 4) == 0 ? strtol(name + 4, &end, 10) : 0;
    const bool ours = number > 0 && number < INT32_MAX && *end == '-' &&
                      strcmp(end + strspn(end, name_letters), ".replay") == 0;
    return ours ? number : 0;
}

static int newest_first(const void *a, const void *b) {
    return (int)(run_number(*(char *const *)b) - run_number(*(char *const *)a));
}

// Returns the number of the newest run, or 0.
static long prune_runs(const Storage *storage) {
    FileList runs = {0};
    Error ignored; // there is no folder before the first run
    file_list_add_entries(&runs, path_in(storage, "runs", "").text, &ignored);
    if (runs.count == 0) {
        return 0;
    }
    qsort(runs.paths, (size_t)runs.count, sizeof(char *), newest_first);
    const long newest = run_number(runs.paths[0]);
    int64_t bytes = 0; // of the newer runs
    for (int32_t i = 0; i < runs.count && run_number(runs.paths[i]) > 0; i++) {
        if (i + 1 >= MAX_KEPT_RUNS || bytes > MAX_KEPT_BYTES) {
            remove(runs.paths[i]);
        } else {
            bytes += file_stamp(runs.paths[i]).size;
        }
    }
    file_list_free(&runs);
    return newest;
}

FilePath storage_new_run(const Storage *storage, const char *map) {
    char stem[MAX_PART];
    SDL_strlcpy(stem, file_name(map), sizeof stem);
    stem[strcspn(stem, ".")] = '\0';
    for (char *at = SDL_strlwr(stem); *at; at++) {
        *at = (char)(strchr(name_letters, *at) ? *at : '-');
    }
    char name[2 * MAX_PART];
    SDL_snprintf(name, sizeof name, "run-%04ld-%s.replay", prune_runs(storage) + 1, stem);
    return storage_file(storage, "runs", name);
}
