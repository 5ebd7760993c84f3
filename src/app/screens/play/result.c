// What a game came to: the routes taken, the time, the medals, and what the path cache saved.
#include "app/screens/play/cards.h"
#include "app/shell/host.h"
#include "app/shell/menu.h"
#include "app/sound/listen.h"
#include "base/memory.h"
#include "view/play/medals.h"
#include "view/play/minimap.h"
#include "view/time_label.h"

enum { CHOOSE_SAVE = ANSWER_COUNT };
static const float SIDE = 312, GAP = 24;

typedef struct ResultScreen {
    Screen screen;
    Menu menu;
    Standing standing;
} ResultScreen;

// The advice that suits how a game was lost. Every few losses it mentions the assists.
static const char *tip_for(const Standing *standing) {
    const World *world = standing->attempt->world;
    const int32_t *counts = standing->attempt->tally.counts;
    bool lunged = false;
    for (int32_t i = 0; i < world->guard_count; i++) {
        lunged |= world->guards[i].phase == PHASE_LUNGE && world->guards[i].lunge_hit;
    }
    if (standing->losses % 4 == 0 && !attempt_is_assisted(standing->attempt)) {
        return "The settings can slow the game down, or add hearts. A win with them still moves "
               "you on.";
    }
    if (lunged && counts[FEAT_BAIT] == 0 && standing->losses % 2 == 1) {
        return "A guard lunges at your ghost, not at you. When the red lane shows, step out of it "
               "sideways.";
    }
    if (counts[FEAT_UNHEARD] > 2) {
        return "A dash is loud. Every guard inside its ring learns where you are, so walk when you "
               "are hidden.";
    }
    if (world->level->tuning.decoy_ticks > 0 && counts[FEAT_NO_DECOY] == 0) {
        return "Try the decoy. A guard that sees it and not you takes it for you.";
    }
    return "Get out of sight and keep moving. Your ghost stays behind, and the guards go there.";
}

static bool handle(Screen *screen, const Event *event) {
    ResultScreen *result = (ResultScreen *)screen;
    const int32_t action = menu_handle(&result->menu, screen->app, event);
    if (action == CHOOSE_SAVE) {
        host_offer_file(result->standing.attempt->file.text);
    } else if (action == ACTION_RETRY || action == ACTION_BACK || action >= ANSWER_NEXT_LEVEL) {
        app_answer(screen, action == ACTION_BACK ? ANSWER_LEAVE : action);
    } else {
        return false;
    }
    return true;
}

static void draw_searches(Canvas *canvas, const Stats *stats, Box box) {
    const Theme *theme = canvas->theme;
    const int64_t saved = searches_saved(stats);
    draw_heading(canvas, box_cut_top(&box, 24), "THE GUARDS' PATH CACHE");
    draw_value(canvas, box_cut_top(&box, 22), "searches run", label_count(stats->searches).text,
               theme->states[STATE_CHASE]);
    draw_value(canvas, box_cut_top(&box, 22), "searches saved", label_count(saved).text,
               theme->accent);
    const Box bar = {box.x, box.y + 8, box.w, 6};
    const float run = (float)stats->searches / greater((float)(stats->searches + saved), 1);
    draw_bar(canvas, bar, (float)(saved > 0), theme->accent);
    draw_round_box(canvas, (Box){bar.x, bar.y, bar.w * run, bar.h}, 3, theme->states[STATE_CHASE]);
}

