// The lab's panel: one search's options, and its open list.
#include "app/lab/lab_ui.h"
#include "base/memory.h"
#include "view/search/search_view.h"

static const float PADDING = 14, ROW = 26, GAP = 4, HEADING = 24;

// Buttons of which one is in force, with ids from `first_id` on. With `chosen` below 0 they are
// all disabled.
typedef struct Choice {
    const char *const *labels;
    int32_t count, columns;
    int32_t first_id, chosen;
} Choice;

static void draw_choice(Canvas *canvas, Box *rest, Choice choice) {
    const float width = (rest->w + GAP) / (float)choice.columns;
    Box row = {0};
    for (int32_t i = 0; i < choice.count; i++) {
        row = i % choice.columns == 0 ? box_cut_top(rest, ROW + GAP) : row;
        const Box cell = box_cut_left(&row, width);
        const ButtonLook look = i == choice.chosen ? BUTTON_CHOSEN : BUTTON_PLAIN;
        draw_button(canvas, (Box){cell.x, cell.y, width - GAP, ROW}, choice.labels[i],
                    choice.chosen < 0 ? BUTTON_DISABLED : look, choice.first_id + i);
    }
}

static void draw_weight(Canvas *canvas, Box row, const SearchOptions *options) {
    const bool used = options->algorithm == ALGO_ASTAR || options->algorithm == ALGO_JPS;
    const ButtonLook look = used ? BUTTON_PLAIN : BUTTON_DISABLED;
    draw_button(canvas, box_cut_right(&row, 32), "+", look, LAB_HEAVIER);
    box_cut_right(&row, GAP);
    draw_button(canvas, box_cut_right(&row, 32), "−", look, LAB_LIGHTER);
    box_cut_right(&row, 3 * GAP);
    draw_value(canvas, row, "weight",
               used ? number_text(options->weight ? options->weight : WEIGHT_ONE, 3).text : "-",
               canvas->theme->text);
}

static void draw_sides(Canvas *canvas, Box *rest, const LabScreen *ui) {
    static const char *const names[MAX_SIDES] = {"A", "B"};
    const bool both = ui->lab->sides > 1;
    Box row = box_cut_top(rest, ROW);
    draw_button(canvas, box_cut_left(&row, rest->w * 0.62F), both ? "Just one" : "Side by side",
                BUTTON_PLAIN, LAB_SIDE_BY_SIDE);
    box_cut_left(&row, GAP);
    draw_choice(canvas, &row,
                (Choice){names, MAX_SIDES, MAX_SIDES, LAB_SIDE, both ? ui->side : -1});
}

void draw_algorithms(Canvas *canvas, Box *rest, const LabScreen *ui, int32_t side,
                     int32_t columns) {
    static const char *const names[ALGO_COUNT] = {"A*", "Dijkstra", "BFS", "Greedy", "JPS"};
    draw_choice(canvas, rest,
                (Choice){names, ALGO_COUNT, columns, LAB_ALGORITHM + side * ALGO_COUNT,
                         (int32_t)ui->lab->options[side].algorithm});
}

void draw_lab_panel(Canvas *canvas, Box panel, const LabScreen *ui) {
    static const char *const moves[] = {"4 moves", "8 moves"};
    const int32_t side = ui->lab->program ? 0 : ui->side;
    const SearchOptions *options = &ui->lab->options[side];
    draw_panel(canvas, panel);
    Box rest = box_inset(panel, PADDING);
    draw_button(canvas, box_cut_top(&rest, 40), "GO TO TARGET", BUTTON_CHOSEN, LAB_GO);
    box_cut_top(&rest, 3 * GAP);
    draw_sides(canvas, &rest, ui);
    box_cut_top(&rest, 2 * GAP);

    draw_heading(canvas, box_cut_top(&rest, HEADING), "ALGORITHM");
    draw_algorithms(canvas, &rest, ui, side, 3);
    draw_choice(canvas, &rest, (Choice){moves, 2, 2, LAB_MOVES, (int32_t)options->moves});

    // HEURISTIC_DEFAULT has no button: the one that it stands for is lit.
    draw_heading(canvas, box_cut_top(&rest, HEADING), "HEURISTIC");
    draw_choice(canvas, &rest,
                (Choice){heuristic_names + 1, HEURISTIC_COUNT - 1, 2, LAB_HEURISTIC + 1,
                         (int32_t)search_heuristic(options) - 1});
    draw_weight(canvas, box_cut_top(&rest, ROW), options);

    box_cut_top(&rest, 2 * GAP);
    draw_heading(canvas, box_cut_top(&rest, HEADING), "THIS STEP");
    draw_open_list(canvas, rest, lab_search(ui->lab, ui->side));
}
