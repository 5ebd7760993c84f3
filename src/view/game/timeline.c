#include "view/game/timeline.h"

#include "view/figures.h"

enum { LIFT = 11 };

// A change of state is a bar whose height tells the state, so that colour is not needed.
static void draw_mark(Canvas *canvas, Point at, const TimelineMark *mark, float opacity) {
    const float height = mark->state == STATE_PATROL ? 4 : mark->state == STATE_CHASE ? 11 : 7;
    const Theme *theme = canvas->theme;
    const Point below = point_moved(at, 0, LIFT);
    switch (mark->kind) {
    case TICK_STATE:
        draw_box(canvas, (Box){at.x - 1, at.y - 5 - height, 2, height},
                 color_fade(theme->states[mark->state], opacity));
        break;
    case TICK_HIT: draw_heart_figure(canvas, below, 16, theme->heart); break;
    case TICK_HURT: draw_star_figure(canvas, below, 16, color_fade(theme->accent, opacity)); break;
    default: draw_key_figure(canvas, below, 18, theme->key); break;
    }
}

void draw_timeline_marks(Canvas *canvas, Box track, const Playback *playback, int32_t guard) {
    int32_t count = 0;
    const TimelineMark *marks = playback_marks(playback, &count);
    const int32_t first = playback_first_tick(playback);
    const float length = greater((float)(playback_last_tick(playback) - first), 1);
    float drawn_to[TICK_KINDS][2] = {0}; // a long replay has many marks to a pixel
    for (int32_t i = 0; i < count; i++) {
        const TimelineMark *mark = &marks[i];
        const bool faint = guard != NOBODY && mark->guard != NOBODY && mark->guard != guard;
        const Point at = box_at(track, (float)(mark->tick - first) / length, 0.5F);
        if (mark->tick >= first && at.x >= drawn_to[mark->kind][faint]) {
            drawn_to[mark->kind][faint] = at.x + 1;
            draw_mark(canvas, at, mark, faint ? 0.3F : 1);
        }
    }
}
