#include "gfx/shapes.h"

#include "base/integer.h"
#include "gfx/raster.h"

enum {
    MAX_ARC_STEPS = 96,
    MAX_LINE_POINTS = 256, // a longer polyline is drawn in pieces
    MAX_POINTS = 2 * MAX_LINE_POINTS + 8 * (MAX_ARC_STEPS + 2),
};

// A polygon being built. Set only its count to start one: clearing the points would cost more
// than drawing most shapes.
typedef struct Outline {
    int32_t count;
    Point points[MAX_POINTS];
} Outline;

static void add_point(Outline *outline, Point point) {
    outline->points[outline->count++] = point;
}

// Takes enough steps to stay within a tenth of a pixel of the true curve.
static void add_arc(Outline *outline, const Canvas *canvas, Point centre, float radius, float from,
                    float sweep) {
    const float wanted = fabsf(sweep) * sqrtf(greater(radius, 0) * canvas->scale * 1.25F) + 1;
    const int32_t steps = (int32_t)lesser(wanted, MAX_ARC_STEPS);
    const Point turn = point_along((Point){0, 0}, sweep / (float)steps, 1);
    Point arm = point_along((Point){0, 0}, from, radius);
    for (int32_t i = 0; i <= steps; i++) {
        add_point(outline, point_moved(centre, arm.x, arm.y));
        arm = (Point){arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
    }
}

// A closed loop, clockwise if `way` is 1 and anticlockwise, as a hole, if it is -1.
static void add_box(Outline *outline, const Canvas *canvas, Box box, float radius, uint32_t corners,
                    int32_t way) {
    const int32_t first = outline->count;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t corner = way > 0 ? i : 3 - i;
        const float r = corners >> corner & 1 ? clamp(radius, 0, lesser(box.w, box.h) / 2) : 0;
        const Point centre = box_at(box_inset(box, r), corner == 1 || corner == 2, corner >= 2);
        if (r == 0) {
            add_point(outline, centre);
            continue;
        }
        const float middle = ((float)corner + 2.5F) * TURN / 4;
        const float sweep = (float)way * TURN / 4;
        add_arc(outline, canvas, centre, r, middle - sweep / 2, sweep);
    }
    add_point(outline, outline->points[first]);
}

static Box snapped(const Canvas *canvas, Box box) {
    const float x = canvas_snap(canvas, box.x);
    const float y = canvas_snap(canvas, box.y);
    return (Box){x, y, canvas_snap(canvas, box.x + box.w) - x,
                 canvas_snap(canvas, box.y + box.h) - y};
}

void draw_polygon(Canvas *canvas, const Point *points, int32_t count, Color color) {
    raster_polygon(canvas, points, count, (Paint){.color = color});
}

void draw_lit_polygon(Canvas *canvas, const Point *points, int32_t count, Point centre,
                      float radius, Color color) {
    raster_polygon(canvas, points, count, (Paint){color, centre, radius});
}

void draw_box(Canvas *canvas, Box box, Color color) {
    raster_box(canvas, canvas_pixels(canvas, box), color);
}

void draw_round_box(Canvas *canvas, Box box, float radius, Color color) {
    draw_cornered_box(canvas, box, radius, ALL_CORNERS, color);
}

void draw_cornered_box(Canvas *canvas, Box box, float radius, uint32_t corners, Color color) {
    if (corners == 0) {
        draw_box(canvas, box, color);
        return;
    }
    Outline outline;
    outline.count = 0;
    add_box(&outline, canvas, snapped(canvas, box), radius, corners, 1);
    draw_polygon(canvas, outline.points, outline.count, color);
}

void draw_frame(Canvas *canvas, Box box, float radius, float width, Color color) {
    const Box outer = snapped(canvas, box);
    const float border = greater(canvas_snap(canvas, width), 1 / canvas->scale);
    Outline outline;
    outline.count = 0;
    add_box(&outline, canvas, outer, radius, ALL_CORNERS, 1);
    add_box(&outline, canvas, box_inset(outer, border), radius - border, ALL_CORNERS, -1);
    draw_polygon(canvas, outline.points, outline.count, color);
}

