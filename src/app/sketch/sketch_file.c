#include "app/sketch/sketch_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/map/grid/cost_grid.h"
#include "os/file.h"
#include "os/output.h"

static bool takes_mark(const Sketch *sketch, Tile tile) {
    return strchr(".SG", sketch_letter(sketch, tile));
}

bool sketch_keeps_ends(const Sketch *sketch) {
    const bool start =
        sketch_letter(sketch, sketch->start) == 'P' || takes_mark(sketch, sketch->start);
    const bool goal =
        sketch_letter(sketch, sketch->goal) == 'X' || takes_mark(sketch, sketch->goal);
    return sketch->use == FOR_PLAY || sketch->level->costs || (start && goal);
}

static void move_mark(const Sketch *sketch, Draft *draft, char mark, Tile tile) {
    for (int32_t i = 0; i < draft->width * draft->height; i++) {
        draft->letters[i] = (char)(draft->letters[i] == mark ? '.' : draft->letters[i]);
    }
    if (takes_mark(sketch, tile)) {
        *draft_at(draft, tile) = mark;
    }
}

static Buffer file_text(const Sketch *sketch) {
    const Level *level = sketch->level;
    Buffer text = {0};
    if (level->costs) {
        const CostGrid grid = {
            level->width, level->height, level->costs, {true, sketch->start}, {true, sketch->goal}};
        cost_grid_write(&grid, true, &text);
        return text;
    }
    if (sketch->use == FOR_PLAY) {
        buffer_add(&text, sketch->source.text);
        return text;
    }
    Draft marked;
    draft_parse(&marked, sketch_text(sketch));
    move_mark(sketch, &marked, 'G', sketch->goal);
    move_mark(sketch, &marked, 'S', sketch->start);
    draft_write(&marked, &text);
    draft_free(&marked);
    return text;
}

static bool write_file(Sketch *sketch, const char *path, const OutputKind *kind, Error *error) {
    sketch_end_stroke(sketch);
    Buffer text = file_text(sketch);
    if (!output_save(path, kind, buffer_span(&text, 0), error)) {
        buffer_free(&text);
        return false;
    }
    char *own_path = span_copy(span_of(path));
    free(sketch->path);
    free(sketch->on_disk);
    sketch->path = own_path;
    sketch->on_disk = text.bytes;
    sketch->history.saved_at = sketch->history.applied;
    return true;
}

bool sketch_can_replace(const Sketch *sketch) {
    if (!sketch->path || !sketch->on_disk) {
        return sketch->path && !file_exists(sketch->path);
    }
    Error unused;
    size_t size = 0;
    char *text = file_read(sketch->path, strlen(sketch->on_disk), &size, &unused);
    const bool same = text && strcmp(text, sketch->on_disk) == 0;
    free(text);
    return same;
}

bool sketch_replace(Sketch *sketch, Error *error) {
    if (!sketch_can_replace(sketch)) {
        return error_at(error, sketch->path, 0,
                        "another program has changed it; it was left as is");
    }
    return write_file(sketch, sketch->path, &edited_file, error);
}

// "The Long Way!" gives "the-long-way", which any file system takes.
static void add_plain_name(FilePath *stem, const char *name) {
    bool any = false;
    bool gap = false;
    for (; *name; name++) {
        const bool plain = isalnum((uint8_t)*name);
        if (plain) {
            text_append(stem->text, sizeof stem->text, "%s%c", any && gap ? "-" : "",
                        tolower((uint8_t)*name));
        }
        any |= plain;
        gap = !plain;
    }
    text_append(stem->text, sizeof stem->text, "%s", any ? "" : "level");
}

FilePath sketch_new_name(const Sketch *sketch, const char *folder) {
    const char *own = sketch->path ? sketch->path : sketch->source.name;
    const Span own_stem = file_stem(own);
    const char *from = file_stamp(own).kind == FILE_REGULAR ? own : own_stem.at;
    FilePath stem = {0};
    if (folder) {
        text_append(stem.text, sizeof stem.text, "%s", folder);
        add_plain_name(&stem, sketch->level->name);
    } else {
        text_append(stem.text, sizeof stem.text, "%.*s", (int)(own_stem.at + own_stem.size - from),
                    from);
    }
    const char *ending = sketch->level->costs ? "csv" : "txt";
    FilePath name;
    snprintf(name.text, sizeof name.text, "%.4000s.%s", stem.text, ending);
    for (int32_t number = 2; file_stamp(name.text).kind != FILE_MISSING && number < 10000;
         number++) {
        snprintf(name.text, sizeof name.text, "%.4000s-%d.%s", stem.text, number, ending);
    }
    return name;
}

bool sketch_save_as(Sketch *sketch, const char *path, Error *error) {
    return write_file(sketch, path, &new_file, error);
}
