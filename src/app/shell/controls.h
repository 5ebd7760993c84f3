// Keyboard, mouse and game controllers, turned into the same few actions.
#pragma once

#include "app/shell/bindings.h"
#include "app/shell/window.h"
#include "gfx/widgets.h"
#include "sim/world.h"

typedef enum EventKind {
    EVENT_PRESS, // a key, a controller's button, or a left click on a hotspot
    EVENT_POINTER_DOWN,
    EVENT_POINTER_UP,
    EVENT_POINTER_MOVE,
    EVENT_WHEEL,
    EVENT_FOCUS_LOST, // also when a controller is unplugged
    EVENT_TEXT,       // typed, after SDL_StartTextInput()
    EVENT_DROP,
    EVENT_CLOSE, // the user wants to quit; a screen that takes this stays open
} EventKind;

typedef struct Event {
    EventKind kind;

    // For EVENT_PRESS: an Action or a hotspot's id. None while Ctrl is held. The two differ only
    // where the player has bound a key that menus keep for themselves.
    int32_t action, game_action;

    SDL_Scancode key;   // the key's place, also if it has no action
    SDL_Keycode symbol; // its character, for shortcuts; on a Russian layout, say, the Latin one
    int32_t pad_button; // as bindings.h numbers them, or 0
    bool repeat, ctrl, shift;
    Point at;         // the pointer, on the canvas
    int32_t button;   // SDL_BUTTON_LEFT and so on
    float wheel;      // above 0 away from the user
    const char *text; // for EVENT_TEXT
    const char *path; // for EVENT_DROP
} Event;

// All zeros but `settings` is nothing held.
typedef struct Controls {
    const int32_t *settings;               // where the bindings are
    uint8_t held[DEVICE_COUNT][KEY_CODES]; // the Action of each key and button that is down
    uint32_t tapped; // actions pressed since the last tick, so that a quick tap is not lost

    bool has_pad;
    SDL_JoystickID pad; // the one controller that is listened to
    uint32_t pulled;    // its triggers that are down, as a set of codes
    uint32_t stick;     // the direction actions that the stick holds
    bool on_pad;        // a controller was used last, so help names its buttons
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

// The same for the key that chooses in a menu.
Hint controls_choose_hint(const Controls *controls, const char *meaning);
