#include "formats/map/grid/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BLANKS " \t\r\n"
#define BRACKETS "[({])}"
#define QUOTED_COMMA "\x1f" // stands for a comma that is part of its cell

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

// Turns comments, quotes and no-break spaces into spaces, so that no later step meets them. Kept
// text follows release 1.0.0: either quote ends the other, // works inside them, and /* is text.
static void blank_out(char *at, bool kept) {
    char quote = 0;
    bool blocks_end = !kept, joins = false, in_cell = false;
    for (; *at; at++) {
        size_t blank = at[0] == '\xc2' && at[1] == '\xa0' ? 2 : 0;
        if (*at == '\r' || *at == '\n') {
            quote = 0;
        } else if ((*at == '"' || *at == '\'') && (!quote || *at == quote || kept)) {
            quote = (char)(quote ? 0 : *at);
            joins = kept || !strchr("[({", at[1]); // a whole list may be in quotes
            blank = 1;
        } else if (*at == ',' && quote && joins && in_cell) {
            *at = QUOTED_COMMA[0];
        } else if (quote ? kept && *at == '/' : *at == '#' || *at == '/' || *at == '`') {
            blank = comment_size(at, &blocks_end);
        }
        while (blank-- > 0) {
            at[blank] = (char)(at[blank] == '\r' || at[blank] == '\n' ? at[blank] : ' ');
        }
        in_cell = quote && !strchr(BLANKS BRACKETS ",;", *at);
    }
}

// The number of the line that holds `at`, which never moves back.
static int64_t line_of(Lines *lines, const char *at) {
    while (lines->rest.at <= at && lines_next(lines)) {
    }
    return lines->number;
}

// A form feed or a vertical tab is a space at the edge of a line, and a letter inside it.
static void replace_feeds(char *text) {
    Lines lines = lines_of(span_of(text));
    for (char *at = text; (at = strpbrk(at, "\v\f")) != NULL;) {
        line_of(&lines, at);
        *at = at > lines.text.at && at < lines.text.at + lines.text.size ? '~' : ' ';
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
    table->rows[table->row_count++] = (Row){span_trim_start(trim_end(text, BLANKS ",;")), line};
    return true;
}

// A spreadsheet saves the empty columns that lie left of a grid.
static void drop_empty_columns(Table *table) {
    size_t empty = SIZE_MAX;
    for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
        const size_t own = row->text.size > 0 ? strspn(row->text.at, ",;") : SIZE_MAX;
        empty = own < empty ? own : empty;
    }
    for (Row *row = table->rows; row < table->rows + table->row_count; row++) {
        row->text = row->text.size > 0 ? span_skip(row->text, empty) : row->text;
    }
}

// A line of nothing but separators is kept as an empty row, unless no row follows it.
static bool read_lines(Table *table, MapReader *reader, Lines lines) {
    int64_t empty_line = 0;
    while (lines_next_filled(&lines)) {
        const Span text = trim_end(lines.text, BLANKS BRACKETS ",;");
        if (text.size == 0) {
            const bool separated = !span_only(lines.text, BLANKS BRACKETS);
            empty_line = separated && table->row_count > 0 ? lines.number : empty_line;
            continue;
        }
        if ((empty_line && !add_row(table, reader, span_of(""), empty_line)) ||
            !add_row(table, reader, span_skip(text, strspn(text.at, BRACKETS " \t")),
                     lines.number)) {
            return false;
        }
        empty_line = 0;
    }
    if (table->row_count == 0) {
        return READER_FAIL(reader, lines.number, "the file has no numbers");
    }
    drop_empty_columns(table);
    return true;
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
    if (strpbrk(lines.rest.at, "#/`\"'\v\f\xa0")) {
        lines.rest.at = table->text = span_copy(lines.rest);
        replace_feeds(table->text);
        blank_out(table->text, !reader->import);
    }
    const char *list = find_list(lines.rest.at);
    return list ? read_lists(table, reader, lines, list) : read_lines(table, reader, lines);
}

void table_free(Table *table) {
    free(table->text);
    free(table->rows);
}

// Passes over spaces, but not over a tab that separates cells.
static const char *skip_blanks(const char *at, const char *end, char separator) {
    while (at < end && *at <= ' ' && strchr(BLANKS, *at) && (*at != '\t' || separator != '\t')) {
        at++;
    }
    return at;
}

// Where semicolons or tabs separate the cells, as in "1,0;0,0", a comma is a decimal mark.
void table_find_separator(Table *table, Span row) {
    bool comma = false, semicolon = false, leads = false;
    for (const char *at = row.at + 1; at < row.at + row.size; at++) {
        table->decimal_comma |= leads && !table->in_list && !strchr(",; \t", *at);
        leads = *at == ' ' ? leads : (*at == ';' || *at == '\t') && at[-1] != ',';
        semicolon |= *at == ';';
    }
    for (size_t i = 0; i < row.size; i++) {
        comma |= row.at[i] == ',' && (!table->decimal_comma || !i || strchr(BLANKS, row.at[i - 1]));
    }
    const char *gap = row.at + strcspn(row.at, BLANKS);
    const bool tab = !table->in_list && gap[strspn(gap, " ")] == '\t';
    table->separator = (char)(semicolon ? ';' : comma ? ',' : tab ? '\t' : ' ');
}

Span table_take_cell(const Table *table, Span *rest) {
    const char separator = table->separator;
    const bool spaced = separator == ' ' || separator == '\t';
    const char *start = rest->at, *end = start + rest->size, *at = start + !separator;
    for (; at < end && separator; at++) {
        const bool mark = table->decimal_comma && *at == ',' && at > start && at[-1] > ' ';
        if (spaced ? skip_blanks(at, end, ' ') > at : *at == separator && !mark) {
            break;
        }
    }
    const Span cell = {start, (size_t)(at - start)};
    at = skip_blanks(at, end, separator);
    at = skip_blanks(at + (at < end && (separator ? *at == separator : *at == ',' || *at == ';')),
                     end, separator);
    *rest = (Span){at, (size_t)(end - at)};
    return cell.size > 0 && cell.at[cell.size - 1] > ' ' ? cell : trim_end(cell, BLANKS);
}

// Anything but plain digits. A double holds every whole number of this size exactly.
static bool decimal_value(Span cell, int64_t *value) {
    char text[64];
    if (cell.size >= sizeof text || !span_only(cell, "0123456789+-.,eE" QUOTED_COMMA)) {
        return false;
    }
    for (size_t i = 0; i < cell.size; i++) {
        text[i] = (char)(cell.at[i] == ',' || cell.at[i] == QUOTED_COMMA[0] ? '.' : cell.at[i]);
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
