// The level list. Up and down choose a chapter, or the player's own levels; left and right choose
// one of its levels.
#include "app/screens/menus/level_card.h"
#include "app/screens/menus/page.h"
#include "app/screens/navigate.h"
#include "app/screens/screens.h"
#include "app/shell/host.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "formats/campaign.h"

enum { MOST_CARDS = 5, FEWEST_CARDS = 3 };
static const float NARROWEST_CARD = 118, PAGER = 130, GAP = 12;

// Hotspots. The last two are plus an index.
enum {
    CHOOSE_PASTE = ACTION_COUNT,
    CHOOSE_NEW,
    CHOOSE_EDIT,
    CHOOSE_SHARE,
    CHOOSE_CHAPTER,
    CHOOSE_LEVEL = CHOOSE_CHAPTER + MAX_CHAPTERS + 2
};

typedef struct Levels {
    Screen screen;
    Campaign campaign;
    int32_t chapter; // one past the campaign's last is the player's own levels
    Shelf shelf;     // of that chapter
    int32_t cursor, first_shown;
    float wheel; // a touchpad turns it by fractions
    bool stale;  // the player's own levels may have changed
} Levels;

static bool shows_own(const Levels *levels) {
    return levels->chapter == levels->campaign.chapter_count;
}

static void show_chapter(Levels *levels, int32_t index, int32_t cursor) {
    const int32_t count = levels->campaign.chapter_count + 1;
    levels->chapter = (index + count) % count;
    shelf_free(&levels->shelf);
    if (shows_own(levels)) {
        levels->shelf = shelf_of_own_levels(&levels->screen.app->storage);
    } else {
        const Chapter *chapter = &levels->campaign.chapters[levels->chapter];
        levels->shelf = shelf_of_campaign(chapter->first, chapter->count);
    }
    levels->cursor = SDL_max(SDL_min(cursor, levels->shelf.names.count - 1), 0);
    levels->first_shown = 0;
}

// Past either end of a chapter is the next one.
static void move(Levels *levels, int32_t way) {
    const int32_t cursor = levels->cursor + way;
    if (cursor < 0 || cursor >= levels->shelf.names.count) {
        show_chapter(levels, levels->chapter + way, way < 0 ? INT32_MAX : 0);
    } else {
        levels->cursor = cursor;
    }
}

static bool steer(Levels *levels, const Event *event) {
    const int32_t action = event->action;
    levels->wheel += event->wheel;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        show_chapter(levels, levels->chapter + (action == ACTION_UP ? -1 : 1), 0);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        move(levels, action == ACTION_LEFT ? -1 : 1);
    } else if (fabsf(levels->wheel) >= 1) {
        move(levels, levels->wheel > 0 ? -1 : 1);
        levels->wheel = 0;
    } else if (action >= CHOOSE_CHAPTER && action < CHOOSE_LEVEL) {
        show_chapter(levels, action - CHOOSE_CHAPTER, 0);
    } else {
        return false;
    }
    menu_click(levels->screen.app);
    return true;
}

static bool is_empty(const Levels *levels) {
    return levels->shelf.names.count == 0;
}

static void go(Levels *levels, Destination destination) {
    if (is_empty(levels)) {
        navigate(levels->screen.app, GO_EDITOR, NULL);
    } else {
        navigate(levels->screen.app, destination, levels->shelf.names.paths[levels->cursor]);
    }
}

static int32_t action_of(const Event *event) {
    switch (event->ctrl ? SDLK_UNKNOWN : event->symbol) {
    case SDLK_n: return CHOOSE_NEW;
    case SDLK_e: return CHOOSE_EDIT;
    case SDLK_c: return CHOOSE_SHARE;
    default: return event->action;
    }
}

// A hotspot may be left from a chapter that a key has just changed.
static void point_at(Levels *levels, int32_t hotspot) {
    if (hotspot >= CHOOSE_LEVEL && hotspot < CHOOSE_LEVEL + levels->shelf.names.count) {
        levels->cursor = hotspot - CHOOSE_LEVEL;
    }
}

