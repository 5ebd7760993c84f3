// A table of answers whose header names its columns. They may be in any order, and among others.
#pragma once

#include "base/buffer.h"
#include "base/span.h"

enum { MOST_COLUMNS = 32 };

// In the order of an answer.
typedef enum ColumnRole {
    COLUMN_START_X, // or the whole tile
    COLUMN_START_Y,
    COLUMN_GOAL_X,
    COLUMN_GOAL_Y,
    COLUMN_PATH,
    COLUMN_EXPANDED,
    COLUMN_OTHER,
} ColumnRole;

// All zeros is no header.
typedef struct Columns {
    ColumnRole roles[MOST_COLUMNS];
    int32_t count;
    char separator;
    bool by_row; // the ends are named row and column, whatever --row-col says
} Columns;

// Changes nothing unless the line is a header that names a start, a goal and a path.
void columns_read_header(Columns *columns, Span line);

// The row as an answer is written, which may be kept in `scratch`.
Span columns_arrange(const Columns *columns, Span row, Buffer *scratch);
