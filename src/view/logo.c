#include "view/logo.h"

#include "view/figures.h"

// Letters are strokes on a grid 4 wide and 6 tall, like routes on tiles. A stroke is a run of
// x,y digit pairs, and a space lifts the pen.
static const char *const letters[] = {
    ['A'] = "060110304146 0444",   ['C'] = "401001051646", ['D'] = "03003041453606 0603",
    ['I'] = "1030 2026 1636",      ['L'] = "000646",       ['O'] = "20304145361605011020",
    ['R'] = "06003041423303 2346", ['T'] = "0040 2026",
};

static void draw_word(Canvas *canvas, Point corner, float unit, const char *word, Color color) {
    for (; *word; word++, corner.x += 6 * unit) {
        for (const char *pen = letters[(int)*word]; *pen; pen += *pen == ' ') {
            Point points[12];
            int32_t count = 0;
            for (; *pen && *pen != ' '; pen += 2) {
                points[count++] =
                    point_moved(corner, (float)(pen[0] - '0') * unit, (float)(pen[1] - '0') * unit);
            }
            draw_polyline(canvas, points, count, unit, color);
        }
    }
}

float draw_logo(Canvas *canvas, Point corner, float width) {
    const Theme *theme = canvas->theme;
    const float unit = width / 29;
    corner = point_moved(corner, unit / 2, unit / 2);
    draw_word(canvas, corner, unit, "COLD", theme->text);
    draw_word(canvas, point_moved(corner, 0, 8.2F * unit), unit, "TRAIL",
              theme->states[STATE_CHASE]);
    draw_ghost_figure(canvas, point_moved(corner, 25.8F * unit, 3.1F * unit), 9 * unit,
                      theme->accent);
    return 15.2F * unit;
}

void draw_icon(Canvas *canvas) {
    const Color orange = canvas->theme->states[STATE_CHASE];
    canvas->scale = (float)canvas->width / 64;
    draw_ghost_figure(canvas, (Point){42, 23}, 50, canvas->theme->accent);
    draw_guard_shape(canvas, (Point){15, 50}, 22, STATE_CHASE, 0, orange);
    draw_disc(canvas, (Point){33, 50}, 2.2F, orange);
    draw_disc(canvas, (Point){42, 50}, 2.2F, orange);
    draw_disc(canvas, (Point){42, 43}, 2.2F, orange);
}
