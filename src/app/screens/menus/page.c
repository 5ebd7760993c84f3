#include "app/screens/menus/page.h"

enum { MARGIN = 32, TALLEST = 672 };

Box draw_page(Canvas *canvas, const char *heading, float width, const Hint *hints, int32_t count) {
    const Box bounds = canvas_bounds(canvas);
    Box page = box_around(box_centre(bounds), lesser(bounds.w - 2 * MARGIN, width),
                          lesser(bounds.h - 40, TALLEST));
    draw_text(
        canvas, box_at(box_cut_top(&page, 60), 0, 0.38F),
        (TextStyle){
            .size = TEXT_TITLE, .color = canvas->theme->text, .bold = true, .max_width = page.w},
        "%s", heading);
    draw_hints(canvas, box_cut_bottom(&page, 24), hints, count);
    box_cut_bottom(&page, 16);
    return page;
}

void draw_row_light(Canvas *canvas, Box row, bool chosen, int32_t id) {
    const bool pointed_at = canvas_add_hotspot(canvas, row, id);
    if (chosen || pointed_at) {
        draw_round_box(canvas, row, 7, color_fade(canvas->theme->accent, chosen ? 0.12F : 0.06F));
    }
    if (chosen) {
        draw_frame(canvas, row, 7, 2, canvas->theme->accent);
    }
}
