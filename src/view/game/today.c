#include "view/game/today.h"

#include "gfx/widgets.h"
#include "report/verdict_text.h"
#include "sim/names.h"
#include "view/figures.h"

enum {
    MAX_OUTLINES = 32, // more would hide the recorded game
    MAX_ROUTE_TILES = 256,
    SAME_PLACE = TILE_UNITS / 8,
};

typedef struct Layers {
    Canvas *canvas;
    const Camera *camera;
    const World *recorded, *today;
} Layers;

static void draw_tag(const Layers *layers, Point at, const char *words) {
    Canvas *canvas = layers->canvas;
    const float width =
        text_width(canvas, TEXT_SMALL, "now ") + text_width(canvas, TEXT_SMALL, words) + 12;
    const Box area = layers->camera->area;
    at.x = clamp(at.x, area.x + width / 2, area.x + area.w - width / 2);
    at.y += layers->camera->tile * 0.55F + 12;
    draw_round_box(canvas, box_around(at, width, 20), 5,
                   color_fade(canvas->theme->background, 0.85F));
    draw_text(canvas, at,
              (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->text, .align = ALIGN_CENTRE},
              "now %s", words);
}

static Point draw_outline(const Layers *layers, Vec recorded, Vec today) {
    const Color color = layers->canvas->theme->text;
    const float radius = layers->camera->tile * 0.52F;
    const Point from = camera_point(layers->camera, recorded);
    const Point at = camera_point(layers->camera, today);
    const float gap = point_distance(from, at);
    if (gap > 2 * radius) {
        draw_line(layers->canvas, point_lerp(from, at, radius / gap),
                  point_lerp(at, from, radius / gap), 1, color_fade(color, 0.55F));
    }
    draw_dashed_ring(layers->canvas, at, radius, greater(2, radius / 8), color);
    return at;
}

static bool same_route(const Plan *a, const Plan *b) {
    return a->held == b->held &&
           (!a->held || value_equal(&(Value){.route = a->route}, &(Value){.route = b->route}));
}

static void draw_route_line(const Layers *layers, const Guard *guard) {
    const Route *route = &guard->plan.route;
    Point points[MAX_ROUTE_TILES] = {camera_point(layers->camera, guard->at)};
    int32_t count = 1;
    for (int32_t i = route->waypoint; i < route->length && count < MAX_ROUTE_TILES; i++) {
        points[count++] = camera_tile_centre(layers->camera, route->tiles[i]);
    }
    if (guard->plan.held && count > 1) {
        draw_polyline(layers->canvas, points, count, 2,
                      color_fade(layers->canvas->theme->text, 0.8F));
    }
}

// Returns whether it differs enough to be drawn.
static bool draw_guard_today(const Layers *layers, int32_t index, bool parted_first) {
    const Guard *was = &layers->recorded->guards[index], *is = &layers->today->guards[index];
    const bool moved = !vec_within(was->at, is->at, SAME_PLACE);
    const bool other_mind =
        was->state != is->state || (was->phase != is->phase && is->state != STATE_PATROL);
    const bool other_route = !same_route(&was->plan, &is->plan);
    if (!moved && !other_mind && !other_route && !parted_first) {
        return false;
    }
    if (other_route) {
        draw_route_line(layers, is);
    }
    const Point at = draw_outline(layers, was->at, is->at);
    if (moved) {
        draw_kind_shape(layers->canvas, at, layers->camera->tile * 0.8F,
                        guard_start(layers->today, is)->kind, radians((float)is->heading),
                        color_fade(layers->canvas->theme->states[is->state], 0.55F));
    }
    if (other_mind) {
        draw_tag(layers, at,
                 was->state != is->state ? guard_states[is->state].name
                                         : guard_phases[is->phase].name);
    }
    return true;
}

