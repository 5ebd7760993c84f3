#include "view/logo.h"

#include "view/figures.h"

// Letters are strokes on a grid 4 wide and 6 tall, like routes on tiles. A stroke is a run of
// x,y digit pairs, and a space lifts the pen.
static const char *const letters[] = {
    ['A'] = "060110304146 0444",   ['C'] = "401001051646", ['D'] = "00304145360600",
    ['I'] = "1030 2026 1636",      ['L'] = "000646",       ['O'] = "103041453616050110",
    ['R'] = "06003041423303 2346", ['T'] = "0040 2026",
};

static Point grid_point(Point corner, float unit, const char *digits) {
    return point_moved(corner, (float)(digits[0] - '0') * unit, (float)(digits[1] - '0') * unit);
}

static void draw_word(Canvas *canvas, Point corner, float unit, const char *word, Color color) {
    for (; *word; word++, corner.x += 6 * unit) {
        for (const char *pen = letters[(uint8_t)*word]; pen[2]; pen += pen[2] == ' ' ? 3 : 2) {
            if (pen[2] != ' ') {
                draw_line(canvas, grid_point(corner, unit, pen), grid_point(corner, unit, pen + 2),
                          unit, color);
            }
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
    draw_ghost_figure(canvas, point_moved(corner, 26.1F * unit, 3.5F * unit), 7.8F * unit,
                      theme->accent);
    return 15.2F * unit;
}

void draw_icon(Canvas *canvas) {
    const Color orange = canvas->theme->states[STATE_CHASE];
    canvas->scale = (float)canvas->width / 64;
    draw_ghost_figure(canvas, (Point){42, 23}, 50, canvas->theme->accent);
    draw_kind_shape(canvas, (Point){15, 50}, 22, KIND_HOUND, 0, orange);
    draw_disc(canvas, (Point){33, 50}, 2.2F, orange);
    draw_disc(canvas, (Point){42, 50}, 2.2F, orange);
    draw_disc(canvas, (Point){42, 43}, 2.2F, orange);
}
