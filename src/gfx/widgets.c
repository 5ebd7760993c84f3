#include "gfx/widgets.h"

static const float CAP_HEIGHT = 22, CAP_PADDING = 7, HINT_GAP = 20;

void draw_panel(Canvas *canvas, Box box) {
    draw_round_box(canvas, box, 10, canvas->theme->panel);
    draw_frame(canvas, box, 10, 1, canvas->theme->panel_edge);
}

Box draw_card(Canvas *canvas, float width, float height) {
    const Box card = box_around(box_centre(canvas_bounds(canvas)), width, height);
    draw_box(canvas, canvas_bounds(canvas), color_fade(canvas->theme->background, 0.7F));
    draw_panel(canvas, card);
    return box_inset(card, 28);
}

void draw_notice(Canvas *canvas, const char *text, bool bad) {
    const Box bounds = canvas_bounds(canvas);
    const float width = lesser(text_width(canvas, TEXT_BODY, text), lesser(bounds.w - 72, 820));
    const float height = paragraph_height(canvas, width, TEXT_BODY, text);
    const Box words = {(bounds.w - width) / 2, bounds.h - 76 - height, width, height};
    const Box box = {words.x - 18, words.y - 10, width + 36, height + 20};
    draw_round_box(canvas, box, 10, canvas->theme->panel);
    draw_frame(canvas, box, 10, 2, bad ? canvas->theme->danger : canvas->theme->accent);
    draw_paragraph(canvas, words, (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text},
                   text);
}

void draw_button(Canvas *canvas, Box box, const char *label, ButtonLook look, int32_t id) {
    const Theme *theme = canvas->theme;
    const Color fills[] = {theme->raised, theme->accent, color_fade(theme->raised, 0.5F)};
    const Color inks[] = {theme->text, theme->panel, color_fade(theme->text_faint, 0.7F)};
    const bool lit = look != BUTTON_DISABLED && canvas_add_hotspot(canvas, box, id);
    draw_round_box(canvas, box, 7, color_mix(fills[look], theme->text, lit ? 0.12F : 0));
    const TextStyle style = {.size = box.h < 32 ? TEXT_SMALL : TEXT_BODY,
                             .color = inks[look],
                             .align = ALIGN_CENTRE,
                             .bold = look == BUTTON_CHOSEN,
                             .max_width = box.w - 6};
    draw_text(canvas, box_centre(box), style, "%s", label);
}

float key_cap_width(const Canvas *canvas, const char *key) {
    return text_width(canvas, TEXT_SMALL, key) + 2 * CAP_PADDING;
}

void draw_key_cap(Canvas *canvas, Point at, const char *key) {
    const Theme *theme = canvas->theme;
    const Box cap = {at.x, at.y - CAP_HEIGHT / 2.0F, key_cap_width(canvas, key), CAP_HEIGHT};
    draw_round_box(canvas, (Box){cap.x, cap.y + 2, cap.w, cap.h}, 5,
                   color_mix(theme->raised, 0xFF000000, 0.3F));
    draw_round_box(canvas, cap, 5, theme->raised);
    draw_text(canvas, box_centre(cap),
              (TextStyle){.size = TEXT_SMALL, .color = theme->text_soft, .align = ALIGN_CENTRE},
              "%s", key);
}

void draw_hints(Canvas *canvas, Box box, const Hint *hints, int32_t count) {
    for (const Hint *hint = hints; hint < hints + count; hint++) {
        const float lead = key_cap_width(canvas, hint->key.text) + CAP_PADDING;
        const float width = lead + text_width(canvas, TEXT_SMALL, hint->meaning);
        if (width > box.w) {
            return;
        }
        const Box place = box_cut_left(&box, width);
        const bool lit = canvas_add_hotspot(canvas, place, hint->id);
        const Point at = box_at(place, 0, 0.5F);
        const Color ink = lit ? canvas->theme->text : canvas->theme->text_faint;
        draw_key_cap(canvas, at, hint->key.text);
        draw_text(canvas, point_moved(at, lead, 0), (TextStyle){.size = TEXT_SMALL, .color = ink},
                  "%s", hint->meaning);
        box_cut_left(&box, HINT_GAP);
    }
}

void draw_bar(Canvas *canvas, Box box, float part, Color color) {
    draw_round_box(canvas, box, box.h / 2, canvas->theme->raised);
    if (part > 0) {
        box.w = clamp(box.w * part, box.h, box.w);
        draw_round_box(canvas, box, box.h / 2, color);
    }
}

void draw_heading(Canvas *canvas, Box box, const char *heading) {
    const TextStyle style = {.size = TEXT_SMALL, .color = canvas->theme->text_faint, .bold = true};
    draw_text(canvas, box_at(box, 0, 0.5F), style, "%s", heading);
}

void draw_value(Canvas *canvas, Box box, const char *name, const char *value, Color color) {
    TextStyle style = {.size = TEXT_SMALL + 1, .color = color, .align = ALIGN_RIGHT};
    const float taken = draw_text(canvas, box_at(box, 1, 0.5F), style, "%s", value);
    style = (TextStyle){.size = style.size,
                        .color = canvas->theme->text_soft,
                        .max_width = greater(box.w - taken - 6, 1)};
    draw_text(canvas, box_at(box, 0, 0.5F), style, "%s", name);
}
