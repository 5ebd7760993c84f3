// The lab's layout: header, tools, one board or two, the transport bar and the footer.
#include "app/lab/lab_ui.h"
#include "app/shell/host.h"
#include "base/memory.h"
#include "view/axes.h"
#include "view/search/search_view.h"

static const float MARGIN = 16, PANEL_WIDTH = 272, ROW = 28, GAP = 4, PANE_GAP = 12,
                   LEGEND_HEIGHT = 22;
static const float LEAST_LIST_HEIGHT = 100, BUTTONS_WIDTH = 460, TOOLS_WIDTH = 630;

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

static bool shows_panel(const LabScreen *ui) {
    return ui->lab->sides == 1 || ui->keep_panel;
}

static void draw_zooms(Canvas *canvas, Box *row) {
    Box zooms = box_cut_right(row, 2 * ROW + 42 + 2 * GAP);
    draw_row_button(canvas, &zooms, "−", BUTTON_PLAIN, EASEL_ZOOM_OUT);
    draw_row_button(canvas, &zooms, "+", BUTTON_PLAIN, EASEL_ZOOM_IN);
    draw_row_button(canvas, &zooms, "Fit", BUTTON_PLAIN, EASEL_FIT);
    box_cut_right(row, 3 * GAP);
}

// From the top of `rest`, on two rows if one is too short.
static void draw_tools(Canvas *canvas, Box *rest, const LabScreen *ui) {
    static const char *const names[TOOL_COUNT] = {"Target", "Wall", "Road", "Mud", "Erase", "Pan"};
    Box row = box_cut_top(rest, ROW);
    for (LabTool tool = 0; tool < TOOL_COUNT; tool++) {
        draw_row_button(canvas, &row, names[tool], tool == ui->tool ? BUTTON_CHOSEN : BUTTON_PLAIN,
                        LAB_TOOL + (int32_t)tool);
    }
    if (rest->w < TOOLS_WIDTH) {
        box_cut_top(rest, GAP);
        row = box_cut_top(rest, ROW);
    } else {
        box_cut_left(&row, GAP);
    }
    draw_easel_edits(canvas, &row, &ui->easel);
    draw_zooms(canvas, &row);
}

static void draw_header_button(Canvas *canvas, Box *line, const char *label, ButtonLook look,
                               int32_t id) {
    draw_button(canvas, box_cut_right(line, text_width(canvas, TEXT_SMALL, label) + 22), label,
                look, id);
    box_cut_right(line, GAP);
}

// Side by side, the header stands in for the panel.
static void draw_panel_buttons(Canvas *canvas, Box *line, const LabScreen *ui) {
    if (ui->lab->sides > 1) {
        draw_header_button(canvas, line, "Options", ui->keep_panel ? BUTTON_CHOSEN : BUTTON_PLAIN,
                           LAB_PANEL);
    }
    if (!shows_panel(ui)) {
        draw_header_button(canvas, line, "Just one", BUTTON_PLAIN, LAB_SIDE_BY_SIDE);
        draw_header_button(canvas, line, "GO TO TARGET", BUTTON_CHOSEN, LAB_GO);
        box_cut_right(line, 3 * GAP);
    }
}

static void draw_header(Canvas *canvas, Box box, const LabScreen *ui) {
    const Lab *lab = ui->lab;
    Box line = box_cut_top(&box, ROW);
    TextStyle style = {.size = TEXT_SMALL, .color = canvas->theme->text_faint, .max_width = box.w};
    draw_panel_buttons(canvas, &line, ui);
    if (lab->sketch) {
        draw_text(canvas, box_at(box, 0, 0.35F), style, "%s", lab_level(lab)->hint);
        draw_button(canvas, box_cut_right(&line, 32), "›", BUTTON_PLAIN, LAB_NEXT_MAP);
        style.align = ALIGN_CENTRE;
        draw_text(canvas, box_centre(box_cut_right(&line, 84)), style, "examples");
        draw_button(canvas, box_cut_right(&line, 32), "‹", BUTTON_PLAIN, LAB_PREVIOUS_MAP);
        box_cut_right(&line, 3 * GAP);
        if (host_can_pick_file()) {
            draw_header_button(canvas, &line, "Open", BUTTON_PLAIN, EASEL_PICK_FILE);
        }
    } else {
        draw_text(canvas, box_at(box, 0, 0.5F), style,
                  "Behind its route at tick %d: the same ends and doors.", lab->witness.tick);
        draw_zooms(canvas, &line);
    }
    style = (TextStyle){
        .size = TEXT_LARGE, .color = canvas->theme->text, .bold = true, .max_width = line.w - GAP};
    if (lab->sketch) {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "%s", lab_level(lab)->name);
    } else {
        draw_text(canvas, box_at(line, 0, 0.5F), style, "Guard %d's search", lab->witness.guard);
    }
}

