// Rebinding. Choose an action, then press the key or the controller's button that should do it.
#include "app/screens/menus/page.h"
#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "base/memory.h"

static const char *const names[CONTROL_COUNT] = {
    "Up",    "Down",      "Left",      "Right",   "Decoy", "Dash",  "Retry",
    "Pause", "Inspector", "Step back", "Step on", "Mute",  "Theme", "Fullscreen"};

enum { CHOOSE = ACTION_COUNT, RESET = CHOOSE + CONTROL_COUNT };

typedef struct Rebinding {
    Screen screen;
    Menu menu;
    bool listening; // for the key of the action under the cursor
} Rebinding;

static void listen(Rebinding *rebinding, const Event *event) {
    App *app = rebinding->screen.app;
    int32_t *settings = app->storage.progress.settings;
    const Action action = (Action)(ACTION_UP + rebinding->menu.cursor);
    const Device device = event->pad_button ? DEVICE_PAD : DEVICE_KEYBOARD;
    const int32_t code = event->pad_button ? event->pad_button : (int32_t)event->key;
    rebinding->listening = false;
    if (code == 0 || event->key == SDL_SCANCODE_ESCAPE) { // a click or the stick cancels too
        return;
    }
    if (binding_code(settings, device, action) == 0) {
        app_notify(app, "With a controller, that is done in the settings.");
    } else if (binding_change(settings, device, action, code)) {
        app_save(app);
    } else {
        app_notify(app, "That key is kept for shortcuts.");
    }
}

static bool handle(Screen *screen, const Event *event) {
    Rebinding *rebinding = (Rebinding *)screen;
    if (rebinding->listening) {
        if ((event->kind == EVENT_PRESS && !event->repeat) || event->kind == EVENT_POINTER_DOWN) {
            listen(rebinding, event);
            rebinding->menu.touched = false; // the new key may repeat, and move the cursor
        }
        return event->kind == EVENT_PRESS;
    }
    const int32_t action = menu_handle(&rebinding->menu, screen->app, event);
    if (action == RESET) {
        bindings_reset(screen->app->storage.progress.settings);
        app_save(screen->app);
    } else if (action >= CHOOSE) {
        rebinding->menu.cursor = action - CHOOSE;
        rebinding->listening = true;
    }
    screen->closed = action == ACTION_BACK;
    return action >= CHOOSE || screen->closed;
}

// Where a device's column starts, as a part of a row's width.
static const float columns[DEVICE_COUNT] = {0.4F, 0.74F};

static void draw_row(Canvas *canvas, const Rebinding *rebinding, int32_t index, Box row) {
    const Theme *theme = canvas->theme;
    const int32_t *settings = rebinding->screen.app->controls.settings;
    const bool chosen = index == rebinding->menu.cursor;
    const TextStyle style = {.size = TEXT_BODY, .color = theme->text, .bold = chosen};
    draw_row_light(canvas, row, chosen, CHOOSE + index);
    draw_text(canvas, point_moved(box_at(row, 0, 0.5F), 12, 0), style, "%s",
              rebinding->menu.items[index].label);
    if (chosen && rebinding->listening) {
        draw_text(canvas, box_at(row, columns[0], 0.5F),
                  (TextStyle){.size = TEXT_BODY, .color = theme->accent, .bold = true},
                  "Press a key or a button");
        return;
    }
    for (Device device = 0; device < DEVICE_COUNT && index < CONTROL_COUNT; device++) {
        const Label key = binding_label(settings, device, (Action)(ACTION_UP + index));
        if (key.text[0]) {
            draw_key_cap(canvas, point_moved(box_at(row, columns[device], 0.5F), 0, -1), key.text);
        }
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Rebinding *rebinding = (Rebinding *)screen;
    const Controls *controls = &screen->app->controls;
    const Hint cancel = {controls->on_pad ? (Label){"Stick"} : (Label){"Esc"}, "cancel",
                         ACTION_BACK};
    const Hint hints[] = {rebinding->listening ? cancel
                                               : controls_hint(controls, ACTION_BACK, "back"),
                          controls_choose_hint(controls, "change"),
                          {{"← ↑ ↓ →"}, "move too, unless you bind them", 0}};
    Box page =
        draw_page(canvas, screen->title, 640, hints, rebinding->listening ? 1 : COUNT_OF(hints));
    const Box heading = {page.x + 8, page.y - 34, page.w - 16, 30};
    draw_heading(canvas, (Box){box_at(heading, columns[0], 0).x, heading.y, 0, heading.h},
                 "KEYBOARD");
    draw_heading(canvas, (Box){box_at(heading, columns[1], 0).x, heading.y, 0, heading.h},
                 "CONTROLLER");
    draw_panel(canvas, page);
    page = box_inset(page, 8);
    const float height = page.h / (float)rebinding->menu.count;
    for (int32_t i = 0; i < rebinding->menu.count; i++) {
        draw_row(canvas, rebinding, i, box_cut_top(&page, height));
    }
}

Screen *controls_screen(void) {
    Rebinding *rebinding = must_alloc(1, sizeof *rebinding);
    rebinding->screen = (Screen){.handle = handle,
                                 .draw = draw,
                                 .title = "Controls",
                                 .still = true,
                                 .tune = {.mood = MOOD_CALM}};
    for (int32_t i = 0; i < CONTROL_COUNT; i++) {
        menu_add(&rebinding->menu, CHOOSE + i, names[i]);
    }
    menu_add(&rebinding->menu, RESET, "Reset all");
    return &rebinding->screen;
}
