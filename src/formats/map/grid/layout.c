#include "formats/map/grid/layout.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "formats/map/level_text.h"

const char *const labels_names[LABELS_COUNT] = {"none", "top", "left", "both"};

enum { FEWEST_LABELS = 3 }; // 0,1 is as likely to be two tiles

// What a line holds, whatever separates it.
typedef struct Survey {
    int64_t numbers, words;
    int64_t first, last; // of the numbers
    size_t longest_word;
} Survey;

static Survey survey(Span rest) {
    Survey line = {0};
    for (Span part; rest.size > 0 && line.numbers + line.words <= 2 * GRID_MAX_SIDE;) {
        span_split(rest, " \t,;[({])}", &part, &rest);
        if (part.size > 0 && (cell_value(part, &line.last) || span_only(part, "0123456789."))) {
            line.first = line.numbers++ == 0 ? line.last : line.first;
        } else if (part.size > 0) {
            line.words++;
            line.longest_word = part.size > line.longest_word ? part.size : line.longest_word;
        }
    }
    return line;
}

// A first row with a slip in it must be reported, not dropped as a title. With no
// `rows_below`, as for kept text, a line of numbers is never the size.
static bool is_title(Span text, Span next, int32_t rows_below) {
    const Survey line = survey(text), below = survey(next);
    const int64_t width = below.numbers + below.words;
    const bool as_wide = line.numbers + line.words == width;
    if (line.words == 0) { // the grid's size, as courses often give it
        const int64_t across = width > 1 || line.numbers == 1 ? width : (int64_t)next.size;
        return rows_below > 0 && !as_wide && line.numbers <= 2 &&
               ((line.first == across && line.last == rows_below) ||
                (line.first == rows_below && line.last == across));
    }
    if (!as_wide || line.numbers > 0) { // "Level 1", but not "0,x,0" or "S,0,0,G"
        return line.numbers <= line.words + (as_wide ? 0 : 2) &&
               (!as_wide || line.longest_word > 1);
    }
    size_t bits = 0; // "Maze", but not "O110"
    for (size_t i = 0; i < text.size; i++) {
        bits += text.at[i] == '0' || text.at[i] == '1';
    }
    return line.words > 1 || 2 * bits <= text.size;
}

static bool skip_title(Layout *layout, const Table *table, MapReader *reader) {
    const Row *rows = table->rows;
    const int32_t next = table->row_count > 1 && rows[1].text.size == 0 ? 2 : 1;
    if (table->in_list || next == table->row_count ||
        !is_title(rows[0].text, rows[next].text, reader->import ? table->row_count - next : 0)) {
        return true;
    }
    Span key, value;
    if (reader->import && level_header_split(rows[0].text, &key, &value) && tuning_find(key)) {
        return READER_FAIL(reader, rows[0].line,
                           "only a level has a header; for a number grid use --set %.*s=%.*s",
                           SPAN_QUOTE(key), SPAN_QUOTE(value));
    }
    reader_note(reader, "line %" PRId64 " is a title", rows[0].line);
    layout->first_row = next;
    return true;
}

// Whether rows such as 0110 hold a digit for each tile, rather than one column of numbers.
static bool is_digits(const Row *rows, int32_t count, const MapReader *reader) {
    bool bits = true, even = true, floor_cost = false;
    size_t longest = 0;
    // Release 1.0.0 went no further than the first row with a digit above 1.
    for (int32_t i = 0; i < count && (bits || reader->import); i++) {
        const Span row = rows[i].text;
        if (!span_only(row, "0123456789") && (i == 0 || longest <= 3)) {
            return false;
        }
        bits &= span_only(row, "01");
        even &= i == 0 || row.size == longest;
        floor_cost |= span_is(row, "10");
        longest = row.size > longest ? row.size : longest;
    }
    const bool no_costs = longest > 3 || (bits && longest > 1);
    return (no_costs && !reader->source->costs) ||
           (reader->import && !floor_cost && (no_costs || (even && longest > 1)));
}

