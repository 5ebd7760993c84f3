#include "view/search/slides.h"

#include <string.h>

#include "base/buffer.h"
#include "gfx/widgets.h"
#include "view/search/search_view.h"

// In pixels. A slide is as large as its map needs, up to about a full HD screen.
enum {
    MARGIN = 18,
    AXIS = 34,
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

// Numbers every column and row, or every 5th, 10th, 50th and so on where they would crowd.
static void draw_axes(Canvas *canvas, const Camera *camera, const Level *level) {
    int32_t every = 1;
    for (bool five = true; (float)every * camera->tile < (every == 1 ? 24 : 40); five = !five) {
        every *= five ? 5 : 2;
    }
    TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_faint, .align = ALIGN_CENTRE};
    for (int32_t x = 0; x < level->width; x += every) {
        const Point top = box_at(camera_tile_box(camera, (Tile){x, 0}), 0.5F, 0);
        draw_text(canvas, point_moved(top, 0, -10), style, "%d", x);
    }
    style.align = ALIGN_RIGHT;
    for (int32_t y = 0; y < level->height; y += every) {
        const Point left = box_at(camera_tile_box(camera, (Tile){0, y}), 0, 0.5F);
        draw_text(canvas, point_moved(left, -6, 0), style, "%d", y);
    }
}

static void draw_slide(Canvas *canvas, const Level *level, const Stepper *stepper, bool with_list) {
    canvas_clear(canvas);
    Box rest = box_inset(canvas_bounds(canvas), MARGIN);
    if (with_list) {
        const Box panel = box_cut_right(&rest, LIST_WIDTH);
        box_cut_right(&rest, MARGIN);
        draw_panel(canvas, panel);
        draw_open_list(canvas, box_inset(panel, 12), stepper);
    }
    box_cut_top(&rest, draw_search_caption(canvas, rest, "", stepper, search_remark(stepper)));

    const Camera camera = {.area = canvas_bounds(canvas),
                           .origin = {rest.x + AXIS, rest.y + 22},
                           .tile = tile_size(level)};
    draw_search(canvas, &camera, level, stepper, tile_to_world(stepper->query.start));
    draw_axes(canvas, &camera, level);
}

static Canvas *canvas_for(const Level *level, bool with_list) {
    const float tile = tile_size(level);
    const float width = greater(AXIS + tile * (float)level->width, WIDE_CAPTION);
    const float height = CAPTION_HEIGHT + 22 + tile * (float)level->height;
    Canvas *canvas = canvas_create(
        (int32_t)width + 2 * MARGIN + (with_list ? MARGIN + LIST_WIDTH : 0),
        (int32_t)greater(height, with_list ? LEAST_LIST_HEIGHT : 0) + 2 * MARGIN, &light_theme);
    canvas->scale = 1;
    return canvas;
}

static bool save_frames(const Level *level, Stepper *stepper, const char *path, bool steps,
                        Error *error) {
    const char *dot = strrchr(path, '.');
    const int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    Canvas *canvas = canvas_for(level, steps);
    Buffer name = {0};
    bool saved = true;
    for (int64_t step = steps ? 0 : stepper->step; saved && step <= stepper->result.steps; step++) {
        stepper->wanted = step;
        stepper_work(stepper, LAST_STEP);
        draw_slide(canvas, level, stepper, steps);
        name.size = 0;
        buffer_printf(&name, "%.*s-%03d%s", stem, path, (int)step, path + stem);
        saved = canvas_save(canvas, steps ? name.bytes : path, error);
    }
    buffer_free(&name);
    canvas_destroy(canvas);
    return saved;
}

bool slides_save(const Level *level, Query query, const char *path, bool steps, Error *error) {
    Stepper stepper = {.wanted = LAST_STEP};
    stepper_use(&stepper, level->grid);
    stepper_ask(&stepper, query);
    stepper_work(&stepper, LAST_STEP);
    bool saved = false;
    if (stepper.result.status == SEARCH_INVALID) {
        error_set(error, "%s", search_problem(stepper.search));
    } else if (steps && stepper.result.steps >= MAX_SLIDES) {
        error_at(error, path, 0,
                 "this search needs %s frames, and the limit is %d; use nearer ends",
                 label_count(stepper.result.steps + 1).text, MAX_SLIDES);
    } else {
        saved = save_frames(level, &stepper, path, steps, error);
    }
    stepper_free(&stepper);
    return saved;
}
