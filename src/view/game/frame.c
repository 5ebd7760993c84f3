// Lays out a scene and draws its parts in order, from the floor upwards.
#include "view/game/frame.h"

#include "view/figures.h"

typedef struct Cast {
    Pose poses[MAX_DETAILED + 1]; // nearest first, with a spare to sort into
    int64_t distances[MAX_DETAILED + 1];
    int32_t count;
} Cast;

static Vec between(Vec from, Vec to, float blend) {
    return vec_add(from, vec_scale(vec_sub(to, from), (int32_t)(blend * 1024), 1024));
}

Pose frame_pose(const Frame *frame, int32_t guard) {
    const Guard *was = &frame->scene->before->guards[guard];
    const Guard *is = &frame->world->guards[guard];
    const Vec at = between(was->at, is->at, frame->blend);
    const int32_t turned = (is->heading - was->heading + 540) % 360 - 180;
    return (Pose){.guard = is,
                  .index = guard,
                  .kind = frame->world->level->guards[guard].kind,
                  .at = at,
                  .point = camera_point(frame->camera, at),
                  .heading = radians((float)was->heading + (float)turned * frame->blend),
                  .color = frame->theme->states[is->state]};
}

Point frame_player(const Frame *frame) {
    return camera_point(frame->camera, between(frame->scene->before->player.at,
                                               frame->world->player.at, frame->blend));
}

float frame_since(const Frame *frame, int32_t tick) {
    const bool moving = frame->scene->before->tick != frame->world->tick;
    return (float)frame->world->tick - (float)tick + (moving ? frame->blend - 1 : 0);
}

float frame_until(const Frame *frame, int32_t tick) {
    return -frame_since(frame, tick);
}

float frame_plan_age(const Frame *frame, const Plan *plan) {
    const float age = frame_since(frame, plan->tick);
    return clamp(age / greater(age + frame_until(frame, plan->deadline), 1), 0, 1);
}

float frame_wave(const Frame *frame, int32_t period) {
    const float ticks = (float)(frame->scene->effects.clock % period) + frame->blend;
    return frame->scene->effects.subdued ? 0 : sinf(TURN * ticks / (float)period);
}

bool frame_shows(const Frame *frame, Point at) {
    return box_contains(box_inset(frame->camera->area, -1.5F * frame->tile), at);
}

static void cast_nearest(Cast *cast, const Frame *frame) {
    const World *world = frame->world;
    cast->count = 0;
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Vec way = vec_sub(world->guards[i].at, world->player.at);
        const int64_t distance = i == frame->scene->selected ? -1 : vec_dot(way, way);
        int32_t slot = cast->count;
        for (; slot > 0 && cast->distances[slot - 1] > distance; slot--) {
            cast->poses[slot].index = cast->poses[slot - 1].index;
            cast->distances[slot] = cast->distances[slot - 1];
        }
        cast->poses[slot].index = i;
        cast->distances[slot] = distance;
        cast->count += cast->count < MAX_DETAILED;
    }
    for (int32_t i = 0; i < cast->count; i++) {
        cast->poses[i] = frame_pose(frame, cast->poses[i].index);
    }
}

// Whether two guards know where the player is, and run side by side to one goal.
static bool run_together(const Frame *frame, const Pose *a, const Pose *b) {
    return a->guard->state == STATE_CHASE && b->guard->state == STATE_CHASE &&
           a->guard->plan.held && b->guard->plan.held && guard_has_news(frame->world, a->guard) &&
           guard_has_news(frame->world, b->guard) && vec_within(a->at, b->at, 2 * TILE_UNITS) &&
           vec_within(tile_to_world(a->guard->plan.goal), tile_to_world(b->guard->plan.goal),
                      3 * TILE_UNITS / 2) &&
           cosf(a->heading - b->heading) > 0.8F;
}

// Finds the signs, cones and routes to leave out, so that a pack stays legible.
static void thin_packs(Cast *cast, const Frame *frame) {
    for (Pose *pose = cast->poses; pose < cast->poses + cast->count; pose++) {
        const Vec overhead = {pose->at.x, pose->at.y - TILE_UNITS};
        for (const Pose *other = cast->poses; other < cast->poses + cast->count; other++) {
            pose->hemmed_in |= other->guard->phase != PHASE_OUT &&
                               vec_within(other->at, overhead, TILE_UNITS * 3 / 4);
            pose->follows |= other < pose && !other->follows && run_together(frame, pose, other);
        }
    }
}

// Patrols that stand together have fainter cones, or the sum of them would hide the guards.
static void draw_patrol_cone(const Frame *frame, const Cast *cast, const Pose *pose) {
    float together = 0;
    for (const Pose *other = cast->poses; other < cast->poses + cast->count; other++) {
        together += (float)(other->guard->state == STATE_PATROL &&
                            vec_within(other->at, pose->at, 4 * TILE_UNITS));
    }
    draw_cone(frame, pose, lesser(1.2F / sqrtf(together), 1));
}

// Alert guards all look at one spot, so their cones too are fainter the more there are.
static void draw_cones(const Frame *frame, const Cast *cast) {
    float alert = 0;
    for (const Pose *pose = cast->poses; pose < cast->poses + cast->count; pose++) {
        alert += (float)(pose->guard->state != STATE_PATROL && !pose->follows);
    }
    for (const Pose *pose = cast->poses; pose < cast->poses + cast->count; pose++) {
        const Guard *guard = pose->guard;
        const bool faint = guard->state == STATE_FLEE || guard->phase == PHASE_WINDUP ||
                           guard->phase == PHASE_LUNGE;
        if (guard->state == STATE_PATROL) {
            draw_patrol_cone(frame, cast, pose);
        } else if (!pose->follows && !frame->tuning->alarm) { // under an alarm sight plays no part
            draw_cone(frame, pose, (faint ? 0.4F : 0.9F) / sqrtf(alert));
        }
    }
}