static bool handle(Screen *screen, const Event *event) {
    Levels *levels = (Levels *)screen;
    if (event->kind == EVENT_POINTER_MOVE) {
        point_at(levels, canvas_hotspot_at(screen->app->window.canvas, event->at));
    }
    if (steer(levels, event)) {
        return true;
    }
    const int32_t action = event->repeat ? ACTION_NONE : action_of(event);
    levels->stale |= action == CHOOSE_NEW || (action && shows_own(levels));
    point_at(levels, action);
    switch (action >= CHOOSE_LEVEL ? ACTION_CONFIRM : action) {
    case ACTION_DASH:
    case ACTION_CONFIRM: go(levels, GO_FILE); return true;
    case CHOOSE_EDIT: go(levels, GO_EDITOR); return true;
    case CHOOSE_SHARE: go(levels, GO_SHARE); return true;
    case CHOOSE_NEW:
        show_chapter(levels, levels->campaign.chapter_count, 0);
        navigate(screen->app, GO_EDITOR, NULL);
        return true;
    case CHOOSE_PASTE: host_paste(); return true;
    case ACTION_BACK: navigate_back(screen); return true;
    default: return false;
    }
}

static void update(Screen *screen) {
    Levels *levels = (Levels *)screen;
    if (!levels->stale || screen->app->top != screen) {
        return;
    }
    // Saving moves a level to the front. The cursor stays with its level, or goes to a new one.
    Shelf before = levels->shelf;
    const int32_t cursor = levels->cursor;
    levels->shelf = (Shelf){0};
    levels->stale = false;
    show_chapter(levels, levels->chapter, 0);
    const FileList *names = &levels->shelf.names;
    for (int32_t i = 0; names->count == before.names.count && i < names->count; i++) {
        levels->cursor =
            SDL_strcmp(names->paths[i], before.names.paths[cursor]) ? levels->cursor : i;
    }
    shelf_free(&before);
}

static int32_t levels_won(const Levels *levels, const Chapter *chapter) {
    int32_t won = 0;
    for (int32_t i = chapter->first; i < chapter->first + chapter->count; i++) {
        won += progress_find(&levels->screen.app->storage.progress, levels->campaign.levels[i]) !=
               NULL;
    }
    return won;
}

static void draw_chapters(Canvas *canvas, const Levels *levels, Box box) {
    const Theme *theme = canvas->theme;
    const int32_t count = levels->campaign.chapter_count;
    const float height = lesser(box.h / (float)(count + 1), 64);
    for (int32_t i = 0; i <= count; i++) {
        const Chapter *chapter = &levels->campaign.chapters[i];
        const bool chosen = i == levels->chapter;
        Box row = i < count ? box_cut_top(&box, height) : box_cut_bottom(&box, lesser(height, 48));
        draw_row_light(canvas, row, chosen, CHOOSE_CHAPTER + i);
        row = box_around(box_centre(row), row.w - 28, 36);
        draw_text(canvas, box_at(row, 0, i < count ? 0.25F : 0.5F),
                  (TextStyle){.size = TEXT_BODY,
                              .color = chosen ? theme->text : theme->text_soft,
                              .bold = chosen,
                              .max_width = row.w},
                  "%s", i < count ? chapter->name : "My levels");
        if (i < count) {
            const int32_t won = levels_won(levels, chapter);
            Box line = box_cut_bottom(&row, 12);
            box_cut_right(&line, 10 + draw_text(canvas, box_at(line, 1, 0.5F),
                                                (TextStyle){.size = TEXT_SMALL,
                                                            .color = theme->text_faint,
                                                            .align = ALIGN_RIGHT},
                                                "%d/%d", won, chapter->count));
            Box bar = box_around(box_centre(line), line.w, canvas_snap(canvas, 4));
            draw_round_box(canvas, bar, 2, color_fade(theme->text_faint, 0.3F));
            bar.w *= (float)won / (float)chapter->count;
            draw_round_box(canvas, bar, 2, theme->accent);
        }
    }
}

static int32_t cards_shown(const Levels *levels, Box row) {
    const int32_t room = SDL_min((int32_t)((row.w + GAP) / (NARROWEST_CARD + GAP)), MOST_CARDS);
    return SDL_min(SDL_max(levels->shelf.names.count, FEWEST_CARDS), room);
}

