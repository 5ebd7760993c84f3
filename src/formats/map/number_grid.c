// The shape of a number grid: either a list of lists, wherever it stands, or a row on each line.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/map/grid_survey.h"
#include "formats/map/grid_values.h"

// A row in the making.
typedef struct Row {
    int64_t line, width;
    int32_t gap;    // how many separators have come since the last cell
    char separator; // the last of them
    bool closed;    // by a bracket after a cell
} Row;

typedef struct GridReader {
    MapReader *map;
    Tokens tokens;
    GridValues values;
    char separator; // between the first two cells: ',', ';', '\t' or ' '; 0 until then
    bool runs;      // each digit is a cell
    bool in_list;
    Row first_row;
    int64_t empty_line; // the last with separators but no cells, or 0
} GridReader;

#define FAIL(grid, ...) READER_FAIL((grid)->map, (grid)->tokens.lines.number, __VA_ARGS__)

static const char *separator_name(char separator) {
    return separator == ','    ? "commas"
           : separator == ';'  ? "semicolons"
           : separator == '\t' ? "tabs"
                               : "spaces";
}

static void add_separator(const GridReader *grid, Row *row, char separator) {
    // A tab is only a separator in a file that has no other. Elsewhere it lines things up.
    const bool tabs_count = !grid->in_list && (!grid->separator || grid->separator == '\t');
    if (separator == '\t' && (!tabs_count || (row->gap > 0 && row->separator != '\t'))) {
        return;
    }
    row->gap = separator != '\t' && row->separator == '\t' ? 1 : row->gap + (row->gap < 2);
    row->separator = separator;
}

// Checks what stands between a cell and the one before.
static bool check_gap(GridReader *grid, Row *row) {
    if (row->gap > (row->width > 0)) {
        return FAIL(grid, "cell %" PRId64 " of this row is empty", row->width + 1);
    }
    const char separator = (char)(row->gap > 0 ? row->separator : ' ');
    row->gap = 0;
    row->separator = 0;
    if (row->width == 0 || separator == grid->separator) {
        return true;
    }
    if (!grid->separator) {
        grid->separator = separator;
    }
    return separator == grid->separator || (separator == ' ' && grid->separator == '\t') ||
           FAIL(grid, "%s come before cell %" PRId64 " of this row, but %s separate earlier cells",
                separator_name(separator), row->width + 1, separator_name(grid->separator));
}

static bool add_cell(GridReader *grid, Row *row, Span cell) {
    int64_t value = 0;
    if (!cell_value(cell, &value)) {
        return FAIL(grid, "cell %" PRId64 " of this row is '%.*s', which is not a whole number",
                    row->width + 1, SPAN_QUOTE(cell));
    }
    if (++row->width > GRID_MAX_SIDE) {
        return reader_add_row(grid->map, (Place){row->line, 1}, row->width); // which refuses it
    }
    return grid_values_add(&grid->values, grid->map, value, grid->tokens.lines.number);
}

static bool add_token(GridReader *grid, Row *row, Token token) {
    if (token.kind == TOKEN_SEPARATOR) {
        add_separator(grid, row, token.text.at[0]);
    }
    if (token.kind != TOKEN_CELL) {
        row->closed |= (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE) && row->width > 0;
        return true;
    }
    if (row->closed) {
        return FAIL(grid, "there is a bracket inside this row, before cell %" PRId64,
                    row->width + 1);
    }
    if (!check_gap(grid, row)) {
        return false;
    }
    const size_t size = grid->runs ? 1 : token.text.size;
    for (size_t i = 0; i < token.text.size; i += size) {
        if (!add_cell(grid, row, (Span){token.text.at + i, size})) {
            return false;
        }
    }
    return true;
}

// Moves to just inside the next list whose first item is a list of cells.
static bool find_list(Tokens *tokens) {
    Tokens outer = *tokens, inner = *tokens;
    int32_t opened = 0;
    for (Token token; (token = tokens_next(tokens)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_OPEN) {
            outer = inner;
            inner = *tokens;
            opened += opened < 2;
        } else if (opened == 2 && token.kind == TOKEN_CELL) {
            *tokens = outer;
            return true;
        } else if (token.kind != TOKEN_LINE_END && !span_is(token.text, "\t")) {
            opened = 0;
        }
    }
    return false;
}

static bool read_inner_list(GridReader *grid) {
    Row row = {.line = grid->tokens.lines.number};
    for (Token token; (token = tokens_next(&grid->tokens)).kind != TOKEN_CLOSE;) {
        if (token.kind == TOKEN_END || token.kind == TOKEN_OPEN) {
            return READER_FAIL(grid->map, row.line, "this row's bracket is not closed");
        }
        if (!add_token(grid, &row, token)) {
            return false;
        }
    }
    return reader_add_row(grid->map, (Place){row.line, 1}, row.width);
}

