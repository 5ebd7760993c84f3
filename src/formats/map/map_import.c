// Turns a map of any format into the plain text that a source keeps.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid/cost_grid.h"
#include "formats/map/map_reader.h"
#include "formats/map/pattern.h"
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

#if !COLDTRAIL_EDITORS
#define tiled_read NULL
#define ldtk_read NULL
#endif
#if !COLDTRAIL_PICTURES
#define picture_read NULL
#endif

// Formats that show themselves by how they start and by a word that they hold.
static const struct {
    const char *start, *word;
    MapFormat format;
    bool (*read)(MapReader *reader); // NULL in a build that lacks the libraries
} foreign[] = {
    {PNG_MAGIC, "", FORMAT_PICTURE, picture_read},
    {"{", "\"layerInstances\"", FORMAT_LDTK, ldtk_read},
    {"{", "\"tilesets\"", FORMAT_TILED, tiled_read},
    {"{", "\"tilelayer\"", FORMAT_TILED, tiled_read},
    {"<", "<map", FORMAT_TILED, tiled_read},
};

// Text that is no valid level may be a maze. If it is not, parsing gives the level's own error.
static bool read_letters(MapReader *reader) {
    const MapSource *source = reader->source;
    MapReader trial = *reader;
    const bool is_level = level_text_read(&trial);
    level_destroy(trial.level);
    return maze_read(reader, is_level) ||
           (!source->legend && !source->question && source->format == FORMAT_LEVEL);
}

// Read as a comment, a wall would take its row with it. It is one if it stands among nothing but 0,
// or at both ends of most lines.
static bool has_hash_walls(Lines lines) {
    if (!strchr(lines.rest.at, '#')) {
        return false;
    }
    const bool among_zeros = span_only(lines.rest, "#0ABEFGS ,;\t\r\n");
    int64_t walled = 0, others = 0;
    while (lines_next_filled(&lines)) {
        const Span line = lines.text;
        ++*(line.size > 1 && line.at[0] == '#' && line.at[line.size - 1] == '#' ? &walled
                                                                                : &others);
    }
    return among_zeros || (walled >= PATTERN_SIDE && walled > others);
}

static bool read_numbers(MapReader *reader) {
    MapSource *source = reader->import;
    READER_FAIL(reader, 0, "--legend is for a maze with one character for each tile");
    if ((source->legend || has_hash_walls(reader->lines)) && maze_read(reader, false)) {
        return true;
    }
    if (source->legend || source->question || source->format == FORMAT_MAZE) {
        return false;
    }
    if (number_grid_read(reader) || source->question) {
        return !source->question;
    }
    source->how[0] = '\0';
    return maze_read(reader, false); // such as 0 and 1 with S and G among them
}

static bool read_any(MapReader *reader) {
    MapSource *source = reader->import;
    Lines lines = reader->lines;
    lines_next_filled(&lines);
    for (int32_t i = 0; i < COUNT_OF(foreign); i++) {
        if (span_starts_with(lines.text, foreign[i].start) &&
            strstr(lines.text.at, foreign[i].word)) {
            source->format = foreign[i].format;
            const char *needs = source->format == FORMAT_PICTURE
                                    ? "pictures, which need libpng"
                                    : "Tiled or LDtk maps, which need expat, cJSON and zlib";
            return foreign[i].read ? foreign[i].read(reader)
                                   : READER_FAIL(reader, 0, "this build does not read %s", needs);
        }
    }
    if (!map_detect(reader)) {
        return true; // parsing says why it is no map, and a window may yet open it as a replay
    }
    source->format = reader->reading->format;
    if (source->format != FORMAT_NUMBER_GRID) {
        return source->format == FORMAT_MOVING_AI || read_letters(reader);
    }
    return read_numbers(reader);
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
