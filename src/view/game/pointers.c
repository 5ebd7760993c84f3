// Pointers to what must be done next: the keys, then the exit, or the plate that opens the way to
// them. What is out of view has a sign at the board's edge.
#include "gfx/text.h"
#include "view/figures.h"
#include "view/game/frame.h"

enum { MAX_KEY_SIGNS = 12, SIGN_RADIUS = 14, SIGN_INSET = 26 };

typedef struct Pointing {
    Canvas *canvas;
    const Scene *scene;
    const Camera *camera;
} Pointing;

static bool is_near_player(const Pointing *pointing, Point at, float reach) {
    const Point player = camera_point(pointing->camera, pointing->scene->world->player.at);
    return point_distance(at, player) < pointing->camera->tile / 2 + reach;
}

// Returns whether the target is out of view and has a sign, and where.
static bool draw_sign(const Pointing *pointing, Vec target, Color color, Point *at) {
    Canvas *canvas = pointing->canvas;
    const Point place = camera_point(pointing->camera, target);
    const Box edge = box_inset(pointing->camera->area, SIGN_INSET);
    if (box_contains(pointing->camera->area, place)) {
        return false;
    }
    const Point centre = box_centre(edge);
    const float out =
        greater(fabsf(place.x - centre.x) / edge.w, fabsf(place.y - centre.y) / edge.h);
    const float angle = point_angle(centre, place);
    *at = point_lerp(centre, place, 0.5F / out);
    if (is_near_player(pointing, *at, SIGN_INSET)) {
        return false;
    }
    draw_disc(canvas, *at, SIGN_RADIUS, color_fade(canvas->theme->panel, 0.9F));
    draw_ring(canvas, *at, SIGN_RADIUS, 1, color_fade(color, 0.6F));
    draw_chevron(canvas, point_along(*at, angle, SIGN_RADIUS + 8), angle, 7, 2, color);
    return true;
}

// An arrowhead that bobs over a tile in view, or under it where a door is in the way.
static void draw_marker(const Pointing *pointing, Tile tile, Color color) {
    const Effects *effects = &pointing->scene->effects;
    const Terrain above = level_terrain(pointing->scene->world->level, (Tile){tile.x, tile.y - 1});
    const float size = greater(pointing->camera->tile, 24);
    const float away = terrain_door(above) ? size : -size;
    const float bob = effects->subdued ? 0 : sinf(TURN * (float)(effects->clock % 60) / 60);
    const Point place = camera_tile_centre(pointing->camera, tile);
    const Point tip = point_moved(place, 0, away * (0.66F + 0.09F * bob));
    const Point corners[] = {tip, point_moved(tip, -0.3F * size, 0.46F * away),
                             point_moved(tip, 0.3F * size, 0.46F * away), tip};
    if (box_contains(pointing->camera->area, place) && !is_near_player(pointing, tip, size / 2)) {
        draw_polyline(pointing->canvas, corners, 4, 4, pointing->canvas->theme->panel);
        draw_polygon(pointing->canvas, corners, 3, color);
    }
}

static void point_to_plate(const Pointing *pointing, Tile plate) {
    Canvas *canvas = pointing->canvas;
    const int32_t group =
        (int32_t)level_terrain(pointing->scene->world->level, plate) - TERRAIN_PLATE;
    const Color color = canvas->theme->doors[group];
    Point at;
    draw_marker(pointing, plate, color);
    if (draw_sign(pointing, tile_to_world(plate), color, &at)) {
        draw_text(
            canvas, at,
            (TextStyle){.size = TEXT_BODY, .color = color, .align = ALIGN_CENTRE, .bold = true},
            "%c", 'A' + group);
    }
}

static void point_to_keys(const Pointing *pointing) {
    const World *world = pointing->scene->world;
    const Color gold = pointing->canvas->theme->key;
    Point at;
    for (int32_t i = 0, signs = 0; i < world->key_count && signs < MAX_KEY_SIGNS; i++) {
        const Key *key = &world->keys[i];
        const Vec target =
            key->carrier == NOBODY ? tile_to_world(key->tile) : world->guards[key->carrier].at;
        if (!key->taken && draw_sign(pointing, target, gold, &at)) {
            draw_key_figure(pointing->canvas, at, 24, gold);
            signs++;
        }
    }
}

static void point_to_exits(const Pointing *pointing) {
    const Scene *scene = pointing->scene;
    const Color color = pointing->canvas->theme->accent;
    Point at;
    for (const Tile *exit = scene->exits; exit < scene->exits + scene->exit_count; exit++) {
        draw_marker(pointing, *exit, color);
        if (draw_sign(pointing, tile_to_world(*exit), color, &at)) {
            draw_exit_figure(pointing->canvas, at, 21, true);
        }
    }
}

static void point_to_guard(const Pointing *pointing, const Guard *guard) {
    const Color color = pointing->canvas->theme->states[guard->state];
    Point at;
    if (draw_sign(pointing, guard->at, color, &at)) {
        draw_kind_figure(pointing->canvas, at, 19, guard_start(pointing->scene->world, guard)->kind,
                         radians((float)guard->heading), color);
    }
}

void draw_signposts(Canvas *canvas, const Scene *scene, const Camera *camera) {
    const Pointing pointing = {canvas, scene, camera};
    if (scene->selected != NOBODY) {
        point_to_guard(&pointing, &scene->world->guards[scene->selected]);
    }
    if (scene->world->outcome != OUTCOME_RUNNING) {
        return;
    }
    if (!tile_equal(scene->plate, NO_TILE)) {
        point_to_plate(&pointing, scene->plate);
    } else if (scene->board.exit_open) {
        point_to_exits(&pointing);
    } else {
        point_to_keys(&pointing);
    }
}
