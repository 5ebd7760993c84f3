// The lab's layout: header, tools, one board or two, the transport bar and the footer.
#include <stdio.h>

#include "app/lab/lab_ui.h"
#include "base/memory.h"
#include "view/search/search_view.h"

enum { MARGIN = 16, PANEL_WIDTH = 272, ROW = 28, GAP = 4, PANE_GAP = 14 };

// Red walls on black, whatever the theme.
static Theme classic_theme(void) {
    Theme theme = dark_theme;
    theme.floor = 0xFF000000;
    theme.grid = 0xFF141414;
    theme.wall = theme.wall_top = 0xFFD92B2B;
    theme.wall_side = 0xFF8F1A1A;
    theme.key = 0xFFFFE11F;
    return theme;
}

// As wide as its label needs, off the left of a row.
static void draw_tool(Canvas *canvas, Box *row, const char *label, ButtonLook look, int32_t id) {
    draw_button(canvas, box_cut_left(row, text_width(canvas, TEXT_SMALL, label) + 18), label, look,
                id);
    box_cut_left(row, GAP);
}

static void draw_zooms(Canvas *canvas, Box row) {
    row = box_cut_right(&row, 108);
    draw_tool(canvas, &row, "−", BUTTON_PLAIN, LAB_ZOOM_OUT);
    draw_tool(canvas, &row, "+", BUTTON_PLAIN, LAB_ZOOM_IN);
    draw_button(canvas, row, "Fit", BUTTON_PLAIN, LAB_FIT);
}

static void draw_tools(Canvas *canvas, Box row, const LabScreen *ui) {
    static const char *const names[TOOL_COUNT] = {"Target", "Wall", "Road", "Mud", "Erase"};
    const Sketch *sketch = ui->lab->sketch;
    draw_zooms(canvas, row);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        draw_tool(canvas, &row, names[tool], tool == ui->tool ? BUTTON_CHOSEN : BUTTON_PLAIN,
                  LAB_TOOL + (int32_t)tool);
    }
    box_cut_left(&row, 3 * GAP);
    draw_tool(canvas, &row, "Undo", sketch->applied > 0 ? BUTTON_PLAIN : BUTTON_DISABLED, LAB_UNDO);
    draw_tool(canvas, &row, "Redo",
              sketch->applied < sketch->dab_count ? BUTTON_PLAIN : BUTTON_DISABLED, LAB_REDO);
    draw_tool(canvas, &row, sketch_is_saved(sketch) ? "Save" : "Save•", BUTTON_PLAIN, LAB_SAVE);
}

static void draw_header(Canvas *canvas, Box box, const LabScreen *ui) {
    const Lab *lab = ui->lab;
    Box line = box_cut_top(&box, ROW);
    TextStyle style = {.size = TEXT_SMALL, .color = canvas->theme->text_faint, .max_width = box.w};
    if (lab->sketch) {
        draw_text(canvas, box_at(box, 0, 0.5F), style, "%s", lab->level->hint);
        draw_button(canvas, box_cut_right(&line, 32), "›", BUTTON_PLAIN, LAB_NEXT_MAP);
        style.align = ALIGN_CENTRE;
        draw_text(canvas, box_centre(box_cut_right(&line, 84)), style, "examples");
        draw_button(canvas, box_cut_right(&line, 32), "‹", BUTTON_PLAIN, LAB_PREVIOUS_MAP);
    } else {
        draw_text(canvas, box_at(box, 0, 0.5F), style,
                  "The search behind its route at tick %d: the same ends, map and doors.",
                  lab->witness.tick);
        draw_zooms(canvas, line);
    }
    style = (TextStyle){
        .size = TEXT_LARGE, .color = canvas->theme->text, .bold = true, .max_width = line.w - GAP};
    if (lab->sketch) {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "%s", lab->level->name);
    } else {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "Guard %d's search", lab->witness.guard);
    }
}

