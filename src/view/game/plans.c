// What a guard sees and means to do: its cone, its cached route and its lunge.
#include <stdlib.h>

#include "agent/smoothing.h"
#include "base/integer.h"
#include "sim/guard/senses.h"
#include "sim/sight.h"
#include "view/figures.h"
#include "view/game/frame.h"

enum {
    MAX_RAYS = 720,
    RAY_STRIDE = 4, // the rays between are cast only where they matter
    ON_A_FACE = TILE_UNITS / 1000,
    FARTHEST_DRAWN = 96 * TILE_UNITS, // of a cone; more than any view is wide
    LONGEST_DRAWN = 300,              // tiles of a route
};
static const float DOTS_PER_TILE = 3, FLASH_TICKS = 8;

// Adds a point, or moves the last one on if the three lie in a line, as rays along a wall do.
static int32_t extend_outline(Point *points, int32_t count, Point next) {
    if (count >= 1 && points[count - 1].x == next.x && points[count - 1].y == next.y) {
        return count;
    }
    if (count >= 2) {
        const Point a = points[count - 2];
        const Point b = points[count - 1];
        const float area = (b.x - a.x) * (next.y - a.y) - (b.y - a.y) * (next.x - a.x);
        const float onwards = (b.x - a.x) * (next.x - b.x) + (b.y - a.y) * (next.y - b.y);
        count -= onwards > 0 && fabsf(area) < 0.03F * point_distance(a, next);
    }
    points[count] = next;
    return count + 1;
}

// The rays of one cone. All but the outer two lie at fixed angles, so the shadows hold still while
// the guard turns.
typedef struct Fan {
    const World *world;
    Vec eye;
    float range, first, last; // the last two are angles, counted in rays
} Fan;

typedef struct Ray {
    Vec end;
    bool clear; // nothing stopped it
} Ray;

// It uses the guards' own test of sight.
static Ray cast_ray(const Fan *fan, int32_t number) {
    const float angle = clamp((float)number, fan->first, fan->last) * TURN / (float)MAX_RAYS;
    const Point way = point_along((Point){0, 0}, angle, fan->range);
    const Vec wish = vec_add(fan->eye, (Vec){(int32_t)way.x, (int32_t)way.y});
    const Vec end = line_reach(fan->world, fan->eye, wish, FOR_EYES);
    return (Ray){end, vec_equal(end, wish)};
}

// If two rays less than a tile apart are both clear, or end on one face of a wall, the rays between
// them would show nothing new.
static bool end_alike(Ray a, Ray b) {
    const Vec gap = vec_sub(a.end, b.end);
    return a.clear == b.clear && vec_within(a.end, b.end, TILE_UNITS / 2) &&
           (a.clear || abs(gap.x) < ON_A_FACE || abs(gap.y) < ON_A_FACE);
}

static int32_t trace_cone(const Frame *frame, const Pose *pose, Cone cone, Point *points) {
    const float middle = pose->heading / TURN * (float)MAX_RAYS;
    const float half = (float)(cone.angle * MAX_RAYS) / 720;
    const Fan fan = {frame->world, pose->at, (float)cone.range, middle - half, middle + half};
    int32_t number = (int32_t)floorf(fan.first / (float)RAY_STRIDE) * RAY_STRIDE;
    Ray ray = cast_ray(&fan, number);
    int32_t count = cone.angle < 360 ? extend_outline(points, 0, pose->point) : 0;
    count = extend_outline(points, count, camera_point(frame->camera, ray.end));
    for (; (float)number < fan.last; number += RAY_STRIDE) {
        const Ray next = cast_ray(&fan, number + RAY_STRIDE);
        for (int32_t i = end_alike(ray, next) ? RAY_STRIDE : 1; i <= RAY_STRIDE; i++) {
            const Vec end = i < RAY_STRIDE ? cast_ray(&fan, number + i).end : next.end;
            count = extend_outline(points, count, camera_point(frame->camera, end));
        }
        ray = next;
    }
    points[count] = points[0];
    return count + 1;
}

void draw_cone(const Frame *frame, const Pose *pose, float opacity) {
    Cone cone = guard_cone(frame->world, pose->guard);
    cone.range = int_min(cone.range, FARTHEST_DRAWN);
    const float radius = camera_length(frame->camera, cone.range);
    if (cone.range == 0 || !box_contains(box_inset(frame->camera->area, -radius), pose->point)) {
        return;
    }
    Point points[MAX_RAYS + 4 * RAY_STRIDE];
    const int32_t count = trace_cone(frame, pose, cone, points);
    const float suspicion = (float)pose->guard->suspicion / (float)FULL_SUSPICION;
    const Color wary = color_mix(frame->theme->key, frame->theme->states[STATE_CHASE], suspicion);
    const Color color = color_mix(pose->color, wary, lesser(8 * suspicion, 1));
    // Faint cones lie many deep, where outlines would be a tangle and no light's fading would show.
    if (opacity <= 0.55F) {
        draw_polygon(frame->canvas, points, count, color_fade(color, 0.16F * opacity));
        return;
    }
    draw_lit_polygon(frame->canvas, points, count, pose->point, radius * 1.55F,
                     color_fade(color, 0.27F * opacity));
    if (pose->guard->state == STATE_PATROL) {
        draw_polyline(frame->canvas, points, count, 1, color_fade(color, 0.3F * opacity));
    }
}

