#include "view/figures.h"

#include "base/memory.h"
#include "gfx/text.h"

enum { MAX_FIGURE_POINTS = 40 };

// Draws a polygon given in tiles around 0,0, turned by `angle`.
static void draw_placed(Canvas *canvas, Point at, float size, float angle, const Point *points,
                        int32_t count, Color color) {
    const Point arm = point_along((Point){0, 0}, angle, size);
    Point placed[MAX_FIGURE_POINTS];
    for (int32_t i = 0; i < count; i++) {
        placed[i] = point_moved(at, points[i].x * arm.x - points[i].y * arm.y,
                                points[i].x * arm.y + points[i].y * arm.x);
    }
    draw_polygon(canvas, placed, count, color);
}

static void draw_eyes(Canvas *canvas, Point at, float size, Color color) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point eye = point_moved(at, (float)side * size * 0.1F, 0);
        draw_line(canvas, point_moved(eye, 0, -size * 0.05F), point_moved(eye, 0, size * 0.03F),
                  size * 0.09F, color);
    }
}

void draw_player_figure(Canvas *canvas, Point at, float size, Point look, float opacity) {
    const Theme *theme = canvas->theme;
    draw_disc(canvas, at, size * 0.46F, color_fade(theme->floor, opacity * 0.8F));
    draw_disc(canvas, at, size * 0.4F, color_fade(theme->accent, opacity));
    draw_disc(canvas, at, size * 0.32F, color_fade(theme->player, opacity));
    draw_eyes(canvas, point_moved(at, look.x * size * 0.09F, look.y * size * 0.1F), size,
              color_fade(dark_theme.background, opacity));
}

void draw_ghost_figure(Canvas *canvas, Point at, float size, Color color) {
    enum { DOME = 17, HEM = 25 };
    Point points[DOME + HEM + 1];
    for (int32_t i = 0; i < DOME; i++) {
        const float angle = TURN / 2 * (1 + (float)i / (DOME - 1));
        points[i] = point_along(point_moved(at, 0, -0.04F * size), angle, 0.3F * size);
    }
    for (int32_t i = 0; i < HEM; i++) {
        const float part = (float)i / (HEM - 1);
        points[DOME + i] = point_moved(at, size * (0.3F - 0.6F * part),
                                       size * (0.27F + 0.045F * cosf(part * 3 * TURN)));
    }
    points[DOME + HEM] = points[0];
    draw_polygon(canvas, points, DOME + HEM, color_fade(color, 0.25F));
    draw_polyline(canvas, points, DOME + HEM + 1, size * 0.055F, color);
    draw_eyes(canvas, point_moved(at, 0, -0.03F * size), size, color);
}

void draw_sighted_figure(Canvas *canvas, Point at, float size, Color color) {
    for (int32_t corner = 0; corner < 4; corner++) {
        const float angle = TURN * ((float)corner + 0.5F) / 4;
        draw_chevron(canvas, point_along(at, angle, size * 0.88F), angle, size * 0.28F,
                     size * 0.08F, color);
    }
}

void draw_landing_figure(Canvas *canvas, Point at, float size) {
    draw_dashed_ring(canvas, at, size * 0.2F, size * 0.05F,
                     color_fade(canvas->theme->accent, 0.6F));
}

void draw_post_figure(Canvas *canvas, Point at, float size, Color color) {
    draw_ring(canvas, at, size * 0.17F, size * 0.055F, color);
}

void draw_decoy_figure(Canvas *canvas, Point at, float size, Point look) {
    const Theme *theme = canvas->theme;
    draw_disc(canvas, at, size * 0.4F, color_mix(theme->floor, theme->accent, 0.3F));
    draw_dashed_ring(canvas, at, size * 0.39F, size * 0.08F, theme->accent);
    draw_eyes(canvas, point_moved(at, look.x * size * 0.09F, look.y * size * 0.1F), size,
              theme->text);
}

