#include "view/search/slide.h"

#include "gfx/widgets.h"
#include "view/axes.h"
#include "view/search/search_view.h"

// In pixels. A slide is as large as its map needs, up to about a full HD screen.
enum {
    MARGIN = 18,
    LIST_WIDTH = 270,
    LEAST_LIST_HEIGHT = 310,
    MOST_WIDTH = 1536,
    MOST_HEIGHT = 1024,
    LARGEST_TILE = 72,
};

static float tile_size(const Level *level) {
    const float tile =
        lesser((float)MOST_WIDTH / (float)level->width, (float)MOST_HEIGHT / (float)level->height);
    return tile < 1 ? tile : floorf(lesser(tile, LARGEST_TILE));
}

void draw_slide(Canvas *canvas, const Level *level, const ShownSearch *shown, bool with_list) {
    canvas_clear(canvas);
    Box rest = box_inset(canvas_bounds(canvas), MARGIN);
    if (with_list) {
        const Box panel = box_cut_right(&rest, LIST_WIDTH);
        box_cut_right(&rest, MARGIN);
        draw_panel(canvas, panel);
        draw_open_list(canvas, box_inset(panel, 12), shown);
    }
    box_cut_top(&rest, draw_search_caption(canvas, rest, "", shown, search_remark(shown), true));

    box_cut_left(&rest, AXIS_WIDTH);
    box_cut_top(&rest, AXIS_HEIGHT);
    const Camera camera = {.area = rest, .origin = {rest.x, rest.y}, .tile = tile_size(level)};
    draw_search(canvas, &camera, level, shown, tile_to_world(shown->query.start));
    draw_axes(canvas, &camera, level);
}

Canvas *slide_canvas(const Level *level, bool with_list) {
    const float tile = tile_size(level);
    const float width = greater(AXIS_WIDTH + tile * (float)level->width, WIDE_CAPTION);
    const float height = CAPTION_HEIGHT + AXIS_HEIGHT + tile * (float)level->height;
    Canvas *canvas = canvas_create(
        (int32_t)width + 2 * MARGIN + (with_list ? MARGIN + LIST_WIDTH : 0),
        (int32_t)greater(height, with_list ? LEAST_LIST_HEIGHT : 0) + 2 * MARGIN, &light_theme);
    canvas->scale = 1;
    return canvas;
}
