#include "app/shell/controls.h"

#include "base/memory.h"

// Keys are scancodes: places on the keyboard, not letters.
typedef struct Binding {
    Action action;
    bool pad;
    int code;
    const char *label; // NULL to ask the keyboard layout
} Binding;

#define KEY(name) false, SDL_SCANCODE_##name
#define PAD(name) true, SDL_CONTROLLER_BUTTON_##name

// Help shows the first binding of an action.
// clang-format off
static const Binding bindings[] = {
    {ACTION_UP, KEY(W), NULL},    {ACTION_UP, KEY(UP), NULL},       {ACTION_UP, PAD(DPAD_UP), "Stick"},
    {ACTION_DOWN, KEY(S), NULL},  {ACTION_DOWN, KEY(DOWN), NULL},   {ACTION_DOWN, PAD(DPAD_DOWN), "↓"},
    {ACTION_LEFT, KEY(A), NULL},  {ACTION_LEFT, KEY(LEFT), NULL},   {ACTION_LEFT, PAD(DPAD_LEFT), "←"},
    {ACTION_RIGHT, KEY(D), NULL}, {ACTION_RIGHT, KEY(RIGHT), NULL}, {ACTION_RIGHT, PAD(DPAD_RIGHT), "→"},
    {ACTION_DASH, KEY(SPACE), NULL},          {ACTION_DASH, PAD(A), "A"},
    {ACTION_CONFIRM, KEY(RETURN), "Enter"},   {ACTION_CONFIRM, PAD(X), "X"},
    {ACTION_CONFIRM, KEY(KP_ENTER), NULL},
    {ACTION_BACK, KEY(ESCAPE), "Esc"},        {ACTION_BACK, PAD(B), "B"},
    {ACTION_PAUSE, KEY(P), NULL},             {ACTION_PAUSE, PAD(START), "Start"},
    {ACTION_RETRY, KEY(R), NULL},             {ACTION_RETRY, PAD(Y), "Y"},
    {ACTION_INSPECT, KEY(TAB), NULL},         {ACTION_INSPECT, PAD(BACK), "Back"},
    {ACTION_STEP_BACK, KEY(COMMA), NULL},     {ACTION_STEP_BACK, PAD(LEFTSHOULDER), "LB"},
    {ACTION_STEP_FORWARD, KEY(PERIOD), NULL}, {ACTION_STEP_FORWARD, PAD(RIGHTSHOULDER), "RB"},
    {ACTION_SOUND, KEY(M), NULL},
    {ACTION_THEME, KEY(T), NULL},
    {ACTION_FULLSCREEN, KEY(F11), NULL},
};
// clang-format on

static const float dead_zone = 0.35F;
static const float diagonal_slope = 0.414F; // tan 22.5°, which makes eight equal sectors

typedef enum Stroke { STROKE_UP, STROKE_DOWN, STROKE_REPEAT } Stroke;

// Returns the action of the key or button.
static Action note_button(Controls *controls, bool pad, int code, Stroke stroke) {
    for (int32_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].pad != pad || bindings[i].code != code) {
            continue;
        }
        if (stroke == STROKE_UP) {
            controls->down &= ~(1ULL << i);
        } else if (stroke == STROKE_DOWN) {
            controls->down |= 1ULL << i;
            controls->tapped |= 1U << bindings[i].action;
            controls->on_pad = pad;
        }
        return bindings[i].action;
    }
    return ACTION_NONE;
}

static bool read_key(Controls *controls, const SDL_KeyboardEvent *key, Event *event) {
    const bool down = key->type == SDL_KEYDOWN;
    event->key = key->keysym.scancode;
    event->repeat = key->repeat;
    event->ctrl = key->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    event->shift = key->keysym.mod & KMOD_SHIFT;
    if (!down) {
        note_button(controls, false, (int)event->key, STROKE_UP);
    } else if (!event->ctrl && !(key->keysym.mod & KMOD_LALT)) { // Alt+Tab is not Tab
        event->action = (int32_t)note_button(controls, false, (int)event->key,
                                             key->repeat ? STROKE_REPEAT : STROKE_DOWN);
    }
    return down;
}

