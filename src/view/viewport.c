#include "view/viewport.h"

enum { LARGEST_TILE = 96, FRAME_MARGIN = 2 };

Viewport viewport_of(const Level *level) {
    const Box map = {0, 0, (float)level->width, (float)level->height};
    return (Viewport){map, map};
}

void viewport_frame(Viewport *viewport, const Tile *tiles, int32_t count) {
    Point low = box_at(viewport->map, 1, 1);
    Point high = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        low = (Point){lesser(low.x, (float)tiles[i].x), lesser(low.y, (float)tiles[i].y)};
        high =
            (Point){greater(high.x, (float)tiles[i].x + 1), greater(high.y, (float)tiles[i].y + 1)};
    }
    const Box bounds = {low.x, low.y, high.x - low.x, high.y - low.y};
    viewport->shown = box_overlap(box_inset(bounds, -FRAME_MARGIN), viewport->map);
}

void viewport_reveal(Viewport *viewport, Tile tile) {
    const Point middle = {(float)tile.x + 0.5F, (float)tile.y + 0.5F};
    if (!box_contains(viewport->shown, middle)) {
        viewport->shown = box_around(middle, viewport->shown.w, viewport->shown.h);
    }
}

static float fitting_tile(Box shown, Box area) {
    return lesser(lesser(area.w / shown.w, area.h / shown.h), LARGEST_TILE);
}

Camera viewport_camera(const Viewport *viewport, const Canvas *canvas, Box area) {
    Camera camera = camera_fit(canvas, area, 1, 1, fitting_tile(viewport->shown, area));
    const Point middle = box_centre(viewport->shown);
    camera.origin = (Point){canvas_snap(canvas, box_centre(area).x - middle.x * camera.tile),
                            canvas_snap(canvas, box_centre(area).y - middle.y * camera.tile)};
    return camera;
}

// The middle of the view stays on the map, so the map is never lost.
void viewport_pan(Viewport *viewport, const Camera *camera, Point from, Point to) {
    const Point middle = box_centre(viewport->shown);
    const Point moved = {clamp(middle.x + (from.x - to.x) / camera->tile, 0, viewport->map.w),
                         clamp(middle.y + (from.y - to.y) / camera->tile, 0, viewport->map.h)};
    viewport->shown = box_around(moved, viewport->shown.w, viewport->shown.h);
}

void viewport_zoom(Viewport *viewport, const Canvas *canvas, const Camera *camera, Point anchor,
                   float factor) {
    const Box area = camera->area;
    const float tile = lesser(fitting_tile(viewport->shown, area) * factor, LARGEST_TILE);
    if (tile <= fitting_tile(viewport->map, area)) {
        viewport->shown = viewport->map;
        return;
    }
    viewport->shown = box_around(box_centre(viewport->shown), area.w / tile, area.h / tile);
    const Camera zoomed = viewport_camera(viewport, canvas, area);
    viewport_pan(viewport, &zoomed, camera_point(&zoomed, camera_position(camera, anchor)), anchor);
}
