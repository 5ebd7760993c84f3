#include "grade/columns.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "grade/tokens.h"

static const char *const start_names[] = {"start", "s", "source", "src", "from"};
static const char *const goal_names[] = {"goal", "g", "end", "target", "dest", "to"};
static const char *const axis_names[] = {"x", "y", "col", "row", "column"}; // a y is at odd places
static const char *const path_names[] = {"path", "route"};
static const char *const expanded_names[] = {"expanded", "expansions"};

// Takes the text up to the next separator that is outside quotes and brackets. False if it was the
// last cell.
static bool take_cell(Span *rest, char separator, Span *cell) {
    int64_t depth = 0;
    bool quoted = false;
    size_t size = 0;
    for (; size < rest->size && (rest->at[size] != separator || quoted || depth > 0); size++) {
        quoted ^= rest->at[size] == '"';
        depth += token_depth((Token){TOKEN_MARK, {rest->at + size, 1}});
    }
    const bool more = size < rest->size;
    *cell = (Span){rest->at, size};
    *rest = span_skip(*rest, size + more);
    return more;
}

// "Start X", start_x and startX are one name.
static ColumnRole role_of(Span cell, bool *by_row) {
    char letters[16];
    Span name = {letters, 0};
    for (size_t i = 0; i < cell.size && name.size < sizeof letters; i++) {
        if (isalpha((unsigned char)cell.at[i])) {
            letters[name.size++] = (char)tolower((unsigned char)cell.at[i]);
        }
    }
    for (size_t size = 1; size <= name.size; size++) {
        const int32_t axis = span_find(span_skip(name, size), axis_names, COUNT_OF(axis_names));
        const bool start =
            span_find((Span){letters, size}, start_names, COUNT_OF(start_names)) >= 0;
        const bool goal = span_find((Span){letters, size}, goal_names, COUNT_OF(goal_names)) >= 0;
        if ((start || goal) && (axis >= 0 || (size == name.size && size > 1))) {
            *by_row |= axis >= 2;
            return (start ? COLUMN_START_X : COLUMN_GOAL_X) + (axis % 2 == 1);
        }
    }
    return span_find(name, path_names, COUNT_OF(path_names)) >= 0           ? COLUMN_PATH
           : span_find(name, expanded_names, COUNT_OF(expanded_names)) >= 0 ? COLUMN_EXPANDED
                                                                            : COLUMN_OTHER;
}

void columns_read_header(Columns *columns, Span line) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        Columns found = {.separator = *separator};
        bool named[COLUMN_OTHER + 1] = {false};
        Span rest = line;
        for (bool more = true; more && found.count < MOST_COLUMNS;) {
            Span cell;
            more = take_cell(&rest, *separator, &cell);
            const ColumnRole role = role_of(cell, &found.by_row);
            named[role] = true;
            found.roles[found.count++] = role;
        }
        if (named[COLUMN_START_X] && named[COLUMN_GOAL_X] && named[COLUMN_PATH]) {
            *columns = found;
        }
    }
}

// A cell of expansions that holds one number is only their count.
static bool lists_tiles(Span cell) {
    int32_t numbers = 0;
    for (Token token; numbers < 2 && (token = token_take(&cell)).kind != TOKEN_END;) {
        numbers += token.kind == TOKEN_NUMBER;
    }
    return numbers == 2;
}

Span columns_arrange(const Columns *columns, Span row, Buffer *scratch) {
    Span cell;
    int64_t spare = 1 - columns->count;
    for (Span rest = row; columns->count > 0 && take_cell(&rest, columns->separator, &cell);) {
        spare++;
    }
    if (columns->count == 0 || spare < -1) {
        return row; // it is not a row of the table; one with no path may lack that cell
    }
    Span parts[COLUMN_OTHER + 1] = {{0}};
    for (int32_t i = 0; i < columns->count; i++) {
        const ColumnRole role = columns->roles[i];
        const char *first = row.at;
        cell = (Span){first, 0};
        // A path without quotes spills into further cells.
        for (int64_t more = role == COLUMN_PATH ? spare : 0; more >= 0; more--) {
            take_cell(&row, columns->separator, &cell);
        }
        parts[role] = (Span){first, (size_t)(cell.at - first) + cell.size};
    }
    scratch->size = 0;
    for (ColumnRole role = 0; role < COLUMN_OTHER; role++) {
        if (parts[role].size > 0 && (role != COLUMN_EXPANDED || lists_tiles(parts[role]))) {
            const bool is_x = role == COLUMN_START_X || role == COLUMN_GOAL_X;
            buffer_add(scratch, role == COLUMN_EXPANDED   ? " | "
                                : is_x && columns->by_row ? " col "
                                                          : " ");
            buffer_add_span(scratch, parts[role]);
        }
    }
    return scratch->size > 0 ? buffer_span(scratch, 0) : span_of("");
}
