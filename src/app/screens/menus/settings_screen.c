// The settings, in groups. Up and down choose one; left and right change it.
#include "app/screens/menus/page.h"
#include "app/screens/navigate.h"
#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "app/shell/settings.h"
#include "base/memory.h"

typedef struct Row {
    const char *group; // for the first row of one
    const char *name;
    Setting setting; // SETTING_KEY for the row that leads to the controls
    int32_t step;    // 0 for a switch
    const char *unit;
    const char *meaning;
} Row;

static const Row rows[] = {
    {"SOUND", "Sound", SETTING_SOUND, .meaning = "All that you can hear is also shown."},
    {NULL, "Music", SETTING_MUSIC, 10, "%", "The score follows the guards: calm, wary or chasing."},
    {NULL, "Effects", SETTING_EFFECTS, 10, "%", "Footsteps, and a cue for all that guards sense."},
    {"PICTURE", "Light theme", SETTING_LIGHT, .meaning = "For a bright room or a projector."},
    {NULL, "Fullscreen", SETTING_FULLSCREEN, .meaning = "Fill the screen."},
    {NULL, "Screen shake", SETTING_SHAKE, .meaning = "The view jolts when somebody is hit."},
    {"ASSISTS", "Game speed", SETTING_SPEED, 10, "%",
     "A slower win moves you on, and is marked as assisted."},
    {NULL, "Extra hearts", SETTING_EXTRA_HEARTS, 1, "",
     "From your next try. A win with them is marked as assisted."},
    {NULL, "Larger text", SETTING_LARGE_TEXT, .meaning = "Everything is drawn a quarter larger."},
    {NULL, "Reduced motion", SETTING_REDUCED_MOTION,
     .meaning = "No shake, flashes, sparks or moving backdrops."},
    {"PLAY", "Race your shadow", SETTING_SHADOW,
     .meaning = "Your best run on a level, or its author's, runs beside you."},
    {NULL, "Controls", SETTING_KEY, .meaning = "Choose your own keys and buttons."},
};

enum { ROW_COUNT = COUNT_OF(rows), LEFT_COLUMN_ROWS = 6 };

// Hotspots, each plus a row's index.
enum { CHOOSE = ACTION_COUNT, LESS = CHOOSE + ROW_COUNT, MORE = LESS + ROW_COUNT };

typedef struct SettingsScreen {
    Screen screen;
    Menu menu;
} SettingsScreen;

// `way` is -1 or 1, or 0 for the next value, round and round.
static void change(App *app, const Row *row, int32_t way) {
    const SettingRange range = setting_range(row->setting);
    const int32_t value = settings_get(app, row->setting);
    if (row->setting == SETTING_KEY) {
        navigate(app, GO_CONTROLS, NULL);
    } else if (row->step == 0) {
        settings_set(app, row->setting, way ? way > 0 : !value);
    } else if (way == 0) {
        settings_set(app, row->setting, value == range.max ? range.min : value + row->step);
    } else {
        settings_set(app, row->setting, value + way * row->step);
        menu_click(app);
    }
}

static bool handle(Screen *screen, const Event *event) {
    Menu *menu = &((SettingsScreen *)screen)->menu;
    if (event->action == ACTION_LEFT || event->action == ACTION_RIGHT) {
        change(screen->app, &rows[menu->cursor], event->action == ACTION_LEFT ? -1 : 1);
        return true;
    }
    const int32_t action = menu_handle(menu, screen->app, event);
    if (action >= CHOOSE) {
        menu->cursor = (action - CHOOSE) % ROW_COUNT;
        const int32_t way = action >= MORE ? 1 : action >= LESS ? -1 : 0;
        // A click that misses a number's own buttons only chooses its row.
        if (way || !rows[menu->cursor].step || !event->button) {
            change(screen->app, &rows[menu->cursor], way);
        }
    }
    screen->closed = action == ACTION_BACK;
    return action >= CHOOSE || screen->closed;
}