// A dart, a pair of pincers, a trident and a cog. Each points along the x axis.
void draw_kind_shape(Canvas *canvas, Point at, float size, GuardKind kind, float heading,
                     Color color) {
    static const Point dart[] = {{0.62F, 0}, {-0.42F, 0.37F}, {-0.2F, 0}, {-0.42F, -0.37F}};
    static const Point pincers[] = {
        {0.64F, 0.36F}, {0.1F, 0.48F},   {-0.28F, 0.32F}, {-0.44F, 0}, {-0.28F, -0.32F},
        {0.1F, -0.48F}, {0.64F, -0.36F}, {0.2F, -0.24F},  {0.11F, 0},  {0.2F, 0.24F}};
    static const Point trident[] = {
        {0.66F, 0}, {-0.02F, 0.19F},  {-0.06F, 0.33F}, {0.24F, 0.58F},   {-0.42F, 0.48F},
        {-0.3F, 0}, {-0.42F, -0.48F}, {0.24F, -0.58F}, {-0.06F, -0.33F}, {-0.02F, -0.19F}};
    Point cog[32];
    switch (kind) {
    case KIND_AMBUSHER:
        draw_placed(canvas, at, size, heading, pincers, COUNT_OF(pincers), color);
        break;
    case KIND_FLANKER:
        draw_placed(canvas, at, size, heading, trident, COUNT_OF(trident), color);
        break;
    case KIND_WATCHER:
        for (int32_t i = 0; i < COUNT_OF(cog); i++) {
            cog[i] =
                point_along((Point){0, 0}, TURN * ((float)i - 0.5F) / 32, i % 4 < 2 ? 0.5F : 0.36F);
        }
        draw_placed(canvas, at, size, 0, cog, COUNT_OF(cog), color);
        break;
    default: draw_placed(canvas, at, size, heading, dart, COUNT_OF(dart), color); break;
    }
}

void draw_kind_figure(Canvas *canvas, Point at, float size, GuardKind kind, float heading,
                      Color color) {
    // Each kind's eye: its radius, and how far forward it sits.
    static const Point eyes[] = {{0.12F, 0.06F}, {0.15F, -0.08F}, {0.12F, 0}, {0.23F, 0.05F}};
    const Point eye = eyes[kind < COUNT_OF(eyes) ? kind : KIND_HOUND];

    // The rim keeps guards apart to the eye when they overlap.
    draw_kind_shape(canvas, at, size * 1.2F, kind, heading, canvas->theme->floor);
    draw_kind_shape(canvas, at, size, kind, heading, color);
    const float radius = eye.x * size;
    const Point socket = point_along(at, heading, eye.y * size);
    draw_disc(canvas, socket, radius, canvas->theme->player);
    draw_disc(canvas, point_along(socket, heading, radius * 0.35F), radius * 0.6F,
              dark_theme.background);
}

static void draw_sign(Canvas *canvas, Point at, float size, const char *sign, Color color) {
    const TextStyle style = {.size = size, .color = color, .align = ALIGN_CENTRE, .bold = true};
    draw_text(canvas, at, style, "%s", sign);
}

void draw_sign_figure(Canvas *canvas, Point at, float size, const char *sign, Color color) {
    const float rim = greater(size * 0.09F, canvas_hairline(canvas));
    for (int32_t i = 0; i < 8; i++) {
        draw_sign(canvas, point_along(at, TURN * (float)i / 8, rim), size, sign,
                  canvas->theme->floor);
    }
    draw_sign(canvas, at, size, sign, color);
}

void draw_suspicion_figure(Canvas *canvas, Point at, float size, float part) {
    const Theme *theme = canvas->theme;
    const Color alarm = theme->states[STATE_CHASE];
    draw_disc(canvas, at, size * 0.42F, color_fade(theme->panel, 0.85F));
    draw_ring(canvas, at, size * 0.36F, size * 0.12F,
              color_fade(theme->states[STATE_PATROL], 0.4F));
    draw_dial(canvas, at, size * 0.36F, size * 0.12F, part, alarm);
    draw_sign(canvas, at, size * 0.52F, "?", theme->text);
}

void draw_guess_figure(Canvas *canvas, Point at, float size, Color color) {
    draw_disc(canvas, at, size * 0.44F, color_mix(canvas->theme->floor, color, 0.18F));
    draw_dashed_ring(canvas, at, size * 0.44F, size * 0.06F, color);
    draw_sign(canvas, at, size * 0.62F, "?", color);
}

