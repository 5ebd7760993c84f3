// What a guard sees and means to do: its cone, its cached route, its ghost and its lunge.
#include "gfx/raster.h"
#include "sim/guard/senses.h"
#include "sim/sight.h"
#include "view/figures.h"
#include "view/game/frame.h"

enum {
    MAX_RAYS = 720,
    FARTHEST_DRAWN = 96 * TILE_UNITS, // of a cone; more than any view is wide
    DOTS_PER_TILE = 3,
    FLASH_TICKS = 8,
};

// Adds a point, or moves the last one on if the three lie in a line, as rays along a wall do.
static int32_t extend_outline(Point *points, int32_t count, Point next) {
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

// Casts rays with the guards' own sight test. All but the outer two lie at fixed angles, so the
// shadows hold still while the guard turns.
static int32_t trace_cone(const Frame *frame, const Pose *pose, Cone cone, Point *points) {
    const float step = TURN / MAX_RAYS;
    const float first = pose->heading - TURN * (float)cone.angle / 720;
    const float last = pose->heading + TURN * (float)cone.angle / 720;
    int32_t count = cone.angle < 360 ? extend_outline(points, 0, pose->point) : 0;
    for (int32_t ray = (int32_t)floorf(first / step); (float)(ray - 1) * step < last; ray++) {
        const Point way =
            point_along((Point){0, 0}, clamp((float)ray * step, first, last), (float)cone.range);
        const Vec wish = vec_add(pose->at, (Vec){(int32_t)way.x, (int32_t)way.y});
        const Vec reach = line_reach(frame->world, pose->at, wish, FOR_EYES);
        count = extend_outline(points, count, camera_point(frame->camera, reach));
    }
    points[count] = points[0];
    return count + 1;
}

void draw_cone(const Frame *frame, const Pose *pose, float opacity) {
    Cone cone = guard_cone(frame->world, pose->guard);
    cone.range = cone.range < FARTHEST_DRAWN ? cone.range : FARTHEST_DRAWN;
    const float radius = camera_length(frame->camera, cone.range);
    if (cone.range == 0 || !box_contains(box_inset(frame->camera->area, -radius), pose->point)) {
        return;
    }
    Point points[MAX_RAYS + 8];
    const int32_t count = trace_cone(frame, pose, cone, points);
    raster_polygon(frame->canvas, points, count,
                   (Paint){color_fade(pose->color, 0.27F * opacity), pose->point, radius * 1.55F});
    draw_polyline(frame->canvas, points, count, 1, color_fade(pose->color, 0.3F * opacity));
}

// From 0 when the plan is made to 1 when its timer fires.
static float plan_age(const Frame *frame, const Plan *plan) {
    const float age = frame_since(frame, plan->tick);
    return clamp(age / greater(age + frame_until(frame, plan->deadline), 1), 0, 1);
}

// How many steps a route needs, at the least, to come from this tile into view.
static int32_t steps_outside(TileRange view, Tile tile) {
    const int32_t across = tile.x < view.first.x ? view.first.x - tile.x : tile.x - view.end.x;
    const int32_t down = tile.y < view.first.y ? view.first.y - tile.y : tile.y - view.end.y;
    return across > down ? across : down;
}

static void draw_posts(const Frame *frame, const Pose *pose) {
    const GuardStart *start = &frame->world->level->guards[pose->index];
    for (int32_t i = 0; i < start->post_count; i++) {
        draw_ring(frame->canvas, camera_point(frame->camera, tile_to_world(start->posts[i])),
                  frame->tile * 0.17F, frame->tile * 0.055F,
                  color_fade(pose->color, i == pose->guard->post ? 0.9F : 0.35F));
    }
}

// The dots fade as the plan ages. They flash after a real search, but not if the route was kept.
void draw_route(const Frame *frame, const Pose *pose) {
    const Plan *plan = &pose->guard->plan;
    const Level *level = frame->world->level;
    const bool calm = pose->guard->state == STATE_PATROL;
    if (!plan->held) {
        return;
    }
    if (calm) {
        draw_posts(frame, pose);
    } else if (pose->guard->state == STATE_FLEE) {
        draw_dashed_ring(frame->canvas, camera_point(frame->camera, tile_to_world(plan->goal)),
                         frame->tile * 0.62F, frame->tile * 0.06F, pose->color);
    }
    const float flash =
        plan->searched ? clamp(1 - frame_since(frame, plan->tick) / FLASH_TICKS, 0, 1) : 0;
    const float radius = frame->tile * (0.058F + 0.03F * flash);
    const Color color =
        color_fade(color_mix(pose->color, frame->theme->text, flash * 0.5F),
                   (calm ? 0.7F : 1) - (calm ? 0.15F : 0.45F) * plan_age(frame, plan));
    const TileRange view = camera_visible(frame->camera, level->width, level->height);
    const Route *route = &plan->route;
    for (int32_t i = route->waypoint; i < route->length; i++) {
        const int32_t outside = steps_outside(view, route->tiles[i]);
        if (outside > 1) {
            i += outside - 2;
            continue;
        }
        const Point to = camera_point(frame->camera, tile_to_world(route->tiles[i]));
        const Point from = i == route->waypoint
                               ? pose->point
                               : camera_point(frame->camera, tile_to_world(route->tiles[i - 1]));
        const float gaps = lesser(point_distance(from, to) / frame->tile, 1.5F) * DOTS_PER_TILE;
        for (int32_t dot = 0; (float)dot + 0.5F < gaps; dot++) {
            draw_disc(frame->canvas, point_lerp(to, from, (float)dot / gaps), radius, color);
        }
    }
}

// Where the guard believes the player to be. It is boldest when frozen, which is when it is wrong.
void draw_ghost(const Frame *frame, const Pose *pose) {
    const Guard *guard = pose->guard;
    const bool aiming = guard->phase == PHASE_WINDUP || guard->phase == PHASE_LUNGE;
    if (guard->state == STATE_PATROL || !(guard->plan.held || aiming)) {
        return;
    }
    const Point at = camera_point(frame->camera, guard->plan.ghost);
    const bool following = !aiming && guard_has_news(frame->world, guard);
    const float opacity = guard->state == STATE_FLEE ? 0.4F : following ? 0.65F : 1;
    draw_ghost_figure(frame->canvas, at, frame->tile * 1.1F, color_fade(pose->color, opacity));
    if (following && pose->index == frame->scene->selected) {
        const float leash = camera_length(frame->camera, frame->tuning->replan_distance);
        draw_dashed_ring(frame->canvas, at, leash, 1.2F, color_fade(pose->color, 0.8F));
        draw_dial(frame->canvas, at, frame->tile * 0.55F, frame->tile * 0.07F,
                  1 - plan_age(frame, &guard->plan), pose->color);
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
