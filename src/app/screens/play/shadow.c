#include "app/screens/play/shadow.h"

#include "app/screens/play/results.h"
#include "gfx/shapes.h"
#include "gfx/text.h"

enum { NAMED_TICKS = 5 * TICKS_PER_SECOND };

Shadow shadow_begin(const Level *level, uint32_t seed, const Inputs *run, const char *name) {
    World *world = run->count > 0 ? world_create(level, seed) : NULL;
    if (world) {
        world->player.health = INT32_MAX; // the run may have had extra hearts
    }
    return (Shadow){run, name, world, tile_to_world(level->player)};
}

void shadow_end(Shadow *shadow) {
    world_destroy(shadow->world);
    *shadow = (Shadow){0};
}

bool shadow_is_running(const Shadow *shadow) {
    return shadow->world && shadow->world->outcome == OUTCOME_RUNNING &&
           shadow->world->tick <= run_ticks(shadow->run);
}

void shadow_step(Shadow *shadow, Planner *planner) {
    if (shadow_is_running(shadow)) {
        shadow->before = shadow->world->player.at;
        world_step(shadow->world, inputs_at(shadow->run, shadow->world->tick), planner);
    }
}

void draw_shadow(Canvas *canvas, const Camera *camera, const Shadow *shadow, Vec player,
                 bool named_below, float blend) {
    if (!shadow_is_running(shadow)) {
        return;
    }
    const World *world = shadow->world;
    const Point at = point_lerp(camera_point(camera, shadow->before),
                                camera_point(camera, world->player.at), blend);
    const float apart = point_distance(at, camera_point(camera, player)) / camera->tile;
    const Color ink = color_fade(canvas->theme->text_soft, 0.7F * clamp(apart - 0.7F, 0, 1));
    const PixelBox clip = canvas_clip(canvas, camera->area);
    draw_disc(canvas, at, camera->tile * 0.38F, color_fade(ink, 0.35F));
    draw_ring(canvas, at, camera->tile * 0.38F, greater(camera->tile * 0.05F, 1.2F), ink);
    for (int32_t eye = -1; eye <= 1; eye += 2) {
        const Point top = point_moved(at, (float)eye * 0.11F * camera->tile, -0.07F * camera->tile);
        draw_line(canvas, top, point_moved(top, 0, 0.1F * camera->tile), 0.09F * camera->tile, ink);
    }
    if (world->tick < NAMED_TICKS) {
        const TextStyle style = {
            .size = TEXT_SMALL, .color = color_fade(ink, apart - 2), .align = ALIGN_CENTRE};
        const float clear = 0.5F * camera->tile + 8;
        draw_text(canvas, point_moved(at, 0, named_below ? clear : -clear), style, "%s",
                  shadow->name);
    }
    canvas->clip = clip;
}
