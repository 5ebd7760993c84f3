// What a player can choose, and each choice's line in the progress file.
#pragma once

#include "base/buffer.h"

// What a key or a controller's button can be bound to.
typedef enum Control {
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_DECOY,
    CONTROL_DASH,
    CONTROL_RETRY,
    CONTROL_PAUSE,
    CONTROL_INSPECT,
    CONTROL_STEP_BACK,
    CONTROL_STEP_FORWARD,
    CONTROL_MUTE,
    CONTROL_THEME,
    CONTROL_FULLSCREEN,
    CONTROL_COUNT,
} Control;

typedef enum Setting {
    SETTING_SOUND,
    SETTING_SHAKE,
    SETTING_LIGHT,
    SETTING_FULLSCREEN,
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_LARGE_TEXT,
    SETTING_REDUCED_MOTION,
    SETTING_SHADOW,
    SETTING_SPEED,
    SETTING_EXTRA_HEARTS,

    // Each plus a Control. The value is the key's or button's number, or 0 for the usual one.
    SETTING_KEY,
    SETTING_BUTTON = SETTING_KEY + CONTROL_COUNT,
    SETTING_COUNT = SETTING_BUTTON + CONTROL_COUNT,
} Setting;

enum { FULL_SPEED = 100, KEY_CODES = 512, BUTTON_CODES = 32 };

// A switch runs from 0 to 1.
typedef struct SettingRange {
    int32_t min, max, usual;
} SettingRange;

SettingRange setting_range(Setting setting);

// Reads the two halves of a line such as "music: 60" into the array. Errors name no file.
bool settings_read(int32_t settings[SETTING_COUNT], Span name, Span value, Error *error);

// A line for each setting, leaving out keys and buttons that have not been changed.
void settings_write(const int32_t settings[SETTING_COUNT], Buffer *text);