static bool differs_from_guard(const Lab *lab, int32_t side) {
    return lab_repeats_guard(lab, side) && lab_search(lab, side)->ending.status != SEARCH_RUNNING &&
           !lab_agrees_with_guard(lab, side);
}

static Summary remark_on(const Lab *lab, int32_t side) {
    const ShownSearch *shown = lab_search(lab, side);
    Summary remark = {.bad = differs_from_guard(lab, side)};
    if (remark.bad) {
        snprintf(remark.text, sizeof remark.text,
                 "Today's search differs. The recorded one expanded %d and found %s.",
                 lab->witness.expanded,
                 lab->witness.path.count > 0 ? "the dotted route" : "no route");
    } else if (shown_ended(shown) && lab_repeats_guard(lab, side)) {
        snprintf(remark.text, sizeof remark.text, "The guard got %s, and expanded %d.",
                 lab->witness.path.count > 0 ? "this route" : "no route", lab->witness.expanded);
    } else if (lab->sides > 1 && shown->search && shown->step > 0 && !shown_ended(shown)) {
        const Tile tile = shown_current(shown);
        const TileInfo info = shown_tile(shown, tile);
        snprintf(remark.text, sizeof remark.text, "This step expands %d,%d: g %s, h %s, f %s.",
                 tile.x, tile.y, label_cost(info.g).text, label_cost(info.h).text,
                 label_cost(info.f).text);
    } else {
        return search_remark(shown);
    }
    return remark;
}

static void draw_board(Canvas *canvas, const LabScreen *ui, int32_t side) {
    const Lab *lab = ui->lab;
    const Camera *camera = &ui->cameras[side];
    const Theme *theme = canvas->theme;
    const Theme classic = classic_theme();
    const PixelBox clip = canvas_clip(canvas, camera->area);
    canvas->theme = ui->classic ? &classic : theme;
    draw_search(canvas, camera, lab_level(lab), lab_search(lab, side), lab_dot(lab, side));
    if (lab->sketch) {
        draw_level_things(canvas, camera, lab_level(lab));
    } else if (differs_from_guard(lab, side)) {
        draw_other_path(canvas, camera, &lab->witness.path);
    }
    const Tile pointed = camera_tile_at(camera, canvas->pointer);
    if (lab_side_at(ui, canvas->pointer) == side && grid_contains(lab_level(lab)->grid, pointed)) {
        draw_frame(canvas, box_inset(camera_tile_box(camera, pointed), -1), 0, 1,
                   color_fade(canvas->theme->text, 0.6F));
    }
    canvas->theme = theme;
    canvas->clip = clip;
    draw_axes(canvas, camera, lab_level(lab));
}

// With no panel, each side has its own buttons, and its open list in the room that the board
// leaves.
static void draw_pane(Canvas *canvas, Box pane, LabScreen *ui, int32_t side, bool beside) {
    static const char *const names[MAX_SIDES] = {"A: ", "B: "};
    const Lab *lab = ui->lab;
    const ShownSearch *shown = lab_search(lab, side);
    const Box map = ui->easel.viewport.map;
    if (!shows_panel(ui)) {
        Box buttons = box_cut_top(&pane, ROW + GAP);
        buttons.w = lesser(buttons.w, BUTTONS_WIDTH);
        if (shown->search) {
            draw_algorithms(canvas, &buttons, ui, side, ALGO_COUNT);
        } else {
            draw_heading(canvas, buttons, "YOUR PROGRAM");
        }
    }
    box_cut_top(&pane, draw_search_caption(canvas, pane, lab->sides > 1 ? names[side] : "", shown,
                                           remark_on(lab, side), lab->sides == 1));
    box_cut_top(&pane, lab->program && beside ? 2 * TEXT_LARGE : 0); // its remarks are longer
    const float spare = pane.h - AXIS_HEIGHT - (pane.w - AXIS_WIDTH) * map.h / map.w;
    if (!shows_panel(ui) && beside && spare > LEAST_LIST_HEIGHT / 2.0F) {
        Box list = box_cut_bottom(&pane, greater(spare, LEAST_LIST_HEIGHT));
        box_cut_left(&list, AXIS_WIDTH);
        box_cut_top(&list, GAP);
        draw_open_list(canvas, list, shown);
    }
    box_cut_left(&pane, AXIS_WIDTH);
    box_cut_top(&pane, AXIS_HEIGHT);
    ui->cameras[side] = viewport_camera(&ui->easel.viewport, canvas, pane);
    draw_board(canvas, ui, side);
}

