#include "view/play/routes.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "gfx/shapes.h"
#include "gfx/text.h"

enum { MAX_SAMPLES = 1024, MAX_FOLLOWED = 16, MAX_HITS = 16, FIRST_STRIDE = 4 };

typedef struct Sample {
    Vec player, guards[MAX_FOLLOWED];
    uint8_t states[MAX_FOLLOWED];
} Sample;

struct Routes {
    Sample samples[MAX_SAMPLES + 1]; // the one after `count` is the latest tick
    int32_t count, stride, guard_count;
    Vec hits[MAX_HITS];
    int32_t hit_count;
};

Routes *routes_create(const World *world) {
    Routes *routes = must_alloc(1, sizeof *routes);
    routes->stride = FIRST_STRIDE;
    routes->guard_count = int_min(world->guard_count, MAX_FOLLOWED);
    routes_note(routes, world, NULL);
    return routes;
}

void routes_destroy(Routes *routes) {
    free(routes);
}

void routes_note(Routes *routes, const World *world, const TickEvents *events) {
    if (routes->count == MAX_SAMPLES) {
        routes->count /= 2;
        routes->stride *= 2;
        for (int32_t i = 0; i < routes->count; i++) {
            routes->samples[i] = routes->samples[2 * i];
        }
    }
    Sample sample = {.player = world->player.at};
    for (int32_t i = 0; i < routes->guard_count; i++) { // of a crowd, an even spread
        const Guard *guard = &world->guards[(int64_t)i * world->guard_count / routes->guard_count];
        sample.guards[i] = guard->at;
        sample.states[i] = (uint8_t)guard->state;
    }
    if (world->tick % routes->stride == 0) {
        routes->samples[routes->count++] = sample;
    }
    routes->samples[routes->count] = sample;
    for (int32_t i = 0; events && i < events->count && routes->hit_count < MAX_HITS; i++) {
        if (events->items[i].kind == TICK_HIT) {
            routes->hits[routes->hit_count++] = events->items[i].at;
        }
    }
}

// Lines are opaque, so that a beat which is walked ten times is no darker than one walked once.
static Color state_ink(const Theme *theme, GuardState state) {
    return color_mix(theme->floor, theme->states[state], state == STATE_PATROL ? 0.55F : 0.9F);
}

static void draw_leg(Canvas *canvas, const Camera *camera, Vec from, Vec to, float width,
                     Color color) {
    if (!vec_equal(from, to)) {
        draw_line(canvas, camera_point(camera, from), camera_point(camera, to), width, color);
    }
}

void draw_guard_routes(Canvas *canvas, const Camera *camera, const Routes *routes) {
    const float width = clamp(camera->tile * 0.12F, 1.2F, 2);
    for (GuardState state = 0; state < STATE_COUNT; state++) {
        for (const Sample *at = routes->samples; at < routes->samples + routes->count; at++) {
            for (int32_t i = 0; i < routes->guard_count; i++) {
                if (at[1].states[i] == state) {
                    draw_leg(canvas, camera, at->guards[i], at[1].guards[i], width,
                             state_ink(canvas->theme, state));
                }
            }
        }
    }
}

static void draw_cross(Canvas *canvas, Point at) {
    draw_disc(canvas, at, 7.5F, canvas->theme->danger);
    for (int32_t way = -3; way <= 3; way += 6) {
        draw_line(canvas, point_moved(at, -3, (float)-way), point_moved(at, 3, (float)way), 1.8F,
                  canvas->theme->panel);
    }
}

void draw_player_route(Canvas *canvas, const Camera *camera, const Routes *routes) {
    const Theme *theme = canvas->theme;
    const float width = clamp(camera->tile * 0.22F, 1.6F, 3.5F);
    const int32_t shortest = (int32_t)(width / camera->tile * (float)TILE_UNITS);
    const Sample *last = routes->samples + routes->count;
    for (const Sample *from = routes->samples, *to = from; to <= last; to++) {
        if (to == last || !vec_within(from->player, to->player, shortest)) {
            draw_leg(canvas, camera, from->player, to->player, width, theme->accent);
            from = to;
        }
    }
    draw_ring(canvas, camera_point(camera, routes->samples[0].player), 1.6F * width, width / 2,
              theme->accent);
    draw_disc(canvas, camera_point(camera, last->player), 1.6F * width, theme->text);
    for (int32_t i = 0; i < routes->hit_count; i++) {
        draw_cross(canvas, camera_point(camera, routes->hits[i]));
    }
}

static void draw_key_entry(Canvas *canvas, Box *line, Color color, const char *name) {
    const Box swatch = box_cut_left(line, 20);
    draw_line(canvas, box_at(swatch, 0.1F, 0.5F), box_at(swatch, 0.7F, 0.5F), 3, color);
    const TextStyle style = {.size = TEXT_SMALL, .color = canvas->theme->text_faint};
    box_cut_left(line, 14 + draw_text(canvas, box_at(*line, 0, 0.5F), style, "%s", name));
}

void draw_routes_key(Canvas *canvas, Box line) {
    draw_key_entry(canvas, &line, canvas->theme->accent, "you");
    for (GuardState state = 0; state < STATE_COUNT; state++) {
        draw_key_entry(canvas, &line, state_ink(canvas->theme, state), guard_states[state].name);
    }
    draw_cross(canvas, box_at(box_cut_left(&line, 22), 0.35F, 0.5F));
    draw_text(canvas, box_at(line, 0, 0.5F),
              (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->text_faint}, "hit");
}
