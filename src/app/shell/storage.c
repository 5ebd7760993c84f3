#include "app/shell/storage.h"

#include <SDL.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"

enum { MAX_KEPT_BYTES = 200 * MEGABYTE, MAX_PART = 48 };

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

static FilePath path_in(const Storage *storage, const char *folder, const char *name) {
    FilePath path;
    SDL_snprintf(path.text, sizeof path.text, "%s%s%s", storage->folder.text, folder, name);
    return path;
}

// Moves the file to a name that is free, and adds to the error what became of it.
static bool set_aside(const Storage *storage, const FilePath *path, Error *error) {
    const Error cause = *error;
    char name[MAX_PART];
    int32_t number = 1;
    do {
        SDL_snprintf(name, sizeof name, "progress.damaged-%d.txt", number++);
    } while (access(path_in(storage, "", name).text, F_OK) == 0);
    const bool moved = rename(path->text, path_in(storage, "", name).text) == 0;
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
    if (access(path.text, F_OK) != 0) {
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
    char *folder = SDL_GetPrefPath("", "coldtrail");
    *storage =
        (Storage){.writable = folder && access(folder, W_OK) == 0, .progress = progress_defaults()};
    bool loaded = true;
    if (folder) {
        bool replaceable;
        SDL_strlcpy(storage->folder.text, folder, sizeof storage->folder.text);
        SDL_free(folder);
        loaded = load(storage, &storage->progress, &replaceable, error);
    }
    return storage->writable
               ? loaded
               : error_set(error,
                           "the data folder cannot be written, so progress will not be kept");
}

bool storage_save(Storage *storage, Error *error) {
    if (!storage->writable) {
        return true; // storage_open() has said so
    }
    Progress saved;
    bool replaceable;
    const bool loaded = load(storage, &saved, &replaceable, error);
    for (int32_t i = 0; i < saved.record_count; i++) {
        progress_add(&storage->progress, &saved.records[i]);
    }
    return replaceable &&
           progress_write(&storage->progress, path_in(storage, "", "progress.txt").text, error) &&
           loaded;
}

// Only files named as storage_new_run() names them are ours to delete. Returns 0 for any other.
static long run_number(const char *name) {
    char *end = NULL;
    const long number = strncmp(name, "run-", 4) == 0 ? strtol(name + 4, &end, 10) : 0;
    const bool ours = number > 0 && number < INT32_MAX && *end == '-' &&
                      strcmp(end + strspn(end, name_letters), ".replay") == 0;
    return ours ? number : 0;
}

static int is_run(const struct dirent *entry) {
    return run_number(entry->d_name) > 0;
}

static int newest_first(const struct dirent **a, const struct dirent **b) {
    return (int)(run_number((*b)->d_name) - run_number((*a)->d_name));
}

// Returns the number of the newest run, or 0.
static long prune_runs(const Storage *storage) {
    struct dirent **runs = NULL;
    const int count = scandir(path_in(storage, "runs", "").text, &runs, is_run, newest_first);
    const long newest = count > 0 ? run_number(runs[0]->d_name) : 0;
    int64_t bytes = 0; // of the newer runs
    for (int i = 0; i < count; i++) {
        const FilePath path = path_in(storage, "runs/", runs[i]->d_name);
        struct stat status;
        if (i + 1 >= MAX_KEPT_RUNS || bytes > MAX_KEPT_BYTES) {
            remove(path.text);
        } else if (stat(path.text, &status) == 0) {
            bytes += status.st_size;
        }
        free(runs[i]);
    }
    free(runs);
    return newest;
}

FilePath storage_new_run(const Storage *storage, const char *map) {
    char stem[MAX_PART];
    SDL_strlcpy(stem, file_name(map), sizeof stem);
    stem[strcspn(stem, ".")] = '\0';
    for (char *at = SDL_strlwr(stem); *at; at++) {
        *at = (char)(strchr(name_letters, *at) ? *at : '-');
    }
    mkdir(path_in(storage, "runs", "").text, 0700);
    char name[2 * MAX_PART];
    SDL_snprintf(name, sizeof name, "run-%04ld-%s.replay", prune_runs(storage) + 1, stem);
    return path_in(storage, "runs/", name);
}
