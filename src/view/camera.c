#include "view/camera.h"

#include "base/integer.h"

// Tile sides in units.
static const float SMALLEST_PLAYABLE = 17, LARGEST_PLAYABLE = 64, SCROLLING = 32;

// Tiles that are whole pixels are all alike, which matters once they are large enough to count.
static float even_tile(const Canvas *canvas, float tile) {
    const float pixels = tile * canvas->scale;
    return pixels < 4 ? tile : floorf(pixels + 0.001F) / canvas->scale;
}

// Along one axis, where a map `length` long starts so that `focus` is as central as it can be.
static float place(const Canvas *canvas, float start, float room, float length, float focus) {
    const float shift =
        length <= room ? (room - length) / 2 : clamp(room / 2 - focus, room - length, 0);
    return canvas_snap(canvas, start + shift);
}

Camera camera_on(const Canvas *canvas, Box area, int32_t width, int32_t height, float tile,
                 Vec focus) {
    Camera camera = {.area = area, .tile = even_tile(canvas, tile)};
    const Point at = camera_point(&camera, focus);
    camera.origin = (Point){place(canvas, area.x, area.w, (float)width * camera.tile, at.x),
                            place(canvas, area.y, area.h, (float)height * camera.tile, at.y)};
    return camera;
}

static float fitting_tile(Box area, int32_t width, int32_t height, float max_tile) {
    return lesser(lesser(area.w / (float)width, area.h / (float)height), max_tile);
}

Camera camera_fit(const Canvas *canvas, Box area, int32_t width, int32_t height, float max_tile) {
    return camera_on(canvas, area, width, height, fitting_tile(area, width, height, max_tile),
                     (Vec){0});
}

Camera camera_follow(const Canvas *canvas, Box area, const Level *level, Vec focus) {
    const float tile = fitting_tile(area, level->width, level->height, LARGEST_PLAYABLE);
    return camera_on(canvas, area, level->width, level->height,
                     tile >= SMALLEST_PLAYABLE ? tile : SCROLLING, focus);
}

float camera_length(const Camera *camera, int32_t length) {
    return (float)length / (float)TILE_UNITS * camera->tile;
}

Point camera_point(const Camera *camera, Vec position) {
    return point_moved(camera->origin, camera_length(camera, position.x),
                       camera_length(camera, position.y));
}

static int32_t world_length(const Camera *camera, float length) {
    const float tiles = clamp(length / camera->tile, -GRID_MAX_SIDE, 2 * GRID_MAX_SIDE);
    return (int32_t)floor((double)tiles * (double)TILE_UNITS);
}

Vec camera_position(const Camera *camera, Point point) {
    return (Vec){world_length(camera, point.x - camera->origin.x),
                 world_length(camera, point.y - camera->origin.y)};
}

Point camera_tile_centre(const Camera *camera, Tile tile) {
    return camera_point(camera, tile_to_world(tile));
}

Box camera_tile_box(const Camera *camera, Tile tile) {
    return (Box){camera->origin.x + (float)tile.x * camera->tile,
                 camera->origin.y + (float)tile.y * camera->tile, camera->tile, camera->tile};
}

Box camera_map_box(const Camera *camera, const Level *level) {
    return (Box){camera->origin.x, camera->origin.y, camera->tile * (float)level->width,
                 camera->tile * (float)level->height};
}

Tile camera_tile_at(const Camera *camera, Point point) {
    return world_to_tile(camera_position(camera, point));
}

static Tile held_to(Tile tile, int32_t width, int32_t height) {
    return (Tile){int_clamp(tile.x, 0, width), int_clamp(tile.y, 0, height)};
}

TileRange camera_visible(const Camera *camera, int32_t width, int32_t height) {
    const Tile first = camera_tile_at(camera, box_at(camera->area, 0, 0));
    const Tile last = camera_tile_at(camera, box_at(camera->area, 1, 1));
    return (TileRange){held_to(first, width, height),
                       held_to((Tile){last.x + 1, last.y + 1}, width, height)};
}
