#include "gfx/widgets.h"
#include "view/search/search_view.h"

enum { MOST_ROWS = 40 };
static const float GAP = 16, OPEN_ROW = 19, TALL_LIST = 180;

Label label_cost(Cost cost) {
    return label_of("%s", cost_text(cost, 1).text);
}

Summary search_summary(const ShownSearch *shown) {
    const Ending *ending = &shown->ending;
    const Label expanded = label_count(shown_expanded(shown));
    Summary summary = {.bad = shown_ended(shown)};
    char *text = summary.text;
    if (ending->status == SEARCH_RUNNING) {
        snprintf(text, sizeof summary.text, "searching");
    } else if (!shown_ended(shown)) {
        snprintf(text, sizeof summary.text, "step %s of %s", label_count(shown->step).text,
                 label_count(ending->steps).text);
    } else if (ending->status == SEARCH_INVALID) {
        snprintf(text, sizeof summary.text, shown->trace ? "no right answer" : "refused");
    } else if (ending->status == SEARCH_NO_PATH) {
        snprintf(text, sizeof summary.text, "no route, expanded %s", expanded.text);
    } else {
        snprintf(text, sizeof summary.text, "cost %s, expanded %s", label_cost(ending->cost).text,
                 shown->trace && !shown->trace->listed ? "not told" : expanded.text);
        summary.bad = shown_overpaid(shown);
    }
    return summary;
}

Summary search_remark(const ShownSearch *shown) {
    const Ending *ending = &shown->ending;
    Summary remark = {.bad = true};
    const Trace *trace = shown->trace;
    const NumberText cheapest = cost_text(ending->cheapest, 2);
    const SearchStatus status = shown_ended(shown) ? ending->status : SEARCH_RUNNING;
    if (status == SEARCH_INVALID) {
        text_append(remark.text, sizeof remark.text, "%s ",
                    trace ? trace->fault.text : search_problem(shown->search));
    } else if (status == SEARCH_NO_PATH && ending->cheapest >= 0) {
        snprintf(remark.text, sizeof remark.text, "There is a route, which costs %s. ",
                 cheapest.text);
    } else if (status == SEARCH_NO_PATH) {
        snprintf(remark.text, sizeof remark.text, "There is no route%s. ",
                 ending->expanded == 0 && !trace
                     ? ": the target is walled off, so nothing was searched"
                     : " to the target");
    } else if (status == SEARCH_FOUND && shown_overpaid(shown)) {
        snprintf(remark.text, sizeof remark.text, "Not the cheapest path, which costs %s. ",
                 cheapest.text);
    }
    if (trace && trace->stray > 0 && shown->step >= trace->stray) {
        text_append(remark.text, sizeof remark.text, "%s", trace->stray_reason.text);
    }
    remark.text[span_trim(span_of(remark.text)).size] = 0;
    return remark;
}

float draw_search_caption(Canvas *canvas, Box box, const char *name, const ShownSearch *shown,
                          Summary remark, bool with_legend) {
    const Theme *theme = canvas->theme;
    const Summary summary = search_summary(shown);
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
    OptionsText options = search_options_text(&shown->query.options);
    if (shown->trace) {
        snprintf(options.text, sizeof options.text, "your program, %d moves",
                 shown->query.options.moves == MOVES_8 ? 8 : 4);
    }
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
    if (wide && with_legend && !remark.text[0]) {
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
    const Label name = label_of("%d,%d", entry.tile.x, entry.tile.y);
    const Label g = short_cost(info.g);
    const Label h = short_cost(info.h);
    const Label f = short_cost(entry.f);
    draw_row(canvas, row, entry.stale ? canvas->theme->danger : ink,
             (const char *const[]){name.text, entry.stale ? "stale" : g.text,
                                   entry.stale ? "" : h.text, f.text});
}

static void draw_expansions(Canvas *canvas, Box box, const ShownSearch *shown) {
    const Theme *theme = canvas->theme;
    draw_value(canvas, box_cut_top(&box, OPEN_ROW), "EXPANDED, LATEST FIRST", "step",
               theme->text_faint);
    for (int64_t step = shown_expanded(shown); step > 0 && box.h >= OPEN_ROW; step--) {
        const Tile tile = shown->trace->expanded.tiles[step - 1];
        const Label name = label_of("%d,%d", tile.x, tile.y);
        draw_row(canvas, box_cut_top(&box, OPEN_ROW),
                 step == shown->trace->stray ? theme->danger : theme->text_soft,
                 (const char *const[]){name.text, "", "", label_count(step).text});
    }
}

static void draw_counts(Canvas *canvas, Box *box, const Search *search) {
    const Color ink = canvas->theme->text;
    draw_value(canvas, box_cut_top(box, OPEN_ROW), "expanded",
               label_count(search_expanded(search)).text, ink);
    draw_value(canvas, box_cut_top(box, OPEN_ROW), "on the open list",
               label_count(search_open_count(search)).text, ink);
    draw_value(canvas, box_cut_top(box, OPEN_ROW), "stale, skipped",
               label_count(search_skipped(search)).text, ink);
    box_cut_top(box, 8);
}

void draw_open_list(Canvas *canvas, Box box, const ShownSearch *shown) {
    const Theme *theme = canvas->theme;
    const Search *search = shown->search;
    if (!search) {
        draw_expansions(canvas, box, shown);
        return;
    }
    if (box.h >= TALL_LIST) {
        draw_counts(canvas, &box, search);
    }
    const char *heading = search_status(search) == SEARCH_FOUND ? "GOAL" : "EXPANDED";
    draw_row(canvas, box_cut_top(&box, OPEN_ROW), theme->text_faint,
             (const char *const[]){heading, "g", "h", "f"});
    const Box current = box_cut_top(&box, OPEN_ROW);
    if (shown->step > 0) {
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