void draw_disc(Canvas *canvas, Point centre, float radius, Color color) {
    Outline outline;
    outline.count = 0;
    add_arc(&outline, canvas, centre, radius, 0, TURN);
    draw_polygon(canvas, outline.points, outline.count, color);
}

static void draw_band(Canvas *canvas, Point centre, float radius, float width, float from,
                      float sweep, Color color) {
    Outline outline;
    outline.count = 0;
    add_arc(&outline, canvas, centre, radius + width / 2, from, sweep);
    add_arc(&outline, canvas, centre, greater(radius - width / 2, 0), from + sweep, -sweep);
    draw_polygon(canvas, outline.points, outline.count, color);
}

void draw_ring(Canvas *canvas, Point centre, float radius, float width, Color color) {
    draw_dial(canvas, centre, radius, width, 1, color);
}

void draw_dial(Canvas *canvas, Point centre, float radius, float width, float part, Color color) {
    draw_band(canvas, centre, radius, width, -TURN / 4, TURN * clamp(part, 0, 1), color);
}

void draw_dashed_ring(Canvas *canvas, Point centre, float radius, float width, Color color) {
    const int32_t dashes = (int32_t)clamp(radius * 0.6F, 8, 96);
    const float step = TURN / (float)dashes;
    for (int32_t i = 0; i < dashes; i++) {
        draw_band(canvas, centre, radius, width, (float)i * step, step / 2, color);
    }
}

// No light reaches its rim, so that may keep to whole pixels, and be the same shape as it moves.
void draw_glow(Canvas *canvas, Point centre, float radius, Color color) {
    const Point middle = {canvas_snap(canvas, centre.x), canvas_snap(canvas, centre.y)};
    Outline outline;
    outline.count = 0;
    add_arc(&outline, canvas, middle, canvas_snap(canvas, radius), 0, TURN);
    draw_lit_polygon(canvas, outline.points, outline.count, centre, radius, color);
}

static Point direction(Point from, Point to) {
    const float length = greater(point_distance(from, to), 1e-6F);
    return (Point){(to.x - from.x) / length, (to.y - from.y) / length};
}

// Where the left edges of two joined segments meet. The limit keeps a hairpin from spiking.
static Point mitre(Point before, Point joint, Point after, float half) {
    const Point a = direction(before, joint);
    const Point b = direction(joint, after);
    const float reach = half / greater(1 + a.x * b.x + a.y * b.y, 0.4F);
    return point_moved(joint, (a.y + b.y) * reach, -(a.x + b.x) * reach);
}

// Goes down the line's left side and round its end, then does the same backwards.
static void draw_stroke(Canvas *canvas, const Point *points, int32_t count, float half,
                        Color color) {
    Outline outline;
    outline.count = 0;
    for (int32_t way = 1; way >= -1; way -= 2) {
        const Point *at = way > 0 ? points + 1 : points + count - 2;
        for (int32_t i = 2; i < count; i++, at += way) {
            add_point(&outline, mitre(at[-way], at[0], at[way], half));
        }
        add_arc(&outline, canvas, *at, half, point_angle(at[-way], *at) - TURN / 4, TURN / 2);
    }
    draw_polygon(canvas, outline.points, outline.count, color);
}

void draw_polyline(Canvas *canvas, const Point *points, int32_t count, float width, Color color) {
    for (int32_t done = 0; done + 1 < count; done += MAX_LINE_POINTS - 1) {
        draw_stroke(canvas, points + done, int_min(count - done, MAX_LINE_POINTS), width / 2,
                    color);
    }
}

void draw_line(Canvas *canvas, Point from, Point to, float width, Color color) {
    draw_polyline(canvas, (Point[]){from, to}, 2, width, color);
}

void draw_chevron(Canvas *canvas, Point tip, float angle, float size, float width, Color color) {
    const float spread = TURN * 0.385F;
    const Point points[] = {point_along(tip, angle - spread, size), tip,
                            point_along(tip, angle + spread, size)};
    draw_polyline(canvas, points, 3, width, color);
}

void draw_arrow(Canvas *canvas, Point from, Point to, float width, float head, Color color) {
    draw_line(canvas, from, to, width, color);
    draw_chevron(canvas, to, point_angle(from, to), head, width, color);
}
