// The player, the guards and the keys, with the signs that say what each is doing.
#include "gfx/text.h"
#include "sim/player/decoy.h"
#include "view/figures.h"
#include "view/game/frame.h"

// The part of a wait of `ticks` that is still to come, given the tick at which it ends.
static float part_left(const Frame *frame, int32_t until, int32_t ticks) {
    return clamp(frame_until(frame, until) / greater((float)ticks, 1), 0, 1);
}

static void draw_timer(const Frame *frame, Point at, float part, Color color) {
    draw_ring(frame->canvas, at, frame->tile * 0.66F, frame->tile * 0.08F, color_fade(color, 0.2F));
    draw_dial(frame->canvas, at, frame->tile * 0.66F, frame->tile * 0.08F, part, color);
}

static void draw_speed_lines(const Frame *frame, const Pose *pose) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const float tile = frame->tile;
        const Point base =
            point_along(pose->point, pose->heading + TURN / 4, (float)side * 0.15F * tile);
        const float length = 0.95F + 0.12F * (float)side * frame_wave(frame, 14);
        draw_line(frame->canvas, point_along(base, pose->heading, -0.58F * tile),
                  point_along(base, pose->heading, -length * tile), tile * 0.06F,
                  color_fade(pose->color, 0.7F));
    }
}

void draw_guard(const Frame *frame, const Pose *pose) {
    const Guard *guard = pose->guard;
    Point at = pose->point;
    Color color = pose->color;
    float heading = pose->heading;
    float size = frame->tile;
    if (!frame_shows(frame, at)) {
        return;
    }
    if (guard->phase == PHASE_OUT) {
        draw_kind_shape(frame->canvas, at, size * 0.7F, pose->kind, heading,
                        color_fade(frame->theme->text_faint, 0.25F));
        return;
    }
    if (guard->phase == PHASE_WINDUP) { // it rears back, swells and reddens
        const float charge = 1 - part_left(frame, guard->phase_until, frame->tuning->windup_ticks);
        at = point_along(at, heading, -0.25F * charge * size);
        color = color_mix(color, frame->theme->danger, 2 * charge);
        size *= 1 + 0.25F * charge;
    } else if (guard->phase == PHASE_LUNGE) {
        color = frame->theme->danger;
        size *= 1.2F;
    } else if (guard->phase == PHASE_DAZED) {
        color = color_mix(color, frame->theme->text_faint, 0.7F);
        heading += 0.35F * frame_wave(frame, 30);
    } else if (guard->state == STATE_FLEE && !route_finished(&guard->plan.route)) {
        draw_speed_lines(frame, pose);
    }
    if (frame_until(frame, guard->hurt_until) > 0) {
        color = color_mix(color, frame->theme->floor, 0.3F + 0.3F * frame_wave(frame, 20));
    }
    // One that has caught the player would be hidden under them, so it is drawn a little back.
    at = point_along(at, heading, lesser(point_distance(at, frame_player(frame)) - 0.6F * size, 0));
    if (!pose->hemmed_in) {
        draw_glow(frame->canvas, at, size * 0.95F, color_fade(color, 0.3F));
    }
    draw_kind_figure(frame->canvas, at, size, pose->kind, heading, color);
}

static const char *sign_of(const Frame *frame, const Guard *guard) {
    if (guard->plan.held && !guard->plan.found && route_finished(&guard->plan.route)) {
        return "…"; // it is as near as it can get, and waits
    }
    if (guard->phase == PHASE_WINDUP || guard->phase == PHASE_LUNGE) {
        return guard->phase == PHASE_WINDUP ? "!!" : "";
    }
    const bool lost = guard->state == STATE_CHASE && !guard_has_news(frame->world, guard);
    return lost ? "?" : guard_states[guard->state].look.sign;
}

static void draw_stars(const Frame *frame, Point at) {
    const float spin = (float)(frame->scene->effects.clock % 60) + frame->blend;
    for (int32_t i = 0; i < 3; i++) {
        const Point orbit =
            point_along((Point){0, 0}, TURN * (spin / 60 + (float)i / 3), frame->tile);
        draw_star_figure(frame->canvas, point_moved(at, orbit.x * 0.42F, orbit.y * 0.14F),
                         frame->tile * 0.42F, frame->theme->key);
    }
}

static bool is_curious(const Guard *guard) {
    return guard->phase == PHASE_NOTICING || guard->phase == PHASE_CHECKING ||
           guard->phase == PHASE_LOOKING;
}

