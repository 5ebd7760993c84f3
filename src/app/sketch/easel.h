// What the lab's screen and the editor's share: a sketch on a board that zooms and pans, with undo,
// saving, and a question before anything that would lose unsaved work.
#pragma once

#include "app/shell/app.h"
#include "app/sketch/sketch.h"
#include "view/viewport.h"

// The folder of the data folder that holds the user's own levels.
#define MY_LEVELS "levels"

typedef enum EaselAction {
    EASEL_UNDO = ACTION_COUNT,
    EASEL_REDO,
    EASEL_SAVE,
    EASEL_PICK_FILE,
    EASEL_FIT,
    EASEL_ZOOM_IN,
    EASEL_ZOOM_OUT,

    // Answers to the question about saving.
    EASEL_SAVE_NEW,
    EASEL_SAVE_OVER,
    EASEL_DISCARD,
    EASEL_ACTION_COUNT,
} EaselAction;

// What the question about saving holds up.
typedef enum Errand { ERRAND_NONE, ERRAND_LEAVE, ERRAND_QUIT, ERRAND_OPEN } Errand;

typedef struct Easel Easel;

// The screen's own struct starts with this.
struct Easel {
    Screen screen;
    Sketch *sketch; // NULL for a board that is only looked at
    Sketch *next;   // waits for the question about saving
    Errand errand;

    // Called once `sketch` is a new one, and before the old one is destroyed.
    void (*show)(Easel *easel);

    Viewport viewport;
    Camera camera; // of the board that is worked on, as last drawn
    Point focus;   // what the zoom buttons close in on, if it is on the board
    bool panning;
    Point pan_at;
};

// A key that stands for a button.
typedef struct Shortcut {
    SDL_Keycode symbol;
    bool ctrl;
    int32_t action;
} Shortcut;

// The action of a press: by the screen's own shortcuts, by the easel's, or else the event's. A held
// key repeats only shortcuts.
int32_t easel_action(const Event *event, const Shortcut *shortcuts, int32_t count);

// These return whether they took the action or the event. The events are closing the window,
// dropping or pasting a map, the wheel, and the moves of a pan.
bool easel_act(Easel *easel, int32_t action);
bool easel_handle(Easel *easel, const Event *event);

// The board follows the pointer until that is released.
void easel_start_pan(Easel *easel, Point at);

// Changes to the map so named, or asks what must be asked first. Returns false if there is none.
bool easel_open(Easel *easel, const char *name, Error *error);

// Takes the sketch over, and shows it at once.
void easel_show(Easel *easel, Sketch *sketch);
void easel_release(Easel *easel);

// The tile under a point, which is first held to the board's area.
Tile easel_tile_at(const Easel *easel, Point at);

// A button as wide as its label needs, cut from the left of a row.
void draw_row_button(Canvas *canvas, Box *row, const char *label, ButtonLook look, int32_t id);

// Undo, Redo and Save.
void draw_easel_edits(Canvas *canvas, Box *row, const Easel *easel);

// In easel_save.c. The first asks, unless the errand loses nothing. The second takes the actions
// that have to do with saving.
void easel_run_errand(Easel *easel, Errand errand);
bool easel_save_act(Easel *easel, int32_t action);
