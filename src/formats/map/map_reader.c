#include "formats/map/map_reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void format_into(char *text, size_t size, const char *format, va_list arguments) {
    const size_t used = strlen(text);
    vsnprintf(text + used, size - used, format, arguments);
    text_make_printable(text);
}

void reader_note(MapReader *reader, const char *format, ...) {
    if (reader->import) {
        char *how = reader->import->how;
        text_append(how, HOW_SIZE, "%s", how[0] ? "; " : "");
        va_list arguments;
        va_start(arguments, format);
        format_into(how, HOW_SIZE, format, arguments);
        va_end(arguments);
    }
}

void reader_doubt(MapReader *reader, const char *advice) {
    if (reader->import) {
        snprintf(reader->import->doubt, sizeof reader->import->doubt, "%s", advice);
    }
}

// In single quotes if a shell would otherwise change it.
static void append_for_shell(char *text, size_t size, const char *value) {
    const bool plain = value[0] && span_only(span_of(value), "abcdefghijklmnopqrstuvwxyz"
                                                             "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                                             "0123456789-_,.:/");
    text_append(text, size, "%s", plain ? "" : "'");
    for (; *value; value++) {
        text_append(text, size, *value == '\'' ? "'\\%c'" : "%c", *value);
    }
    text_append(text, size, "%s", plain ? "" : "'");
}

void reader_offer(MapReader *reader, const char *name, const char *value, const char *meaning,
                  ...) {
    MapSource *import = reader->import;
    if (!import || import->choice_count == MAX_CHOICES) {
        return;
    }
    if (!import->choices) {
        import->choices = must_alloc(MAX_CHOICES, sizeof *import->choices);
    }
    MapChoice *choice = &import->choices[import->choice_count++];
    choice->name = name;
    text_append(choice->option, sizeof choice->option, "--%s%s", name, value ? " " : "");
    if (value) {
        text_append(choice->value, sizeof choice->value, "%s", value);
        append_for_shell(choice->option, sizeof choice->option, value);
        text_make_printable(choice->option);
    }
    va_list arguments;
    va_start(arguments, meaning);
    format_into(choice->meaning, sizeof choice->meaning, meaning, arguments);
    va_end(arguments);
}

bool reader_ask(MapReader *reader, int64_t line, const char *question, ...) {
    char text[sizeof reader->error->text] = "";
    va_list arguments;
    va_start(arguments, question);
    format_into(text, sizeof text, question, arguments);
    va_end(arguments);
    MapSource *import = reader->import;
    if (import) {
        free(import->question);
        import->question = span_copy(span_of(text));
    }
    for (int32_t i = 0; import && i < import->choice_count; i++) {
        text_append(text, sizeof text, "%s %s if %s", i == 0 ? ". Give" : "; or",
                    import->choices[i].option, import->choices[i].meaning);
    }
    return READER_FAIL(reader, line, "%s", text);
}

size_t count_bytes(Span text, const char *bytes) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += span_only((Span){text.at + i, 1}, bytes);
    }
    return count;
}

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
