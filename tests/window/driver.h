// Drives the app in this process, on SDL's dummy display, with made-up events.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "app/screens/screens.h"
#include "app/screens/watch.h"
#include "base/memory.h"
#include "support/test.h"

typedef struct Driver {
    App *app;
    char home[64]; // a scratch data folder
} Driver;

static inline Screen *play_source(MapSource *source, const char *record) {
    Error error;
    Screen *screen = play_screen(source, (PlayOptions){1, .record = record}, &error);
    if (!screen) {
        fail_msg("%s", error.text);
    }
    return screen;
}

// The text is read as the file "map".
static inline Screen *play_text(const char *text, const char *record) {
    MapSource source = {.name = span_copy(span_of("map")),
                        .text = span_copy(span_of(text)),
                        .size = SDL_strlen(text)};
    return play_source(&source, record);
}

static inline Screen *watch_file(const char *path, int32_t tick) {
    Error error;
    return watch_file_screen(path, tick, OVERLAY_TODAY, &error);
}

static inline Driver driver_start(Screen *screen) {
    Driver driver = {.home = "/tmp/coldtrail-test-XXXXXX"};
    assert_non_null(screen);
    assert_non_null(mkdtemp(driver.home));
    SDL_setenv("XDG_DATA_HOME", driver.home, true);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("SDL_RENDER_DRIVER", "software", true);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    Error error;
    driver.app =
        app_create(&(Display){.width = 640, .height = 480, .theme = THEME_UNCHOSEN}, &error);
    assert_non_null(driver.app);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    app_push(driver.app, screen);
    return driver;
}

static inline void driver_stop(Driver *driver) {
    char command[sizeof driver->home + 16];
    app_destroy(driver->app);
    snprintf(command, sizeof command, "rm -r %s", driver->home);
    assert_int_equal(system(command), 0);
}

// Reads the waiting events, runs so many ticks, and draws once.
static inline void driver_run(Driver *driver, int32_t ticks) {
    app_read_input(driver->app);
    for (int32_t i = 0; i < ticks; i++) {
        app_tick(driver->app);
    }
    app_draw(driver->app, 1);
}

// What the window shows, row by row, as 0xFFRRGGBB.
static inline const uint32_t *driver_pixels(const Driver *driver) {
    const SDL_Surface *surface = must_have(SDL_GetWindowSurface(driver->app->window.handle));
    return surface->pixels;
}

static inline void driver_key(SDL_Scancode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
    SDL_PushEvent(&event);
}

// Holds down exactly the keys for an input.
static inline void driver_hold(Input input) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_S,     SDL_SCANCODE_A,
                                        SDL_SCANCODE_D, SDL_SCANCODE_SPACE, SDL_SCANCODE_E};
    for (int32_t bit = 0; bit < 6; bit++) {
        driver_key(keys[bit], input >> bit & 1);
    }
}

static inline void driver_tap(Driver *driver, SDL_Scancode key) {
    driver_key(key, true);
    driver_key(key, false);
    driver_run(driver, 1);
}

// `at` is on the canvas.
static inline void driver_button(Driver *driver, Point at, bool down) {
    const Window *window = &driver->app->window;
    const Box bounds = canvas_bounds(window->canvas);
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .state = down,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)(at.x / bounds.w * (float)window->width),
                                  .y = (int)(at.y / bounds.h * (float)window->height)}};
    SDL_PushEvent(&event);
    driver_run(driver, 1);
}

// Clicks the hotspot with this id, which must be on the screen.
static inline void driver_click(Driver *driver, int32_t id) {
    const Canvas *canvas = driver->app->window.canvas;
    for (int32_t i = 0; i < canvas->hotspot_count; i++) {
        if (canvas->hotspots[i].id == id) {
            const Point at = box_centre(canvas->hotspots[i].box);
            driver_button(driver, at, true);
            driver_button(driver, at, false);
            return;
        }
    }
    fail_msg("there is no hotspot %d", id);
}

#define assert_title(driver, text) assert_string_equal((driver)->app->top->title, text)