void draw_guard_signs(const Frame *frame, const Pose *pose) {
    const Guard *guard = pose->guard;
    const Tuning *tuning = frame->tuning;
    const float tile = frame->tile;
    const Point overhead = point_moved(pose->point, 0, -0.95F * tile);
    if (pose->index == frame->scene->selected) {
        draw_ring(frame->canvas, pose->point, tile * 0.8F, 1.5F, frame->theme->text);
    }
    if (guard->phase == PHASE_OUT || !frame_shows(frame, pose->point)) {
        return;
    }
    if (guard->phase == PHASE_DAZED) {
        draw_timer(frame, pose->point, part_left(frame, guard->phase_until, tuning->daze_ticks),
                   frame->theme->key);
        draw_stars(frame, overhead);
    } else if (guard->state == STATE_PATROL && (guard->suspicion > 0 || is_curious(guard))) {
        draw_suspicion_figure(frame->canvas, point_moved(overhead, 0, -0.1F * tile),
                              greater(tile, 24), (float)guard->suspicion / (float)FULL_SUSPICION);
    } else if (!pose->hemmed_in || guard->phase == PHASE_WINDUP) {
        draw_sign_figure(frame->canvas, overhead, greater(tile * 0.72F, TEXT_BODY),
                         sign_of(frame, guard),
                         guard->phase == PHASE_WINDUP ? frame->theme->text : pose->color);
    }
    if (guard->state == STATE_FLEE && guard->phase == PHASE_PAUSED) {
        draw_timer(frame, pose->point, 1 - part_left(frame, guard->phase_until, tuning->heal_ticks),
                   pose->color);
    }
    if (guard->health < tuning->guard_health) {
        Box bar = box_around(point_moved(pose->point, 0, 0.66F * tile), 0.7F * tile, 0.12F * tile);
        draw_box(frame->canvas, bar, frame->theme->wall);
        bar.w *= (float)guard->health / (float)tuning->guard_health;
        draw_box(frame->canvas, bar, frame->theme->heart);
    }
}

void draw_player(const Frame *frame) {
    const Point at = frame_player(frame);
    const Player *player = &frame->world->player;
    const Color accent = frame->theme->accent;
    const Vec facing = input_direction(player->facing);
    const bool safe = frame_until(frame, player->safe_until) > 0;
    const float cooling = part_left(frame, player->dash_ready_at, frame->tuning->dash_cooldown);
    if (frame->world->outcome == OUTCOME_LOST) {
        draw_ghost_figure(frame->canvas, at, frame->tile * 1.1F, frame->theme->text);
        return;
    }
    draw_glow(frame->canvas, at, frame->tile * 1.25F, color_fade(accent, 0.35F));
    draw_player_figure(frame->canvas, at, frame->tile, (Point){(float)facing.x, (float)facing.y},
                       safe ? 0.7F + 0.3F * frame_wave(frame, 20) : 1);
    if (player->taking != NOBODY) {
        draw_timer(frame, at, 1 - part_left(frame, player->taken_at, frame->tuning->key_ticks),
                   frame->theme->key);
    } else if (cooling > 0) {
        draw_dial(frame->canvas, at, frame->tile * 0.54F, frame->tile * 0.06F, cooling,
                  color_fade(accent, 0.7F));
    }
}

// While it is ready, a small mark shows where it would land.
void draw_decoy(const Frame *frame) {
    const World *world = frame->world;
    const Decoy *decoy = &world->decoy;
    const Color accent = frame->theme->accent;
    const Vec way = input_direction(decoy->facing);
    const Point look = {(float)way.x, (float)way.y};
    const Point at = camera_point(frame->camera, decoy->at);
    if (world->tick < decoy->lands_at) {
        const float left = part_left(frame, decoy->lands_at, frame->tuning->throw_ticks);
        const Point below = point_lerp(at, camera_point(frame->camera, decoy->from), left);
        draw_dashed_ring(frame->canvas, at, frame->tile * 0.4F, 1.2F, color_fade(accent, 0.6F));
        draw_disc(frame->canvas, below, frame->tile * 0.2F, frame->theme->shadow);
        draw_decoy_figure(frame->canvas,
                          point_moved(below, 0, -3.2F * left * (1 - left) * frame->tile),
                          frame->tile * (1 - 0.5F * left), look);
    } else if (decoy_stands(world)) {
        draw_glow(frame->canvas, at, frame->tile * 1.1F, color_fade(accent, 0.3F));
        draw_decoy_figure(frame->canvas, at, frame->tile, look);
        draw_dial(frame->canvas, at, frame->tile * 0.56F, frame->tile * 0.05F,
                  part_left(frame, decoy->until, frame->tuning->decoy_ticks),
                  color_fade(accent, 0.7F));
    } else if (frame->tuning->decoy_ticks > 0 && world->tick >= decoy->ready_at &&
               world->outcome == OUTCOME_RUNNING) {
        draw_landing_figure(frame->canvas, camera_point(frame->camera, decoy_landing(world)),
                            frame->tile);
    }
}

void draw_keys(const Frame *frame) {
    const World *world = frame->world;
    const Color gold = frame->theme->key;
    for (const Key *key = world->keys; key < world->keys + world->key_count; key++) {
        const bool carried = key->carrier != NOBODY;
        const Point at = carried ? point_moved(frame_pose(frame, key->carrier).point,
                                               0.7F * frame->tile, -0.45F * frame->tile)
                                 : camera_tile_centre(frame->camera, key->tile);
        if (!key->taken && frame_shows(frame, at)) {
            const float size = frame->tile * (carried ? 0.8F : 1.05F);
            draw_glow(frame->canvas, at, size * 0.9F, color_fade(gold, 0.28F));
            draw_key_figure(frame->canvas,
                            point_moved(at, 0, 0.05F * size * frame_wave(frame, 100)), size, gold);
        }
    }
    for (int32_t i = 0; frame->scene->board.exit_open && i < frame->scene->exit_count; i++) {
        draw_glow(frame->canvas, camera_tile_centre(frame->camera, frame->scene->exits[i]),
                  frame->tile * (1.4F + 0.25F * frame_wave(frame, 70)),
                  color_fade(frame->theme->accent, 0.3F));
    }
}
