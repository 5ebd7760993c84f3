// Which key or button does what. A key is its scancode: a place on the keyboard, not a letter.
// The player's changes are kept in the settings.
#pragma once

#include <SDL.h>

#include "formats/settings.h"
#include "gfx/text.h"

// A screen numbers its own buttons from ACTION_COUNT upwards.
typedef enum Action {
    ACTION_NONE,
    ACTION_UP, // from here, in the order of Control, those that can be rebound
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DECOY,
    ACTION_DASH, // menus take it as ACTION_CONFIRM
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_INSPECT,
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_SOUND,
    ACTION_THEME,
    ACTION_FULLSCREEN,
    ACTION_CONFIRM, // these two cannot, so that the menus always work
    ACTION_BACK,
    ACTION_COUNT,
} Action;

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

// A controller's codes. Its buttons follow the triggers, in SDL's order.
enum { PAD_LEFT_TRIGGER = 1, PAD_RIGHT_TRIGGER, PAD_FIRST_BUTTON };

// The key or button for an action, or 0 if the device has none.
int32_t binding_code(const int32_t *settings, Device device, Action action);

// What is printed on it, in the user's own layout.
Label binding_label(const int32_t *settings, Device device, Action action);

// What a key or button does. In a game the player's bindings come first. In menus the arrows,
// Enter, Esc, the D-pad, A, B and X keep their meaning.
Action binding_in_game(const int32_t *settings, Device device, int32_t code);
Action binding_in_menus(const int32_t *settings, Device device, int32_t code);

// An action that had the key takes this one's old key, so none is left without. Returns false for
// a key that cannot be bound: Esc, and those that make shortcuts.
bool binding_change(int32_t *settings, Device device, Action action, int32_t code);

void bindings_reset(int32_t *settings);