static bool read_lists(GridReader *grid) {
    grid->in_list = true;
    for (Token token; (token = tokens_next(&grid->tokens)).kind != TOKEN_CLOSE;) {
        if (token.kind == TOKEN_END) {
            return FAIL(grid, "the file ends before the grid's closing bracket");
        }
        if (token.kind == TOKEN_CELL) {
            return FAIL(grid, "'%.*s' is outside the brackets of any row", SPAN_QUOTE(token.text));
        }
        if (token.kind == TOKEN_OPEN && !read_inner_list(grid)) {
            return false;
        }
    }
    Tokens after = grid->tokens;
    Token token = tokens_next(&after);
    while (token.kind == TOKEN_SEPARATOR) {
        token = tokens_next(&after);
    }
    if (token.kind == TOKEN_CELL && (token.text.at[0] == '*' || token.text.at[0] == '+')) {
        return FAIL(grid, "the grid is computed; write its rows out in full");
    }
    return !find_list(&grid->tokens) ||
           FAIL(grid, "a second list of lists starts here; keep only the grid in the file");
}

static bool skip_title(GridReader *grid) {
    if (!survey_skip_title(&grid->tokens)) {
        return true;
    }
    const Lines *title = &grid->tokens.lines;
    Span key, value;
    if (level_header_split(title->text, &key, &value) && tuning_find(key)) {
        return FAIL(grid, "only a level has a header; for a number grid use --set %.*s=%.*s",
                    SPAN_QUOTE(key), SPAN_QUOTE(value));
    }
    MapReading *reading = grid->map->reading;
    text_append(reading->how, sizeof reading->how, "line %" PRId64 " is a title; ", title->number);
    return true;
}

// Separators after the last cell of a row or after the last row are harmless, unless the rest of
// the grid shows that cells are missing there.
static bool end_line(GridReader *grid, Row row) {
    MapReader *map = grid->map;
    if (row.width == 0) {
        grid->empty_line = row.gap > 0 && map->height > 0 ? row.line : grid->empty_line;
        return true;
    }
    if (grid->empty_line) {
        return READER_FAIL(map, grid->empty_line, "every cell of this row is empty");
    }
    grid->first_row = map->height == 0 ? row : grid->first_row;
    const Row shorter = row.width < grid->first_row.width ? row : grid->first_row;
    if (row.width != grid->first_row.width && shorter.gap > 0) {
        return READER_FAIL(map, shorter.line, "cell %" PRId64 " of this row is empty or missing",
                           shorter.width + 1);
    }
    return reader_add_row(map, (Place){row.line, 1}, row.width);
}

static bool read_lines(GridReader *grid) {
    if (!skip_title(grid)) {
        return false;
    }
    grid->tokens.decimal_comma = survey_decimal_comma(grid->tokens);
    grid->runs = !grid->map->source->costs && survey_runs(grid->tokens);

    Row row = {0};
    for (Token token; (token = tokens_next(&grid->tokens)).kind != TOKEN_END;) {
        row.line = grid->tokens.lines.number;
        if (!(token.kind == TOKEN_LINE_END ? end_line(grid, row) : add_token(grid, &row, token))) {
            return false;
        }
        if (token.kind == TOKEN_LINE_END) {
            row = (Row){0};
        }
    }
    return grid->map->height > 0 || FAIL(grid, "the file has no rows of numbers");
}

static bool read_grid(GridReader *grid) {
    Tokens list = grid->tokens;
    const bool is_list = strpbrk(list.lines.rest.at, "[({") && find_list(&list);
    if (is_list) {
        grid->tokens = list;
    }
    if (!(is_list ? read_lists(grid) : read_lines(grid))) {
        return false;
    }
    MapReading *reading = grid->map->reading;
    text_append(reading->how, sizeof reading->how, "%s%s",
                is_list      ? "a list of lists"
                : grid->runs ? "one digit a tile"
                             : "cells separated by ",
                is_list || grid->runs ? "" : separator_name(grid->separator));
    return true;
}

bool number_grid_read(MapReader *reader) {
    GridReader grid = {.map = reader, .tokens = {.lines = reader->lines}};
    const bool ok = grid_values_start(&grid.values, reader) && read_grid(&grid) &&
                    grid_values_finish(&grid.values, reader);
    free(grid.values.cells);
    return ok;
}
