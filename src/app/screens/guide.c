// The pause screen, which the title also opens: the controls, how to read a guard, the settings.
#include <stdio.h>

#include "app/screens/screens.h"
#include "app/shell/menu.h"
#include "app/shell/transport.h"
#include "base/memory.h"
#include "view/game/legend.h"

typedef struct Guide {
    Screen screen;
    Menu menu;
    bool in_game;
} Guide;

static bool handle(Screen *screen, const Event *event) {
    Guide *guide = (Guide *)screen;
    const int32_t action = menu_handle(&guide->menu, screen->app, event);
    if (action == ACTION_PAUSE || action == ACTION_BACK) {
        screen->closed = true;
        return true;
    }
    if (guide->in_game &&
        (action == ACTION_RETRY || action == ACTION_INSPECT || action == ACTION_STEP_BACK ||
         action == ACTION_STEP_FORWARD || action == ANSWER_LEAVE)) {
        app_answer(screen, action);
        return true;
    }
    return app_toggle(screen->app, action);
}

static void draw_controls(Canvas *canvas, const Controls *controls, Box box) {
    const Hint hints[] = {
        controls_hint(controls, ACTION_UP, "move"),
        controls_hint(controls, ACTION_DASH, "dash"),
        controls_hint(controls, ACTION_RETRY, "retry"),
        controls_hint(controls, ACTION_PAUSE, "pause"),
        controls_hint(controls, ACTION_INSPECT, "inspector"),
        transport_step_hint(controls),
        controls_hint(controls, ACTION_SOUND, "mute"),
        controls_hint(controls, ACTION_FULLSCREEN, "fullscreen"),
    };
    draw_heading(canvas, box_cut_top(&box, 24), "CONTROLS");
    for (int32_t i = 0; i < COUNT_OF(hints); i++) {
        const Tile cell = {i % 4, i / 4};
        const Box place = {box.x + (float)cell.x * box.w / 4, box.y + (float)cell.y * 32, box.w,
                           32};
        draw_hints(canvas, place, &(Hint){hints[i].key, hints[i].meaning, 0}, 1);
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Guide *guide = (Guide *)screen;
    Box card = draw_card(canvas, 900, 520);
    Box left = box_cut_left(&card, 230);
    box_cut_left(&card, 36);
    draw_text(canvas, box_at(box_cut_top(&left, 36), 0, 0.5F),
              (TextStyle){.size = TEXT_TITLE, .color = canvas->theme->text, .bold = true}, "%s",
              guide->in_game ? "Paused" : "How to play");
    box_cut_top(&left, 20);
    draw_menu(canvas, screen->app, &guide->menu, left);
    draw_controls(canvas, &screen->app->controls, box_cut_bottom(&card, 84));
    draw_legend(canvas, card);
}

Screen *guide_screen(const char *paused_level) {
    Guide *guide = must_alloc(1, sizeof *guide);
    Screen *screen = &guide->screen;
    *screen = (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true};
    guide->in_game = paused_level != NULL;
    snprintf(screen->title, sizeof screen->title, "%s%s",
             paused_level ? paused_level : "How to play", paused_level ? " - paused" : "");

    menu_add(&guide->menu, ACTION_PAUSE, paused_level ? "Resume" : "Back");
    if (paused_level) {
        menu_add(&guide->menu, ACTION_RETRY, "Retry");
    }
    menu_add(&guide->menu, ACTION_SOUND, "Sound");
    menu_add(&guide->menu, ACTION_SHAKE, "Screen shake");
    menu_add(&guide->menu, ACTION_THEME, "Light theme");
    menu_add(&guide->menu, ACTION_FULLSCREEN, "Fullscreen");
    if (paused_level) {
        menu_add(&guide->menu, ANSWER_LEAVE, "Leave level");
    }
    return screen;
}
