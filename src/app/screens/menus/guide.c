// How to play: the guards' signs and the controls.
#include "app/screens/menus/page.h"
#include "app/screens/screens.h"
#include "app/shell/transport.h"
#include "base/memory.h"
#include "view/game/legend.h"

typedef struct Guide {
    Screen screen;
    bool turned; // to the legend's second page
} Guide;

static bool handle(Screen *screen, const Event *event) {
    const int32_t action = event->repeat ? ACTION_NONE : event->action;
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        ((Guide *)screen)->turned ^= true;
        return true;
    }
    screen->closed = action == ACTION_BACK || action == ACTION_CONFIRM || action == ACTION_DASH;
    return screen->closed;
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {
        controls_hint(controls, ACTION_BACK, "back"),
        controls_hint(controls, ACTION_UP, "move"),
        controls_hint(controls, ACTION_DASH, "dash"),
        controls_hint(controls, ACTION_DECOY, "decoy"),
        controls_hint(controls, ACTION_INSPECT, "inspector"),
        transport_step_hint(controls),
    };
    const Box page = draw_page(canvas, screen->title, 960, hints, COUNT_OF(hints));
    draw_text(
        canvas, (Point){page.x + page.w, page.y - 36},
        (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft, .align = ALIGN_RIGHT},
        "A guard runs at where you were.");
    draw_panel(canvas, page);
    draw_legend_page(canvas, box_inset(page, 20), ((Guide *)screen)->turned, ACTION_RIGHT);
}

Screen *guide_screen(void) {
    Screen *screen = must_alloc(1, sizeof(Guide));
    *screen = (Screen){.handle = handle,
                       .draw = draw,
                       .title = "How to play",
                       .still = true,
                       .tune = {.mood = MOOD_CALM}};
    return screen;
}
