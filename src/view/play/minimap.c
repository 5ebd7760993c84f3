#include "view/play/minimap.h"

#include "view/board.h"
#include "view/figures.h"

static const float LARGEST_TILE = 28, SMALLEST_WITH_FIGURES = 11;

Camera draw_minimap(Canvas *canvas, Box box, const Level *level) {
    // An edge that falls on half a pixel would be rounded one way in some rows and not in others.
    box = (Box){canvas_snap(canvas, box.x), canvas_snap(canvas, box.y), canvas_snap(canvas, box.w),
                canvas_snap(canvas, box.h)};
    const Camera camera = camera_fit(canvas, box, level->width, level->height, LARGEST_TILE);
    const BoardState state = board_at_start(level);
    draw_ground(canvas, &camera, level, &state);
    draw_walls(canvas, &camera, level, &state);
    return camera;
}

void draw_minimap_starts(Canvas *canvas, const Camera *camera, const Level *level) {
    const Theme *theme = canvas->theme;
    const bool figures = camera->tile >= SMALLEST_WITH_FIGURES;
    const float dot = greater(camera->tile * 0.42F, 1.6F);
    for (int32_t i = 0; i < level->key_count; i++) {
        if (figures) {
            draw_key_figure(canvas, camera_tile_centre(camera, level->keys[i]), camera->tile * 1.2F,
                            theme->key);
        } else {
            draw_disc(canvas, camera_tile_centre(camera, level->keys[i]), dot, theme->key);
        }
    }
    World *start = world_create(level, 1); // for the way that each guard faces
    for (int32_t i = 0; i < level->guard_count; i++) {
        const Point at = camera_tile_centre(camera, level->guards[i].tile);
        const Color color = theme->states[level->tuning.alarm ? STATE_CHASE : STATE_PATROL];
        if (figures) {
            draw_kind_shape(canvas, at, camera->tile * 1.2F, level->guards[i].kind,
                            radians((float)start->guards[i].heading), color);
        } else {
            draw_disc(canvas, at, dot, color);
        }
    }
    world_destroy(start);
    if (level->has_player && figures) {
        draw_player_figure(canvas, camera_tile_centre(camera, level->player), camera->tile * 1.2F,
                           (Point){0, 0}, 1);
    } else if (level->has_player) {
        draw_disc(canvas, camera_tile_centre(camera, level->player), dot, theme->accent);
    }
}
