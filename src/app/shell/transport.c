#include "app/shell/transport.h"

#include "base/memory.h"

enum { BUTTON = 32, GAP = 4, KNOB = 7, SPEED_WIDTH = 76 };

static const struct {
    Transport asks;
    Action action;
    SDL_Scancode key;
} bindings[] = {
    {TRANSPORT_PLAY, ACTION_DASH, 0},
    {TRANSPORT_PLAY, ACTION_PAUSE, 0},
    {TRANSPORT_FIRST, ACTION_RETRY, SDL_SCANCODE_HOME},
    {TRANSPORT_LAST, 0, SDL_SCANCODE_END},
    {TRANSPORT_STEP_BACK, ACTION_STEP_BACK, SDL_SCANCODE_PAGEUP}, // as a presenter's clicker sends
    {TRANSPORT_STEP_FORWARD, ACTION_STEP_FORWARD, SDL_SCANCODE_PAGEDOWN},
    {TRANSPORT_LEAP_BACK, ACTION_LEFT, 0},
    {TRANSPORT_LEAP_FORWARD, ACTION_RIGHT, 0},
    {TRANSPORT_SLOWER, ACTION_DOWN, 0},
    {TRANSPORT_FASTER, ACTION_UP, 0},
};

Transport transport_read(Slider *slider, const Event *event) {
    slider->held &= event->kind != EVENT_POINTER_UP && event->kind != EVENT_FOCUS_LOST;
    slider->held |= event->action == TRANSPORT_SLIDE;
    if (event->action == TRANSPORT_SLIDE || (slider->held && event->kind == EVENT_POINTER_MOVE)) {
        slider->part = clamp((event->at.x - slider->track.x) / slider->track.w, 0, 1);
        return TRANSPORT_SLIDE;
    }
    if (event->action >= TRANSPORT_FIRST && event->action < TRANSPORT_SLIDE) {
        return (Transport)event->action;
    }
    for (int32_t i = 0; i < COUNT_OF(bindings); i++) {
        if ((event->action && event->action == (int32_t)bindings[i].action) ||
            (event->key && event->key == bindings[i].key)) {
            return event->repeat && bindings[i].asks == TRANSPORT_PLAY ? TRANSPORT_NONE
                                                                       : bindings[i].asks;
        }
    }
    return TRANSPORT_NONE;
}

// `way` is 1 for a triangle that points right, and -1 for left.
static void draw_triangle(Canvas *canvas, Point at, float way, float size, Color color) {
    const Point points[] = {point_moved(at, way * size, 0),
                            point_moved(at, -way * size * 0.7F, size),
                            point_moved(at, -way * size * 0.7F, -size)};
    draw_polygon(canvas, points, COUNT_OF(points), color);
}

static void draw_symbol(Canvas *canvas, Point at, Transport button, bool playing) {
    const Color ink = button == TRANSPORT_PLAY ? canvas->theme->panel : canvas->theme->text;
    const float way = button < TRANSPORT_PLAY ? -1 : 1;
    if (button == TRANSPORT_PLAY && playing) {
        draw_box(canvas, box_around(point_moved(at, -3.5F, 0), 4, 12), ink);
        draw_box(canvas, box_around(point_moved(at, 3.5F, 0), 4, 12), ink);
    } else if (button == TRANSPORT_PLAY) {
        draw_triangle(canvas, at, way, 7, ink);
    } else if (button == TRANSPORT_FIRST || button == TRANSPORT_LAST) {
        draw_triangle(canvas, point_moved(at, -way * 2, 0), way, 5.5F, ink);
        draw_box(canvas, box_around(point_moved(at, way * 5, 0), 2, 11), ink);
    } else {
        draw_chevron(canvas, point_moved(at, way * 3, 0), way < 0 ? TURN / 2 : 0, 7, 2, ink);
    }
}

void draw_transport(Canvas *canvas, Box box, Slider *slider, bool playing, const char *speed) {
    for (Transport button = TRANSPORT_FIRST; button <= TRANSPORT_LAST; button++) {
        const Box place = box_cut_left(&box, BUTTON);
        draw_button(canvas, place, "", button == TRANSPORT_PLAY ? BUTTON_CHOSEN : BUTTON_PLAIN,
                    (int32_t)button);
        draw_symbol(canvas, box_centre(place), button, playing);
        box_cut_left(&box, GAP);
    }
    if (speed) {
        const TextStyle style = {
            .size = TEXT_SMALL, .color = canvas->theme->text_soft, .align = ALIGN_CENTRE};
        draw_button(canvas, box_cut_right(&box, BUTTON), "+", BUTTON_PLAIN, TRANSPORT_FASTER);
        draw_text(canvas, box_centre(box_cut_right(&box, SPEED_WIDTH)), style, "%s", speed);
        draw_button(canvas, box_cut_right(&box, BUTTON), "−", BUTTON_PLAIN, TRANSPORT_SLOWER);
        box_cut_right(&box, GAP);
    }
    canvas_add_hotspot(canvas, box, TRANSPORT_SLIDE);
    slider->track = box_around(box_centre(box), box.w - 2 * (KNOB + GAP), 6);
    draw_bar(canvas, slider->track, 0, 0);
}

// The point of the track that stands for `at`.
static Point slider_point(const Slider *slider, int64_t at, int64_t last) {
    return box_at(slider->track, last > 0 ? (float)at / (float)last : 1, 0.5F);
}

void draw_knob(Canvas *canvas, const Slider *slider, int64_t at, int64_t last) {
    const Point knob = slider_point(slider, at, last);
    const Box track = slider->track;
    draw_round_box(canvas, (Box){track.x, track.y, knob.x - track.x, track.h}, track.h / 2,
                   canvas->theme->text_faint);
    draw_disc(canvas, knob, KNOB + 2, canvas->theme->background);
    draw_disc(canvas, knob, KNOB, canvas->theme->text);
}

Hint transport_step_hint(const Controls *controls) {
    const Label keys = label_of("%s %s", controls_label(controls, ACTION_STEP_BACK).text,
                                controls_label(controls, ACTION_STEP_FORWARD).text);
    return (Hint){keys, "step", 0};
}
