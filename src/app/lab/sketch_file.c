// Saving a sketch. No file is replaced unless it still holds what the sketch read or wrote there.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/lab/sketch.h"
#include "base/buffer.h"
#include "formats/map/level_text.h"
#include "os/file.h"

static bool takes_mark(const Sketch *sketch, Tile tile) {
    const Level *level = sketch->level;
    const bool free_letter =
        !sketch->text ||
        strchr(PAINTABLE_LETTERS, sketch->text[sketch->rows[tile.y] + (size_t)tile.x]);
    return !level->costs && free_letter && level_terrain(level, tile) == TERRAIN_FLOOR;
}

bool sketch_keeps_ends(const Sketch *sketch) {
    const Level *level = sketch->level;
    const bool on_player = level->has_player && tile_equal(sketch->start, level->player);
    const bool on_exit = level_terrain(level, sketch->goal) == TERRAIN_EXIT;
    return (on_player || takes_mark(sketch, sketch->start)) &&
           (on_exit || takes_mark(sketch, sketch->goal));
}

static void write_row(const Sketch *sketch, int32_t y, char *letters) {
    const Level *level = sketch->level;
    for (int32_t x = 0; x < level->width; x++) {
        if (!sketch->fixed[y * level->width + x] || strchr("SG", letters[x])) {
            letters[x] = TERRAIN_LETTERS[level_terrain(level, (Tile){x, y})];
        }
    }
    if (sketch->goal.y == y && takes_mark(sketch, sketch->goal)) {
        letters[sketch->goal.x] = 'G';
    }
    if (sketch->start.y == y && takes_mark(sketch, sketch->start)) {
        letters[sketch->start.x] = 'S';
    }
}

static void write_level(const Sketch *sketch, Buffer *out) {
    const Level *level = sketch->level;
    buffer_add(out, sketch->text ? sketch->text : "");
    for (int32_t y = 0; y < level->height; y++) {
        const size_t row = sketch->text ? sketch->rows[y] : out->size;
        if (!sketch->text) {
            buffer_printf(out, "%*s\n", level->width, "");
        }
        write_row(sketch, y, out->bytes + row);
    }
}

static void write_costs(const Sketch *sketch, Buffer *out) {
    const int32_t width = sketch->level->width;
    for (int32_t i = 0; i < width * sketch->level->height; i++) {
        buffer_printf(out, "%d%c", sketch->costs[i] == COST_WALL ? -1 : sketch->costs[i],
                      (i + 1) % width ? ',' : '\n');
    }
}

static bool write_file(Sketch *sketch, const char *path, Error *error) {
    Buffer text = {0};
    (sketch->level->costs ? write_costs : write_level)(sketch, &text);
    if (!file_replace(path, buffer_span(&text, 0), error)) {
        buffer_free(&text);
        return false;
    }
    char *own_path = span_copy(span_of(path));
    free(sketch->path);
    free(sketch->on_disk);
    sketch->path = own_path;
    sketch->on_disk = text.bytes;
    sketch->saved_at = sketch->applied;
    sketch_end_stroke(sketch);
    return true;
}

bool sketch_can_replace(const Sketch *sketch) {
    if (!sketch->path) {
        return false;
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
    return write_file(sketch, sketch->path, error);
}

FileName sketch_new_name(const Sketch *sketch, const char *folder) {
    const char *stem = folder[0] ? file_name(sketch->stem) : sketch->stem;
    const char *ending = sketch->level->costs ? "csv" : "txt";
    FileName name;
    struct stat status;
    snprintf(name.text, sizeof name.text, "%s%s.%s", folder, stem, ending);
    for (int32_t number = 2; lstat(name.text, &status) == 0; number++) {
        snprintf(name.text, sizeof name.text, "%s%s-%d.%s", folder, stem, number, ending);
    }
    return name;
}

bool sketch_save_as(Sketch *sketch, const char *path, Error *error) {
    FILE *claim = fopen(path, "wx"); // which fails if the file exists
    if (!claim) {
        return error_at(error, path, 0, "cannot write it: %s", strerror(errno));
    }
    fclose(claim);
    if (!write_file(sketch, path, error)) {
        remove(path);
        return false;
    }
    return true;
}
