#include "app/dialogs/share.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/dialogs/question.h"
#include "app/screens/play/results.h"
#include "app/shell/host.h"
#include "base/memory.h"
#include "formats/map/share/share.h"
#include "os/file.h"

enum { COPY_CODE = ACTION_COUNT, COPY_WITH_RUN, COPY_TEXT, PASTE };
enum { WIDTH = 640, WORDS_HEIGHT = 78, CODE_HEIGHT = 100, GAP = 14 };

typedef struct Sharing {
    Screen screen;
    Menu menu;
    char *texts[PASTE - COPY_CODE]; // what each button copies
    bool is_link;
} Sharing;

static bool handle(Screen *screen, const Event *event) {
    Sharing *sharing = (Sharing *)screen;
    const bool copy_key = event->kind == EVENT_PRESS && event->ctrl && event->symbol == SDLK_c;
    const int32_t action =
        copy_key ? sharing->menu.items[0].action : menu_handle(&sharing->menu, screen->app, event);
    if (action == PASTE) {
        host_paste();
    } else if (action >= COPY_CODE) {
        host_copy(sharing->texts[action - COPY_CODE]);
        app_notify(screen->app, "Copied");
        if (action != COPY_TEXT) { // a desktop's clipboard may be emptied when the window closes
            puts(sharing->texts[action - COPY_CODE]);
            fflush(stdout);
        }
    }
    screen->closed = action == ACTION_BACK || action >= COPY_CODE;
    return screen->closed;
}

static void draw_code(Canvas *canvas, Box box, const char *code) {
    draw_round_box(canvas, box, 8, canvas->theme->background);
    box = box_inset(box, 12);
    const int columns = (int)(box.w / text_width(canvas, TEXT_SMALL, "0"));
    const int room = columns * (int)(box.h / 18.5F);
    const bool cut = strlen(code) > (size_t)room;
    char shown[512];
    snprintf(shown, sizeof shown, "%.*s%s", room - cut, code, cut ? "…" : "");
    draw_paragraph(canvas, box, (TextStyle){.size = TEXT_SMALL, .color = canvas->theme->accent},
                   shown);
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Sharing *sharing = (Sharing *)screen;
    const int32_t chosen = sharing->menu.items[sharing->menu.cursor].action;
    const bool has_run = sharing->texts[COPY_WITH_RUN - COPY_CODE];
    Box card =
        draw_dialog(canvas, screen, WIDTH,
                    (float)(WORDS_HEIGHT + CODE_HEIGHT + GAP + sharing->menu.count * MENU_ROW - 8));
    char words[256];
    snprintf(words, sizeof words, "%s %s",
             sharing->is_link ? "The link holds the whole level."
                              : "The code holds the whole level. A friend pastes it into the game.",
             has_run ? "With your winning run in it, they race you."
                     : "Win the level first, and they can race your run.");
    draw_paragraph(canvas, box_cut_top(&card, WORDS_HEIGHT),
                   (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft}, words);
    draw_code(canvas, box_cut_top(&card, CODE_HEIGHT), sharing->texts[chosen == COPY_WITH_RUN]);
    box_cut_top(&card, GAP);
    menu_draw(canvas, &sharing->menu, card);
}

static void release(Screen *screen) {
    Sharing *sharing = (Sharing *)screen;
    for (int32_t i = 0; i < COUNT_OF(sharing->texts); i++) {
        free(sharing->texts[i]);
    }
}

static char *text_to_share(const Share *share, Error *error) {
    char *code = share_encode(share, error);
    char *text = code ? host_share_text(code) : NULL;
    free(code);
    return text;
}

Screen *share_screen(const MapSource *source, const Inputs *run, Error *error) {
    char *stem = span_copy(file_stem(source->name));
    Share share = {.name = stem, .text = source->text, .seed = USUAL_SEED};
    char *plain = text_to_share(&share, error);
    share.run = run ? *run : share.run;
    char *with_run = plain && share.run.count > 0 ? text_to_share(&share, error) : NULL;
    free(stem);
    if (!plain) {
        return NULL;
    }
    Sharing *sharing = must_alloc(1, sizeof *sharing);
    *sharing = (Sharing){
        .screen = {.handle = handle,
                   .draw = draw,
                   .release = release,
                   .title = "Share this level",
                   .see_through = true,
                   .still = true},
        .texts = {plain, with_run, span_copy(span_of(source->text))},
        .is_link = strchr(plain, '#'),
    };
    if (with_run) {
        menu_add(&sharing->menu, COPY_WITH_RUN, "Copy it with my run");
    }
    menu_add(&sharing->menu, COPY_CODE,
             with_run           ? "Copy it without"
             : sharing->is_link ? "Copy the link"
                                : "Copy the code");
    menu_add(&sharing->menu, COPY_TEXT, "Copy the level as text");
    menu_add(&sharing->menu, PASTE, "Paste a friend's level");
    menu_add(&sharing->menu, ACTION_BACK, "Back");
    return &sharing->screen;
}
