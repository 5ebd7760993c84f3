#include "view/game/ripples.h"

#include "gfx/shapes.h"
#include "sim/guard/kinds.h"
#include "sim/guard/senses.h"
#include "view/game/frame.h"

// In ticks: how long a ring lasts, and how long it takes to run out to its full size.
static const float LIFE = 42, SPREAD = 10;

enum {
    SILENCE = 90,                 // ticks
    MAX_ANSWERS = 6,              // on one tick
    EVERYWHERE = 48 * TILE_UNITS, // a watcher's ring runs off the screen
};

static void add(Ripples *ripples, Ripple ripple) {
    ripples->items[ripples->next] = ripple;
    ripples->next = (ripples->next + 1) % MAX_RIPPLES;
    ripples->count += ripples->count < MAX_RIPPLES;
}

static int32_t call_range(const World *world, const Guard *guard) {
    return guard_kind(world, guard)->calls_everyone ? EVERYWHERE : world->level->tuning.call_range;
}

static const Guard *caller_of(const World *world, const Guard *listener) {
    const Guard *watcher = NULL;
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        if (guard_is_calling(world, guard)) {
            if (vec_within(guard->at, listener->at, world->level->tuning.call_range)) {
                return guard;
            }
            watcher = guard_kind(world, guard)->calls_everyone ? guard : watcher;
        }
    }
    return watcher;
}

void ripples_note(Ripples *ripples, const World *before, const TickEvents *events) {
    int32_t answers = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const TickEvent *event = &events->items[i];
        const Guard *guard = event->guard == NOBODY ? NULL : &before->guards[event->guard];
        if (event->kind == TICK_NOISE) {
            add(ripples, (Ripple){RIPPLE_NOISE, event->at, before->level->tuning.noise_range,
                                  NOBODY, event->tick});
        } else if (!guard || before->level->tuning.alarm || before->guard_count == 1) {
            continue; // such a call tells nobody anything
        } else if (event->kind == TICK_CALL) {
            if (event->tick >= ripples->quiet_until) {
                add(ripples, (Ripple){RIPPLE_CALL, event->at, call_range(before, guard), NOBODY,
                                      event->tick});
            }
            ripples->quiet_until = event->tick + SILENCE;
        } else if (event->kind == TICK_CALLED && guard->state != STATE_CHASE &&
                   answers++ < MAX_ANSWERS) {
            const Guard *caller = caller_of(before, guard);
            add(ripples, (Ripple){RIPPLE_ANSWER, caller ? caller->at : event->at, 0, event->guard,
                                  event->tick});
        }
    }
}

static void draw_ripple(const Frame *frame, const Ripple *ripple, float age) {
    Canvas *canvas = frame->canvas;
    const Camera *camera = frame->camera;
    const Theme *theme = canvas->theme;
    const Color color = ripple->kind == RIPPLE_NOISE ? theme->text : theme->states[STATE_CHASE];
    const Point from = camera_point(camera, ripple->from);
    const float left = 1 - age / LIFE;
    const float to_go = 1 - lesser(age / (ripple->range == EVERYWHERE ? LIFE : SPREAD), 1);
    const float spread = 1 - to_go * to_go;
    const float radius = camera_length(camera, ripple->range) * spread;
    if (ripple->kind == RIPPLE_ANSWER) {
        const Point ear = frame_pose(frame, ripple->listener).point;
        const float length = greater(point_distance(from, ear) - 0.7F * camera->tile, 0);
        const Point to = point_along(from, point_angle(from, ear), length * spread);
        draw_arrow(canvas, from, to, camera->tile * 0.05F, camera->tile * 0.3F,
                   color_fade(color, 0.7F * left * left));
    } else if (ripple->kind == RIPPLE_CALL) {
        draw_dashed_ring(canvas, from, radius, camera->tile * 0.07F,
                         color_fade(color, 0.8F * left));
    } else {
        draw_ring(canvas, from, radius, camera->tile * 0.06F, color_fade(color, 0.6F * left));
        draw_ring(canvas, from, radius * (1 - left * left), camera->tile * 0.04F,
                  color_fade(color, 0.25F * left));
    }
}

void draw_ripples(const Frame *frame) {
    const Ripples *ripples = &frame->scene->ripples;
    for (const Ripple *ripple = ripples->items; ripple < ripples->items + ripples->count;
         ripple++) {
        const float age = frame_since(frame, ripple->born) + 1;
        if (age > 0 && age < LIFE) {
            draw_ripple(frame, ripple, age);
        }
    }
}
