#include "app/shell/controls.h"

#include "base/memory.h"

// As parts of a stick's or a trigger's travel.
static const float dead_zone = 0.35F;
static const float firm_push = 0.7F; // farther than a worn stick drifts

static const float diagonal_slope = 0.414F; // tan 22.5°, which makes eight equal sectors

static void press(Controls *controls, Device device, int32_t code, Event *event) {
    event->action = (int32_t)binding_in_menus(controls->settings, device, code);
    event->game_action = (int32_t)binding_in_game(controls->settings, device, code);
    if (!event->repeat) {
        controls->held[device][code] = (uint8_t)event->game_action;
        controls->tapped |= 1U << event->game_action;
        controls->on_pad = device == DEVICE_PAD;
    }
}

// A shortcut goes by the character on the key. Where the layout has no ASCII one, it goes by
// what a US keyboard has in that place, which such keyboards print too.
static SDL_Keycode symbol_of(SDL_Scancode key) {
    static const char us[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1B\b\t -=[]\\#;'`,./";
    const SDL_Keycode local = SDL_GetKeyFromScancode(key);
    const bool digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_SLASH &&
        (digit || local <= 0 || local > '~')) {
        return us[key - SDL_SCANCODE_A];
    }
    return local == SDLK_KP_PLUS ? SDLK_PLUS : local == SDLK_KP_MINUS ? SDLK_MINUS : local;
}

static bool read_key(Controls *controls, const SDL_KeyboardEvent *key, Event *event) {
    event->key = key->keysym.scancode;
    if (key->type == SDL_KEYUP) {
        controls->held[DEVICE_KEYBOARD][event->key] = ACTION_NONE;
        return false;
    }
    event->symbol = symbol_of(event->key);
    event->repeat = key->repeat;
    event->ctrl = key->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    event->shift = key->keysym.mod & KMOD_SHIFT;
    if (!event->ctrl && !(key->keysym.mod & KMOD_LALT)) { // Alt+Tab is not Tab
        press(controls, DEVICE_KEYBOARD, (int32_t)event->key, event);
    }
    return true;
}

static bool is_in_use(const Controls *controls, SDL_JoystickID pad) {
    return controls->has_pad && controls->pad == pad;
}

static void drop_pad(Controls *controls) {
    SDL_zeroa(controls->held[DEVICE_PAD]);
    controls->has_pad = controls->on_pad = false;
    controls->pulled = controls->stick = 0;
}

// Only one controller is listened to, so that an idle one cannot disturb it. Another takes over
// by a deliberate move.
static bool listen_to(Controls *controls, SDL_JoystickID pad, bool deliberate) {
    if (deliberate && !is_in_use(controls, pad)) {
        drop_pad(controls);
        controls->has_pad = true;
        controls->pad = pad;
    }
    return is_in_use(controls, pad);
}

static bool read_button(Controls *controls, SDL_JoystickID pad, int32_t code, bool down,
                        Event *event) {
    if (!listen_to(controls, pad, down)) {
        return false;
    }
    controls->held[DEVICE_PAD][code] = ACTION_NONE;
    if (down) {
        event->pad_button = code;
        press(controls, DEVICE_PAD, code, event);
    }
    return down;
}

static float axis_part(Sint16 value) {
    return (float)value / 32768;
}

// A trigger is a button that goes down on a firm pull, and up near its rest.
static bool read_trigger(Controls *controls, const SDL_ControllerAxisEvent *axis, Event *event) {
    const int32_t code =
        axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    const bool was_down = is_in_use(controls, axis->which) && controls->pulled >> code & 1;
    if (was_down == (axis_part(axis->value) > (was_down ? dead_zone : firm_push))) {
        return false;
    }
    const bool pressed = read_button(controls, axis->which, code, !was_down, event);
    controls->pulled ^= 1U << code;
    return pressed;
}

// The stick holds up to two directions, and presses the stronger as it leaves the centre.
static bool read_stick(Controls *controls, SDL_JoystickID which, Event *event) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(which);
    const Point tilt = {axis_part(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX)),
                        axis_part(SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY))};
    const float reach = point_distance((Point){0, 0}, tilt);
    if (!listen_to(controls, which, reach > firm_push)) {
        return false;
    }
    const Action across = tilt.x < 0 ? ACTION_LEFT : ACTION_RIGHT;
    const Action along = tilt.y < 0 ? ACTION_UP : ACTION_DOWN;
    const Point size = {fabsf(tilt.x), fabsf(tilt.y)};
    const bool centred = controls->stick == 0;

    controls->stick = 0;
    if (reach < dead_zone * (centred ? 1 : 0.8F)) {
        return false;
    }
    controls->stick = (uint32_t)(size.x > diagonal_slope * size.y) << across |
                      (uint32_t)(size.y > diagonal_slope * size.x) << along;
    controls->on_pad = true;
    event->action = event->game_action = (int32_t)(size.x > size.y ? across : along);
    return centred;
}

static bool read_axis(Controls *controls, const SDL_ControllerAxisEvent *axis, Event *event) {
    switch (axis->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY: return read_stick(controls, axis->which, event);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return read_trigger(controls, axis, event);
    default: return false;
    }
}

