// What in a table is not the grid: a title above it, and labels for its rows and columns.
#pragma once

#include "formats/map/grid/table.h"

typedef enum Labels { LABELS_NONE, LABELS_TOP, LABELS_LEFT, LABELS_BOTH, LABELS_COUNT } Labels;
extern const char *const labels_names[LABELS_COUNT];

typedef struct Layout {
    int32_t first_row; // of the table, after any title
    Labels labels;
    bool doubtful; // the labels are so few that they could be tiles
} Layout;

// Also sets the table's separator. A grid that is `marked` as costs has no labels.
bool layout_find(Layout *layout, Table *table, bool marked, MapReader *reader);
