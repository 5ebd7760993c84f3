#include "formats/settings.h"

#include "base/number.h"
#include "base/suggest.h"

static const char *const names[SETTING_KEY] = {
    [SETTING_SOUND] = "sound",
    [SETTING_SHAKE] = "shake",
    [SETTING_LIGHT] = "light",
    [SETTING_FULLSCREEN] = "fullscreen",
    [SETTING_MUSIC] = "music",
    [SETTING_EFFECTS] = "effects",
    [SETTING_LARGE_TEXT] = "large_text",
    [SETTING_REDUCED_MOTION] = "reduced_motion",
    [SETTING_SHADOW] = "shadow",
    [SETTING_SPEED] = "speed",
    [SETTING_EXTRA_HEARTS] = "extra_hearts",
};

static const char *const control_names[CONTROL_COUNT] = {
    "up",    "down",    "left",      "right",   "decoy", "dash",  "retry",
    "pause", "inspect", "step_back", "step_on", "mute",  "theme", "fullscreen"};

static const char *const switch_names[] = {"off", "on"};

SettingRange setting_range(Setting setting) {
    if (setting >= SETTING_KEY) {
        return (SettingRange){0, (setting < SETTING_BUTTON ? KEY_CODES : BUTTON_CODES) - 1, 0};
    }
    switch (setting) {
    case SETTING_SOUND:
    case SETTING_SHAKE:
    case SETTING_SHADOW: return (SettingRange){0, 1, 1};
    case SETTING_MUSIC: return (SettingRange){0, 100, 70};
    case SETTING_EFFECTS: return (SettingRange){0, 100, 80};
    case SETTING_SPEED: return (SettingRange){FULL_SPEED / 2, FULL_SPEED, FULL_SPEED};
    case SETTING_EXTRA_HEARTS: return (SettingRange){0, 9, 0};
    default: return (SettingRange){0, 1, 0};
    }
}

// Returns the Setting, or -1.
static int32_t read_name(Span name, Error *error) {
    Span rest = name;
    const Span device = span_take_word(&rest);
    if (!span_is(device, "key") && !span_is(device, "button")) {
        return choice_read("setting", name, names, SETTING_KEY, error);
    }
    const int32_t control =
        choice_read("control", span_trim(rest), control_names, CONTROL_COUNT, error);
    return control < 0 ? -1 : (span_is(device, "key") ? SETTING_KEY : SETTING_BUTTON) + control;
}

bool settings_read(int32_t settings[SETTING_COUNT], Span name, Span value, Error *error) {
    const int32_t setting = read_name(name, error);
    if (setting < 0) {
        return false;
    }
    const SettingRange range = setting_range((Setting)setting);
    const char *what = setting < SETTING_KEY ? names[setting] : "its number";
    int64_t number = span_find(value, switch_names, 2);
    if (range.max == 1 && number < 0) {
        return error_set(error, "%s is on or off, not '%.*s'", what, SPAN_QUOTE(value));
    }
    if (range.max > 1 && !number_read(what, value, 0, range.min, range.max, &number, error)) {
        return false;
    }
    settings[setting] = (int32_t)number;
    return true;
}

void settings_write(const int32_t settings[SETTING_COUNT], Buffer *text) {
    for (Setting setting = 0; setting < SETTING_KEY; setting++) {
        const int32_t value = settings[setting];
        buffer_printf(text, "%s: %s\n", names[setting],
                      setting_range(setting).max == 1 ? switch_names[value]
                                                      : number_text(value, 0).text);
    }
    for (Setting setting = SETTING_KEY; setting < SETTING_COUNT; setting++) {
        if (settings[setting]) {
            buffer_printf(text, "%s %s: %d\n", setting < SETTING_BUTTON ? "key" : "button",
                          control_names[(setting - SETTING_KEY) % CONTROL_COUNT],
                          settings[setting]);
        }
    }
}
