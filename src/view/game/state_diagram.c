#include "view/game/state_diagram.h"

#include "gfx/shapes.h"
#include "sim/guard/fsm.h"
#include "sim/names.h"

enum { PILL_WIDTH = 80, PILL_HEIGHT = 32, GAP = 6 };

static Point state_centre(Box box, GuardState state) {
    static const Point places[STATE_COUNT] = {{0, 0}, {1, 0}, {0.5F, 1}};
    const Box centres = {box.x + PILL_WIDTH / 2.0F, box.y + 30, box.w - PILL_WIDTH, box.h - 48};
    return box_at(centres, places[state].x, places[state].y);
}

// The first point on the way from `inside` that is clear of the pill at `centre`.
static Point leave_pill(Point centre, Point inside, float angle) {
    const float half = (PILL_WIDTH - PILL_HEIGHT) / 2.0F;
    while (point_distance(inside, (Point){clamp(inside.x, centre.x - half, centre.x + half),
                                          centre.y}) < PILL_HEIGHT / 2.0F + GAP) {
        inside = point_along(inside, angle, 1);
    }
    return inside;
}

// An arrow keeps to its left, so that the way back has room beside it.
static void draw_way(Canvas *canvas, Box box, const Transition *way, bool taken) {
    const Theme *theme = canvas->theme;
    const Point from = state_centre(box, way->from);
    const Point to = state_centre(box, way->to);
    const float angle = point_angle(from, to);
    const Point tail = leave_pill(from, point_along(from, angle - TURN / 4, GAP), angle);
    const Point tip = leave_pill(to, point_along(to, angle - TURN / 4, GAP), angle + TURN / 2);
    const Color color =
        taken ? theme->states[way->to] : color_mix(theme->panel, theme->text_faint, 0.55F);
    draw_arrow(canvas, tail, tip, taken ? 2.4F : 1.6F, 7, color);
    if (!taken) {
        return;
    }
    const bool level = way->from != STATE_FLEE && way->to != STATE_FLEE;
    const float across = level ? 0.5F : (from.x + to.x) / 2 < box_centre(box).x ? 0 : 1;
    const TextStyle style = {.size = TEXT_SMALL, .color = color, .align = (Align)(2 * across)};
    draw_text(canvas, box_at(box, across, level ? 0.04F : 0.68F), style, "%s", why_names[way->why]);
}

void draw_state_diagram(Canvas *canvas, Box box, const Guard *guard) {
    const Theme *theme = canvas->theme;
    const Transition *taken = NULL;
    for (const Transition *way = transitions; way < transitions + transition_count; way++) {
        draw_way(canvas, box, way, false);
        if (way->from == guard->previous_state && way->to == guard->state &&
            way->why == guard->why) {
            taken = way;
        }
    }
    if (taken) {
        draw_way(canvas, box, taken, true);
    }
    for (GuardState state = 0; state < STATE_COUNT; state++) {
        const Box pill = box_around(state_centre(box, state), PILL_WIDTH, PILL_HEIGHT);
        const bool live = state == guard->state;
        if (live) {
            draw_round_box(canvas, pill, PILL_HEIGHT / 2.0F, theme->states[state]);
        } else {
            draw_frame(canvas, pill, PILL_HEIGHT / 2.0F, 1.5F, theme->states[state]);
        }
        const TextStyle style = {.size = TEXT_BODY,
                                 .color = live ? theme->panel : theme->states[state],
                                 .align = ALIGN_CENTRE,
                                 .bold = true};
        draw_text(canvas, box_centre(pill), style, "%s", state_names[state]);
    }
}
