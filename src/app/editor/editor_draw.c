// The editor's layout. From the top: the level's name and buttons, its problems, the pens beside
// the board, what can be set for the piece or guard in hand, and the palette.
#include "app/editor/editor.h"
#include "app/shell/host.h"
#include "app/sketch/roster.h"

enum { GAP = 4, BAR = 36, STATUS = 30, PALETTE = 68, PEN_SIDE = 60 };
static const float MARGIN = 14, OPTIONS = 31;
enum { BOARD_MARGIN = 24, BUTTON_PADDING = 18 + GAP, ICON = 34, HELP_SIZE = 160 };

static const struct {
    const char *name, *key, *help;
} pens[PEN_COUNT] = {
    [PEN_DRAW] = {"Draw", "D", NULL},
    [PEN_BOX] = {"Box", "B", "Drag from one corner to the other."},
    [PEN_FILL] = {"Fill", "F", "Click a patch to fill it."},
    [PEN_MOVE] = {"Move", "V", "Drag a thing to move it, or the ground to move the view."},
    [PEN_ROUTE] = {"Route", "R", "Choose a guard, then click or drag to add posts."},
};

// The key that stands for a button, in its corner.
static void draw_key_hint(Canvas *canvas, Box button, const char *key, Color ink) {
    draw_text(canvas, (Point){button.x + 5, button.y + 11},
              (TextStyle){.size = TEXT_SMALL, .color = color_fade(ink, 0.5F)}, "%s", key);
}

static ButtonLook lit_if(bool chosen) {
    return chosen ? BUTTON_CHOSEN : BUTTON_PLAIN;
}

static void draw_play_button(Canvas *canvas, Box box) {
    const Point at = point_moved(box_at(box, 0, 0.5F), 24, 0);
    const Point triangle[] = {{at.x + 7, at.y}, {at.x - 5, at.y + 7}, {at.x - 5, at.y - 7}};
    draw_button(canvas, box, "  Play", BUTTON_CHOSEN, EDIT_PLAY);
    draw_polygon(canvas, triangle, 3, canvas->theme->panel);
}

static void draw_top_bar(Canvas *canvas, Box row, const Editor *editor) {
    const Theme *theme = canvas->theme;
    const bool can_pick = host_can_pick_file();
    draw_play_button(canvas, box_cut_right(&row, 104));
    const char *labels = can_pick ? "UndoRedoSaveOpenSettingsShare" : "UndoRedoSaveSettingsShare";
    Box buttons = box_cut_right(&row, text_width(canvas, TEXT_BODY, labels) +
                                          (float)((5 + can_pick) * BUTTON_PADDING + 6 * GAP));
    draw_easel_edits(canvas, &buttons, &editor->easel);
    box_cut_left(&buttons, 3 * GAP);
    if (can_pick) {
        draw_row_button(canvas, &buttons, "Open", BUTTON_PLAIN, EASEL_PICK_FILE);
    }
    draw_row_button(canvas, &buttons, "Settings", BUTTON_PLAIN, EDIT_SETTINGS);
    draw_row_button(canvas, &buttons, "Share", BUTTON_PLAIN, EDIT_SHARE);

    if (editor->easel.screen.below || host_can_quit()) {
        draw_button(canvas, box_cut_left(&row, PEN_SIDE),
                    editor->easel.screen.below ? "Back" : "Quit", BUTTON_PLAIN, ACTION_BACK);
        box_cut_left(&row, MARGIN);
    }
    const char *name = editor->easel.sketch->level->name;
    row.w = lesser(text_width(canvas, TEXT_LARGE, name), row.w - MARGIN);
    const bool lit = canvas_add_hotspot(canvas, row, EDIT_NAME);
    draw_text(canvas, box_at(row, 0, 0.5F),
              (TextStyle){TEXT_LARGE, lit ? theme->accent : theme->text, .bold = true,
                          .max_width = row.w},
              "%s", name);
    draw_box(canvas, (Box){row.x, row.y + row.h - 3, row.w, 1},
             color_fade(theme->text_faint, 0.5F));
}