// Two boards go beside or above each other, whichever leaves the larger tiles.
static void draw_panes(Canvas *canvas, Box box, LabScreen *ui) {
    const Box map = ui->easel.viewport.map;
    const Point half = {(box.w - PANE_GAP) / 2, (box.h - LEGEND_HEIGHT - GAP) / 2};
    const bool beside =
        half.x / map.w >= 0.8F * (half.y - ROW - CAPTION_HEIGHT - AXIS_HEIGHT) / map.h;
    if (ui->lab->sides > 1) {
        draw_search_legend(canvas, box_cut_bottom(&box, LEGEND_HEIGHT));
        draw_pane(canvas, beside ? box_cut_right(&box, half.x) : box_cut_bottom(&box, half.y), ui,
                  1, beside);
        box = beside ? box_cut_left(&box, half.x) : box_cut_top(&box, half.y);
    }
    draw_pane(canvas, box, ui, 0, beside);

    // The zoom buttons close in on the tile that the search has reached.
    ui->easel.camera = ui->cameras[ui->side];
    ui->easel.focus = box_centre(
        camera_tile_box(&ui->easel.camera, shown_current(lab_search(ui->lab, ui->side))));
}

// Says all about the tile under the pointer, however small it is drawn.
static bool draw_pointed_tile(Canvas *canvas, Box footer, const LabScreen *ui) {
    static const char *const states[] = {"unseen", "open", "closed", "blocked"};
    const int32_t side = lab_side_at(ui, canvas->pointer);
    const Tile tile = side < 0 ? NO_TILE : camera_tile_at(&ui->cameras[side], canvas->pointer);
    if (!grid_contains(lab_level(ui->lab)->grid, tile)) {
        return false;
    }
    const ShownSearch *shown = lab_search(ui->lab, side);
    const TileInfo info = shown_tile(shown, tile);
    const uint8_t cost = grid_cost(shown->grid, tile);
    char text[160];
    snprintf(text, sizeof text, cost == COST_WALL ? "%d,%d: no way through" : "%d,%d: costs %d, %s",
             tile.x, tile.y, cost, states[info.state]);
    if (shown->search && (info.state == TILE_OPEN || info.state == TILE_CLOSED)) {
        text_append(text, sizeof text, "  g %s  h %s  f %s  parent %d,%d", label_cost(info.g).text,
                    label_cost(info.h).text, label_cost(info.f).text, info.parent.x, info.parent.y);
    }
    const TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_soft, .max_width = footer.w};
    draw_text(canvas, box_at(footer, 0, 0.5F), style, "%s", text);
    return true;
}

static void draw_footer(Canvas *canvas, Box footer, const LabScreen *ui) {
    const Controls *controls = &ui->easel.screen.app->controls;
    const Hint hints[] = {
        controls_hint(controls, ACTION_DASH, "play"),
        transport_step_hint(controls),
        {{"Wheel"}, "zoom", 0},
        {{"Right-drag"}, "pan", 0},
        controls_hint(controls, ACTION_CONFIRM, "go"),
        controls_hint(controls, ACTION_INSPECT, "compare"),
    };
    const Hint leave =
        controls_hint(controls, ACTION_BACK, ui->easel.screen.below ? "back" : "quit");
    if (ui->easel.screen.below || host_can_quit()) {
        draw_hints(canvas, box_cut_left(&footer, 96), &leave, 1);
    }
    if (controls->on_pad || !draw_pointed_tile(canvas, footer, ui)) {
        draw_hints(canvas, footer, hints, COUNT_OF(hints));
    }
}

// A program's first wrong step is marked on the slider.
static void draw_steps(Canvas *canvas, Box box, LabScreen *ui) {
    const Lab *lab = ui->lab;
    const Trace *trace = lab_search(lab, lab->sides - 1)->trace;
    Label pace = label_count(lab_steps_a_second(lab));
    text_append(pace.text, sizeof pace.text, "/s");
    draw_transport(canvas, box, &ui->slider, lab_is_moving(lab), pace.text);
    if (trace && trace->stray > 0) {
        const float part = (float)trace->stray / (float)lab_last_step(lab);
        draw_box(canvas, box_around(box_at(ui->slider.track, part, 0.5F), 3, box.h),
                 canvas->theme->danger);
    }
    draw_knob(canvas, &ui->slider, lab_step(lab), lab_last_step(lab));
}

void draw_lab(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    LabScreen *ui = (LabScreen *)screen;
    const Lab *lab = ui->lab;
    Box rest = box_inset(canvas_bounds(canvas), MARGIN);
    if (shows_panel(ui)) {
        draw_lab_panel(canvas, box_cut_right(&rest, PANEL_WIDTH), ui);
        box_cut_right(&rest, MARGIN);
    }
    draw_header(canvas, box_cut_top(&rest, ROW + 22), ui);
    if (lab->sketch) {
        draw_tools(canvas, &rest, ui);
        box_cut_top(&rest, 2 * GAP);
    }

    rest.h += 6;
    const Box footer = box_cut_bottom(&rest, 24);
    box_cut_bottom(&rest, 2 * GAP);
    draw_steps(canvas, box_cut_bottom(&rest, TRANSPORT_HEIGHT), ui);
    box_cut_bottom(&rest, 2 * GAP);

    draw_panes(canvas, rest, ui);
    draw_footer(canvas, footer, ui);
}
