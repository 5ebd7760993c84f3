#include "view/game/legend.h"

#include "gfx/widgets.h"
#include "view/figures.h"

enum { FIGURE = 32, ROW = 49 };

// Writes one row, and returns where its picture goes.
static Point draw_row(Canvas *canvas, Box *box, Color color, const char *name,
                      const char *meaning) {
    Box row = box_cut_top(box, ROW);
    const Point picture = box_at(box_cut_left(&row, 62), 0.4F, 0.5F);
    draw_text(canvas, box_at(row, 0, 0.3F),
              (TextStyle){.size = TEXT_BODY, .color = color, .bold = true}, "%s", name);
    draw_text(
        canvas, box_at(row, 0, 0.7F),
        (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->text_soft, .max_width = row.w},
        "%s", meaning);
    return picture;
}

static void draw_state_row(Canvas *canvas, Box *box, GuardState state, const char *name,
                           const char *meaning) {
    const Color color = canvas->theme->states[state];
    draw_guard_figure(canvas, draw_row(canvas, box, color, name, meaning), FIGURE, state, 0, color);
}

void draw_legend(Canvas *canvas, Box box) {
    const Theme *theme = canvas->theme;
    const Color chase = theme->states[STATE_CHASE];
    draw_heading(canvas, box_cut_top(&box, 20), "TAKE EVERY KEY, THEN REACH THE EXIT");
    box_cut_top(&box, 6);

    draw_state_row(canvas, &box, STATE_PATROL, "Patrol",
                   "Walks its posts, and sees only what is in its cone.");
    draw_state_row(canvas, &box, STATE_CHASE, "Chase",
                   "Follows its dotted path. Its touch costs you a heart.");

    Point at = draw_row(canvas, &box, chase, "Your ghost",
                        "Where you were when it last planned. It runs there.");
    draw_ghost_figure(canvas, at, FIGURE * 1.2F, chase);

    at = draw_row(canvas, &box, theme->danger, "Lunge",
                  "It aims through the ghost. Step out of the red lane.");
    draw_line(canvas, point_moved(at, -11, 0), point_moved(at, 11, 0), 26,
              color_fade(theme->danger, 0.3F));
    draw_chevron(canvas, point_moved(at, -2, 0), 0, 9, 3, theme->danger);
    draw_chevron(canvas, point_moved(at, 11, 0), 0, 9, 3, theme->danger);

    at = draw_row(canvas, &box, theme->key, "Dazed",
                  "It missed. Dash into a dazed or unaware guard to hurt it.");
    draw_guard_figure(canvas, at, FIGURE * 0.8F, STATE_CHASE, 0.4F,
                      color_mix(chase, theme->text_faint, 0.7F));
    draw_dial(canvas, at, FIGURE * 0.55F, 2.5F, 0.7F, theme->key);

    draw_state_row(canvas, &box, STATE_FLEE, "Flee",
                   "Hurt, it runs to a pad to heal. Dash again to catch it.");

    at = draw_row(canvas, &box, theme->key, "Key",
                  "Stand on it for a moment. Some are carried by guards.");
    draw_key_figure(canvas, at, FIGURE * 1.2F, theme->key);
}

void draw_medal(Canvas *canvas, Point at, float size, Medal medal, bool earned) {
    const Theme *theme = canvas->theme;
    const Color ink = earned ? theme->panel : color_fade(theme->text_faint, 0.6F);
    if (earned) {
        draw_glow(canvas, at, size, color_fade(theme->key, 0.3F));
    }
    draw_disc(canvas, at, size / 2, earned ? theme->key : color_fade(theme->raised, 0.7F));
    if (medal == MEDAL_PAR) {
        const Point hands[] = {point_moved(at, 0, -0.15F * size), at,
                               point_along(at, 0.5F, 0.13F * size)};
        draw_ring(canvas, at, size * 0.27F, size * 0.065F, ink);
        draw_polyline(canvas, hands, 3, size * 0.065F, ink);
    } else if (medal == MEDAL_UNHURT) {
        draw_heart_figure(canvas, at, size * 0.72F, ink);
    } else {
        draw_ghost_figure(canvas, at, size * 0.82F, ink);
    }
}
