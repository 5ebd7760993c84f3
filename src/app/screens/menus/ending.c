// The ending: every level at once, with the player's best run through each drawn as it went.
#include <stdlib.h>

#include "app/screens/menus/shelf.h"
#include "app/screens/navigate.h"
#include "app/screens/play/shadow.h"
#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "app/shell/settings.h"
#include "base/memory.h"
#include "sim/guard/planner.h"
#include "view/play/minimap.h"
#include "view/play/routes.h"
#include "view/time_label.h"

enum { CHOOSE_LEVELS = ACTION_COUNT };
enum { PACE = 4, SUBDUED_PACE = 400, GAP = 8 }; // a pace is game ticks for each tick of the clock

// One level's best run. It has no planner or routes if there is none.
typedef struct Trail {
    const Level *level;
    Inputs run;
    Shadow shadow;
    Planner *planner;
    Routes *routes;
    bool won; // a win from release 1.0.0 has no run
} Trail;

typedef struct Ending {
    Screen screen;
    Menu menu;
    Shelf shelf;
    Trail *trails; // for each level
    int32_t won, medals, medals_offered, ticks;
} Ending;

static bool handle(Screen *screen, const Event *event) {
    switch (menu_handle(&((Ending *)screen)->menu, screen->app, event)) {
    case CHOOSE_LEVELS:
        screen->closed = true;
        navigate(screen->app, GO_LEVELS, NULL);
        return true;
    case ACTION_BACK: navigate_back(screen); return true;
    default: return false;
    }
}

static void tick(Screen *screen) {
    Ending *ending = (Ending *)screen;
    const int32_t pace = settings_get(screen->app, SETTING_REDUCED_MOTION) ? SUBDUED_PACE : PACE;
    screen->still = true;
    for (Trail *trail = ending->trails; trail < ending->trails + ending->shelf.names.count;
         trail++) {
        for (int32_t i = 0; i < pace && shadow_is_running(&trail->shadow); i++) {
            shadow_step(&trail->shadow, trail->planner);
            routes_note(trail->routes, trail->shadow.world, NULL);
            screen->still = false;
        }
    }
}

// The number of columns that makes levels of the usual shape largest, and leaves the last row at
// least half full.
static int32_t columns_for(int32_t count, Box box) {
    int32_t best = 1;
    float widest = 0;
    for (int32_t columns = 1; columns <= count; columns++) {
        const int32_t rows = (count + columns - 1) / columns;
        const float width = lesser(box.w / (float)columns, 1.7F * box.h / (float)rows);
        if (width > widest && 2 * (rows * columns - count) <= columns) {
            best = columns;
            widest = width;
        }
    }
    return best;
}

static void draw_trails_of(Canvas *canvas, const Ending *ending, Box box) {
    const int32_t count = ending->shelf.names.count;
    const int32_t columns = columns_for(count, box);
    const int32_t rows = (count + columns - 1) / columns;
    const Point cell = {(box.w + (float)GAP) / (float)columns, (box.h + (float)GAP) / (float)rows};
    for (int32_t i = 0; i < count; i++) {
        const Trail *trail = &ending->trails[i];
        const Tile place = {i % columns, i / columns};
        const float indent = (float)SDL_max((place.y + 1) * columns - count, 0) / 2;
        const Box frame = {box.x + ((float)place.x + indent) * cell.x,
                           box.y + (float)place.y * cell.y, cell.x - (float)GAP,
                           cell.y - (float)GAP};
        if (trail->level) {
            const Camera camera = draw_minimap(canvas, frame, trail->level);
            draw_box(canvas, frame,
                     color_fade(canvas->theme->background, trail->won ? 0.1F : 0.6F));
            if (trail->routes) {
                draw_player_route(canvas, &camera, trail->routes);
            }
        }
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Theme *theme = canvas->theme;
    const Ending *ending = (Ending *)screen;
    const int32_t count = ending->shelf.names.count;
    const Box bounds = canvas_bounds(canvas);
    Box page =
        box_around(box_centre(bounds), lesser(bounds.w - 64, 1200), lesser(bounds.h - 56, 680));
    TextStyle style = {
        .size = TEXT_TITLE + 6, .color = theme->accent, .align = ALIGN_CENTRE, .bold = true};
    draw_text(canvas, box_centre(box_cut_top(&page, 48)), style, "The trail has gone cold");
    style = (TextStyle){.size = TEXT_BODY + 1, .color = theme->text_soft, .align = ALIGN_CENTRE};
    draw_text(canvas, box_at(box_cut_top(&page, 52), 0.5F, 0.35F), style,
              "They are still searching where you were.");

    const Box buttons = box_cut_bottom(&page, MENU_ROW - 8);
    menu_draw(canvas, &ending->menu,
              box_around(box_centre(buttons), lesser(buttons.w, 220 * (float)ending->menu.count),
                         buttons.h));
    style.color = theme->text;
    draw_text(canvas, box_centre(box_cut_bottom(&page, 64)), style,
              "%d of %d levels · %d of %d medals · %s in all", ending->won, count, ending->medals,
              ending->medals_offered, label_time(ending->ticks).text);
    draw_trails_of(canvas, ending, page);
}

static void release(Screen *screen) {
    Ending *ending = (Ending *)screen;
    for (Trail *trail = ending->trails; trail < ending->trails + ending->shelf.names.count;
         trail++) {
        shadow_end(&trail->shadow);
        routes_destroy(trail->routes);
        planner_destroy(trail->planner);
        inputs_free(&trail->run);
    }
    free(ending->trails);
    shelf_free(&ending->shelf);
}

static void add_level(Ending *ending, const App *app, const ShelfLevel *entry, Trail *trail) {
    const Record *record = progress_find(&app->storage.progress, entry->id.name);
    const Medals offered = medals_offered(entry->level);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        ending->medals_offered += (int32_t)(offered >> medal & 1);
        ending->medals += record && (offered & record->medals) >> medal & 1;
    }
    trail->level = entry->level;
    if (!record) {
        return;
    }
    trail->won = true;
    ending->won++;
    ending->ticks = SDL_min(ending->ticks + record->best_ticks, MAX_TICKS);
    trail->run = results_best_run(app, &entry->id, record->assisted);
    trail->shadow = shadow_begin(entry->level, USUAL_SEED, &trail->run, "");
    if (trail->shadow.world) {
        trail->planner = planner_create(entry->level);
        trail->routes = routes_create(trail->shadow.world);
    }
}

Screen *ending_screen(const App *app) {
    Ending *ending = must_alloc(1, sizeof *ending);
    ending->screen = (Screen){.handle = handle,
                              .tick = tick,
                              .draw = draw,
                              .release = release,
                              .title = "The end",
                              .tune = {.mood = MOOD_RELIEF}};
    ending->shelf = shelf_of_campaign(0, builtin_level_count());
    ending->trails = must_alloc(ending->shelf.names.count, sizeof(Trail));
    for (int32_t i = 0; i < ending->shelf.names.count; i++) {
        const ShelfLevel *entry = shelf_level(&ending->shelf, i);
        if (entry->level && entry->level->has_player) {
            add_level(ending, app, entry, &ending->trails[i]);
        }
    }
    menu_add(&ending->menu, CHOOSE_LEVELS, "Go for the medals");
    menu_add(&ending->menu, ACTION_BACK, "Leave");
    ending->menu.columns = ending->menu.count;
    return &ending->screen;
}