static void draw_switch(Canvas *canvas, Box row, bool on) {
    const Theme *theme = canvas->theme;
    const Box track = box_around(box_centre(box_cut_right(&row, 40)), 40, 20);
    draw_round_box(canvas, track, 10, on ? theme->accent : theme->raised);
    draw_disc(canvas, box_at(track, on ? 0.75F : 0.25F, 0.5F), 7,
              on ? theme->panel : theme->text_faint);
}

static void draw_stepper(Canvas *canvas, Box row, int32_t index, int32_t value) {
    const SettingRange range = setting_range(rows[index].setting);
    const TextStyle style = {
        .size = TEXT_BODY, .color = canvas->theme->text, .align = ALIGN_CENTRE};
    row = box_around(box_centre(row), row.w, 24);
    draw_button(canvas, box_cut_right(&row, 28), "+",
                value < range.max ? BUTTON_PLAIN : BUTTON_DISABLED, MORE + index);
    draw_text(canvas, box_centre(box_cut_right(&row, 56)), style, "%d%s", value, rows[index].unit);
    draw_button(canvas, box_cut_right(&row, 28), "−",
                value > range.min ? BUTTON_PLAIN : BUTTON_DISABLED, LESS + index);
}

static void draw_row(Canvas *canvas, const SettingsScreen *screen, int32_t index, Box box) {
    const Row *row = &rows[index];
    const int32_t value = settings_get(screen->screen.app, row->setting);
    const bool chosen = index == screen->menu.cursor;
    draw_row_light(canvas, box, chosen, CHOOSE + index);
    box = box_around(box_centre(box), box.w - 24, box.h);
    draw_text(canvas, box_at(box, 0, 0.5F),
              (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text, .bold = chosen}, "%s",
              row->name);
    if (row->setting == SETTING_KEY) {
        draw_chevron(canvas, point_moved(box_at(box, 1, 0.5F), -8, 0), 0, 8, 2,
                     canvas->theme->text);
    } else if (row->step) {
        draw_stepper(canvas, box, index, value);
    } else {
        draw_switch(canvas, box, value);
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const SettingsScreen *settings = (SettingsScreen *)screen;
    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_hint(controls, ACTION_BACK, "back"),
                          {{"↑ ↓"}, "choose", 0},
                          {{"← →"}, "change", 0}};
    Box page = draw_page(canvas, screen->title, 900, hints, COUNT_OF(hints));
    const float height = lesser((page.h - 132) / (float)LEFT_COLUMN_ROWS, 60);
    page.h = height * (float)LEFT_COLUMN_ROWS + 96;
    draw_text(
        canvas, point_moved(box_at(page, 0, 1), 0, 26),
        (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft, .max_width = page.w},
        "%s", rows[settings->menu.cursor].meaning);

    Box columns[] = {box_cut_left(&page, page.w / 2 - 8), box_cut_right(&page, page.w - 16)};
    for (int32_t i = 0; i < ROW_COUNT; i++) {
        Box *column = &columns[i >= LEFT_COLUMN_ROWS];
        if (i == 0 || i == LEFT_COLUMN_ROWS) {
            draw_panel(canvas, *column);
            *column = box_inset(*column, 10);
        }
        if (rows[i].group) {
            const Box line = box_cut_top(column, 38);
            draw_heading(canvas, (Box){line.x + 12, line.y + 6, line.w, line.h - 6}, rows[i].group);
        }
        draw_row(canvas, settings, i, box_cut_top(column, height));
    }
}

Screen *settings_screen(void) {
    SettingsScreen *settings = must_alloc(1, sizeof *settings);
    settings->screen = (Screen){.handle = handle,
                                .draw = draw,
                                .title = "Settings",
                                .still = true,
                                .tune = {.mood = MOOD_CALM}};
    for (int32_t i = 0; i < ROW_COUNT; i++) {
        menu_add(&settings->menu, CHOOSE + i, rows[i].name);
    }
    return &settings->screen;
}
