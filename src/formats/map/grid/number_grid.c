// A number grid: table.c finds its rows, layout.c what is not tiles, and grid_values.c their
// meaning.
#include <inttypes.h>
#include <stdlib.h>

#include "formats/map/grid/cost_grid.h"
#include "formats/map/grid/grid_values.h"
#include "formats/map/grid/layout.h"

static const char *const label_places[LABELS_COUNT] = {"", "the first row", "the first column",
                                                       "the first row and column"};

static bool read_row(MapReader *reader, const Table *table, Row row, GridValues *values) {
    int64_t width = 0;
    do {
        const Span cell = row.text.size > 0 ? table_take_cell(table, &row.text) : row.text;
        int64_t value = 0;
        width++;
        if (cell.size == 0) {
            return READER_FAIL(reader, row.line, "cell %" PRId64 " of this row is empty", width);
        }
        if (!cell_value(cell, &value)) {
            const char *typed =
                table->text ? reader->lines.rest.at + (cell.at - table->text) : cell.at;
            return READER_FAIL(reader, row.line,
                               "cell %" PRId64
                               " of this row is '%.*s', which is not a whole number",
                               width, SPAN_QUOTE(((Span){typed, cell.size})));
        }
        if (!grid_values_add(values, reader, value, row.line)) {
            return false;
        }
    } while (row.text.size > 0 && width <= GRID_MAX_SIDE);
    return reader_add_row(reader, (Place){row.line, 1}, width);
}

static bool read_rows(MapReader *reader, const Table *table, Layout layout, GridValues *values) {
    for (int32_t y = layout.first_row + !!(layout.labels & LABELS_TOP); y < table->row_count; y++) {
        Row row = table->rows[y];
        if (layout.labels & LABELS_LEFT && row.text.size > 0) {
            table_take_cell(table, &row.text);
        }
        if (!read_row(reader, table, row, values)) {
            return false;
        }
    }
    return reader->height > 0 || READER_FAIL(reader, 0, "no rows follow the labels");
}

static bool note_layout(MapReader *reader, const Table *table, Layout layout,
                        const GridValues *values) {
    const char *place = label_places[layout.labels];
    const bool all_wall = values->counts[1 + 1] == values->count; // counts start at -1
    if (layout.doubtful && (all_wall || !grid_values_are_plain(values, reader))) {
        reader_offer(reader, "labels", labels_names[layout.labels], "they are labels");
        reader_offer(reader, "labels", labels_names[LABELS_NONE], "they are tiles");
        return reader_ask(reader, table->rows[layout.first_row].line,
                          "the numbers in %s count up, which is ambiguous", place);
    }
    if (layout.labels != LABELS_NONE) {
        reader_note(reader, "labels in %s (--labels none makes them tiles)", place);
    }
    reader_note(reader, "%s",
                table->in_list             ? "a list of lists"
                : !table->separator        ? "one digit a tile"
                : table->separator == ','  ? "cells separated by commas"
                : table->separator == ';'  ? "cells separated by semicolons"
                : table->separator == '\t' ? "cells separated by tabs"
                                           : "cells separated by spaces");
    return true;
}

static void keep_on_map(Mark *end, const MapReader *reader) {
    end->set &= end->tile.x >= 0 && end->tile.y >= 0 && end->tile.x < reader->width &&
                end->tile.y < reader->height;
}

bool number_grid_read(MapReader *reader) {
    MapReading *reading = reader->reading;
    const bool marked = cost_grid_marked(reader->bytes, &reading->start, &reading->goal);
    Table table;
    Layout layout;
    GridValues values = {0};
    const bool ok =
        table_read(&table, reader) && layout_find(&layout, &table, marked, reader) &&
        grid_values_start(&values, marked, reader) && read_rows(reader, &table, layout, &values) &&
        note_layout(reader, &table, layout, &values) && grid_values_finish(&values, reader);
    keep_on_map(&reading->start, reader);
    keep_on_map(&reading->goal, reader);
    table_free(&table);
    free(values.cells);
    return ok;
}
