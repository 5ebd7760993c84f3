// Keyboard, mouse and game controllers, turned into the same few actions.
#pragma once

#include "app/shell/window.h"
#include "gfx/widgets.h"
#include "sim/world.h"

// A screen numbers its own buttons from ACTION_COUNT upwards.
typedef enum Action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DASH, // menus take it as ACTION_CONFIRM
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_INSPECT,
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_SOUND, // these four are in the order of Setting
    ACTION_SHAKE,
    ACTION_THEME,
    ACTION_FULLSCREEN,
    ACTION_COUNT,
} Action;

typedef enum EventKind {
    EVENT_PRESS, // a key, a controller's button, or a left click on a hotspot
    EVENT_POINTER_DOWN,
    EVENT_POINTER_UP,
    EVENT_POINTER_MOVE,
    EVENT_WHEEL,
    EVENT_FOCUS_LOST, // also when a controller is unplugged
    EVENT_DROP,
    EVENT_CLOSE, // the user wants to quit; a screen that takes this stays open
} EventKind;

typedef struct Event {
    EventKind kind;
    int32_t action;   // for EVENT_PRESS: an Action or a hotspot's id. None while Ctrl is held
    SDL_Scancode key; // for EVENT_PRESS from the keyboard, also of a key with no action
    bool repeat, ctrl, shift;
    Point at;         // the pointer, on the canvas
    int32_t button;   // SDL_BUTTON_LEFT and so on
    float wheel;      // above 0 away from the user
    const char *path; // for EVENT_DROP
} Event;

// All zeros is nothing held.
typedef struct Controls {
    uint64_t down;   // a bit for each binding
    uint32_t tapped; // actions pressed since the last tick, so that a quick tap is not lost
    uint32_t stick;  // the direction actions that the stick holds
    Point tilt;      // of the stick, each part from -1 to 1
    bool on_pad;     // a controller was used last, so help names its buttons
} Controls;

// Notes one of SDL's events, and says whether it is an Event too.
bool controls_read(Controls *controls, Window *window, const SDL_Event *raw, Event *event);

// The player's input for one tick.
Input controls_take_input(Controls *controls);

// Forgets presses that were meant for a menu.
void controls_forget(Controls *controls);

// The key or button for an action. ACTION_UP stands for all four directions.
Label controls_label(const Controls *controls, Action action);

// A hint that can also be clicked.
Hint controls_hint(const Controls *controls, Action action, const char *meaning);