static void draw_player_today(const Layers *layers) {
    const Player *was = &layers->recorded->player, *is = &layers->today->player;
    const bool moved = !vec_within(was->at, is->at, SAME_PLACE);
    if (!moved && was->health == is->health) {
        return;
    }
    const Point at = draw_outline(layers, was->at, is->at);
    if (moved) {
        draw_player_figure(layers->canvas, at, layers->camera->tile * 0.8F, (Point){0, 0}, 0.55F);
    }
    if (was->health != is->health) {
        draw_tag(layers, at, label_of("%d heart%s", is->health, is->health == 1 ? "" : "s").text);
    }
}

static void draw_things_today(const Layers *layers) {
    const World *was = layers->recorded, *is = layers->today;
    for (int32_t i = 0; was->shut != is->shut && i < is->level->door_count; i++) {
        const Vec at = tile_to_world(is->level->doors[i]);
        const Doors door = terrain_door(level_terrain(is->level, is->level->doors[i]));
        if (door & (was->shut ^ is->shut)) {
            draw_tag(layers, draw_outline(layers, at, at), door & is->shut ? "shut" : "open");
        }
    }
    for (int32_t i = 0; i < is->key_count; i++) {
        const Vec at = tile_to_world(is->keys[i].tile);
        if (was->keys[i].taken != is->keys[i].taken && is->keys[i].carrier == NOBODY) {
            draw_tag(layers, draw_outline(layers, at, at),
                     is->keys[i].taken ? "taken" : "not taken");
        }
    }
}

// It names the first difference, so that the picture can stand alone.
static void draw_key(const Layers *layers, const Parting *parting) {
    Canvas *canvas = layers->canvas;
    const World *today = layers->today;
    Buffer words = {0};
    if (today->outcome != OUTCOME_RUNNING && today->outcome != layers->recorded->outcome) {
        buffer_printf(&words, "today's game, %s on tick %d; it parts at ",
                      outcome_names[today->outcome], today->tick);
    } else {
        buffer_add(&words, "today's game; it parts at ");
    }
    verdict_write_headline(&words, &parting->verdict);

    const Box area = layers->camera->area;
    const float width = lesser(text_width(canvas, TEXT_SMALL, words.bytes) + 46, area.w);
    const Box box = {area.x + (area.w - width) / 2, area.y + 2, width, 26};
    draw_round_box(canvas, box, 6, color_fade(canvas->theme->panel, 0.92F));
    draw_dashed_ring(canvas, (Point){box.x + 17, box.y + 13}, 7, 2, canvas->theme->text);
    draw_text(
        canvas, (Point){box.x + 32, box.y + 13},
        (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->text, .max_width = width - 40},
        "%s", words.bytes);
    buffer_free(&words);
}

void draw_today(Canvas *canvas, const Camera *camera, const World *recorded, Parting *parting) {
    if (!parting || recorded->tick < parting->verdict.now->tick) {
        return;
    }
    const Layers layers = {canvas, camera, recorded, playback_seek(parting->today, recorded->tick)};
    const Entity first = parting->verdict.subject;
    const PixelBox clip = canvas_clip(canvas, camera->area);
    // A game that is over has no later positions to compare.
    if (layers.today->tick == recorded->tick) {
        draw_things_today(&layers);
        for (int32_t i = 0, drawn = 0; i < recorded->guard_count; i++) {
            const bool parted_first = first.kind == ENTITY_GUARD && first.index == i;
            if (parted_first || drawn < MAX_OUTLINES) {
                drawn += draw_guard_today(&layers, i, parted_first);
            }
        }
    }
    draw_player_today(&layers);
    draw_key(&layers, parting);
    canvas->clip = clip;
}

void draw_parting_mark(Canvas *canvas, Box track, int32_t last_tick, const Parting *parting) {
    if (parting && last_tick > 0) {
        const Point at = box_at(track, (float)parting->verdict.now->tick / (float)last_tick, 0.5F);
        draw_line(canvas, at, box_at(track, 1, 0.5F), 2, color_fade(canvas->theme->text, 0.7F));
        draw_ring(canvas, at, 6, 2, canvas->theme->text);
    }
}