static bool differs_from_guard(const Lab *lab, int32_t side) {
    return lab_repeats_guard(lab, side) &&
           lab->steppers[side].shown.ending.status != SEARCH_RUNNING &&
           !lab_agrees_with_guard(lab, side);
}

static Summary remark_on(const Lab *lab, int32_t side) {
    const Stepper *stepper = &lab->steppers[side];
    Summary remark = {.bad = differs_from_guard(lab, side)};
    if (remark.bad) {
        snprintf(remark.text, sizeof remark.text,
                 "Today's search differs. The recorded one expanded %d and found %s.",
                 lab->witness.expanded,
                 lab->witness.path.count > 0 ? "the dotted route" : "no route");
    } else if (shown_ended(&stepper->shown) && lab_repeats_guard(lab, side)) {
        snprintf(remark.text, sizeof remark.text, "The guard got %s, and expanded %d.",
                 lab->witness.path.count > 0 ? "this route" : "no route", lab->witness.expanded);
    } else {
        return search_remark(&stepper->shown);
    }
    return remark;
}

static void draw_board(Canvas *canvas, const LabScreen *ui, int32_t side) {
    const Lab *lab = ui->lab;
    const Camera *camera = &ui->cameras[side];
    const Theme *theme = canvas->theme;
    const Theme classic = classic_theme();
    const PixelBox clip = canvas_clip(canvas, camera->area);
    canvas->theme = ui->opened.classic ? &classic : theme;
    draw_search(canvas, camera, lab->level, &lab->steppers[side].shown, lab_dot(lab, side));
    if (lab->sketch) {
        draw_level_things(canvas, camera, lab->level);
    } else if (differs_from_guard(lab, side)) {
        draw_other_path(canvas, camera, &lab->witness.path);
    }
    const Tile pointed = camera_tile_at(camera, canvas->pointer);
    if (lab_side_at(ui, canvas->pointer) == side && grid_contains(lab->level->grid, pointed)) {
        draw_frame(canvas, box_inset(camera_tile_box(camera, pointed), -1), 0, 1,
                   color_fade(canvas->theme->text, 0.6F));
    }
    canvas->theme = theme;
    canvas->clip = clip;
}

static void draw_pane(Canvas *canvas, Box pane, LabScreen *ui, int32_t side) {
    static const char *const names[MAX_SIDES] = {"A: ", "B: "};
    const Lab *lab = ui->lab;
    box_cut_top(&pane, draw_search_caption(canvas, pane, lab->sides > 1 ? names[side] : "",
                                           &lab->steppers[side].shown, remark_on(lab, side)));
    ui->cameras[side] = viewport_camera(&ui->viewport, canvas, pane);
    draw_board(canvas, ui, side);
}

// Two boards go beside or above each other, whichever leaves the larger tiles.
static void draw_panes(Canvas *canvas, Box box, LabScreen *ui) {
    if (ui->lab->sides > 1) {
        const Box map = ui->viewport.map;
        const Point half = {(box.w - PANE_GAP) / 2, (box.h - GAP) / 2};
        const bool beside = half.x / map.w >= 0.8F * (half.y - CAPTION_HEIGHT) / map.h;
        draw_pane(canvas, beside ? box_cut_right(&box, half.x) : box_cut_bottom(&box, half.y), ui,
                  1);
        box = beside ? box_cut_left(&box, half.x) : box_cut_top(&box, half.y);
    }
    draw_pane(canvas, box, ui, 0);
}

