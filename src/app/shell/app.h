// The program in its window: a stack of screens, and what they share.
#pragma once

#include <stdio.h> // each screen prints its title, and on Windows SDL.h does not bring this in

#include "app/shell/clock.h"
#include "app/shell/controls.h"
#include "app/shell/sound.h"
#include "app/shell/storage.h"
#include "gfx/display.h"

typedef struct App App;
typedef struct Screen Screen;

// A screen's own struct starts with one of these, comes from must_alloc(), and is freed by the app.
struct Screen {
    // Only the top screen gets events. Return false to leave one to the app, which toggles
    // settings, opens dropped files and quits.
    bool (*handle)(Screen *screen, const Event *event);

    // Sixty times a second while the screen is in sight, also under a see-through one. May be NULL.
    void (*tick)(Screen *screen);

    // Once a frame, before drawing, for work that follows from the input. May be NULL.
    void (*update)(Screen *screen);

    // `blend` is how far the present is from the last tick to the next, from 0 to 1.
    void (*draw)(Screen *screen, Canvas *canvas, float blend);

    // Frees what the screen owns. May be NULL.
    void (*release)(Screen *screen);

    char title[192];  // for the window's title bar
    bool see_through; // the screen below is drawn first
    bool still;       // nothing moves, so the loop sleeps until an event or for a quarter second
    Tune tune;        // the music while it is on top; all zeros for none
    bool closed;      // set it to leave; the app removes the screen after the current call

    App *app; // from app_push() on
    Screen *below;
};

struct App {
    Window window;
    Controls controls;
    Clock clock;
    Sound sound;
    Storage storage;
    Screen *top; // NULL once the last screen has closed

    Error notice; // shown over every screen for a while
    bool notice_is_bad;
    uint64_t notice_until; // in SDL's milliseconds
};

// Opens the window. NULL on failure.
App *app_create(const Display *display, Error *error);
void app_destroy(App *app);

// Takes the screen over and puts it on top.
void app_push(App *app, Screen *screen);

// Gives an event to the top screen, then to the app itself.
void app_send(App *app, const Event *event);

// Closes a screen, which must be on top, and presses an action on the one below: a menu's answer.
void app_answer(Screen *screen, int32_t action);

void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2);

// Shows an error, and prints it too.
void app_report(App *app, const Error *error);

// Writes the progress and the settings, and reports a failure.
void app_save(App *app);

// The three parts of a frame, and the loop that runs them until no screen is left.
void app_read_input(App *app);
void app_tick(App *app);
void app_draw(App *app, float blend);
void app_frame(App *app, double now);
void app_run(App *app);

// Runs a window with one screen to start from. Takes the screen over even if it fails.
bool app_main(const Display *display, Screen *screen, Error *error);