// The stick holds up to two directions, and presses the stronger as it leaves the centre.
static bool read_stick(Controls *controls, const SDL_ControllerAxisEvent *axis, Event *event) {
    if (axis->axis != SDL_CONTROLLER_AXIS_LEFTX && axis->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return false;
    }
    Point *tilt = &controls->tilt;
    *(axis->axis == SDL_CONTROLLER_AXIS_LEFTX ? &tilt->x : &tilt->y) = (float)axis->value / 32768;
    const Action across = tilt->x < 0 ? ACTION_LEFT : ACTION_RIGHT;
    const Action along = tilt->y < 0 ? ACTION_UP : ACTION_DOWN;
    const Point size = {fabsf(tilt->x), fabsf(tilt->y)};
    const bool centred = controls->stick == 0;

    controls->stick = 0;
    if (point_distance((Point){0, 0}, size) < dead_zone * (centred ? 1 : 0.8F)) {
        return false;
    }
    controls->stick = (uint32_t)(size.x > diagonal_slope * size.y) << across |
                      (uint32_t)(size.y > diagonal_slope * size.x) << along;
    controls->on_pad = true;
    event->action = (int32_t)(size.x > size.y ? across : along);
    return centred;
}

static bool read_pad(Controls *controls, const SDL_Event *raw, Event *event) {
    const bool down = raw->type == SDL_CONTROLLERBUTTONDOWN;
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(raw->cdevice.which); return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(raw->cdevice.which));
        *controls = (Controls){0};
        event->kind = EVENT_FOCUS_LOST;
        return true;
    case SDL_CONTROLLERAXISMOTION: return read_stick(controls, &raw->caxis, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        event->action = (int32_t)note_button(controls, true, raw->cbutton.button,
                                             down ? STROKE_DOWN : STROKE_UP);
        return down;
    default: return false;
    }
}

static void read_pointer(Window *window, EventKind kind, int32_t x, int32_t y, Event *event) {
    event->kind = kind;
    event->at = window->canvas->pointer = window_point(window, x, y);
    if (kind == EVENT_POINTER_DOWN && event->button == SDL_BUTTON_LEFT) {
        event->action = canvas_hotspot_at(window->canvas, event->at);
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

static uint64_t bindings_of(Action action) {
    uint64_t bits = 0;
    for (int32_t i = 0; i < COUNT_OF(bindings); i++) {
        bits |= (uint64_t)(bindings[i].action == action) << i;
    }
    return bits;
}

static bool controls_held(const Controls *controls, Action action) {
    return controls->down & bindings_of(action) || controls->stick >> action & 1;
}

Input controls_take_input(Controls *controls) {
    static const Input inputs[] = {[ACTION_UP] = INPUT_UP,
                                   [ACTION_DOWN] = INPUT_DOWN,
                                   [ACTION_LEFT] = INPUT_LEFT,
                                   [ACTION_RIGHT] = INPUT_RIGHT,
                                   [ACTION_DASH] = INPUT_DASH};
    Input input = 0;
    for (Action action = ACTION_UP; action <= ACTION_DASH; action++) {
        input |=
            controls_held(controls, action) || controls->tapped >> action & 1 ? inputs[action] : 0;
    }
    controls->tapped = 0;
    return input;
}

void controls_forget(Controls *controls) {
    controls->tapped = 0;
    controls->down &= ~bindings_of(ACTION_DASH);
}

// What is printed on the user's own key, whatever the layout.
static Label key_label(SDL_Scancode key) {
    Label label;
    SDL_utf8strlcpy(label.text, SDL_GetKeyName(SDL_GetKeyFromScancode(key)), sizeof label.text);
    return label;
}

static Label binding_label(Action action, bool pad) {
    Label label = {0};
    for (const Binding *at = bindings; at < bindings + COUNT_OF(bindings); at++) {
        if (at->action == action && at->pad == pad) {
            SDL_strlcpy(label.text, at->label ? at->label : key_label((SDL_Scancode)at->code).text,
                        sizeof label.text);
            break;
        }
    }
    return label;
}

Label controls_label(const Controls *controls, Action action) {
    const Label button = binding_label(action, true);
    if (controls->on_pad && button.text[0]) {
        return button;
    }
    Label label = binding_label(action, false);
    static const Action others[] = {ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    for (int32_t i = 0; action == ACTION_UP && i < COUNT_OF(others); i++) {
        SDL_strlcat(label.text, binding_label(others[i], false).text, sizeof label.text);
    }
    return label;
}

Hint controls_hint(const Controls *controls, Action action, const char *meaning) {
    return (Hint){controls_label(controls, action), meaning,
                  action > ACTION_DASH ? (int32_t)action : 0};
}