// The dots are counted from the far end, so that they hold still while the guard walks over them.
static void draw_dots(const Frame *frame, Point from, Point to, float radius, Color color) {
    const float gaps = point_distance(from, to) / frame->tile * DOTS_PER_TILE;
    const float first = greater(gaps - (float)LONGEST_DRAWN * DOTS_PER_TILE, 0);
    for (int32_t dot = (int32_t)first; (float)dot + 0.5F < gaps; dot++) {
        const Point at = point_lerp(to, from, (float)dot / gaps);
        if (frame_shows(frame, at)) {
            draw_disc(frame->canvas, at, radius, color);
        }
    }
}

// What A* found, tile by tile, before any corner is cut.
static void draw_raw_route(const Frame *frame, const Pose *pose) {
    const Route *route = &pose->guard->plan.route;
    for (int32_t i = 0; i < route->length; i++) {
        const Point at = camera_tile_centre(frame->camera, route->tiles[i]);
        if (frame_shows(frame, at)) {
            draw_round_box(frame->canvas, box_around(at, frame->tile * 0.82F, frame->tile * 0.82F),
                           frame->tile * 0.14F, color_fade(pose->color, 0.2F));
        }
    }
}

// The dots fade as the plan ages. They flash after a real search, but not if the route was kept.
void draw_route(const Frame *frame, const Pose *pose) {
    const Plan *plan = &pose->guard->plan;
    const bool calm = pose->guard->state == STATE_PATROL;
    if (!plan->held || pose->follows) {
        return;
    }
    if (pose->index == frame->scene->selected) {
        draw_raw_route(frame, pose);
    }
    const float flash =
        plan->searched ? clamp(1 - frame_since(frame, plan->tick) / FLASH_TICKS, 0, 1) : 0;
    const Color color =
        color_fade(color_mix(pose->color, frame->theme->text, flash * 0.5F),
                   (calm ? 0.7F : 1) - (calm ? 0.15F : 0.45F) * frame_plan_age(frame, plan));

    Route ahead = plan->route; // shares its tiles, and walks on where the guard will
    const int32_t end = ahead.waypoint + LONGEST_DRAWN;
    for (Point from = pose->point; !route_finished(&ahead) && ahead.waypoint < end;) {
        const Tile corner = ahead.tiles[ahead.waypoint++];
        const Point to = camera_tile_centre(frame->camera, corner);
        draw_dots(frame, from, to, frame->tile * (0.058F + 0.03F * flash), color);
        if (!tile_passable(frame->world, corner, FOR_FEET)) {
            draw_barred_figure(frame->canvas, to, frame->tile, pose->color);
        }
        if (frame->tuning->smooth) {
            route_smooth(&ahead, frame->world->level->shortcut_grid, tile_to_world(corner),
                         BODY_RADIUS);
        }
        from = to;
    }
}

// The lane is exactly where the player's centre must not be. It fills as the wind-up runs out.
void draw_lunge_lane(const Frame *frame, const Pose *pose) {
    const Guard *guard = pose->guard;
    if (guard->phase != PHASE_WINDUP && guard->phase != PHASE_LUNGE) {
        return;
    }
    const float left = guard->phase == PHASE_LUNGE ? 0 : frame_until(frame, guard->phase_until);
    const float charge = clamp(1 - left / (float)frame->tuning->windup_ticks, 0, 1);
    const Point end = camera_point(frame->camera, guard->lunge_end);
    const float width = camera_length(frame->camera, 2 * TOUCH_RANGE);
    const Color color = frame->theme->danger;
    draw_line(frame->canvas, pose->point, end, width, color_fade(color, 0.2F));
    draw_line(frame->canvas, pose->point, point_lerp(pose->point, end, charge), width,
              color_fade(color, 0.24F));

    const float angle = point_angle(pose->point, end);
    const float tiles = point_distance(pose->point, end) / frame->tile;
    for (int32_t i = 0; (float)i < tiles - 0.8F; i++) {
        const bool reached = tiles - (float)i <= tiles * charge + 0.5F;
        draw_chevron(frame->canvas, point_along(end, angle, (0.2F - (float)i) * frame->tile), angle,
                     frame->tile * 0.42F, frame->tile * 0.11F,
                     color_fade(color, reached ? 1 : 0.55F));
    }
}
