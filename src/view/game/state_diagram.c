#include "view/game/state_diagram.h"

#include "gfx/shapes.h"

static const float PILL_WIDTH = 80, PILL_HEIGHT = 32, GAP = 6;

// The states stand clockwise round a circle from its top left, stretched to fill the box.
static Point on_circle(int32_t state) {
    return point_along((Point){0, 0}, TURN * (((float)state - 0.5F) / (float)STATE_COUNT - 0.25F),
                       1);
}

static Point state_centre(Box box, int32_t state) {
    Point least = {0, 0}, most = {0, 0};
    for (int32_t i = 0; i < STATE_COUNT; i++) {
        const Point point = on_circle(i);
        least = (Point){lesser(least.x, point.x), lesser(least.y, point.y)};
        most = (Point){greater(most.x, point.x), greater(most.y, point.y)};
    }
    const Box centres = {box.x + PILL_WIDTH / 2.0F, box.y + 30, box.w - PILL_WIDTH, box.h - 48};
    const Point point = on_circle(state);
    return box_at(centres, (point.x - least.x) / (most.x - least.x),
                  (point.y - least.y) / (most.y - least.y));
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
    const TextStyle style = {.size = TEXT_SMALL, .color = color, .align = ALIGN_CENTRE};
    draw_text(canvas, box_at(box, 0.5F, 0.04F), style, "%s", why_names[way->why]);
}

void draw_state_diagram(Canvas *canvas, Box box, const Guard *guard) {
    const Theme *theme = canvas->theme;
    const Transition *taken = NULL;
    for (int32_t i = 0; i < guard_fsm.count; i++) {
        const Transition *way = &guard_fsm.transitions[i];
        draw_way(canvas, box, way, false);
        if (way->from == (int32_t)guard->previous_state && way->to == (int32_t)guard->state &&
            way->why == (int32_t)guard->why) {
            taken = way;
        }
    }
    if (taken) {
        draw_way(canvas, box, taken, true);
    }
    for (int32_t state = 0; state < STATE_COUNT; state++) {
        const Box pill = box_around(state_centre(box, state), PILL_WIDTH, PILL_HEIGHT);
        const bool live = state == (int32_t)guard->state;
        if (live) {
            draw_round_box(canvas, pill, PILL_HEIGHT / 2.0F, theme->states[state]);
        } else {
            draw_frame(canvas, pill, PILL_HEIGHT / 2.0F, 1.5F, theme->states[state]);
        }
        const TextStyle style = {.size = TEXT_BODY,
                                 .color = live ? theme->panel : theme->states[state],
                                 .align = ALIGN_CENTRE,
                                 .bold = true};
        draw_text(canvas, box_centre(pill), style, "%s", guard_states[state].name);
    }
}