static bool unplug(Controls *controls, SDL_JoystickID pad, Event *event) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    if (!is_in_use(controls, pad)) {
        return false;
    }
    drop_pad(controls);
    event->kind = EVENT_FOCUS_LOST;
    return true;
}

static bool read_pad(Controls *controls, const SDL_Event *raw, Event *event) {
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(raw->cdevice.which); return false;
    case SDL_CONTROLLERDEVICEREMOVED: return unplug(controls, raw->cdevice.which, event);
    case SDL_CONTROLLERAXISMOTION: return read_axis(controls, &raw->caxis, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return read_button(controls, raw->cbutton.which, PAD_FIRST_BUTTON + raw->cbutton.button,
                           raw->type == SDL_CONTROLLERBUTTONDOWN, event);
    default: return false;
    }
}

static void read_pointer(Window *window, EventKind kind, int32_t x, int32_t y, Event *event) {
    event->kind = kind;
    event->at = window->canvas->pointer = window_point(window, x, y);
    if (kind == EVENT_POINTER_DOWN && event->button == SDL_BUTTON_LEFT) {
        event->action = event->game_action = canvas_hotspot_at(window->canvas, event->at);
        event->kind = event->action ? EVENT_PRESS : kind;
    }
}

bool controls_read(Controls *controls, Window *window, const SDL_Event *raw, Event *event) {
    *event = (Event){.kind = EVENT_PRESS, .at = window->canvas->pointer};
    switch (raw->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return read_key(controls, &raw->key, event);
    case SDL_MOUSEMOTION:
        read_pointer(window, EVENT_POINTER_MOVE, raw->motion.x, raw->motion.y, event);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        event->button = raw->button.button;
        read_pointer(window, raw->button.state ? EVENT_POINTER_DOWN : EVENT_POINTER_UP,
                     raw->button.x, raw->button.y, event);
        return true;
    case SDL_MOUSEWHEEL:
        event->kind = EVENT_WHEEL;
        event->wheel = raw->wheel.preciseY;
        return true;
    case SDL_TEXTINPUT:
        event->kind = EVENT_TEXT;
        event->text = raw->text.text;
        return true;
    case SDL_DROPFILE:
        event->kind = EVENT_DROP;
        event->path = raw->drop.file;
        return true;
    case SDL_WINDOWEVENT:
        event->kind = EVENT_FOCUS_LOST;
        return raw->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_QUIT: event->kind = EVENT_CLOSE; return true;
    default: return read_pad(controls, raw, event);
    }
}

Input controls_take_input(Controls *controls) {
    static const Input inputs[] = {
        [ACTION_UP] = INPUT_UP,       [ACTION_DOWN] = INPUT_DOWN,   [ACTION_LEFT] = INPUT_LEFT,
        [ACTION_RIGHT] = INPUT_RIGHT, [ACTION_DECOY] = INPUT_DECOY, [ACTION_DASH] = INPUT_DASH};
    uint32_t actions = controls->tapped | controls->stick;
    for (int32_t code = 0; code < KEY_CODES; code++) {
        actions |= 1U << controls->held[DEVICE_KEYBOARD][code];
        actions |= 1U << controls->held[DEVICE_PAD][code];
    }
    Input input = 0;
    for (int32_t action = 0; action < COUNT_OF(inputs); action++) {
        input |= actions >> action & 1 ? inputs[action] : 0;
    }
    controls->tapped = 0;
    return input;
}

void controls_forget(Controls *controls) {
    controls->tapped = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        controls->held[device][binding_code(controls->settings, device, ACTION_DASH)] = ACTION_NONE;
        controls->held[device][binding_code(controls->settings, device, ACTION_DECOY)] =
            ACTION_NONE;
    }
}

// "WASD", or with longer names "Home End Delete Insert".
static Label directions_label(const int32_t *settings) {
    static const Action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    char joined[4 * sizeof(Label)] = "";
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        const Label key = binding_label(settings, DEVICE_KEYBOARD, order[i]);
        const bool spaced =
            i > 0 && SDL_utf8strlen(joined) + SDL_utf8strlen(key.text) > (size_t)i + 1;
        text_append(joined, sizeof joined, "%s%s", spaced ? " " : "", key.text);
    }
    Label label;
    SDL_utf8strlcpy(label.text, joined, sizeof label.text);
    return label;
}

Label controls_label(const Controls *controls, Action action) {
    if (action == ACTION_UP) {
        return controls->on_pad ? (Label){"Stick"} : directions_label(controls->settings);
    }
    const bool on_pad = controls->on_pad && binding_code(controls->settings, DEVICE_PAD, action);
    return binding_label(controls->settings, on_pad ? DEVICE_PAD : DEVICE_KEYBOARD, action);
}

Hint controls_hint(const Controls *controls, Action action, const char *meaning) {
    return (Hint){controls_label(controls, action), meaning,
                  action > ACTION_DASH ? (int32_t)action : 0};
}

Hint controls_choose_hint(const Controls *controls, const char *meaning) {
    return (Hint){controls->on_pad ? (Label){"A"} : (Label){"Enter"}, meaning, ACTION_CONFIRM};
}
