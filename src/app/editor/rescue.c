#include "app/editor/rescue.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/sketch/easel.h"
#include "os/file.h"
#include "os/output.h"

enum { MOST_COPIES = 100 }; // of one text

static FilePath copy_path(const Rescue *rescue, int32_t number) {
    FilePath path = rescue->folder;
    text_append(path.text, sizeof path.text, "unsaved-%08" PRIx32 "-%d.txt",
                (uint32_t)(rescue->origin >> 32), number);
    return path;
}

// The highest number that a copy has, or 0. Another window may be writing one too.
static int32_t last_copy(const Rescue *rescue) {
    int32_t number = rescue->folder.text[0] ? MOST_COPIES : 0;
    while (number > 0 && !file_exists(copy_path(rescue, number).text)) {
        number--;
    }
    return number;
}

Rescue rescue_begin(Sketch *sketch, const Storage *storage) {
    Rescue rescue = {.origin = span_hash(sketch_text(sketch)), .edition = sketch->edition};
    if (!storage->writable) {
        return rescue;
    }
    rescue.folder = storage_file(storage, MY_LEVELS, "");
    const char *name = sketch->path ? file_name(sketch->path) : "";
    const FilePath mine = storage_file(storage, MY_LEVELS, name);
    if (span_starts_with(span_of(name), "unsaved-") &&
        file_is_same(file_stamp(sketch->path), file_stamp(mine.text))) {
        rescue.path = mine;
        free(sketch->path);
        sketch->path = NULL;
        sketch->history.saved_at = -1;
    }
    return rescue;
}

bool rescue_waits(const Rescue *rescue) {
    return last_copy(rescue) > 0;
}

bool rescue_recover(Rescue *rescue, Sketch *sketch, Error *error) {
    const FilePath path = copy_path(rescue, last_copy(rescue));
    MapSource copy = {0};
    const bool read = map_source_read(&copy, path.text, error);
    if (read && sketch_set_text(sketch, (Span){copy.text, copy.size})) {
        sketch_end_stroke(sketch);
        rescue->path = path;
    }
    map_source_free(&copy);
    return read;
}

void rescue_set_aside(const Rescue *rescue) {
    Rescue aside = *rescue;
    aside.origin = ~rescue->origin;
    file_rename(copy_path(rescue, last_copy(rescue)).text,
                copy_path(&aside, last_copy(&aside) + 1).text);
}

void rescue_drop(Rescue *rescue) {
    if (rescue->path.text[0]) {
        remove(rescue->path.text);
        rescue->path.text[0] = 0;
    }
}

bool rescue_keep(Rescue *rescue, const Sketch *sketch, Error *error) {
    if (sketch_is_saved(sketch) && rescue->path.text[0]) {
        rescue_drop(rescue);
        rescue->origin = span_hash(sketch_text(sketch));
    }
    if (sketch_is_saved(sketch) || sketch->in_stroke || rescue->edition == sketch->edition ||
        !rescue->folder.text[0]) {
        return true;
    }
    if (!rescue->path.text[0]) {
        rescue->path = copy_path(rescue, last_copy(rescue) + 1);
    }
    const bool was_failing = rescue->failing;
    rescue->edition = sketch->edition;
    rescue->failing = !output_save(rescue->path.text, &edited_file, sketch_text(sketch), error);
    return !rescue->failing || was_failing;
}
