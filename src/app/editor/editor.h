// What the files of the level editor share.
//
// editor.c takes its buttons and keys, and gestures.c the pointer on the board. editor_draw.c lays
// the screen out, and board_marks.c draws on the board.
#pragma once

#include "app/editor/editor_screen.h"
#include "app/editor/palette.h"
#include "app/editor/preview.h"
#include "app/editor/rescue.h"
#include "app/sketch/easel.h"
#include "sim/guard/kinds.h"

typedef enum Pen { PEN_DRAW, PEN_BOX, PEN_FILL, PEN_MOVE, PEN_ROUTE, PEN_COUNT } Pen;

typedef enum Edge { EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_COUNT } Edge;

typedef enum EditorAction {
    EDIT_PLAY = EASEL_ACTION_COUNT,
    EDIT_SHARE,
    EDIT_SETTINGS,
    EDIT_NAME,
    EDIT_NEXT_PROBLEM,
    EDIT_RECOVER,
    EDIT_SET_ASIDE,
    EDIT_DOOR_OPEN,
    EDIT_PAN, // plus the edge to go towards
    EDIT_GUARD_KEY = EDIT_PAN + EDGE_COUNT,
    EDIT_GUARD_REMOVE,
    EDIT_ROUTE_CLEAR,

    // The first of a run, one for each value.
    EDIT_PEN,
    EDIT_PIECE = EDIT_PEN + PEN_COUNT,
    EDIT_GROUP = EDIT_PIECE + PIECE_COUNT,
    EDIT_EDGE = EDIT_GROUP + DOOR_GROUPS,
    EDIT_KIND = EDIT_EDGE + EDGE_COUNT,
    EDIT_ACTION_END = EDIT_KIND + KIND_COUNT,
} EditorAction;

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_LINE,
    GESTURE_BOX,
    GESTURE_CARRY,
    GESTURE_POST,
    GESTURE_EDGE,
} GestureKind;

// What the pointer is doing while it is down.
typedef struct Gesture {
    GestureKind kind;
    char letter;   // that it paints
    Tile from, to; // where it began, and where it is
    bool moved;

    // The chosen guard's route, with the post that is held. A tap on an old post removes it.
    Tile posts[MAX_POSTS];
    int32_t post_count, post;
    bool post_is_old;

    Edge edge;
    Point edge_from;
    int32_t growth; // in tiles, outwards
} Gesture;

typedef struct Editor {
    Easel easel;
    Preview preview;
    Rescue rescue;
    Gesture gesture;

    Pen pen;
    Piece piece;
    int32_t group;   // of the doors and plates that it paints
    GuardKind kind;  // of the next guard,
    bool carrier;    // and whether it has a key
    Tile chosen;     // where the chosen guard stands, if one does
    int32_t problem; // the one that is spelt out

    Inputs run;   // the quickest win of a trial
    char *played; // what matters to play in the level that was last tried, or NULL
    bool greeted; // any unsaved work from before has been offered
} Editor;

// The chosen guard's number, or NOBODY.
int32_t editor_guard(const Editor *editor);

// The door groups in the level's "open" line, whether or not it has such doors yet.
Doors doors_named_open(const Sketch *sketch);

// In gestures.c. Returns whether the event was the pointer's work on the board.
bool gesture_handle(Editor *editor, const Event *event);

// The level's size once an edge that is being dragged is let go, and where its 0,0 then goes.
Tile gesture_size(const Editor *editor, Tile *origin);

void draw_editor(Screen *screen, Canvas *canvas, float blend);
void draw_editor_board(Canvas *canvas, const Editor *editor);

// In level_settings.c: the card with the name, hint, size and tuning; and that for the name alone.
Screen *level_settings_screen(Sketch *sketch);
Screen *level_name_screen(Sketch *sketch);
