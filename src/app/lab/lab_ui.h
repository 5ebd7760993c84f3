// What the files of the lab's screen share: lab_screen.c takes its events, and lab_draw.c and
// lab_panel.c draw it.
#pragma once

#include "app/lab/lab.h"
#include "app/lab/lab_screen.h"
#include "app/shell/transport.h"
#include "app/sketch/easel.h"

typedef enum LabTool {
    TOOL_TARGET,
    TOOL_WALL,
    TOOL_ROAD,
    TOOL_MUD,
    TOOL_ERASE,
    TOOL_PAN,
    TOOL_COUNT,
} LabTool;

typedef enum LabAction {
    LAB_GO = EASEL_ACTION_COUNT,
    LAB_PREVIOUS_MAP,
    LAB_NEXT_MAP,
    LAB_PANEL,
    LAB_SIDE_BY_SIDE,
    LAB_LIGHTER,
    LAB_HEAVIER,

    // The first of a run, one for each value.
    LAB_TOOL,
    LAB_SIDE = LAB_TOOL + TOOL_COUNT,
    LAB_MOVES = LAB_SIDE + MAX_SIDES,
    LAB_ALGORITHM = LAB_MOVES + MOVES_8 + 1, // those of the first side, then of the second
    LAB_HEURISTIC = LAB_ALGORITHM + MAX_SIDES * ALGO_COUNT,
    LAB_ACTION_END = LAB_HEURISTIC + HEURISTIC_COUNT,
} LabAction;

typedef enum LabDrag { DRAG_NOTHING, DRAG_START, DRAG_TARGET, DRAG_BRUSH } LabDrag;

typedef struct LabScreen {
    Easel easel;
    Lab *lab;
    int32_t example; // the map's place among the built-in examples, or -1
    bool classic;    // the demo, which has colours of its own
    LabTool tool;
    int32_t side;    // the search that the panel shows and sets
    bool keep_panel; // also side by side, where the boards otherwise take its room
    Slider slider;
    Camera cameras[MAX_SIDES]; // as last drawn
    LabDrag drag;
    Tile drag_tile;
} LabScreen;

void draw_lab(Screen *screen, Canvas *canvas, float blend);
void draw_lab_panel(Canvas *canvas, Box panel, const LabScreen *ui);

// A side's buttons for the algorithm, in so many columns, from the top of `rest`.
void draw_algorithms(Canvas *canvas, Box *rest, const LabScreen *ui, int32_t side, int32_t columns);

// The side whose board holds the point, or -1.
int32_t lab_side_at(const LabScreen *ui, Point point);
