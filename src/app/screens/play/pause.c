// The pause card.
#include <stdio.h>

#include "app/screens/navigate.h"
#include "app/screens/play/cards.h"
#include "app/shell/menu.h"
#include "base/memory.h"

enum { CHOOSE_GUIDE = ANSWER_LEAVE + 1, CHOOSE_SETTINGS };

typedef struct Pause {
    Screen screen;
    Menu menu;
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
    const Pause *pause = (Pause *)screen;
    Box card = draw_card(canvas, 300, 334);
    draw_text(canvas, box_at(box_cut_top(&card, 56), 0, 0.3F),
              (TextStyle){.size = TEXT_TITLE, .color = canvas->theme->text, .bold = true},
              "Paused");
    draw_menu(canvas, screen->app, &pause->menu, card);
}

Screen *pause_screen(const char *level) {
    Pause *pause = must_alloc(1, sizeof *pause);
    Screen *screen = &pause->screen;
    *screen =
        (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true, .zooms = true};
    snprintf(screen->title, sizeof screen->title, "%s - paused", level);
    menu_add(&pause->menu, ACTION_PAUSE, "Resume");
    menu_add(&pause->menu, ACTION_RETRY, "Retry");
    menu_add(&pause->menu, CHOOSE_GUIDE, "How to play");
    menu_add(&pause->menu, CHOOSE_SETTINGS, "Settings");
    menu_add(&pause->menu, ANSWER_LEAVE, "Leave level");
    return screen;
}