// Says all about the tile under the pointer, however small it is drawn.
static bool draw_pointed_tile(Canvas *canvas, Box footer, const LabScreen *ui) {
    static const char *const states[] = {"unseen", "open", "closed", "blocked"};
    const int32_t side = lab_side_at(ui, canvas->pointer);
    const Tile tile = side < 0 ? NO_TILE : camera_tile_at(&ui->cameras[side], canvas->pointer);
    if (!grid_contains(ui->lab->level->grid, tile)) {
        return false;
    }
    const TileInfo info = search_tile(ui->lab->steppers[side].search, tile);
    const uint8_t cost = grid_cost(lab_grid(ui->lab), tile);
    char text[160];
    snprintf(text, sizeof text, cost == COST_WALL ? "%d,%d: no way through" : "%d,%d: costs %d, %s",
             tile.x, tile.y, cost, states[info.state]);
    if (info.state == TILE_OPEN || info.state == TILE_CLOSED) {
        text_append(text, sizeof text, "  g %s  h %s  f %s  parent %d,%d", label_cost(info.g).text,
                    label_cost(info.h).text, label_cost(info.f).text, info.parent.x, info.parent.y);
    }
    const TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_soft, .max_width = footer.w};
    draw_text(canvas, box_at(footer, 0, 0.5F), style, "%s", text);
    return true;
}

static void draw_footer(Canvas *canvas, Box footer, const LabScreen *ui) {
    const Controls *controls = &ui->screen.app->controls;
    const Hint hints[] = {
        controls_hint(controls, ACTION_DASH, "play"),
        transport_step_hint(controls),
        controls_hint(controls, ACTION_BACK, ui->screen.below ? "back" : "quit"),
        {{"Wheel"}, "zoom", 0},
        {{"Right-drag"}, "pan", 0},
        controls_hint(controls, ACTION_CONFIRM, "go"),
        controls_hint(controls, ACTION_INSPECT, "compare"),
    };
    if (controls->on_pad || !draw_pointed_tile(canvas, footer, ui)) {
        draw_hints(canvas, footer, hints, COUNT_OF(hints));
    }
}

static void set_title(LabScreen *ui) {
    const Lab *lab = ui->lab;
    const Stepper *stepper = &lab->steppers[ui->side];
    char *title = ui->screen.title;
    snprintf(title, sizeof ui->screen.title, "Lab - %s%s - ",
             lab->sketch ? lab->level->name : "a guard's search",
             lab->sketch && !sketch_is_saved(lab->sketch) ? " (unsaved)" : "");
    if (lab->activity == ACTIVITY_NONE) {
        text_append(title, sizeof ui->screen.title, "%s", search_summary(&stepper->shown).text);
    } else if (lab->activity == ACTIVITY_ARRIVED) {
        const Tile at = world_to_tile(lab_dot(lab, ui->side));
        text_append(title, sizeof ui->screen.title, "arrived at %d,%d", at.x, at.y);
    } else {
        text_append(title, sizeof ui->screen.title,
                    lab->activity == ACTIVITY_WALKING ? "walking" : "searching");
    }
}

// The searches catch up here, once a frame, however many events have come since the last.
void draw_lab(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    LabScreen *ui = (LabScreen *)screen;
    Lab *lab = ui->lab;
    screen->still = lab_work(lab) && !lab_is_moving(lab);

    Box rest = box_inset(canvas_bounds(canvas), MARGIN);
    draw_lab_panel(canvas, box_cut_right(&rest, PANEL_WIDTH), ui);
    box_cut_right(&rest, MARGIN);
    draw_header(canvas, box_cut_top(&rest, ROW + 24), ui);
    box_cut_top(&rest, GAP);
    if (lab->sketch) {
        draw_tools(canvas, box_cut_top(&rest, ROW), ui);
        box_cut_top(&rest, 2 * GAP);
    }

    rest.h += 6;
    const Box footer = box_cut_bottom(&rest, 24);
    box_cut_bottom(&rest, 2 * GAP);
    Label pace = label_count(lab_steps_a_second(lab));
    text_append(pace.text, sizeof pace.text, "/s");
    draw_transport(canvas, box_cut_bottom(&rest, TRANSPORT_HEIGHT), &ui->slider, lab_is_moving(lab),
                   pace.text);
    draw_knob(canvas, &ui->slider, lab_step(lab), lab_last_step(lab));
    box_cut_bottom(&rest, 2 * GAP);

    draw_panes(canvas, rest, ui);
    draw_footer(canvas, footer, ui);
    set_title(ui);
}
