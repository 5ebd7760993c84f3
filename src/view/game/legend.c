#include "view/game/legend.h"

#include "base/memory.h"
#include "gfx/widgets.h"
#include "view/figures.h"

enum { COLUMNS = 2, LEAST_ROW = 38 };
static const float FIGURE = 28;

typedef enum Sign {
    SIGN_HOUND, // the four kinds come first, in the order of GuardKind
    SIGN_AMBUSHER,
    SIGN_FLANKER,
    SIGN_WATCHER,
    SIGN_PATROL,
    SIGN_POST,
    SIGN_SUSPICION,
    SIGN_CHASE,
    SIGN_LUNGE,
    SIGN_DAZED,
    SIGN_FLEE,
    SIGN_PAD,
    SIGN_SIGHTED,
    SIGN_GHOST,
    SIGN_ROUTE,
    SIGN_AIM,
    SIGN_GUESS,
    SIGN_DOOR,
    SIGN_STUCK,
    SIGN_NOISE,
    SIGN_CALL,
    SIGN_DECOY,
    SIGN_LANDING,
    SIGN_KEY,
    SIGN_COUNT,
} Sign;

static const char *const words[SIGN_COUNT][2] = {
    {"Hound", "Runs at your ghost."},
    {"Ambusher", "Runs ahead of you. Feint."},
    {"Flanker", "Comes round the other side."},
    {"Watcher", "Stays put, and calls them all."},
    {"Patrol", "Sees only what is in its cone."},
    {"Post", "A stop on a patrol's round."},
    {"Suspicion", "Hide before it fills, or be chased."},
    {"Chase", "! knows where you are, ? does not."},
    {"Lunge", "Step out of the red lane."},
    {"Dazed", "It missed. Dash into it to hurt it."},
    {"Flee", "Runs to a pad. Dash to catch it."},
    {"Pad", "A hurt guard heals here."},
    {"Found", "A chaser has its eye on this."},
    {"Your ghost", "Where it believes that you are."},
    {"Route", "Its plan. A flash is a new search."},
    {"Aim", "Where it means to cut you off."},
    {"Guess", "A hiding place that it will try."},
    {"Wrong about a door", "It has not seen this one shut."},
    {"No way through", "It gets as near as it can."},
    {"Noise", "Dash, door, decoy: all inside hear."},
    {"Call", "All inside learn where you are."},
    {"Decoy", "Seen alone, it is taken for you."},
    {"Landing", "Where your decoy would come down."},
    {"Key", "Stand on it. Some are carried."},
};

static void draw_signed_guard(Canvas *canvas, Point at, GuardState state, const char *sign) {
    const Color color = canvas->theme->states[state];
    draw_kind_figure(canvas, point_moved(at, -7, 0), FIGURE * 0.8F, KIND_HOUND, 0, color);
    draw_sign_figure(canvas, point_moved(at, 15, 0), TEXT_LARGE, sign, color);
}

