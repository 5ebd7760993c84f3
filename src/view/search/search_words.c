#include "gfx/widgets.h"
#include "view/search/search_view.h"

enum { GAP = 16, OPEN_ROW = 19, MOST_ROWS = 40 };

Label label_cost(Cost cost) {
    Label label;
    snprintf(label.text, sizeof label.text, "%s", cost_text(cost, 1).text);
    return label;
}

Summary search_summary(const Stepper *stepper) {
    const Ending *result = &stepper->result;
    const Label expanded = label_count(search_expanded(stepper->search));
    Summary summary = {.bad = stepper_ended(stepper)};
    char *text = summary.text;
    if (stepper->stage != STAGE_SHOW) {
        snprintf(text, sizeof summary.text, "searching");
    } else if (!stepper_ended(stepper)) {
        snprintf(text, sizeof summary.text, "step %s of %s", label_count(stepper->step).text,
                 label_count(result->steps).text);
    } else if (result->status == SEARCH_INVALID) {
        snprintf(text, sizeof summary.text, "refused");
    } else if (result->status == SEARCH_NO_PATH) {
        snprintf(text, sizeof summary.text, "no route, expanded %s", expanded.text);
    } else {
        snprintf(text, sizeof summary.text, "cost %s, expanded %s", label_cost(result->cost).text,
                 expanded.text);
        summary.bad = stepper_overpaid(stepper);
    }
    return summary;
}

Summary search_remark(const Stepper *stepper) {
    const Ending *result = &stepper->result;
    Summary remark = {.bad = true};
    if (!stepper_ended(stepper)) {
        return remark;
    }
    if (result->status == SEARCH_INVALID) {
        snprintf(remark.text, sizeof remark.text, "%s", search_problem(stepper->search));
    } else if (result->status == SEARCH_NO_PATH) {
        snprintf(remark.text, sizeof remark.text, "There is no route%s.",
                 result->expanded == 0 ? ": the target is walled off, so nothing was searched"
                                       : " to the target");
    } else if (stepper_overpaid(stepper)) {
        snprintf(remark.text, sizeof remark.text, "Not the cheapest path, which costs %s.",
                 cost_text(result->cheapest, 2).text);
    }
    return remark;
}

float draw_search_caption(Canvas *canvas, Box box, const char *name, const Stepper *stepper,
                          Summary remark) {
    const Theme *theme = canvas->theme;
    const Summary summary = search_summary(stepper);
    const bool wide = box.w >= WIDE_CAPTION;
    Box first = box_cut_top(&box, CAPTION_HEIGHT / 2.0F);
    Box second = box_cut_top(&box, CAPTION_HEIGHT / 2.0F - 3);
    TextStyle style = {.size = TEXT_BODY,
                       .color = summary.bad ? theme->danger : theme->text,
                       .bold = true,
                       .max_width = box.w};
    box_cut_left(&second,
                 GAP + draw_text(canvas, box_at(second, 0, 0.5F), style, "%s", summary.text));

    // A remark takes a second line beside the options, and cuts them short only if it must.
    const OptionsText options = search_options_text(&stepper->query.options);
    if (wide) {
        const float spare =
            lesser(first.w - text_width(canvas, TEXT_SMALL, options.text) - 3 * GAP, second.w);
        const bool fits =
            paragraph_height(canvas, spare, TEXT_SMALL, remark.text) <= CAPTION_HEIGHT;
        const float width = fits ? spare : second.w;
        const float height = paragraph_height(canvas, width, TEXT_SMALL, remark.text);
        box = (Box){box.x + box.w - width, box.y + 1 - height, width, height};
        first.w -= fits ? 0 : width;
    }
    style = (TextStyle){.size = TEXT_SMALL, .color = theme->text_faint, .max_width = first.w};
    draw_text(canvas, box_at(first, 0, 0.5F), style, "%s%s", name, options.text);
    style = (TextStyle){.size = TEXT_SMALL,
                        .color = remark.bad ? theme->danger : theme->accent,
                        .align = wide ? ALIGN_RIGHT : ALIGN_LEFT};
    draw_paragraph(canvas, box, style, remark.text);
    if (wide && !remark.text[0]) {
        draw_search_legend(canvas, second);
    }
    return wide ? CAPTION_HEIGHT : 2 * CAPTION_HEIGHT;
}

// The name in the first column, and three more that end at even distances.
static void draw_row(Canvas *canvas, Box row, Color color, const char *const cells[4]) {
    TextStyle style = {.size = TEXT_SMALL, .color = color, .max_width = row.w * 0.31F};
    draw_text(canvas, box_at(row, 0, 0.5F), style, "%s", cells[0]);
    style.align = ALIGN_RIGHT;
    style.max_width = row.w * 0.22F;
    for (int32_t i = 1; i < 4; i++) {
        draw_text(canvas, box_at(row, 0.31F + 0.23F * (float)i, 0.5F), style, "%s", cells[i]);
    }
}

// A decimal gives way to a number that would not fit with it.
static Label short_cost(Cost cost) {
    return label_cost(cost < 10000LL * COST_SCALE ? cost : cost - cost % COST_SCALE);
}

static void draw_entry(Canvas *canvas, Box row, const Search *search, OpenEntry entry, Color ink) {
    const TileInfo info = search_tile(search, entry.tile);
    Label name;
    snprintf(name.text, sizeof name.text, "%d,%d", entry.tile.x, entry.tile.y);
    const Label g = short_cost(info.g);
    const Label h = short_cost(info.h);
    const Label f = short_cost(entry.f);
    draw_row(canvas, row, entry.stale ? canvas->theme->danger : ink,
             (const char *const[]){name.text, entry.stale ? "stale" : g.text,
                                   entry.stale ? "" : h.text, f.text});
}

void draw_open_list(Canvas *canvas, Box box, const Stepper *stepper) {
    const Theme *theme = canvas->theme;
    const Search *search = stepper->search;
    const SearchStatus status = search_status(search);
    draw_value(canvas, box_cut_top(&box, OPEN_ROW), "expanded",
               label_count(search_expanded(search)).text, theme->text);
    draw_value(canvas, box_cut_top(&box, OPEN_ROW), "on the open list",
               label_count(search_open_count(search)).text, theme->text);
    draw_value(canvas, box_cut_top(&box, OPEN_ROW), "stale, skipped",
               label_count(search_skipped(search)).text, theme->text);
    box_cut_top(&box, 8);

    draw_row(canvas, box_cut_top(&box, OPEN_ROW), theme->text_faint,
             (const char *const[]){status == SEARCH_FOUND ? "GOAL" : "EXPANDED", "g", "h", "f"});
    const Box current = box_cut_top(&box, OPEN_ROW);
    if (stepper->step > 0) {
        const Tile tile = search_current(search);
        draw_entry(canvas, current, search, (OpenEntry){tile, search_tile(search, tile).f, false},
                   theme->text);
    }
    box_cut_top(&box, 4);
    draw_text(canvas, box_at(box_cut_top(&box, OPEN_ROW), 0, 0.5F),
              (TextStyle){.size = TEXT_SMALL, .color = theme->text_faint}, "OPEN LIST, NEXT FIRST");
    OpenEntry entries[MOST_ROWS];
    const int32_t rows = (int32_t)clamp(box.h / OPEN_ROW, 0, MOST_ROWS);
    const int32_t count = search_open_entries(search, entries, rows);
    for (int32_t i = 0; i < count; i++) {
        draw_entry(canvas, box_cut_top(&box, OPEN_ROW), search, entries[i],
                   i == 0 ? theme->doors[0] : theme->text_soft);
    }
}
