// What a game came to: the time, the medals, and what the path cache saved.
#include <stdio.h>

#include "app/screens/play/cards.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "view/game/legend.h"
#include "view/time_label.h"

typedef struct ResultScreen {
    Screen screen;
    Menu menu;
    const World *world; // the play screen's, which closes this screen before it changes
    Record best;
} ResultScreen;

static const char *const tips[] = {
    "A guard lunges at your ghost, not at you. When the red lane shows, step out of it sideways.",
    "A guard that misses is dazed for a second. That is the time to dash into it.",
    "Get out of sight and keep moving. Your ghost stays behind, and the guards go there.",
};

static bool handle(Screen *screen, const Event *event) {
    const int32_t action = menu_handle(&((ResultScreen *)screen)->menu, screen->app, event);
    if (action == ACTION_RETRY || action == ACTION_BACK || action >= ANSWER_NEXT_LEVEL) {
        app_answer(screen, action == ACTION_BACK ? ANSWER_LEAVE : action);
        return true;
    }
    return false;
}

static void draw_medals(Canvas *canvas, const World *world, Box box) {
    const Theme *theme = canvas->theme;
    const Level *level = world->level;
    static const char *const names[MEDAL_COUNT] = {"Under par", "Unhurt", "Lunges baited"};
    char notes[MEDAL_COUNT][48];
    snprintf(notes[MEDAL_PAR], sizeof notes[0], "par %s",
             level->par_ticks ? label_time(level->par_ticks).text : "not set");
    snprintf(notes[MEDAL_UNHURT], sizeof notes[0], "%d of %d hearts", world->player.health,
             level->tuning.player_health);
    snprintf(notes[MEDAL_BAITED], sizeof notes[0], "%d of %d", world->stats.baited,
             BAITS_FOR_MEDAL);

    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const bool earned = medals_earned(world) >> medal & 1;
        const Point at = point_moved(box_at(box, ((float)medal + 0.5F) / MEDAL_COUNT, 0), 0, 34);
        TextStyle style = {.size = TEXT_BODY,
                           .color = earned ? theme->text : theme->text_faint,
                           .align = ALIGN_CENTRE,
                           .max_width = box.w / MEDAL_COUNT};
        draw_medal(canvas, at, 56, medal, earned);
        draw_text(canvas, point_moved(at, 0, 48), style, "%s", names[medal]);
        style.size = TEXT_SMALL;
        style.color = theme->text_faint;
        draw_text(canvas, point_moved(at, 0, 68), style, "%s", notes[medal]);
    }
}

static void draw_searches(Canvas *canvas, const Stats *stats, Box box) {
    const Theme *theme = canvas->theme;
    const int64_t saved = searches_saved(stats);
    draw_heading(canvas, box_cut_top(&box, 24), "THE GUARDS' PATH CACHE");
    draw_value(canvas, box_cut_top(&box, 22), "searches run", label_count(stats->searches).text,
               theme->states[STATE_CHASE]);
    draw_value(canvas, box_cut_top(&box, 22), "searches saved, against one every tick",
               label_count(saved).text, theme->accent);
    const Box bar = {box.x, box.y + 8, box.w, 6};
    const float run = (float)stats->searches / greater((float)(stats->searches + saved), 1);
    draw_bar(canvas, bar, (float)(saved > 0), theme->accent);
    draw_round_box(canvas, (Box){bar.x, bar.y, bar.w * run, bar.h}, 3, theme->states[STATE_CHASE]);
}

static void draw_headline(Canvas *canvas, const ResultScreen *result, Box box) {
    const Theme *theme = canvas->theme;
    const int32_t ticks = result->world->tick;
    const int32_t best = result->best.best_ticks;
    const bool won = result->world->outcome == OUTCOME_WON;
    const Box line = box_cut_top(&box, 36);
    TextStyle style = {
        .size = TEXT_TITLE, .color = won ? theme->accent : theme->danger, .bold = true};
    draw_text(canvas, box_at(line, 0, 0.5F), style, "%s", won ? "Escaped" : "Caught");
    style.color = theme->text;
    style.align = ALIGN_RIGHT;
    draw_text(canvas, box_at(line, 1, 0.5F), style, "%s", label_time(ticks).text);
    if (best > 0) {
        style = (TextStyle){.size = TEXT_SMALL,
                            .color = ticks < best ? theme->key : theme->text_faint,
                            .align = ALIGN_RIGHT};
        draw_text(canvas, box_at(box, 1, 0.4F), style, "%s %s",
                  ticks < best ? "a new best, from" : "best", label_time(best).text);
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const ResultScreen *result = (ResultScreen *)screen;
    const World *world = result->world;
    const bool won = world->outcome == OUTCOME_WON;
    Box card = draw_card(canvas, 600, won ? 450 : 370);
    draw_headline(canvas, result, box_cut_top(&card, 58));
    draw_menu(canvas, screen->app, &result->menu, box_cut_bottom(&card, MENU_ROW - 8));
    draw_searches(canvas, &world->stats, box_cut_bottom(&card, 116));
    if (won) {
        draw_medals(canvas, world, (Box){card.x, card.y + 24, card.w, card.h});
    } else {
        draw_paragraph(canvas, (Box){card.x, card.y + 12, card.w, card.h},
                       (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft},
                       tips[world->stats.baited == 0 ? 0 : 1 + world->tick % 2]);
    }
}

Screen *result_screen(const Scene *scene, const Record *best, bool has_next) {
    ResultScreen *result = must_alloc(1, sizeof *result);
    Screen *screen = &result->screen;
    const bool won = scene->world->outcome == OUTCOME_WON;
    *screen = (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true};
    snprintf(screen->title, sizeof screen->title, "%s - %s", scene->title,
             won ? "escaped" : "caught");
    result->world = scene->world;
    result->best = best ? *best : (Record){0};

    if (won && has_next) {
        menu_add(&result->menu, ANSWER_NEXT_LEVEL, "Next level");
    }
    menu_add(&result->menu, ACTION_RETRY, "Retry");
    menu_add(&result->menu, ANSWER_WATCH, "Watch the run");
    menu_add(&result->menu, ANSWER_LEAVE, "Leave");
    result->menu.columns = result->menu.count;
    return screen;
}