// The farthest first, so that the nearest ends up on top.
static void draw_each(const Frame *frame, const Cast *cast,
                      void (*draw)(const Frame *, const Pose *)) {
    for (int32_t i = cast->count - 1; i >= 0; i--) {
        draw(frame, &cast->poses[i]);
    }
}

// Everyone who is not in the cast, as a bare shape. One stands for all on the same half tile.
static void draw_crowd(const Frame *frame, const Cast *cast) {
    enum { SPOTS = 256 }; // more half tiles than a view is wide; they wrap round
    bool in_cast[MAX_GUARDS] = {false};
    bool taken[SPOTS][SPOTS] = {{false}};
    for (int32_t i = 0; i < cast->count; i++) {
        in_cast[cast->poses[i].index] = true;
    }
    for (int32_t i = 0; i < frame->world->guard_count; i++) {
        const Pose pose = frame_pose(frame, i);
        bool *spot = &taken[(uint8_t)(pose.at.y / (TILE_UNITS / 2))]
                           [(uint8_t)(pose.at.x / (TILE_UNITS / 2))];
        if (!in_cast[i] && !*spot && pose.guard->phase != PHASE_OUT &&
            frame_shows(frame, pose.point)) {
            const Color color = color_mix(pose.color, frame->theme->floor, (float)(i % 5) * 0.1F);
            draw_kind_shape(frame->canvas, pose.point, frame->tile, pose.kind, pose.heading, color);
            *spot = true;
        }
    }
}

void draw_scene_level(Canvas *canvas, const Scene *scene, const Camera *camera, float blend) {
    const World *world = scene->world;
    const Frame frame = {canvas, canvas->theme,         camera, scene,
                         world,  &world->level->tuning, blend,  camera->tile};
    BoardState board = scene->board;
    board.time = scene->effects.subdued ? 0 : (float)(scene->effects.clock % (1 << 20)) + blend;
    Cast cast;
    cast_nearest(&cast, &frame);
    thin_packs(&cast, &frame);

    const PixelBox clip = canvas_clip(canvas, camera->area);
    const PixelBox area = canvas_clip(canvas, camera_map_box(camera, world->level));
    draw_ground(canvas, camera, world->level, &board);
    draw_cones(&frame, &cast);
    draw_each(&frame, &cast, draw_lunge_lane);
    draw_walls(canvas, camera, world->level, &board);
    draw_ripples(&frame);
    canvas->clip = area; // the rest may stand out past the map's edge

    draw_each(&frame, &cast, draw_route);
    draw_each(&frame, &cast, draw_goal);
    draw_keys(&frame);
    draw_trails(canvas, camera, &scene->effects, blend);
    draw_crowd(&frame, &cast);
    draw_ghosts(&frame, cast.poses, cast.count);
    draw_decoy(&frame);
    draw_each(&frame, &cast, draw_guard);
    draw_each(&frame, &cast, draw_guard_signs);
    draw_bursts(canvas, camera, &scene->effects, blend);
    if (world->level->has_player) { // a level in the editor may not have one yet
        draw_player(&frame);
        draw_sightings(&frame, cast.poses, cast.count);
    }
    canvas->clip = clip;
}

SceneLayout scene_layout(const Canvas *canvas, bool with_panel) {
    SceneLayout layout = {.board = box_inset(canvas_bounds(canvas), 18)};
    if (with_panel) {
        layout.panel = box_cut_right(&layout.board, 292);
        box_cut_right(&layout.board, 18);
    }
    layout.header = box_cut_top(&layout.board, 66);
    layout.header.y -= 6;
    layout.footer = box_cut_bottom(&layout.board, 24);
    layout.footer.y += 6;
    box_cut_bottom(&layout.board, 4);
    return layout;
}

Vec scene_focus(const Scene *scene, float blend) {
    return between(scene->focus_before, scene->focus, blend);
}

Camera draw_scene(Canvas *canvas, const Scene *scene, const SceneLayout *layout, float blend) {
    Camera camera =
        camera_follow(canvas, layout->board, scene->world->level, scene_focus(scene, blend));
    if (scene->shake) {
        const Point push = effects_shake(&scene->effects, blend);
        camera.origin = point_moved(camera.origin, canvas_snap(canvas, push.x * camera.tile),
                                    canvas_snap(canvas, push.y * camera.tile));
    }
    draw_scene_level(canvas, scene, &camera, blend);
    draw_signposts(canvas, scene, &camera);
    draw_hud(canvas, scene, layout->header);
    return camera;
}

int32_t scene_guard_at(const Scene *scene, const Camera *camera, Point point) {
    int32_t nearest = NOBODY;
    float reach = greater(camera->tile, 24);
    for (int32_t i = 0; i < scene->world->guard_count; i++) {
        const float gap = point_distance(point, camera_point(camera, scene->world->guards[i].at));
        if (gap < reach && box_contains(camera->area, point)) {
            nearest = i;
            reach = gap;
        }
    }
    return nearest;
}
