#include "app/shell/bindings.h"

#include "base/memory.h"

_Static_assert(ACTION_CONFIRM - ACTION_UP == CONTROL_COUNT, "each Control has its Action");
_Static_assert((int)SDL_NUM_SCANCODES <= KEY_CODES &&
                   PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_MAX <= BUTTON_CODES,
               "the settings can hold every key and button");

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) (PAD_FIRST_BUTTON + SDL_CONTROLLER_BUTTON_##name)

static const int32_t usual[ACTION_COUNT][DEVICE_COUNT] = {
    [ACTION_UP] = {KEY(W), PAD(DPAD_UP)},
    [ACTION_DOWN] = {KEY(S), PAD(DPAD_DOWN)},
    [ACTION_LEFT] = {KEY(A), PAD(DPAD_LEFT)},
    [ACTION_RIGHT] = {KEY(D), PAD(DPAD_RIGHT)},
    [ACTION_DECOY] = {KEY(E), PAD(X)},
    [ACTION_DASH] = {KEY(SPACE), PAD(A)},
    [ACTION_RETRY] = {KEY(R), PAD(Y)},
    [ACTION_PAUSE] = {KEY(P), PAD(START)},
    [ACTION_INSPECT] = {KEY(TAB), PAD(BACK)},
    [ACTION_STEP_BACK] = {KEY(COMMA), PAD(LEFTSHOULDER)},
    [ACTION_STEP_FORWARD] = {KEY(PERIOD), PAD(RIGHTSHOULDER)},
    [ACTION_SOUND] = {KEY(M)},
    [ACTION_THEME] = {KEY(T)},
    [ACTION_FULLSCREEN] = {KEY(F11)},
    [ACTION_CONFIRM] = {KEY(RETURN), PAD(X)},
    [ACTION_BACK] = {KEY(ESCAPE), PAD(B)},
};

static const struct {
    Action action;
    int32_t codes[DEVICE_COUNT];
} fixed[] = {
    {ACTION_UP, {KEY(UP), PAD(DPAD_UP)}},       {ACTION_DOWN, {KEY(DOWN), PAD(DPAD_DOWN)}},
    {ACTION_LEFT, {KEY(LEFT), PAD(DPAD_LEFT)}}, {ACTION_RIGHT, {KEY(RIGHT), PAD(DPAD_RIGHT)}},
    {ACTION_CONFIRM, {KEY(RETURN), PAD(X)}},    {ACTION_CONFIRM, {KEY(KP_ENTER), PAD(X)}},
    {ACTION_BACK, {KEY(ESCAPE), PAD(B)}},
};

// Keys that are not here are named by SDL.
static const char *const key_names[] = {[KEY(RETURN)] = "Enter", [KEY(ESCAPE)] = "Esc",
                                        [KEY(UP)] = "↑",         [KEY(DOWN)] = "↓",
                                        [KEY(LEFT)] = "←",       [KEY(RIGHT)] = "→"};

static const char *const button_names[] = {
    "",   "LT", "RT", "A", "B", "X", "Y",     "Back", "Guide", "Start", "LS", "RS",
    "LB", "RB", "↑",  "↓", "←", "→", "Share", "P1",   "P2",    "P3",    "P4", "Touchpad"};

static int32_t setting_for(Device device, Action action) {
    return (device == DEVICE_PAD ? SETTING_BUTTON : SETTING_KEY) + (int32_t)action - ACTION_UP;
}

int32_t binding_code(const int32_t *settings, Device device, Action action) {
    const bool changed =
        action >= ACTION_UP && action < ACTION_CONFIRM && settings[setting_for(device, action)];
    return changed ? settings[setting_for(device, action)] : usual[action][device];
}

Label binding_label(const int32_t *settings, Device device, Action action) {
    const int32_t code = binding_code(settings, device, action);
    const char *name = code < COUNT_OF(button_names) ? button_names[code] : "?";
    if (device == DEVICE_KEYBOARD) {
        name = code < COUNT_OF(key_names) && key_names[code]
                   ? key_names[code]
                   : SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
    }
    Label label;
    SDL_utf8strlcpy(label.text, name, sizeof label.text);
    return label;
}

static Action bound_action(const int32_t *settings, Device device, int32_t code) {
    for (Action action = ACTION_UP; code && action < ACTION_CONFIRM; action++) {
        if (binding_code(settings, device, action) == code) {
            return action;
        }
    }
    return ACTION_NONE;
}

static Action fixed_action(Device device, int32_t code) {
    for (int32_t i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].codes[device] == code) {
            return fixed[i].action;
        }
    }
    return ACTION_NONE;
}

Action binding_in_game(const int32_t *settings, Device device, int32_t code) {
    const Action bound = bound_action(settings, device, code);
    return bound ? bound : fixed_action(device, code);
}

Action binding_in_menus(const int32_t *settings, Device device, int32_t code) {
    const bool chooses = device == DEVICE_PAD && code == PAD(A);
    const Action kept = chooses ? ACTION_DASH : fixed_action(device, code);
    return kept ? kept : bound_action(settings, device, code);
}

static void bind(int32_t *settings, Device device, Action action, int32_t code) {
    settings[setting_for(device, action)] = code == usual[action][device] ? 0 : code;
}

bool binding_change(int32_t *settings, Device device, Action action, int32_t code) {
    static const int32_t reserved[] = {KEY(ESCAPE), KEY(LCTRL), KEY(RCTRL),
                                       KEY(LGUI),   KEY(RGUI),  KEY(LALT)};
    for (int32_t i = 0; i < COUNT_OF(reserved); i++) {
        if (device == DEVICE_KEYBOARD && code == reserved[i]) {
            return false;
        }
    }
    const Action other = bound_action(settings, device, code);
    if (other) {
        bind(settings, device, other, binding_code(settings, device, action));
    }
    bind(settings, device, action, code);
    return true;
}

void bindings_reset(int32_t *settings) {
    SDL_memset(settings + SETTING_KEY, 0, (SETTING_COUNT - SETTING_KEY) * sizeof *settings);
}
