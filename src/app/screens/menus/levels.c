// Level select: a card for each level, with its map and the player's best result.
#include "app/screens/navigate.h"
#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "view/board.h"
#include "view/figures.h"
#include "view/game/legend.h"
#include "view/time_label.h"

enum { COLUMNS = 4, GAP = 16, FIRST_LEVEL = ACTION_COUNT };

typedef struct Levels {
    Screen screen;
    Menu menu;
    Level *levels[MAX_MENU_ITEMS]; // for each item
} Levels;

static bool handle(Screen *screen, const Event *event) {
    const int32_t action = menu_handle(&((Levels *)screen)->menu, screen->app, event);
    if (action >= FIRST_LEVEL) {
        navigate(screen->app, GO_FILE, builtin_level_name(action - FIRST_LEVEL));
    }
    screen->closed = action == ACTION_BACK;
    return action >= FIRST_LEVEL || screen->closed;
}

static void draw_map(Canvas *canvas, const Level *level, Box box) {
    const Theme *theme = canvas->theme;
    const Camera camera = camera_fit(canvas, box, level->width, level->height, 16);
    const BoardState state = board_at_start(level);
    draw_ground(canvas, &camera, level, &state);
    draw_walls(canvas, &camera, level, &state);
    const float dot = greater(camera.tile * 0.45F, 2.5F);
    for (int32_t i = 0; i < level->key_count; i++) {
        draw_disc(canvas, camera_point(&camera, tile_to_world(level->keys[i])), dot, theme->key);
    }
    for (int32_t i = 0; i < level->guard_count; i++) {
        draw_disc(canvas, camera_point(&camera, tile_to_world(level->guards[i].tile)), dot,
                  theme->states[level->tuning.alarm ? STATE_CHASE : STATE_PATROL]);
    }
    draw_disc(canvas, camera_point(&camera, tile_to_world(level->player)), dot, theme->accent);
}

static void draw_level(Canvas *canvas, const Levels *levels, int32_t item, Box box) {
    const Theme *theme = canvas->theme;
    const int32_t index = levels->menu.items[item].action - FIRST_LEVEL;
    const Record *record =
        progress_find(&levels->screen.app->storage.progress, builtin_level_name(index));
    canvas_add_hotspot(canvas, box, FIRST_LEVEL + index);
    draw_panel(canvas, box);
    if (item == levels->menu.cursor) {
        draw_frame(canvas, box, 10, 3, theme->accent);
    }
    box = box_inset(box, 14);
    Box last = box_cut_bottom(&box, 26);
    for (Medal medal = MEDAL_COUNT; medal-- > 0;) {
        draw_medal(canvas, box_centre(box_cut_right(&last, 28)), 24, medal,
                   record && record->medals >> medal & 1);
    }
    draw_text(canvas, box_at(last, 0, 0.5F),
              (TextStyle){.size = TEXT_SMALL, .color = record ? theme->accent : theme->text_faint},
              "%s%s", record ? "best " : "not yet won",
              record ? label_time(record->best_ticks).text : "");
    draw_text(
        canvas, box_at(box_cut_bottom(&box, 30), 0, 0.5F),
        (TextStyle){.size = TEXT_BODY + 1, .color = theme->text, .bold = true, .max_width = box.w},
        "%d %s", index + 1, levels->levels[item]->name);
    box_cut_bottom(&box, 4);
    draw_map(canvas, levels->levels[item], box);
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Levels *levels = (Levels *)screen;
    const Box bounds = canvas_bounds(canvas);
    Box page = box_around(box_centre(bounds), lesser(bounds.w - 48, 1220), 660);
    draw_text(canvas, box_at(box_cut_top(&page, 56), 0, 0.35F),
              (TextStyle){.size = TEXT_TITLE, .color = canvas->theme->text, .bold = true},
              "Levels");
    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_choose_hint(controls, "play"),
                          controls_hint(controls, ACTION_BACK, "back"),
                          {{"Drop"}, "a map or a replay on this window to open it", 0}};
    draw_hints(canvas, box_cut_bottom(&page, 24), hints, COUNT_OF(hints));
    draw_text(
        canvas, box_at(box_cut_bottom(&page, 48), 0, 0.35F),
        (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft, .max_width = page.w},
        "%s", levels->levels[levels->menu.cursor]->hint);

    const int32_t rows = (levels->menu.count + COLUMNS - 1) / COLUMNS;
    const Point step = {(page.w + GAP) / COLUMNS, page.h / (float)rows};
    for (int32_t i = 0; i < levels->menu.count; i++) {
        const Tile cell = {i % COLUMNS, i / COLUMNS};
        draw_level(canvas, levels, i,
                   (Box){page.x + (float)cell.x * step.x, page.y + (float)cell.y * step.y,
                         step.x - GAP, step.y - GAP});
    }
}

static void release(Screen *screen) {
    Levels *levels = (Levels *)screen;
    for (int32_t i = 0; i < levels->menu.count; i++) {
        level_destroy(levels->levels[i]);
    }
}

Screen *levels_screen(void) {
    Levels *levels = must_alloc(1, sizeof *levels);
    levels->screen = (Screen){
        .handle = handle, .draw = draw, .release = release, .title = "Levels", .still = true};
    levels->menu.columns = COLUMNS;
    const Tuning defaults = tuning_defaults();
    for (int32_t i = 0; i < SDL_min(builtin_level_count(), MAX_MENU_ITEMS); i++) {
        MapSource source = {0};
        Error error;
        Level *level = map_source_read(&source, builtin_level_name(i), &error)
                           ? map_parse(&source, &defaults, &error)
                           : NULL;
        map_source_free(&source);
        if (level) {
            levels->levels[levels->menu.count] = level;
            menu_add(&levels->menu, FIRST_LEVEL + i, level->name);
        }
    }
    return &levels->screen;
}