static void draw_cards(Canvas *canvas, Levels *levels, Box row, Box heading) {
    const int32_t count = levels->shelf.names.count;
    const int32_t shown = cards_shown(levels, row);
    const float width = (row.w + GAP) / (float)shown - GAP;
    levels->first_shown =
        SDL_clamp(levels->first_shown, levels->cursor - shown + 1, levels->cursor);
    for (int32_t i = levels->first_shown; i < SDL_min(levels->first_shown + shown, count); i++) {
        const Box card = box_cut_left(&row, width);
        box_cut_left(&row, GAP);
        canvas_add_hotspot(canvas, card, CHOOSE_LEVEL + i);
        draw_panel(canvas, card);
        draw_level_card(canvas, box_inset(card, 9), shelf_level(&levels->shelf, i),
                        &levels->screen.app->storage.progress);
        if (i == levels->cursor) {
            draw_frame(canvas, card, 10, 3, canvas->theme->accent);
        }
    }
    if (count > shown) {
        heading = box_around(box_centre(heading), heading.w, 26);
        draw_button(canvas, box_cut_right(&heading, 30), "›", BUTTON_PLAIN, ACTION_RIGHT);
        draw_text(canvas, box_centre(box_cut_right(&heading, PAGER - 60)),
                  (TextStyle){
                      .size = TEXT_SMALL, .color = canvas->theme->text_soft, .align = ALIGN_CENTRE},
                  "%d/%d", levels->cursor + 1, count);
        draw_button(canvas, box_cut_right(&heading, 30), "‹", BUTTON_PLAIN, ACTION_LEFT);
    }
}

static void draw_invitation(Canvas *canvas, Box box) {
    const Point centre = box_centre(box);
    draw_panel(canvas, box);
    draw_paragraph(
        canvas, box_around(point_moved(centre, 0, -44), box.w - 48, 48),
        (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft, .align = ALIGN_CENTRE},
        "Nothing here yet. Make a level, or paste\nthe code of one that a friend has made.");
    draw_button(canvas, box_around(point_moved(centre, 0, 24), 220, 38), "New level", BUTTON_CHOSEN,
                CHOOSE_NEW);
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    Levels *levels = (Levels *)screen;
    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_hint(controls, ACTION_BACK, "back"),
                          {{"N"}, "new", CHOOSE_NEW},
                          {{"Ctrl+V"}, "paste a code", CHOOSE_PASTE},
                          controls_choose_hint(controls, "play"),
                          {{"E"}, "edit", CHOOSE_EDIT},
                          {{"C"}, "share", CHOOSE_SHARE}};
    Box page =
        draw_page(canvas, screen->title, 1200, hints, is_empty(levels) ? 3 : COUNT_OF(hints));
    draw_chapters(canvas, levels, box_cut_left(&page, clamp(page.w * 0.2F, 176, 220)));
    box_cut_left(&page, 16);

    const Box heading = {page.x, page.y - 60, page.w, 48};
    const char *idea = shows_own(levels) ? "What you make in the editor."
                                         : levels->campaign.chapters[levels->chapter].idea;
    const float width =
        heading.w - (levels->shelf.names.count > cards_shown(levels, page) ? PAGER + GAP : 0);
    const float height = paragraph_height(canvas, width, TEXT_BODY, idea);
    draw_paragraph(canvas, (Box){heading.x, heading.y + (heading.h - height) / 2, width, height},
                   (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft}, idea);
    if (is_empty(levels)) {
        draw_invitation(canvas, page);
    } else {
        draw_cards(canvas, levels, box_cut_top(&page, page.h * 0.31F), heading);
        box_cut_top(&page, GAP);
        draw_panel(canvas, page);
        draw_level_details(canvas, box_inset(page, 20), shelf_level(&levels->shelf, levels->cursor),
                           &screen->app->storage.progress);
    }
}

static void release(Screen *screen) {
    shelf_free(&((Levels *)screen)->shelf);
}

Screen *levels_screen(const Progress *progress) {
    Levels *levels = must_alloc(1, sizeof *levels);
    levels->screen = (Screen){.handle = handle,
                              .update = update,
                              .draw = draw,
                              .release = release,
                              .title = "Levels",
                              .still = true,
                              .tune = {.mood = MOOD_CALM}};
    levels->campaign = campaign_builtin();
    const int32_t next = SDL_max(campaign_next_level(&levels->campaign, progress), 0);
    const int32_t chapter = campaign_chapter_of(&levels->campaign, next);
    show_chapter(levels, chapter, next - levels->campaign.chapters[chapter].first);
    return &levels->screen;
}