static void draw_status(Canvas *canvas, Box row, const Editor *editor) {
    const Theme *theme = canvas->theme;
    const Level *level = editor->easel.sketch->level;
    const Problems *problems = &editor->preview.problems;
    const Tile tile = camera_tile_at(&editor->easel.camera, canvas->pointer);
    Label place = {0};
    if (box_contains(editor->easel.camera.area, canvas->pointer) &&
        grid_contains(level->grid, tile)) {
        text_append(place.text, sizeof place.text, "%d,%d   ", tile.x, tile.y);
    }
    TextStyle style = {.size = TEXT_SMALL, .color = theme->text_faint, .align = ALIGN_RIGHT};
    box_cut_right(&row, MARGIN + draw_text(canvas, box_at(row, 1, 0.5F), style, "%s%d × %d",
                                           place.text, level->width, level->height));

    const char *advice =
        level->has_player ? NULL : "Place the player, or the game will pick a start.";
    const Color color = problems->count > 0 ? theme->danger : advice ? theme->key : theme->accent;
    draw_disc(canvas, box_at(box_cut_left(&row, 18), 0.3F, 0.5F), 5, color);
    style = (TextStyle){.size = TEXT_SMALL, .color = color, .max_width = row.w};
    if (problems->count > 0) {
        canvas_add_hotspot(canvas, row, EDIT_NEXT_PROBLEM);
        draw_text(canvas, box_at(row, 0, 0.5F), style, "Problem %d of %d: %s", editor->problem + 1,
                  problems->count, problems->listed[editor->problem].text);
    } else {
        draw_text(canvas, box_at(row, 0, 0.5F), style, "%s",
                  advice ? advice : "No problems. Enter plays it, and comes back.");
    }
}

static void draw_pen_icon(Canvas *canvas, Box box, Pen pen, Color ink) {
    const Point at = box_centre(box);
    const Point drop[] = {box_at(box, 0.5F, -0.05F), box_at(box, 0.8F, 0.48F),
                          box_at(box, 0.2F, 0.48F)};
    const Point nib[] = {box_at(box, 0, 1), box_at(box, 0.08F, 0.68F), box_at(box, 0.32F, 0.92F)};
    const Point bends[] = {box_at(box, 0.1F, 0.9F), box_at(box, 0.1F, 0.5F),
                           box_at(box, 0.9F, 0.5F), box_at(box, 0.9F, 0.1F)};
    switch (pen) {
    case PEN_DRAW:
        draw_line(canvas, box_at(box, 0.36F, 0.64F), box_at(box, 0.86F, 0.14F), 6, ink);
        draw_polygon(canvas, nib, 3, ink);
        break;
    case PEN_BOX: draw_frame(canvas, box, 3, 2.5F, ink); break;
    case PEN_FILL:
        draw_polygon(canvas, drop, 3, ink);
        draw_disc(canvas, box_at(box, 0.5F, 0.66F), box.w * 0.35F, ink);
        break;
    case PEN_MOVE:
        for (int32_t way = 0; way < 4; way++) {
            draw_arrow(canvas, at, point_along(at, (float)way * TURN / 4, box.w * 0.55F), 2, 5,
                       ink);
        }
        break;
    default:
        draw_polyline(canvas, bends, 4, 2, ink);
        draw_disc(canvas, bends[0], 4, ink);
        draw_disc(canvas, bends[3], 4, ink);
    }
}

static void draw_pens(Canvas *canvas, Box column, const Editor *editor) {
    for (Pen pen = 0; pen < PEN_COUNT; pen++) {
        const Box box = box_cut_top(&column, PEN_SIDE);
        const Color ink = pen == editor->pen ? canvas->theme->panel : canvas->theme->text;
        draw_button(canvas, box, "", lit_if(pen == editor->pen), EDIT_PEN + (int32_t)pen);
        draw_pen_icon(canvas, box_around(box_at(box, 0.5F, 0.37F), 21, 21), pen, ink);
        draw_text(canvas, box_at(box, 0.5F, 0.78F),
                  (TextStyle){TEXT_SMALL, ink, ALIGN_CENTRE, .bold = pen == editor->pen}, "%s",
                  pens[pen].name);
        draw_key_hint(canvas, box, pens[pen].key, ink);
        box_cut_top(&column, GAP);
    }
}

static void draw_zooms(Canvas *canvas, Box column) {
    draw_button(canvas, box_cut_bottom(&column, BAR), "Fit", BUTTON_PLAIN, EASEL_FIT);
    box_cut_bottom(&column, GAP);
    draw_button(canvas, box_cut_bottom(&column, BAR), "−", BUTTON_PLAIN, EASEL_ZOOM_OUT);
    box_cut_bottom(&column, GAP);
    draw_button(canvas, box_cut_bottom(&column, BAR), "+", BUTTON_PLAIN, EASEL_ZOOM_IN);
}

static void draw_palette(Canvas *canvas, Box row, const Editor *editor) {
    const Theme *theme = canvas->theme;
    const float width = (row.w + (float)GAP) / (float)PIECE_COUNT;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        Box box = box_cut_left(&row, width);
        box.w -= (float)GAP;
        const bool chosen = piece == editor->piece && editor->pen < PEN_MOVE;
        const bool lit = canvas_add_hotspot(canvas, box, EDIT_PIECE + (int32_t)piece);
        draw_round_box(canvas, box, 9, theme->floor);
        draw_frame(canvas, box, 9, chosen ? 3 : 1,
                   chosen ? theme->accent
                   : lit  ? theme->text_faint
                          : theme->panel_edge);
        draw_piece(canvas, box_around(box_at(box, 0.5F, 0.38F), ICON, ICON), piece, editor->group,
                   editor->kind);
        draw_text(canvas, box_at(box, 0.5F, 0.8F),
                  (TextStyle){TEXT_SMALL, chosen ? theme->accent : theme->text_soft, ALIGN_CENTRE,
                              .bold = chosen},
                  "%s", pieces[piece].name);
        if (piece <= PIECE_EXIT) {
            draw_key_hint(canvas, box, number_text(piece + 1, 0).text, theme->text);
        }
    }
}

