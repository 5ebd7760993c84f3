// Where guards think that the player is, and where they mean to go because of it.
#include "view/figures.h"
#include "view/game/frame.h"

// Finds where the guard's ghost stands. A guard that holds no plan is shown with its belief.
static bool find_ghost(const Guard *guard, Vec *at) {
    const bool aiming = guard->phase == PHASE_WINDUP || guard->phase == PHASE_LUNGE;
    const bool on_round = guard->state == STATE_PATROL && guard->phase != PHASE_CHECKING;
    if (guard->phase == PHASE_NOTICING || guard->phase == PHASE_WATCHING) {
        *at = guard->belief.at;
        return !guard->sees;
    }
    *at = guard->plan.ghost;
    return aiming || (guard->plan.held && !on_round && guard->phase != PHASE_GUESSING);
}

// From 0, for a ghost under the player or the decoy, to 1 once it stands clear of them.
static float clearance(const Frame *frame, Point at) {
    const Point decoy = camera_point(frame->camera, frame->world->decoy.at);
    const float gap = lesser(point_distance(at, frame_player(frame)),
                             decoy_stands(frame->world) ? point_distance(at, decoy) : INFINITY);
    return clamp(2.5F * (gap / frame->tile - 0.3F), 0, 1);
}

// It is boldest when it has been left behind, which is when it is wrong.
static void draw_ghost(const Frame *frame, const Pose *pose, Vec place) {
    const Guard *guard = pose->guard;
    const Point at = camera_point(frame->camera, place);
    const bool following = guard->plan.held && guard_has_news(frame->world, guard);
    const float opacity = guard->state == STATE_FLEE ? 0.5F : following ? 0.6F : 1;
    if (!following && guard->state != STATE_FLEE) {
        draw_glow(frame->canvas, at, frame->tile, color_fade(pose->color, 0.3F));
    }
    draw_ghost_figure(frame->canvas, at, frame->tile * 1.15F,
                      color_fade(pose->color, opacity * clearance(frame, at)));
    if (guard->plan.held && pose->index == frame->scene->selected) {
        const float leash = camera_length(frame->camera, frame->tuning->replan_distance);
        draw_dashed_ring(frame->canvas, at, leash, 1.2F, color_fade(pose->color, 0.8F));
        draw_dial(frame->canvas, at, frame->tile * 0.55F, frame->tile * 0.07F,
                  1 - frame_plan_age(frame, &guard->plan), pose->color);
    }
}

// Guards who believe the same thing share one ghost, or eight would make a smear.
void draw_ghosts(const Frame *frame, const Pose *poses, int32_t count) {
    Vec drawn[MAX_DETAILED];
    int32_t drawn_count = 0;
    for (const Pose *pose = poses; pose < poses + count; pose++) {
        Vec at;
        bool is_new = find_ghost(pose->guard, &at);
        for (int32_t i = 0; is_new && i < drawn_count; i++) {
            is_new = !vec_within(drawn[i], at, TILE_UNITS);
        }
        if (is_new) {
            draw_ghost(frame, pose, at);
            drawn[drawn_count++] = at;
        }
    }
}

// Corners frame the player while a chaser knows where they are, and the decoy while it fools one.
void draw_sightings(const Frame *frame, const Pose *poses, int32_t count) {
    const World *world = frame->world;
    const Color color = frame->theme->states[STATE_CHASE];
    bool player = false, decoy = false;
    for (const Pose *pose = poses; pose < poses + count; pose++) {
        const Guard *guard = pose->guard;
        const BeliefSource source = guard->belief.source;
        const bool first_hand = source != SOURCE_NOISE && source != SOURCE_CALL;
        if (guard->state == STATE_CHASE && guard_has_news(world, guard) && first_hand) {
            decoy |= source == SOURCE_DECOY;
            player |= source != SOURCE_DECOY;
        }
    }
    if (player && world->outcome == OUTCOME_RUNNING) {
        draw_sighted_figure(frame->canvas, frame_player(frame), frame->tile, color);
    }
    if (decoy) {
        draw_sighted_figure(frame->canvas, camera_point(frame->camera, world->decoy.at),
                            frame->tile, color);
    }
}

static void draw_posts(const Frame *frame, const Pose *pose) {
    const GuardStart *start = &frame->world->level->guards[pose->index];
    for (int32_t i = 0; i < start->post_count; i++) {
        draw_post_figure(frame->canvas, camera_tile_centre(frame->camera, start->posts[i]),
                         frame->tile,
                         color_fade(pose->color, i == pose->guard->post ? 0.9F : 0.35F));
    }
}

void draw_goal(const Frame *frame, const Pose *pose) {
    const Guard *guard = pose->guard;
    const Plan *plan = &guard->plan;
    const Point goal = camera_tile_centre(frame->camera, plan->goal);
    if (!plan->held) {
        return;
    }
    if (guard->phase == PHASE_GUESSING) {
        draw_guess_figure(frame->canvas, goal, frame->tile, pose->color);
    } else if (guard->state == STATE_PATROL && guard->phase != PHASE_CHECKING) {
        draw_posts(frame, pose);
    } else if (guard->state == STATE_FLEE) {
        draw_dashed_ring(frame->canvas, goal, frame->tile * 0.62F, frame->tile * 0.06F,
                         pose->color);
    } else if (!tile_equal(plan->goal, world_to_tile(plan->ghost))) {
        // Its kind aims somewhere other than at the ghost.
        if (guard->state == STATE_CHASE) {
            draw_line(frame->canvas, camera_point(frame->camera, plan->ghost), goal,
                      frame->tile * 0.04F, color_fade(pose->color, 0.4F));
        }
        draw_aim_figure(frame->canvas, goal, frame->tile, pose->color);
    }
}