// Cells that may be labels, which count up from 0 or 1: 0 1 2, or V1 V2 V3, or A B C.
typedef struct Run {
    int64_t next, length;
    bool broken, worded;
} Run;

static void run_add(Run *run, Span cell) {
    int64_t number = 0;
    if (!cell_value(cell, &number)) {
        size_t letters = 0;
        for (number = 0; letters < cell.size && !isdigit((uint8_t)cell.at[letters]); letters++) {
            number = number % GRID_MAX_SIDE * 26 + toupper((uint8_t)cell.at[letters]) - 'A' + 1;
        }
        run->broken |= letters == 0 || !isalpha((uint8_t)cell.at[0]) ||
                       (letters < cell.size && !number_parse(span_skip(cell, letters), &number));
        run->worded = true;
    }
    run->broken |= run->length == 0 ? number != 0 && number != 1 : number != run->next;
    run->next = run->broken ? 0 : number + 1;
    run->length++;
}

static Run run_along(const Table *table, Span rest) {
    Run run = {0};
    while (rest.size > 0 && run.length <= GRID_MAX_SIDE + 1) {
        run_add(&run, table_take_cell(table, &rest));
    }
    return run;
}

static Run run_down(const Table *table, int32_t first) {
    Run run = {0};
    for (int32_t y = first; y < table->row_count && !run.broken; y++) {
        Span rest = table->rows[y].text;
        run_add(&run, table_take_cell(table, &rest));
        run.broken |= rest.size == 0;
    }
    return run;
}

// `sure` is for a table whose shape shows that it has labels, however few.
static bool is_labels(Run run, bool sure) {
    return !run.broken && run.length >= (sure ? 1 : FEWEST_LABELS);
}

static void find_labels(Layout *layout, const Table *table) {
    const int32_t top = layout->first_row;
    if (top + 1 == table->row_count) {
        return;
    }
    Span after_corner = table->rows[top].text;
    int64_t number = 0;
    const bool named_corner = !cell_value(table_take_cell(table, &after_corner), &number);
    const Run whole = run_along(table, table->rows[top].text);
    const Run above = run_along(table, after_corner);
    const Run beside = run_down(table, top + 1), column = run_down(table, top);
    const int64_t width = run_along(table, table->rows[top + 1].text).length;
    const bool no_corner = whole.length == width - 1;
    // Column names that were taken for a title may also lack a cell above the row labels.
    const Survey title = top > 0 ? survey(table->rows[0].text) : (Survey){0};
    const bool under_names = title.numbers == 0 && title.words == width - 1 && width > 2;

    Run shortest = whole;
    bool sure = no_corner || named_corner;
    if (is_labels(no_corner ? whole : above, sure) && is_labels(beside, sure)) {
        layout->labels = LABELS_BOTH;
        shortest = beside.length > above.length ? beside : above;
    } else if (is_labels(whole, false) && whole.length == width) {
        layout->labels = LABELS_TOP;
    } else if (is_labels(column, sure = under_names || column.worded)) {
        layout->labels = LABELS_LEFT;
        shortest = column;
    }
    layout->doubtful = layout->labels != LABELS_NONE && !sure && shortest.length == FEWEST_LABELS;
}

bool layout_find(Layout *layout, Table *table, bool marked, MapReader *reader) {
    *layout = (Layout){0};
    if (!skip_title(layout, table, reader)) {
        return false;
    }
    const Row *rows = table->rows + layout->first_row;
    table_find_separator(table, rows[0].text);
    if (!table->in_list && !marked &&
        is_digits(rows, table->row_count - layout->first_row, reader)) {
        table->separator = 0;
    }
    // Kept text has no labels: Cold Trail wrote it, or release 1.0.0, which knew of none, read it.
    if (!reader->import) {
        return true;
    }
    if (reader->source->labels) {
        const int32_t labels = choice_read("--labels value", span_of(reader->source->labels),
                                           labels_names, LABELS_COUNT, reader->error);
        layout->labels = labels < 0 ? LABELS_NONE : (Labels)labels;
        return labels >= 0;
    }
    if (!marked && !table->in_list && table->separator) {
        find_labels(layout, table);
    }
    return true;
}