static void draw_sign(Canvas *canvas, Point at, Sign sign) {
    const Theme *theme = canvas->theme;
    const Color patrol = theme->states[STATE_PATROL], chase = theme->states[STATE_CHASE];
    switch (sign) {
    case SIGN_PATROL: {
        const Point cone[] = {point_moved(at, -9, 0), point_moved(at, 20, -14),
                              point_moved(at, 20, 14)};
        draw_polygon(canvas, cone, COUNT_OF(cone), color_fade(patrol, 0.3F));
        draw_signed_guard(canvas, at, STATE_PATROL, "");
        break;
    }
    case SIGN_SUSPICION: draw_suspicion_figure(canvas, at, FIGURE * 1.2F, 0.65F); break;
    case SIGN_CHASE: draw_signed_guard(canvas, at, STATE_CHASE, "!"); break;
    case SIGN_LUNGE:
        draw_line(canvas, point_moved(at, -9, 0), point_moved(at, 9, 0), 22,
                  color_fade(theme->danger, 0.3F));
        draw_chevron(canvas, point_moved(at, -1, 0), 0, 8, 2.5F, theme->danger);
        draw_chevron(canvas, point_moved(at, 10, 0), 0, 8, 2.5F, theme->danger);
        break;
    case SIGN_DAZED:
        draw_kind_figure(canvas, at, FIGURE * 0.7F, KIND_HOUND, 0.4F,
                         color_mix(chase, theme->text_faint, 0.7F));
        draw_dial(canvas, at, FIGURE * 0.52F, 2.5F, 0.7F, theme->key);
        break;
    case SIGN_FLEE: draw_signed_guard(canvas, at, STATE_FLEE, "+"); break;
    case SIGN_POST: draw_post_figure(canvas, at, FIGURE * 1.4F, patrol); break;
    case SIGN_PAD: draw_pad_figure(canvas, at, FIGURE); break;
    case SIGN_SIGHTED:
        draw_player_figure(canvas, at, FIGURE * 0.7F, (Point){0, 0}, 1);
        draw_sighted_figure(canvas, at, FIGURE * 0.75F, chase);
        break;
    case SIGN_LANDING: draw_landing_figure(canvas, at, FIGURE * 1.4F); break;
    case SIGN_GHOST: draw_ghost_figure(canvas, at, FIGURE * 1.3F, chase); break;
    case SIGN_ROUTE:
        for (int32_t i = -2; i <= 2; i++) {
            draw_disc(canvas, point_moved(at, 8 * (float)i, -3 * (float)i), 2, chase);
        }
        break;
    case SIGN_AIM: draw_aim_figure(canvas, at, FIGURE * 1.2F, chase); break;
    case SIGN_GUESS: draw_guess_figure(canvas, at, FIGURE * 1.1F, chase); break;
    case SIGN_DOOR: draw_barred_figure(canvas, at, FIGURE * 1.3F, chase); break;
    case SIGN_STUCK: draw_signed_guard(canvas, at, STATE_CHASE, "…"); break;
    case SIGN_NOISE: draw_ring(canvas, at, FIGURE * 0.5F, 1.6F, theme->text_soft); break;
    case SIGN_CALL:
        draw_dashed_ring(canvas, at, FIGURE * 0.5F, 1.8F, chase);
        draw_arrow(canvas, point_moved(at, -6, 0), point_moved(at, 7, 0), 1.5F, 6, chase);
        break;
    case SIGN_DECOY: draw_decoy_figure(canvas, at, FIGURE, (Point){1, 0}); break;
    case SIGN_KEY: draw_key_figure(canvas, at, FIGURE * 1.3F, theme->key); break;
    default: draw_kind_figure(canvas, at, FIGURE * 0.9F, (GuardKind)sign, 0, chase); break;
    }
}

void draw_legend_page(Canvas *canvas, Box box, bool turned, int32_t turn_id) {
    const Theme *theme = canvas->theme;
    Box top = box_cut_top(&box, 24);
    box_cut_top(&box, 4);
    const bool is_split = box.h * (float)COLUMNS < LEAST_ROW * SIGN_COUNT;
    const int32_t count = is_split ? SIGN_COUNT / 2 : SIGN_COUNT, rows = count / COLUMNS;
    if (is_split) {
        draw_button(canvas, box_cut_right(&top, 130), turned ? "← 2 of 2" : "1 of 2 →",
                    BUTTON_PLAIN, turn_id);
    }
    draw_heading(canvas, top, "TAKE EVERY KEY, THEN REACH THE EXIT");
    for (int32_t i = 0; i < count; i++) {
        const Sign sign = (Sign)(is_split && turned ? count + i : i);
        const int32_t column = i / rows, row = i % rows;
        Box cell = {box.x + box.w / (float)COLUMNS * (float)column,
                    box.y + box.h / (float)rows * (float)row, box.w / (float)COLUMNS,
                    box.h / (float)rows};
        draw_sign(canvas, box_at(box_cut_left(&cell, 50), 0.4F, 0.5F), sign);
        const Point middle = box_at(cell, 0, 0.5F);
        draw_text(canvas, point_moved(middle, 0, -8),
                  (TextStyle){.size = TEXT_BODY, .color = theme->text, .bold = true}, "%s",
                  words[sign][0]);
        draw_text(canvas, point_moved(middle, 0, 8),
                  (TextStyle){.size = TEXT_SMALL, .color = theme->text_soft, .max_width = cell.w},
                  "%s", words[sign][1]);
    }
}
