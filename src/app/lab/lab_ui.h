// What the files of the lab's screen share: lab_screen.c takes its events, lab_draw.c and
// lab_panel.c draw it, and lab_save.c is its dialog.
#pragma once

#include "app/lab/lab.h"
#include "app/lab/lab_screen.h"
#include "app/shell/transport.h"
#include "view/viewport.h"

typedef enum Tool { TOOL_TARGET, TOOL_WALL, TOOL_ROAD, TOOL_MUD, TOOL_ERASE, TOOL_COUNT } Tool;

typedef enum LabAction {
    LAB_GO = ACTION_COUNT,
    LAB_UNDO,
    LAB_REDO,
    LAB_SAVE,
    LAB_FIT,
    LAB_ZOOM_IN,
    LAB_ZOOM_OUT,
    LAB_PREVIOUS_MAP,
    LAB_NEXT_MAP,
    LAB_SIDE_BY_SIDE,
    LAB_LIGHTER,
    LAB_HEAVIER,

    // The first of a run, one for each value.
    LAB_TOOL,
    LAB_SIDE = LAB_TOOL + TOOL_COUNT,
    LAB_MOVES = LAB_SIDE + MAX_SIDES,
    LAB_ALGORITHM = LAB_MOVES + MOVES_8 + 1,
    LAB_HEURISTIC = LAB_ALGORITHM + ALGO_COUNT,

    // The save dialog's answers: what it held up.
    LAB_LEAVE = LAB_HEURISTIC + HEURISTIC_COUNT,
    LAB_QUIT,
    LAB_OPEN,
} LabAction;

typedef enum Drag { DRAG_NOTHING, DRAG_START, DRAG_TARGET, DRAG_BRUSH, DRAG_MAP } Drag;

// A map and the name that it was opened by.
typedef struct Opened {
    Sketch *sketch;
    int32_t example; // its place among the built-in examples, or -1
    bool classic;    // the demo, which has colours of its own
} Opened;

typedef struct LabScreen {
    Screen screen;
    Lab *lab;
    Opened opened;
    Opened next; // waits for the save dialog
    Tool tool;
    int32_t side; // the search that the panel shows and sets
    Viewport viewport;
    Slider slider;
    Camera cameras[MAX_SIDES]; // as last drawn
    Drag drag;
    int32_t drag_side;
    Point drag_at;
} LabScreen;

void draw_lab(Screen *screen, Canvas *canvas, float blend);
void draw_lab_panel(Canvas *canvas, Box panel, const LabScreen *ui);

// The side whose board holds the point, or -1.
int32_t lab_side_at(const LabScreen *ui, Point point);

// Offers to save. `then`, unless it is ACTION_NONE, is pressed on the lab once the work is saved
// or knowingly given up.
Screen *save_screen(Sketch *sketch, int32_t then);
