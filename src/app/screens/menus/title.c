// The first screen: a menu, with a recorded run playing behind it.
#include "app/screens/navigate.h"
#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "base/assets.h"
#include "base/memory.h"
#include "replay/playback/playback.h"
#include "view/game/scene.h"
#include "view/logo.h"

enum {
    CHOOSE_PLAY = ACTION_COUNT,
    CHOOSE_LEVELS,
    CHOOSE_LAB,
    CHOOSE_GUIDE,
    CHOOSE_SETTINGS,
    CHOOSE_QUIT
};
enum { COLUMN = 300, MARGIN = 64, LINGER_TICKS = 60, BACKDROP_TILE = 44 };

typedef struct Title {
    Screen screen;
    Menu menu;
    Playback *playback; // NULL, like the scene, in a build with no run to show
    Scene *scene;
    int32_t tick;
} Title;

// The first level not yet won, or the first of all once every one is.
static const char *level_to_play(const Progress *progress) {
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        if (!progress_find(progress, builtin_level_name(i))) {
            return builtin_level_name(i);
        }
    }
    return builtin_level_name(0);
}

static bool handle(Screen *screen, const Event *event) {
    Title *title = (Title *)screen;
    App *app = screen->app;
    switch (menu_handle(&title->menu, app, event)) {
    case ACTION_PAUSE:
    case CHOOSE_PLAY: navigate(app, GO_FILE, level_to_play(&app->storage.progress)); return true;
    case CHOOSE_LEVELS: navigate(app, GO_LEVELS, NULL); return true;
    case CHOOSE_LAB: navigate(app, GO_LAB, NULL); return true;
    case CHOOSE_GUIDE: navigate(app, GO_GUIDE, NULL); return true;
    case CHOOSE_SETTINGS: navigate(app, GO_SETTINGS, NULL); return true;
    case ACTION_BACK: title->menu.cursor = title->menu.count - 1; return true;
    case CHOOSE_QUIT: screen->closed = true; return true;
    default: return false;
    }
}

static void tick(Screen *screen) {
    Title *title = (Title *)screen;
    const bool begun = level_to_play(&screen->app->storage.progress) != builtin_level_name(0);
    title->menu.items[0].label = begun ? "Continue" : "Play";

    if (title->scene && screen->app->top == screen) {
        title->tick = (title->tick + 1) % (playback_last_tick(title->playback) + LINGER_TICKS);
        scene_advance(title->scene, playback_seek(title->playback, title->tick));
    }
}

// A close view of the run, which fades out behind the menu.
static void draw_backdrop(Canvas *canvas, const Scene *scene, float blend) {
    Box view = canvas_bounds(canvas);
    box_cut_left(&view, COLUMN + MARGIN);
    const Level *level = scene->world->level;
    const float tile = greater(view.h / (float)level->height + 1, BACKDROP_TILE);
    const Camera camera =
        camera_on(canvas, view, level->width, level->height, tile, scene_focus(scene, blend));
    draw_scene_level(canvas, scene, &camera, blend);

    enum { BANDS = 90 };
    for (int32_t band = 0; band < BANDS; band++) {
        const float left = 1 - (float)band / BANDS;
        draw_box(canvas, box_cut_left(&view, 3),
                 color_fade(canvas->theme->background, left * left * (3 - 2 * left)));
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    const Title *title = (Title *)screen;
    const Box bounds = canvas_bounds(canvas);
    if (title->scene) {
        draw_backdrop(canvas, title->scene, screen->app->top == screen ? blend : 1);
    }
    Box column = {MARGIN, bounds.h / 2 - 262, COLUMN, 0};
    box_cut_top(&column, 24 + draw_logo(canvas, box_at(column, 0, 0), COLUMN));
    const TextStyle style = {.size = TEXT_BODY + 1, .color = canvas->theme->text_soft};
    box_cut_top(&column, 32 + draw_paragraph(canvas, column, style,
                                             "See what every guard plans.\nMake its plan wrong."));
    draw_menu(canvas, screen->app, &title->menu, column);

    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_hint(controls, ACTION_UP, "choose"),
                          controls_choose_hint(controls, "go")};
    draw_hints(canvas, (Box){MARGIN, bounds.h - 52, COLUMN, 24}, hints, COUNT_OF(hints));
}

static void release(Screen *screen) {
    Title *title = (Title *)screen;
    scene_destroy(title->scene);
    playback_destroy(title->playback);
}

Screen *title_screen(void) {
    Title *title = must_alloc(1, sizeof *title);
    title->screen = (Screen){.handle = handle, .tick = tick, .draw = draw, .release = release};
    menu_add(&title->menu, CHOOSE_PLAY, "Play");
    menu_add(&title->menu, CHOOSE_LEVELS, "Levels");
    menu_add(&title->menu, CHOOSE_LAB, "Search lab");
    menu_add(&title->menu, CHOOSE_GUIDE, "How to play");
    menu_add(&title->menu, CHOOSE_SETTINGS, "Settings");
    menu_add(&title->menu, CHOOSE_QUIT, "Quit");

    const Asset *run = asset_find("assets/title.replay");
    Error error;
    title->playback = run ? playback_open_memory(run->path, run->bytes, run->size, &error) : NULL;
    title->scene = title->playback ? scene_create(playback_world(title->playback), "") : NULL;
    return &title->screen;
}
