// The pause card: its menu, and what there is to earn on the level.
#include "app/screens/navigate.h"
#include "app/screens/play/cards.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "view/play/medals.h"

enum { CHOOSE_GUIDE = ANSWER_COUNT, CHOOSE_SETTINGS };

typedef struct Pause {
    Screen screen;
    Menu menu;
    Standing standing;
} Pause;

static bool handle(Screen *screen, const Event *event) {
    Pause *pause = (Pause *)screen;
    const int32_t action = menu_handle(&pause->menu, screen->app, event);
    switch (action) {
    case ACTION_PAUSE:
    case ACTION_BACK: screen->closed = true; return true;
    case CHOOSE_GUIDE: navigate(screen->app, GO_GUIDE, NULL); return true;
    case CHOOSE_SETTINGS: navigate(screen->app, GO_SETTINGS, NULL); return true;
    case ACTION_RETRY:
    case ACTION_INSPECT:
    case ACTION_STEP_BACK:
    case ACTION_STEP_FORWARD:
    case ANSWER_LEAVE: app_answer(screen, action); return true;
    default: return false;
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Theme *theme = canvas->theme;
    const Pause *pause = (Pause *)screen;
    const Attempt *attempt = pause->standing.attempt;
    const Record *best = &pause->standing.best;
    Box card = draw_card(canvas, 680, 334);
    draw_text(canvas, box_at(box_cut_top(&card, 56), 0, 0.3F),
              (TextStyle){.size = TEXT_TITLE, .color = theme->text, .bold = true}, "Paused");
    menu_draw(canvas, &pause->menu, box_cut_left(&card, 230));
    box_cut_left(&card, 36);
    draw_text(
        canvas, box_at(box_cut_top(&card, 44), 0, 0.4F),
        (TextStyle){.size = TEXT_LARGE, .color = theme->text, .bold = true, .max_width = card.w},
        "%s", attempt->scene->title);
    draw_best_time(canvas, box_cut_bottom(&card, 24), best->best_ticks ? best : NULL);
    draw_medal_rows(canvas, card, attempt->world->level, best->medals, &attempt->tally);
}

Screen *pause_screen(const Standing *standing) {
    Pause *pause = must_alloc(1, sizeof *pause);
    Screen *screen = &pause->screen;
    *screen = (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true};
    snprintf(screen->title, sizeof screen->title, "%s - paused", standing->attempt->scene->title);
    pause->standing = *standing;
    menu_add(&pause->menu, ACTION_PAUSE, "Resume");
    menu_add(&pause->menu, ACTION_RETRY, "Retry");
    menu_add(&pause->menu, CHOOSE_GUIDE, "How to play");
    menu_add(&pause->menu, CHOOSE_SETTINGS, "Settings");
    menu_add(&pause->menu, ANSWER_LEAVE, standing->leave);
    return screen;
}
