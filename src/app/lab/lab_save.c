// The lab's save dialog. It names the file before anything is written.
#include <stdio.h>

#include "app/lab/lab_ui.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "os/file.h"

enum { SAVE_NEW = ACTION_COUNT, SAVE_OVER, DISCARD, WIDTH = 560, WORDS_HEIGHT = 96 };

typedef struct Save {
    Screen screen;
    Menu menu;
    Sketch *sketch;
    int32_t then;
    FileName new_name;
    char new_label[128], over_label[128];
    const char *words;
} Save;

// A folder that cannot be written, as when the game is started from a menu, must not cost the work.
static bool save_new(Save *save, Error *error) {
    App *app = save->screen.app;
    if (sketch_save_as(save->sketch, save->new_name.text, error)) {
        return true;
    }
    if (!app->storage.folder.text[0]) {
        return false;
    }
    app_report(app, error);
    return sketch_save_as(save->sketch,
                          sketch_new_name(save->sketch, app->storage.folder.text).text, error);
}

static bool write_sketch(Save *save, bool replace) {
    App *app = save->screen.app;
    Error error;
    if (!(replace ? sketch_replace(save->sketch, &error) : save_new(save, &error))) {
        app_report(app, &error);
        return false;
    }
    app_notify(app, "Saved %s%s", save->sketch->path,
               sketch_keeps_ends(save->sketch) ? ""
                                               : " (the start or the target could not be marked)");
    puts(app->notice.text); // the window may be about to close
    fflush(stdout);
    return true;
}

static bool handle(Screen *screen, const Event *event) {
    Save *save = (Save *)screen;
    if (event->kind == EVENT_CLOSE) { // asked twice, it does quit, but keeps the work
        return save->then == LAB_QUIT && !write_sketch(save, false);
    }
    const int32_t action = menu_handle(&save->menu, screen->app, event);
    if (action == ACTION_BACK) {
        screen->closed = true;
    } else if (action == DISCARD ||
               (action >= SAVE_NEW && write_sketch(save, action == SAVE_OVER))) {
        app_answer(screen, save->then);
    }
    return action != ACTION_THEME && action != ACTION_FULLSCREEN;
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Save *save = (Save *)screen;
    Box card = draw_card(canvas, WIDTH, (float)(WORDS_HEIGHT + save->menu.count * MENU_ROW + 48));
    Box words = box_cut_top(&card, WORDS_HEIGHT);
    draw_text(canvas, box_at(box_cut_top(&words, 36), 0, 0.3F),
              (TextStyle){.size = TEXT_LARGE, .color = canvas->theme->text, .bold = true}, "%s",
              screen->title);
    draw_paragraph(canvas, words, (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft},
                   save->words);
    draw_menu(canvas, screen->app, &save->menu, card);
}

static void add_choice(Save *save, int32_t action, char *label, const char *verb,
                       const char *path) {
    snprintf(label, sizeof save->new_label, "%s %.100s", verb, file_name(path));
    text_make_printable(label);
    menu_add(&save->menu, action, label);
}

Screen *save_screen(Sketch *sketch, int32_t then) {
    Save *save = must_alloc(1, sizeof *save);
    save->screen = (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true};
    snprintf(save->screen.title, sizeof save->screen.title, "%s",
             then == ACTION_NONE ? "Save this map" : "Save your changes?");
    save->sketch = sketch;
    save->then = then;
    save->new_name = sketch_new_name(sketch, "");
    save->words = "A new file goes beside the map's own or, if it has none, in the current folder.";

    add_choice(save, SAVE_NEW, save->new_label, "Save as", save->new_name.text);
    if (sketch_can_replace(sketch)) {
        add_choice(save, SAVE_OVER, save->over_label, "Replace", sketch->path);
    } else if (sketch->path) {
        save->words = "Something else has changed the map's file, so this goes in a new one.";
    }
    if (then != ACTION_NONE) {
        menu_add(&save->menu, DISCARD, "Discard the changes");
    }
    menu_add(&save->menu, ACTION_BACK, "Keep editing");
    return &save->screen;
}