static void draw_option(Canvas *canvas, Box *row, const char *label, bool chosen, int32_t id) {
    draw_row_button(canvas, row, label, lit_if(chosen), id);
}

static void draw_guard_options(Canvas *canvas, Box *row, const Editor *editor,
                               char help[HELP_SIZE]) {
    const int32_t guard = editor_guard(editor);
    const GuardStart *start = guard == NOBODY ? NULL : &editor->easel.sketch->level->guards[guard];
    const GuardKind kind = start ? start->kind : editor->kind;
    for (GuardKind i = 0; i < KIND_COUNT; i++) {
        draw_option(canvas, row, guard_kinds[i].name, i == kind, EDIT_KIND + (int32_t)i);
    }
    box_cut_left(row, 2 * GAP);
    draw_option(canvas, row, "Has a key", start ? start->has_key : editor->carrier, EDIT_GUARD_KEY);
    if (start) {
        box_cut_left(row, 2 * GAP);
        if (roster_has_route(editor->easel.sketch, guard)) {
            draw_option(canvas, row, "Clear route", false, EDIT_ROUTE_CLEAR);
        }
        draw_option(canvas, row, "Remove", false, EDIT_GUARD_REMOVE);
    }
    SDL_snprintf(help, HELP_SIZE, "In a chase it %s. %s", guard_kinds[kind].rule,
                 !start                     ? pieces[PIECE_GUARD].help
                 : editor->pen == PEN_ROUTE ? "Click to add a post or remove one."
                 : editor->pen == PEN_MOVE  ? "Drag it or its posts."
                                            : "Drag from it to add a post.");
}

static void draw_door_options(Canvas *canvas, Box *row, const Editor *editor) {
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        const Box under = {row->x + 7, row->y + OPTIONS - 7, OPTIONS - 14, 3};
        draw_option(canvas, row, (char[]){(char)('A' + group), 0}, group == editor->group,
                    EDIT_GROUP + group);
        draw_round_box(canvas, under, 1.5F,
                       group == editor->group ? canvas->theme->panel : canvas->theme->doors[group]);
    }
    box_cut_left(row, 2 * GAP);
    draw_option(canvas, row, "Starts open",
                doors_named_open(editor->easel.sketch) >> editor->group & 1, EDIT_DOOR_OPEN);
}

static void draw_options(Canvas *canvas, Box row, const Editor *editor) {
    const bool paints = editor->pen < PEN_MOVE;
    char help[HELP_SIZE];
    SDL_strlcpy(help, editor->pen == PEN_DRAW ? pieces[editor->piece].help : pens[editor->pen].help,
                sizeof help);
    const float left = row.x;
    if (editor_guard(editor) != NOBODY || (paints && editor->piece == PIECE_GUARD)) {
        draw_guard_options(canvas, &row, editor, help);
    } else if (paints && piece_has_group(editor->piece)) {
        draw_door_options(canvas, &row, editor);
    }
    box_cut_left(&row, row.x > left ? 2 * GAP : 2);
    const float height = paragraph_height(canvas, row.w, TEXT_SMALL, help);
    row.y += (row.h - height) / 2;
    draw_paragraph(canvas, row, (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->text_soft},
                   help);
}

void draw_editor(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    Editor *editor = (Editor *)screen;
    Box rest = box_inset(canvas_bounds(canvas), MARGIN);
    const Box bar = box_cut_top(&rest, BAR);
    const Box status = box_cut_top(&rest, STATUS + GAP);
    const Box palette = box_cut_bottom(&rest, PALETTE);
    box_cut_bottom(&rest, 2 * GAP);
    const Box options = box_cut_bottom(&rest, OPTIONS);
    box_cut_bottom(&rest, 2 * GAP);
    const Box column = box_cut_left(&rest, PEN_SIDE);
    const bool one_column = column.h >= PEN_COUNT * (PEN_SIDE + GAP) + 3 * (BAR + GAP);
    const Box zooms = one_column ? column : box_cut_right(&rest, PEN_SIDE);

    editor->easel.camera =
        viewport_camera(&editor->easel.viewport, canvas, box_inset(rest, BOARD_MARGIN));
    draw_editor_board(canvas, editor);
    draw_top_bar(canvas, bar, editor);
    draw_status(canvas, status, editor);
    draw_pens(canvas, column, editor);
    draw_zooms(canvas, zooms);
    draw_options(canvas, options, editor);
    draw_palette(canvas, palette, editor);
}
