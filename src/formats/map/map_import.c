// Turns a map of any format into the plain text that a source keeps.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid/cost_grid.h"
#include "formats/map/map_reader.h"
#include "formats/map/share/share.h"
#include "os/file.h"

// The text of what a reader made. It stays empty for a format that is kept as it is.
static void write_plain(MapReader *reader, Buffer *out) {
    const Level *level = reader->level;
    if (level && level->costs) {
        const CostGrid grid = {level->width, level->height, level->costs, reader->reading->start,
                               reader->reading->goal};
        cost_grid_write(&grid, true, out);
        return;
    }
    if (level && !reader->draft.letters) {
        reader->draft = draft_of_level(level, NULL);
    }
    if (reader->draft.letters) {
        draft_write(&reader->draft, out);
    }
}

static bool read_any(MapReader *reader) {
    if (!map_detect(reader)) {
        return true; // parsing says why it is no map, and a window may yet open it as a replay
    }
    reader->import->format = reader->reading->format;
    return reader->import->format != FORMAT_NUMBER_GRID || number_grid_read(reader);
}

static bool convert(MapSource *source, char *bytes, size_t size, Error *error) {
    MapReader reader = {
        .source = source,
        .import = source,
        .bytes = {bytes, size},
        .lines = lines_of((Span){bytes, size}),
        .tuning = tuning_defaults(),
        .reading = must_alloc(1, sizeof(MapReading)),
        .error = error,
    };
    const bool ok = read_any(&reader);
    Buffer plain = {0};
    if (ok) {
        write_plain(&reader, &plain);
        source->converted =
            plain.bytes && (plain.size != size || memcmp(plain.bytes, bytes, size) != 0);
        source->text = plain.bytes ? plain.bytes : bytes;
        source->size = plain.bytes ? plain.size : size;
    } else if (source->choice_count > 0) {
        source->bytes = bytes;
        source->byte_count = size;
    }
    if (bytes != source->text && bytes != source->bytes) {
        free(bytes);
    }
    level_destroy(reader.level);
    draft_free(&reader.draft);
    free(reader.reading);
    return ok;
}

// A level with no name line is called after its file, which a code has none of.
static void name_level(MapSource *source, const char *name) {
    const Tuning defaults = tuning_defaults();
    MapReading *reading = must_alloc(1, sizeof *reading);
    Error unused; // whoever parses the source meets it again
    Level *level = name[0] ? map_inspect(source, &defaults, reading, &unused) : NULL;
    if (level && reading->format == FORMAT_LEVEL) {
        Draft draft;
        draft_parse(&draft, (Span){source->text, source->size});
        if (!draft_get(&draft, "name").at) {
            draft_set(&draft, "name", name);
        }
        Buffer text = {0};
        draft_write(&draft, &text);
        free(source->text);
        source->text = text.bytes;
        source->size = text.size;
        draft_free(&draft);
    }
    level_destroy(level);
    free(reading);
}

static bool import_code(MapSource *source, char *code, size_t size, Error *error) {
    Share share;
    bool ok =
        share_decode((Span){code, size}, &share, error) || error_locate(error, source->name, 0);
    free(code);
    if (ok) {
        ok = convert(source, share.text, strlen(share.text), error);
        share.text = NULL;
    }
    if (ok) {
        name_level(source, share.name);
        source->format = FORMAT_SHARE_CODE;
        source->converted = true;
        source->run = share.run;
        source->run_seed = share.seed;
        share.run = (Inputs){0};
    }
    share_free(&share);
    return ok;
}

bool map_import(MapSource *source, char *bytes, size_t size, Error *error) {
    return (share_find((Span){bytes, size}) ? import_code : convert)(source, bytes, size, error);
}
