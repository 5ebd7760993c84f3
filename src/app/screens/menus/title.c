// The first screen: a menu, with a recorded run playing behind it.
#include "app/screens/navigate.h"
#include "app/screens/screens.h"
#include "app/shell/host.h"
#include "app/shell/menu.h"
#include "app/shell/settings.h"
#include "base/assets.h"
#include "base/memory.h"
#include "formats/campaign.h"
#include "replay/playback/playback.h"
#include "view/game/scene.h"
#include "view/logo.h"

// The last is followed by one for each Destination.
enum { CHOOSE_PLAY = ACTION_COUNT, CHOOSE_FILE, CHOOSE_QUIT, CHOOSE_PLACE };
enum { COLUMN = 300, MARGIN = 64, LINGER_TICKS = 60, BACKDROP_TILE = 44 };

typedef struct Title {
    Screen screen;
    Menu menu;
    Playback *playback; // NULL, like the scene, if the run cannot be read
    Scene *scene;
    int32_t tick;
} Title;

// The first level not yet won, or -1.
static int32_t level_to_play(const App *app) {
    const Campaign campaign = campaign_builtin();
    return campaign_next_level(&campaign, &app->storage.progress);
}

static void play_on(App *app) {
    const int32_t level = level_to_play(app);
    navigate(app, level < 0 ? GO_ENDING : GO_FILE, level < 0 ? NULL : builtin_level_name(level));
}

static bool handle(Screen *screen, const Event *event) {
    Title *title = (Title *)screen;
    const int32_t action = menu_handle(&title->menu, screen->app, event);
    if (action >= CHOOSE_PLACE) {
        navigate(screen->app, (Destination)(action - CHOOSE_PLACE), NULL);
        return true;
    }
    switch (action) {
    case ACTION_PAUSE:
    case CHOOSE_PLAY: play_on(screen->app); return true;
    case CHOOSE_FILE: host_pick_file(); return true;
    case ACTION_BACK: title->menu.cursor = title->menu.count - 1; return true;
    case CHOOSE_QUIT: screen->closed = true; return true;
    default: return false;
    }
}

static void tick(Screen *screen) {
    Title *title = (Title *)screen;
    screen->still = !title->scene || settings_get(screen->app, SETTING_REDUCED_MOTION);
    if (!screen->still && screen->app->top == screen) {
        title->tick = (title->tick + 1) % (playback_last_tick(title->playback) + LINGER_TICKS);
        scene_advance(title->scene, playback_seek(title->playback, title->tick));
    }
}

static void update(Screen *screen) {
    const int32_t level = level_to_play(screen->app);
    ((Title *)screen)->menu.items[0].label = level < 0   ? "See the ending"
                                             : level > 0 ? "Continue"
                                                         : "Play";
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
        const float left = 1 - (float)band / (float)BANDS;
        draw_box(canvas, box_cut_left(&view, 3),
                 color_fade(canvas->theme->background, left * left * (3 - 2 * left)));
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    const Title *title = (Title *)screen;
    const Box bounds = canvas_bounds(canvas);
    if (title->scene) {
        draw_backdrop(canvas, title->scene,
                      screen->app->top == screen && !screen->still ? blend : 1);
    }
    const float height = lesser(bounds.h - 100, 600);
    const bool tight = height < 520;
    Box column = {MARGIN, (bounds.h - height) / 2 - 16, COLUMN, height};
    box_cut_top(&column, 18 + draw_logo(canvas, box_at(column, 0, 0), tight ? 220 : COLUMN));
    const TextStyle style = {.size = TEXT_BODY + 1, .color = canvas->theme->text_soft};
    box_cut_top(&column, 24 + draw_paragraph(canvas, column, style,
                                             "See what every guard believes.\nMake it wrong."));
    menu_draw(canvas, &title->menu, column);

    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_hint(controls, ACTION_UP, "choose"),
                          controls_choose_hint(controls, "go")};
    draw_hints(canvas, (Box){MARGIN, bounds.h - 46, COLUMN, 24}, hints, COUNT_OF(hints));
}

static void release(Screen *screen) {
    Title *title = (Title *)screen;
    scene_destroy(title->scene);
    playback_destroy(title->playback);
}

Screen *title_screen(void) {
    Title *title = must_alloc(1, sizeof *title);
    title->screen = (Screen){.handle = handle,
                             .tick = tick,
                             .update = update,
                             .draw = draw,
                             .release = release,
                             .tune = {.mood = MOOD_CALM}};
    menu_add(&title->menu, CHOOSE_PLAY, "Play");
    menu_add(&title->menu, CHOOSE_PLACE + GO_LEVELS, "Levels");
    menu_add(&title->menu, CHOOSE_PLACE + GO_EDITOR, "Level editor");
    menu_add(&title->menu, CHOOSE_PLACE + GO_LAB, "Search lab");
    menu_add(&title->menu, CHOOSE_PLACE + GO_GUIDE, "How to play");
    menu_add(&title->menu, CHOOSE_PLACE + GO_SETTINGS, "Settings");
    if (host_can_pick_file()) {
        menu_add(&title->menu, CHOOSE_FILE, "Open a file");
    }
    if (host_can_quit()) {
        menu_add(&title->menu, CHOOSE_QUIT, "Quit");
    }

    const Asset *run = asset_find("assets/title.replay");
    Error error;
    title->playback = run ? playback_open_memory(run->path, run->bytes, run->size, &error) : NULL;
    title->scene = title->playback ? scene_create(playback_world(title->playback), "") : NULL;
    return &title->screen;
}
