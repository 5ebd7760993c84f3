#include "os/file_list.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/file.h"

#ifdef _WIN32
#define lstat stat
#endif

static const char extension[] = ".replay";

static void add(FileList *list, const char *path) {
    list->paths = must_grow(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = span_copy(span_of(path));
}

bool is_replay_name(const char *path) {
    const Span name = span_of(path);
    const size_t size = strlen(extension);
    return name.size > size && span_is(span_skip(name, name.size - size), extension);
}

// Hidden entries are passed over, and links to folders are not followed: they can form a loop.
static bool add_entries(FileList *replays, FileList *folders, const char *folder, Error *error) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return error_at(error, folder, 0, "cannot open it: %s", strerror(errno));
    }
    Buffer path = {0};
    for (const struct dirent *entry; errno = 0, (entry = readdir(entries));) {
        struct stat status;
        path.size = 0;
        buffer_printf(&path, "%s%s%s", folder, *file_name(folder) ? "/" : "", entry->d_name);
        if (entry->d_name[0] == '.') {
            continue;
        }
        if (lstat(path.bytes, &status) == 0 && S_ISDIR(status.st_mode)) {
            add(folders, path.bytes);
        } else if (is_replay_name(entry->d_name)) {
            add(replays, path.bytes);
        }
    }
    // A listing that failed part-way must not pass for a folder with fewer replays.
    const bool whole =
        errno == 0 || error_at(error, folder, 0, "cannot list it: %s", strerror(errno));
    buffer_free(&path);
    closedir(entries);
    return whole;
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool file_list_add_replays(FileList *list, const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
        add(list, path);
        return true;
    }
    const int32_t before = list->count;
    FileList folders = {0};
    add(&folders, path);
    bool ok = true;
    for (int32_t i = 0; ok && i < folders.count; i++) {
        ok = add_entries(list, &folders, folders.paths[i], error);
    }
    file_list_free(&folders);
    if (list->count == before) {
        return ok &&
               error_at(error, path, 0, "there are no replays (*%s) in this folder", extension);
    }
    qsort(list->paths + before, (size_t)(list->count - before), sizeof(char *), by_name);
    return ok;
}

void file_list_free(FileList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}
