#include "formats/map/map_reader.h"

#include <inttypes.h>

bool reader_add_row(MapReader *reader, Place place, int64_t width) {
    if (width > GRID_MAX_SIDE) {
        return READER_FAIL(reader, place.line, "this row is longer than the limit of %d tiles",
                           GRID_MAX_SIDE);
    }
    if (reader->height == GRID_MAX_SIDE) {
        return READER_FAIL(reader, place.line, "the map has more rows than the limit of %d",
                           GRID_MAX_SIDE);
    }
    if (reader->height > 0 && width != reader->width) {
        return READER_FAIL(reader, place.line,
                           "ragged row: it is %" PRId64 " wide, but the first row (line %" PRId64
                           ") is %d wide",
                           width, reader->reading->rows[0].line, reader->width);
    }
    reader->width = (int32_t)width;
    reader->reading->rows[reader->height++] = place;
    return true;
}

// Columns count characters, as editors do.
static int64_t column_of(const Lines *lines, const char *at) {
    int64_t column = 1;
    for (Span before = {lines->raw.at, (size_t)(at - lines->raw.at)}; before.size > 0; column++) {
        span_take_character(&before);
    }
    return column;
}

bool reader_measure_letters(MapReader *reader, const char *letters, ExplainLetter *explain) {
    bool known[UINT8_MAX + 1] = {false};
    for (; *letters; letters++) {
        known[(uint8_t)*letters] = true;
    }
    for (Lines lines = reader->lines; lines_next_filled(&lines);) {
        const Span row = lines.text;
        for (size_t x = 0; x < row.size; x++) {
            if (!known[(uint8_t)row.at[x]]) {
                return explain(reader, &lines, span_skip(row, x));
            }
        }
        const Place place = {lines.number, column_of(&lines, row.at)};
        if (!reader_add_row(reader, place, (int64_t)row.size)) {
            return false;
        }
    }
    return true;
}

bool reader_unknown_letter(MapReader *reader, const Lines *lines, Span rest, const char *advice) {
    const char *letter = rest.at;
    const int64_t column = column_of(lines, letter);
    const int32_t code = span_take_character(&rest);
    if (code < 0) {
        return READER_FAIL(reader, lines->number,
                           "the byte at column %" PRId64 " is not UTF-8 text; %s", column, advice);
    }
    if (code < ' ' || code > '~') { // it may be invisible, or look like a letter that we know
        return READER_FAIL(reader, lines->number,
                           "'%.*s' (U+%04X) at column %" PRId64 " is not a tile; %s",
                           (int)(rest.at - letter), letter, (unsigned)code, column, advice);
    }
    return READER_FAIL(reader, lines->number, "'%c' at column %" PRId64 " is not a tile; %s",
                       *letter, column, advice);
}
