#include "view/axes.h"

#include "gfx/text.h"

// Every tile gets a number, or every 5th, 10th, 50th and so on where they would crowd.
static int32_t spacing(const Camera *camera, int32_t largest) {
    const float room = largest > 100 ? 32 : largest > 10 ? 21 : 14;
    int32_t every = 1;
    for (bool five = true; (float)every * camera->tile < (every == 1 ? room : 40); five = !five) {
        every *= five ? 5 : 2;
    }
    return every;
}

void draw_axes(Canvas *canvas, const Camera *camera, const Level *level) {
    const TileRange range = camera_visible(camera, level->width, level->height);
    const Box seen = box_overlap(camera_map_box(camera, level), camera->area);
    const int32_t every = spacing(camera, range.end.x);
    TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_faint, .align = ALIGN_CENTRE};
    for (int32_t x = range.first.x / every * every; x < range.end.x; x += every) {
        const float middle = camera_tile_centre(camera, (Tile){x, 0}).x;
        if (box_contains(seen, (Point){middle, seen.y})) {
            draw_text(canvas, (Point){middle, seen.y - 10}, style, "%d", x);
        }
    }
    style.align = ALIGN_RIGHT;
    for (int32_t y = range.first.y / every * every; y < range.end.y; y += every) {
        const float middle = camera_tile_centre(camera, (Tile){0, y}).y;
        if (box_contains(seen, (Point){seen.x, middle})) {
            draw_text(canvas, (Point){seen.x - 6, middle}, style, "%d", y);
        }
    }
}
