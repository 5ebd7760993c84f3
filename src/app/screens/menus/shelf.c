#include "app/screens/menus/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "app/sketch/easel.h"
#include "base/memory.h"
#include "os/file.h"

static Shelf shelf_of(FileList names) {
    return (Shelf){names, must_alloc(names.count, sizeof(ShelfLevel *))};
}

Shelf shelf_of_campaign(int32_t first, int32_t count) {
    FileList names = {0};
    for (int32_t i = first; i < first + count; i++) {
        file_list_add(&names, builtin_level_name(i));
    }
    return shelf_of(names);
}

static int latest_first(const void *a, const void *b) {
    const char *one = *(char *const *)a, *other = *(char *const *)b;
    const int64_t later = file_stamp(other).modified - file_stamp(one).modified;
    return later ? (later > 0) - (later < 0) : strcmp(one, other);
}

Shelf shelf_of_own_levels(const Storage *storage) {
    FileList names = {0};
    Error ignored; // without the folder there are no levels
    file_list_add_tree(&names, storage_file(storage, MY_LEVELS, "").text, ".txt", &ignored);
    if (names.count > 0) {
        qsort(names.paths, (size_t)names.count, sizeof *names.paths, latest_first);
    }
    return shelf_of(names);
}

void shelf_free(Shelf *shelf) {
    for (int32_t i = 0; i < shelf->names.count; i++) {
        level_destroy(shelf->levels[i] ? shelf->levels[i]->level : NULL);
        free(shelf->levels[i]);
    }
    free(shelf->levels);
    file_list_free(&shelf->names);
    *shelf = (Shelf){0};
}

static ShelfLevel *read_level(const char *name) {
    const Tuning defaults = tuning_defaults();
    ShelfLevel *entry = must_alloc(1, sizeof *entry);
    MapSource source = {0};
    entry->name = name;
    if (map_source_read(&source, name, &entry->error)) {
        entry->level = map_parse(&source, &defaults, &entry->error);
    }
    entry->id = level_id(&source);
    map_source_free(&source);
    const bool named = entry->level && entry->level->name[0];
    span_copy_printable(named ? span_of(entry->level->name) : file_stem(name), entry->title,
                        sizeof entry->title);
    return entry;
}

const ShelfLevel *shelf_level(Shelf *shelf, int32_t index) {
    if (!shelf->levels[index]) {
        shelf->levels[index] = read_level(shelf->names.paths[index]);
    }
    return shelf->levels[index];
}
