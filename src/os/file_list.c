#include "os/file_list.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/file.h"

static const char replay_ending[] = ".replay";

void file_list_add(FileList *list, const char *path) {
    list->paths = must_grow(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = span_copy(span_of(path));
}

static bool ends_in(const char *path, const char *ending) {
    const Span name = span_of(path);
    const size_t size = strlen(ending);
    return name.size > size && span_is(span_skip(name, name.size - size), ending);
}

bool is_replay_name(const char *path) {
    return ends_in(path, replay_ending);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(FileList *list, int32_t first) {
    if (list->count > first) {
        qsort(list->paths + first, (size_t)(list->count - first), sizeof(char *), by_name);
    }
}

bool file_list_add_entries(FileList *list, const char *folder, Error *error) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return error_at(error, folder, 0, "cannot open it: %s", strerror(errno));
    }
    const int32_t before = list->count;
    Buffer path = {0};
    for (const struct dirent *entry; errno = 0, (entry = readdir(entries));) {
        if (entry->d_name[0] != '.') {
            path.size = 0;
            buffer_printf(&path, "%s%s%s", folder, *file_name(folder) ? "/" : "", entry->d_name);
            file_list_add(list, path.bytes);
        }
    }
    // A listing that failed part-way must not pass for a folder with fewer files.
    const bool whole =
        errno == 0 || error_at(error, folder, 0, "cannot list it: %s", strerror(errno));
    buffer_free(&path);
    closedir(entries);
    sort_from(list, before);
    return whole;
}

// The folders read so far, as a hash table that is at most half full.
typedef struct Visited {
    FileStamp *slots;
    size_t count, capacity;
} Visited;

static FileStamp *slot_for(const Visited *visited, FileStamp folder) {
    size_t at = (size_t)((folder.node * 0x9E3779B97F4A7C15) >> 32) % visited->capacity;
    while (visited->slots[at].kind != FILE_MISSING && !file_is_same(visited->slots[at], folder)) {
        at = (at + 1) % visited->capacity;
    }
    return &visited->slots[at];
}

static bool first_visit(Visited *visited, FileStamp folder) {
    if (2 * visited->count >= visited->capacity) {
        const Visited old = *visited;
        visited->capacity = 4 * old.count + 16;
        visited->slots = must_alloc((int64_t)visited->capacity, sizeof folder);
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.slots[i].kind != FILE_MISSING) {
                *slot_for(visited, old.slots[i]) = old.slots[i];
            }
        }
        free(old.slots);
    }
    FileStamp *slot = slot_for(visited, folder);
    const bool first = slot->kind == FILE_MISSING;
    *slot = folder;
    visited->count += first;
    return first;
}

bool file_list_add_tree(FileList *list, const char *path, const char *ending, Error *error) {
    if (file_stamp(path).kind != FILE_FOLDER) {
        file_list_add(list, path);
        return true;
    }
    const int32_t before = list->count;
    Visited visited = {0};
    FileList found = {0};
    file_list_add(&found, path);
    bool ok = true;
    for (int32_t i = 0; ok && i < found.count; i++) {
        const char *entry = found.paths[i];
        const FileStamp stamp = file_stamp(entry);
        if (stamp.kind == FILE_FOLDER) {
            ok = !first_visit(&visited, stamp) || file_list_add_entries(&found, entry, error);
        } else if (ends_in(entry, ending)) {
            file_list_add(list, entry);
            ok = stamp.kind != FILE_SPECIAL || stamp.node == 0 ||
                 error_at(error, entry, 0, "this is a pipe or a device, not a file");
        }
    }
    file_list_free(&found);
    free(visited.slots);
    sort_from(list, before);
    return ok;
}

bool file_list_add_replays(FileList *list, const char *path, Error *error) {
    const int32_t before = list->count;
    return file_list_add_tree(list, path, replay_ending, error) &&
           (list->count > before ||
            error_at(error, path, 0, "there are no replays (*%s) in this folder", replay_ending));
}

void file_list_free(FileList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}