static void draw_headline(Canvas *canvas, const Standing *standing, Box box) {
    const Theme *theme = canvas->theme;
    const World *world = standing->attempt->world;
    const bool comparable = standing->best.assisted == attempt_is_assisted(standing->attempt);
    const int32_t best = comparable ? standing->best.best_ticks : 0;
    const bool won = world->outcome == OUTCOME_WON;
    const Box line = box_cut_top(&box, 36);
    TextStyle style = {
        .size = TEXT_TITLE, .color = won ? theme->accent : theme->danger, .bold = true};
    draw_text(canvas, box_at(line, 0, 0.5F), style, "%s", won ? "Escaped" : "Caught");
    style.color = theme->text;
    style.align = ALIGN_RIGHT;
    draw_text(canvas, box_at(line, 1, 0.5F), style, "%s", label_time(world->tick).text);

    const bool beaten = won && !standing->remark && world->tick < best;
    style = (TextStyle){
        .size = TEXT_BODY, .color = beaten ? theme->key : theme->text_faint, .align = ALIGN_RIGHT};
    const Point below = box_at(box, 1, 0.4F);
    float taken = 0;
    if (won && standing->remark) {
        taken = draw_text(canvas, below, style, "%s", standing->remark);
    } else if (best > 0) {
        taken = draw_text(canvas, below, style, "%s %s", beaten ? "a new best, from" : "best",
                          label_time(best).text);
    }
    style = (TextStyle){
        .size = TEXT_BODY, .color = theme->text_faint, .max_width = box.w - taken - GAP};
    draw_text(canvas, box_at(box, 0, 0.4F), style, "%s", standing->attempt->scene->title);
}

static void draw_routes(Canvas *canvas, const Attempt *attempt, Box box) {
    const Box key = box_cut_bottom(&box, 26);
    const Camera camera = draw_minimap(canvas, box, attempt->world->level);
    draw_guard_routes(canvas, &camera, attempt->routes);
    draw_player_route(canvas, &camera, attempt->routes);
    draw_routes_key(canvas, (Box){key.x, key.y + 8, key.w, key.h - 8});
}

// As tall as the map needs, within what the canvas has.
static Box draw_frame_for(Canvas *canvas, const Level *level) {
    static const float AROUND_THE_MAP = 228;
    const Box bounds = canvas_bounds(canvas);
    const float width = lesser(bounds.w - 32, 960);
    const float map = (width - SIDE - GAP - 56) * (float)level->height / (float)level->width;
    return draw_card(canvas, width, clamp(map + AROUND_THE_MAP, 460, lesser(bounds.h - 32, 620)));
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const ResultScreen *result = (ResultScreen *)screen;
    const Attempt *attempt = result->standing.attempt;
    const World *world = attempt->world;
    Box card = draw_frame_for(canvas, world->level);
    draw_headline(canvas, &result->standing, box_cut_top(&card, 76));
    box_cut_top(&card, 8);
    menu_draw(canvas, &result->menu, box_cut_bottom(&card, MENU_ROW - 8));
    box_cut_bottom(&card, GAP);

    Box side = box_cut_right(&card, SIDE);
    box_cut_right(&card, GAP);
    draw_routes(canvas, attempt, card);
    draw_searches(canvas, &world->stats, box_cut_bottom(&side, 84));
    if (world->outcome == OUTCOME_WON) {
        draw_medal_rows(canvas, side, world->level, medals_earned(world, &attempt->tally),
                        &attempt->tally);
    } else {
        draw_paragraph(canvas, side,
                       (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft},
                       tip_for(&result->standing));
    }
}

Screen *result_screen(const Standing *standing) {
    ResultScreen *result = must_alloc(1, sizeof *result);
    Screen *screen = &result->screen;
    const Attempt *attempt = standing->attempt;
    const bool won = attempt->world->outcome == OUTCOME_WON;
    *screen = (Screen){.handle = handle,
                       .draw = draw,
                       .see_through = true,
                       .still = true,
                       .tune = tune_of(attempt->world)};
    snprintf(screen->title, sizeof screen->title, "%s - %s", attempt->scene->title,
             won ? "escaped" : "caught");
    result->standing = *standing;

    if (won && standing->next) {
        menu_add(&result->menu, ANSWER_NEXT_LEVEL, standing->next);
    }
    menu_add(&result->menu, ACTION_RETRY, "Retry");
    menu_add(&result->menu, ANSWER_WATCH, "Watch");
    if (won && !standing->remark && !standing->leaves_first) {
        menu_add(&result->menu, ANSWER_SHARE, "Share");
    }
    if (host_can_pick_file() && attempt->file.text[0]) {
        menu_add(&result->menu, CHOOSE_SAVE, "Save replay");
    }
    menu_add(&result->menu, ANSWER_LEAVE, standing->leave);
    result->menu.columns = result->menu.count;
    result->menu.cursor = standing->leaves_first ? result->menu.count - 1 : 0;
    return screen;
}
