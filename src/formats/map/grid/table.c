#include "formats/map/grid/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BLANKS " \t\r\n\v\f\xc2\xa0"
#define BRACKETS "[({])}"

// Such as #DIV/0! or #N/A, which must not pass for a comment and take its row with it.
static bool is_spreadsheet_error(const char *at) {
    const size_t size = strspn(at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return size > 2 && (strncmp(at, "#N/A", size + 1) == 0 || strspn(at + 1 + size, "!?") > 0);
}

// The size of the comment that starts here, or 0. A Markdown fence counts as one.
static size_t comment_size(const char *at, bool *blocks_end) {
    if (at[0] == '/' && at[1] == '*' && *blocks_end) {
        const char *end = strstr(at + 2, "*/");
        *blocks_end = end != NULL;
        return end ? (size_t)(end + 2 - at) : 0;
    }
    const bool to_line_end = *at == '/' ? at[1] == '/' : !is_spreadsheet_error(at);
    return to_line_end ? strcspn(at, "\r\n") : 0;
}

static void blank_comments(char *at) {
    char quote = 0;
    bool blocks_end = true;
    for (; *(at += strcspn(at, "#/`\"'\r\n")); at++) {
        if (*at == '\r' || *at == '\n' || *at == quote) {
            quote = 0;
        } else if (!quote && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else if (!quote) {
            for (size_t i = comment_size(at, &blocks_end); i-- > 0;) {
                at[i] = (char)(at[i] == '\r' || at[i] == '\n' ? at[i] : ' ');
            }
        }
    }
}

static Span trim_end(Span text, const char *bytes) {
    while (text.size > 0 && span_only((Span){text.at + text.size - 1, 1}, bytes)) {
        text.size--;
    }
    return text;
}

static bool add_row(Table *table, MapReader *reader, Span text, int64_t line) {
    if (table->row_count == GRID_MAX_SIDE + 3) { // with a title, an empty row and labels
        return READER_FAIL(reader, line, "the map has more rows than the limit of %d",
                           GRID_MAX_SIDE);
    }
    table->rows =
        must_grow(table->rows, &table->row_capacity, table->row_count + 1, sizeof *table->rows);
    table->rows[table->row_count++] = (Row){span_trim_start(trim_end(text, BLANKS ",;\"'")), line};
    return true;
}

// A line of nothing but separators is kept as an empty row, unless no row follows it.
static bool read_lines(Table *table, MapReader *reader, Lines lines) {
    int64_t empty_line = 0;
    while (lines_next_filled(&lines)) {
        const Span text = trim_end(lines.text, BLANKS BRACKETS ",;\"'");
        if (text.size == 0) {
            const bool separated = !span_only(lines.text, BLANKS BRACKETS "\"'");
            empty_line = separated && table->row_count > 0 ? lines.number : empty_line;
            continue;
        }
        if ((empty_line && !add_row(table, reader, span_of(""), empty_line)) ||
            !add_row(table, reader, span_skip(text, strspn(text.at, BRACKETS " ")), lines.number)) {
            return false;
        }
        empty_line = 0;
    }
    return table->row_count > 0 || READER_FAIL(reader, lines.number, "the file has no numbers");
}

// Just inside the next list whose first item is a list of cells, or NULL.
static const char *find_list(const char *at) {
    for (const char *outer = NULL; (at = strpbrk(at, "[({")) != NULL;) {
        const char *next = at + 1 + strspn(at + 1, BLANKS);
        if (outer && !strchr(BRACKETS ",;", *next)) {
            return outer + 1;
        }
        outer = *next && strchr("[({", *next) ? at : NULL;
        at = next;
    }
    return NULL;
}

// The number of the line that holds `at`, which never moves back.
static int64_t line_of(Lines *lines, const char *at) {
    while (lines->rest.at <= at && lines_next(lines)) {
    }
    return lines->number;
}

static bool read_lists(Table *table, MapReader *reader, Lines lines, const char *at) {
    table->in_list = true;
    for (; *(at += strspn(at, BLANKS ",;")) && strchr("[({", *at); at++) {
        const int64_t line = line_of(&lines, at);
        const Span row = {at + 1, strcspn(at + 1, BRACKETS)};
        at = row.at + row.size;
        if (!*at || strchr("[({", *at)) {
            return READER_FAIL(reader, line, "this row's bracket is not closed");
        }
        if (!add_row(table, reader, row, line)) {
            return false;
        }
    }
    if (!*at) {
        return READER_FAIL(reader, line_of(&lines, at),
                           "the file ends before the grid's closing bracket");
    }
    if (!strchr("])}", *at)) {
        return READER_FAIL(reader, line_of(&lines, at), "'%.*s' is outside the brackets of any row",
                           SPAN_QUOTE(((Span){at, strcspn(at, " \t\r\n,")})));
    }
    if (strspn(at + 1 + strspn(at + 1, " \t"), "*+") > 0) {
        return READER_FAIL(reader, line_of(&lines, at),
                           "the grid is computed; write its rows out in full");
    }
    const char *second = find_list(at);
    return !second ||
           READER_FAIL(reader, line_of(&lines, second),
                       "a second list of lists starts here; keep only the grid in the file");
}

bool table_read(Table *table, MapReader *reader) {
    *table = (Table){0};
    Lines lines = reader->lines;
    if (strpbrk(lines.rest.at, "#/`")) {
        lines.rest.at = table->text = span_copy(lines.rest);
        blank_comments(table->text);
    }
    const char *list = find_list(lines.rest.at);
    return list ? read_lists(table, reader, lines, list) : read_lines(table, reader, lines);
}

void table_free(Table *table) {
    free(table->text);
    free(table->rows);
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

// Passes over spaces, but not over a tab that separates cells.
static const char *skip_blanks(const char *at, const char *end, char separator) {
    while (at < end && (*at <= ' ' || *at > '~') && strchr(BLANKS, *at) &&
           (*at != '\t' || separator != '\t')) {
        at++;
    }
    return at;
}

Span table_take_cell(const Table *table, Span *rest) {
    const char separator = table->separator;
    const bool spaced = separator == ' ' || separator == '\t';
    const char *start = rest->at, *end = start + rest->size, *at = start;
    bool plain = true;
    for (bool quoted = false; at < end && separator; at++) {
        if (spaced ? skip_blanks(at, end, ' ') > at : *at == separator && !quoted) {
            break;
        }
        plain &= *at >= '-' && *at <= '9';
        quoted = separator == ',' && is_quote(*at) ? at == start : quoted;
    }
    Span cell = {start, separator ? (size_t)(at - start) : 1};
    at = skip_blanks(start + cell.size, end, separator);
    at = skip_blanks(at + (at < end && separator && *at == separator), end, separator);
    *rest = (Span){at, (size_t)(end - at)};
    while (!plain && cell.size > 0 && is_quote(cell.at[0])) {
        cell = span_trim_start(span_skip(cell, 1));
    }
    return plain ? cell : trim_end(cell, BLANKS "\"'");
}

// Anything but plain digits. A double holds every whole number of this size exactly.
static bool decimal_value(Span cell, int64_t *value) {
    char text[64];
    if (cell.size >= sizeof text || !span_only(cell, "0123456789+-.,eE")) {
        return false;
    }
    for (size_t i = 0; i < cell.size; i++) {
        text[i] = (char)(cell.at[i] == ',' ? '.' : cell.at[i]);
    }
    text[cell.size] = '\0';
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end || number < -1e15 || number > 1e15) {
        return false;
    }
    *value = (int64_t)number;
    return (double)*value == number;
}

bool cell_value(Span cell, int64_t *value) {
    const bool negative = cell.size > 1 && cell.at[0] == '-';
    int64_t sum = 0;
    size_t i = negative;
    for (; i < cell.size && i < 15 && cell.at[i] >= '0' && cell.at[i] <= '9'; i++) {
        sum = sum * 10 + (cell.at[i] - '0');
    }
    *value = negative ? -sum : sum;
    return (i > 0 && i == cell.size) || decimal_value(cell, value);
}
