// The .map files of Nathan Sturtevant's Moving AI benchmarks: "type octile", "height H",
// "width W" and "map", then the rows.
#include <inttypes.h>

#include "formats/map/map_reader.h"

enum { KEY_TYPE, KEY_HEIGHT, KEY_WIDTH, KEY_MAP, KEY_COUNT };
static const char *const keys[KEY_COUNT] = {"type", "height", "width", "map"};

typedef struct Header {
    int64_t values[KEY_COUNT];
    int64_t lines[KEY_COUNT]; // 0 for a key that is missing
} Header;

static bool read_header(MapReader *reader, Header *header) {
    Lines *lines = &reader->lines;
    while (!header->lines[KEY_MAP] && lines_next_filled(lines)) {
        Span value = lines->text;
        const int32_t key =
            choice_read("header line", span_take_word(&value), keys, KEY_COUNT, reader->error);
        if (key < 0 || ((key == KEY_HEIGHT || key == KEY_WIDTH) &&
                        !number_read(keys[key], span_trim(value), 0, 1, GRID_MAX_SIDE,
                                     &header->values[key], reader->error))) {
            return error_locate(reader->error, reader->source->name, lines->number);
        }
        header->lines[key] = lines->number;
    }
    for (int32_t key = 0; key < KEY_COUNT; key++) {
        if (!header->lines[key]) {
            return READER_FAIL(reader, lines->number, "the header has no '%s' line", keys[key]);
        }
    }
    return true;
}

static bool explain_letter(MapReader *reader, const Lines *lines, Span rest) {
    return reader_unknown_letter(reader, lines, rest,
                                 "a Moving AI map has . G S for floor and @ O T W for the rest");
}

static bool check_side(MapReader *reader, const Header *header, int32_t key, int32_t found) {
    return found == header->values[key] ||
           READER_FAIL(reader, header->lines[key],
                       "the header gives a %s of %" PRId64 ", but the rows below have a %s of %d",
                       keys[key], header->values[key], keys[key], found);
}

bool moving_ai_read(MapReader *reader) {
    Header header = {0};
    if (!read_header(reader, &header) ||
        !reader_measure_letters(reader, ".GS@OTW", explain_letter) ||
        !check_side(reader, &header, KEY_HEIGHT, reader->height) ||
        !check_side(reader, &header, KEY_WIDTH, reader->width)) {
        return false;
    }
    reader->level = level_create(reader->width, reader->height);
    uint8_t *terrain = reader->level->terrain;
    const bool water_only = reader->source->water_only;
    while (lines_next_filled(&reader->lines)) {
        const Span row = reader->lines.text;
        for (size_t x = 0; x < row.size; x++) {
            const char c = row.at[x];
            const bool floor = water_only ? c == 'W' : c == '.' || c == 'G' || c == 'S';
            *terrain++ = floor ? TERRAIN_FLOOR : TERRAIN_WALL;
        }
    }
    return true;
}
