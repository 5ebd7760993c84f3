// What the readers of the map formats share. Other code uses formats/map/map.h.
#pragma once

#include "formats/map/draft.h"

typedef struct MapReader {
    const MapSource *source;
    MapSource *import; // takes findings and questions; NULL when parsing text that was kept
    Span bytes;        // followed by a NUL
    Lines lines;
    Tuning tuning;
    int64_t replan_line; // the last header line that set the re-plan timer, or 0
    MapReading *reading;
    Level *level; // once its size is known
    Draft draft;  // instead, from a reader that writes the level's text itself
    int32_t width, height;
    Error *error;
} MapReader;

// Tells a level, a number grid and a Moving AI map apart. Fails for text that is plainly no map.
bool map_detect(MapReader *reader);

// Each makes and fills in reader->level, from reader->lines on.
bool level_text_read(MapReader *reader);
bool number_grid_read(MapReader *reader);
bool moving_ai_read(MapReader *reader);

// These take reader->bytes, and make reader->level or reader->draft.
bool tiled_read(MapReader *reader);
bool ldtk_read(MapReader *reader);
bool picture_read(MapReader *reader);

// Follows an attempt to read a level or a number grid, and makes reader->draft if the text is a
// maze instead. Otherwise the result, and any error, are that attempt's.
bool maze_read(MapReader *reader, bool is_level);

#define PNG_MAGIC "\x89PNG"

// Fills in all but the name and options of a source, and takes over the bytes.
bool map_import(MapSource *source, char *bytes, size_t size, Error *error);
void map_source_add_part(MapSource *source, const char *path);

// Adds a clause to what `check` says of how the map was read.
void reader_note(MapReader *reader, const char *format, ...) PRINTF_LIKE(2);

// Names the option for another reading, which a command shows if this one seems wrong.
void reader_doubt(MapReader *reader, const char *advice);

// Offers a way to read the map: the option `name`, with a value unless that is NULL, is right if
// the meaning is true.
void reader_offer(MapReader *reader, const char *name, const char *value, const char *meaning, ...)
    PRINTF_LIKE(4);

// Fails with a question, and the options that were offered as its answers.
bool reader_ask(MapReader *reader, int64_t line, const char *question, ...) PRINTF_LIKE(3);

// Reads the header lines that `lines` starts with, once the grid has been read.
bool level_header_read(MapReader *reader, Lines lines);

// How many of the text's bytes are one of these.
size_t count_bytes(Span text, const char *bytes);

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
