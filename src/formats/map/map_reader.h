// What the readers of the three map formats share. Other code uses formats/map/map.h.
#pragma once

#include "formats/map/map.h"

typedef struct MapReader {
    const MapSource *source;
    Lines lines;
    Tuning tuning;
    int64_t replan_line; // the last header line that set the re-plan timer, or 0
    MapReading *reading;
    Level *level; // once its size is known
    int32_t width, height;
    Error *error;
} MapReader;

// Decides the format from the content. Fails for text that is plainly something else.
bool map_detect(MapReader *reader);

// Each makes and fills in reader->level, from reader->lines on.
bool level_text_read(MapReader *reader);
bool number_grid_read(MapReader *reader);
bool moving_ai_read(MapReader *reader);

// Whether a line is a level's "key: value", and its parts if so.
bool level_header_split(Span line, Span *key, Span *value);

// Reads the header lines that `lines` starts with, once the grid has been read.
bool level_header_read(MapReader *reader, Lines lines);

// Reports a fault on a line. Returns false.
#define READER_FAIL(reader, line, ...) \
    error_at((reader)->error, (reader)->source->name, line, __VA_ARGS__)

// Counts a row of `width` tiles. Fails if it is ragged or past the limits.
bool reader_add_row(MapReader *reader, Place place, int64_t width);

// Measures the rest of the lines as rows of these letters, without moving past them. At any other
// character it calls `explain` with the lines there and the rest of that row, and fails.
typedef bool ExplainLetter(MapReader *reader, const Lines *lines, Span rest);
bool reader_measure_letters(MapReader *reader, const char *letters, ExplainLetter *explain);

// The usual explanation: names the character and its column, then gives the advice.
bool reader_unknown_letter(MapReader *reader, const Lines *lines, Span rest, const char *advice);
