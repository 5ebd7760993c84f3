// The rows and cells of a number grid, however it is written: CSV, JSON, Python, C or plain rows.
#pragma once

#include "formats/map/map_reader.h"

typedef struct Row {
    Span text; // without brackets or trailing separators
    int64_t line;
} Row;

typedef struct Table {
    char *text; // the file with spaces for its comments and quotes, if it has any
    Row *rows;
    int32_t row_count, row_capacity;
    bool in_list;       // a list of lists, rather than a row on each line
    char separator;     // ',', ';', '\t' or ' '; or 0 if each digit is a cell
    bool decimal_comma; // 1,0 is one cell
} Table;

// Finds the rows. Free the table whatever the result.
bool table_read(Table *table, MapReader *reader);
void table_free(Table *table);

// Sets `separator` and `decimal_comma` from the first row of cells.
void table_find_separator(Table *table, Span row);

// Removes and returns the next cell of a row. `rest` must not be empty.
Span table_take_cell(const Table *table, Span *rest);

// The value of a cell that is a whole number, however it is written: 1, +1, 1.0, 1,0 or 1.00e+00.
bool cell_value(Span cell, int64_t *value);