void draw_aim_figure(Canvas *canvas, Point at, float size, Color color) {
    draw_ring(canvas, at, size * 0.24F, size * 0.06F, color);
    for (int32_t i = 0; i < 4; i++) {
        const float angle = TURN * (float)i / 4;
        draw_line(canvas, point_along(at, angle, size * 0.15F), point_along(at, angle, size * 0.4F),
                  size * 0.06F, color);
    }
}

void draw_barred_figure(Canvas *canvas, Point at, float size, Color color) {
    draw_disc(canvas, at, size * 0.33F, canvas->theme->panel);
    draw_ring(canvas, at, size * 0.27F, size * 0.07F, color);
    draw_line(canvas, point_along(at, -TURN / 8, size * 0.26F),
              point_along(at, -TURN / 8, size * -0.26F), size * 0.07F, color);
}

void draw_key_figure(Canvas *canvas, Point at, float size, Color color) {
    static const Point blade[] = {
        {-0.04F, -0.045F}, {0.38F, -0.045F}, {0.38F, 0.19F}, {0.29F, 0.19F},  {0.29F, 0.045F},
        {0.23F, 0.045F},   {0.23F, 0.15F},   {0.14F, 0.15F}, {0.14F, 0.045F}, {-0.04F, 0.045F}};
    draw_ring(canvas, point_moved(at, -0.18F * size, 0), 0.15F * size, 0.09F * size, color);
    draw_placed(canvas, at, size, 0, blade, COUNT_OF(blade), color);
}

void draw_heart_figure(Canvas *canvas, Point at, float size, Color color) {
    Point points[MAX_FIGURE_POINTS];
    for (int32_t i = 0; i < COUNT_OF(points); i++) {
        const float t = TURN * (float)i / (float)MAX_FIGURE_POINTS;
        const float rise = 13 * cosf(t) - 5 * cosf(2 * t) - 2 * cosf(3 * t) - cosf(4 * t);
        points[i] = (Point){0.4F * sinf(t) * sinf(t) * sinf(t), -0.05F - rise / 40};
    }
    draw_placed(canvas, at, size, 0, points, COUNT_OF(points), color);
}

void draw_star_figure(Canvas *canvas, Point at, float size, Color color) {
    Point points[10];
    for (int32_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = point_along((Point){0, 0}, TURN * (float)i / 10, i % 2 ? 0.2F : 0.44F);
    }
    draw_placed(canvas, at, size, -TURN / 4, points, COUNT_OF(points), color);
}

static void draw_cross_figure(Canvas *canvas, Point at, float size, Color color) {
    const float arm = size * 0.2F;
    draw_line(canvas, point_moved(at, -arm, 0), point_moved(at, arm, 0), size * 0.11F, color);
    draw_line(canvas, point_moved(at, 0, -arm), point_moved(at, 0, arm), size * 0.11F, color);
}

static void draw_lock_figure(Canvas *canvas, Point at, float size, Color color) {
    draw_ring(canvas, point_moved(at, 0, -0.08F * size), 0.115F * size, 0.06F * size, color);
    draw_round_box(canvas, box_around(point_moved(at, 0, 0.08F * size), 0.4F * size, 0.28F * size),
                   0.05F * size, color);
}

static void draw_plaque(Canvas *canvas, Point at, float size, Color color) {
    const Box box = box_around(at, size * 0.88F, size * 0.88F);
    draw_round_box(canvas, box, size * 0.22F, color_mix(canvas->theme->floor, color, 0.16F));
    draw_frame(canvas, box, size * 0.22F, size * 0.06F, color);
}

void draw_pad_figure(Canvas *canvas, Point at, float size) {
    draw_plaque(canvas, at, size, canvas->theme->states[STATE_FLEE]);
    draw_cross_figure(canvas, at, size, canvas->theme->states[STATE_FLEE]);
}

void draw_exit_figure(Canvas *canvas, Point at, float size, bool open) {
    const Theme *theme = canvas->theme;
    const Color color = color_mix(theme->floor, theme->accent, open ? 1 : 0.7F);
    draw_plaque(canvas, at, size, color);
    if (open) {
        draw_arrow(canvas, point_moved(at, -0.2F * size, 0), point_moved(at, 0.19F * size, 0),
                   size * 0.1F, size * 0.24F, color);
    } else {
        draw_lock_figure(canvas, at, size, color);
    }
}
