#include "app/shell/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/screens/navigate.h"
#include "app/shell/host.h"
#include "app/shell/pane.h"
#include "app/shell/settings.h"
#include "base/memory.h"

enum { NOTICE_MILLISECONDS = 2500, ERROR_MILLISECONDS = 8000 };

App *app_create(const Display *display, Error *error) {
    App *app = must_alloc(1, sizeof *app);
    if (!window_open(&app->window, display, error)) {
        app_destroy(app);
        return NULL;
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    Error trouble;
    if (!storage_open(&app->storage, &trouble)) {
        app_report(app, &trouble);
    }
    settings_start(app, display->theme);
    return app;
}

static void destroy_screen(Screen *screen) {
    if (screen->release) {
        screen->release(screen);
    }
    free(screen);
}

// What was pressed or drawn for one screen must not act on the next.
static void change_screen(App *app) {
    controls_forget(&app->controls);
    app->window.canvas->hotspot_count = 0;
}

static void remove_closed(App *app) {
    for (Screen **link = &app->top; *link;) {
        Screen *screen = *link;
        if (screen->closed) {
            *link = screen->below;
            destroy_screen(screen);
            change_screen(app);
        } else {
            link = &screen->below;
        }
    }
}

void app_destroy(App *app) {
    for (Screen *screen = app->top; screen; screen = screen->below) {
        screen->closed = true;
    }
    remove_closed(app);
    sound_close(&app->sound);
    window_close(&app->window);
    free(app);
}

void app_push(App *app, Screen *screen) {
    screen->app = app;
    screen->below = app->top;
    app->top = screen;
    change_screen(app);
}

void app_notify(App *app, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
    text_make_printable(app->notice.text);
    app->notice_is_bad = false;
    app->notice_until = SDL_GetTicks64() + NOTICE_MILLISECONDS;
}

void app_report(App *app, const Error *error) {
    fprintf(stderr, "%s\n", error->text);
    app->notice = *error;
    app->notice_is_bad = true;
    app->notice_until = SDL_GetTicks64() + ERROR_MILLISECONDS;
}

void app_save(App *app) {
    Error error;
    if (!storage_save(&app->storage, &error)) {
        app_report(app, &error);
    }
}

// Each screen in turn may object, as one with unsaved work does.
static void quit(App *app, const Event *event) {
    do {
        app->top->closed = true;
        remove_closed(app);
    } while (app->top && !app->top->handle(app->top, event));
}

void app_send(App *app, const Event *event) {
    if (app->top && !app->top->handle(app->top, event)) {
        if (event->kind == EVENT_CLOSE) {
            quit(app, event);
        } else if (event->kind == EVENT_DROP) {
            navigate(app, GO_FILE, event->path);
        } else if (event->ctrl && event->symbol == SDLK_v && !event->repeat) {
            host_paste();
        } else if (!event->repeat) {
            settings_toggle(app, event->action);
        }
    }
    remove_closed(app);
}

void app_answer(Screen *screen, int32_t action) {
    screen->closed = true;
    screen->below->handle(screen->below,
                          &(Event){.kind = EVENT_PRESS, .action = action, .game_action = action});
}

void app_read_input(App *app) {
    SDL_Event raw;
    while (SDL_PollEvent(&raw)) {
        Event event;
        window_notice(&app->window, &raw);
        if (controls_read(&app->controls, &app->window, &raw, &event)) {
            app_send(app, &event);
        }
        if (raw.type == SDL_DROPFILE || raw.type == SDL_DROPTEXT) {
            SDL_free(raw.drop.file);
        }
    }
}

// The next screen down, if it is in sight.
static Screen *seen_through(const Screen *screen) {
    return screen->see_through ? screen->below : NULL;
}

void app_tick(App *app) {
    for (Screen *screen = app->top; screen; screen = seen_through(screen)) {
        if (screen->tick) {
            screen->tick(screen);
        }
    }
    remove_closed(app);
}

static void draw_screens(App *app, Canvas *canvas, float blend) {
    for (const Screen *drawn = NULL; drawn != app->top;) {
        Screen *screen = app->top;
        while (seen_through(screen) && screen->below != drawn) {
            screen = screen->below;
        }
        canvas->hotspot_count = 0; // only the top screen's are live
        if (screen->update) {
            screen->update(screen);
        }
        screen->draw(screen, canvas, blend);
        drawn = screen;
    }
}

void app_draw(App *app, float blend) {
    if (!app->top) {
        return;
    }
    Canvas *canvas = app->window.canvas;
    settings_zoom(app);
    canvas_clear(canvas);
    draw_screens(app, canvas, blend);
    if (SDL_GetTicks64() < app->notice_until) {
        draw_notice(canvas, app->notice.text, app->notice_is_bad);
    }
    pane_show(app->window.pane, canvas);

    char title[sizeof app->top->title + 16];
    snprintf(title, sizeof title, "Cold Trail%s%s", app->top->title[0] ? " - " : "",
             app->top->title);
    if (SDL_strcmp(title, SDL_GetWindowTitle(app->window.handle)) != 0) {
        SDL_SetWindowTitle(app->window.handle, title);
    }
    settings_mix(app);
}

bool app_main(const Display *display, Screen *screen, Error *error) {
    App *app = app_create(display, error);
    if (!app) {
        destroy_screen(screen);
        return false;
    }
    app_push(app, screen);
    host_run(app);
    app_destroy(app);
    return true;
}
