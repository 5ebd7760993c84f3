#include "app/editor/rescue.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/sketch/easel.h"
#include "os/file.h"
#include "os/output.h"

enum { MOST_COPIES = 100 }; // of one text

static Span text_of(const Sketch *sketch) {
    return (Span){sketch->source.text, sketch->source.size};
}

static FilePath copy_path(const Rescue *rescue, const Storage *storage, int32_t number) {
    char name[48];
    snprintf(name, sizeof name, "unsaved-%08" PRIx32 "-%d.txt", (uint32_t)(rescue->origin >> 32),
             number);
    return storage_file(storage, MY_LEVELS, name);
}

// The highest number that a copy has, or 0. Another window may be writing one too.
static int32_t last_copy(const Rescue *rescue, const Storage *storage) {
    int32_t number = storage->writable ? MOST_COPIES : 0;
    while (number > 0 && !file_exists(copy_path(rescue, storage, number).text)) {
        number--;
    }
    return number;
}

Rescue rescue_begin(Sketch *sketch, const Storage *storage) {
    Rescue rescue = {.origin = span_hash(text_of(sketch)), .edition = sketch->edition};
    const char *name = sketch->path ? file_name(sketch->path) : "";
    if (storage->writable && span_starts_with(span_of(name), "unsaved-") &&
        file_is_same(file_stamp(sketch->path),
                     file_stamp(storage_file(storage, MY_LEVELS, name).text))) {
        rescue.path = storage_file(storage, MY_LEVELS, name);
        free(sketch->path);
        sketch->path = NULL;
        sketch->history.saved_at = -1;
    }
    return rescue;
}

bool rescue_waits(const Rescue *rescue, const Storage *storage) {
    return last_copy(rescue, storage) > 0;
}

bool rescue_recover(Rescue *rescue, Sketch *sketch, const Storage *storage, Error *error) {
    const FilePath path = copy_path(rescue, storage, last_copy(rescue, storage));
    MapSource copy = {0};
    const bool read = map_source_read(&copy, path.text, error);
    if (read && sketch_set_text(sketch, (Span){copy.text, copy.size})) {
        sketch_end_stroke(sketch);
        rescue->path = path;
    }
    map_source_free(&copy);
    return read;
}

void rescue_drop(Rescue *rescue) {
    if (rescue->path.text[0]) {
        remove(rescue->path.text);
        rescue->path.text[0] = 0;
    }
}

bool rescue_keep(Rescue *rescue, const Sketch *sketch, const Storage *storage, Error *error) {
    if (sketch_is_saved(sketch) && rescue->path.text[0]) {
        rescue_drop(rescue);
        rescue->origin = span_hash(text_of(sketch));
    }
    if (sketch_is_saved(sketch) || sketch->in_stroke || rescue->edition == sketch->edition ||
        !storage->writable) {
        return true;
    }
    if (!rescue->path.text[0]) {
        rescue->path = copy_path(rescue, storage, last_copy(rescue, storage) + 1);
    }
    const bool was_failing = rescue->failing;
    rescue->edition = sketch->edition;
    rescue->failing = !output_save(rescue->path.text, &edited_file, text_of(sketch), error);
    return !rescue->failing || was_failing;
}
