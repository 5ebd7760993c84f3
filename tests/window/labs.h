// What the tests of the lab, the editor and the inspector share. Maps are drawn with / between
// rows.
#pragma once

#include <string.h>

#include "app/lab/lab.h"
#include "window/driver.h"

static inline MapSource source_of(const char *name, const char *text) {
    MapSource source = {
        .name = span_copy(span_of(name)), .text = span_copy(span_of(text)), .size = strlen(text)};
    for (char *slash = source.text; (slash = strchr(slash, '/'));) {
        *slash = '\n';
    }
    return source;
}

static inline Sketch *sketch_from(MapSource source, SketchUse use) {
    Error error;
    Sketch *sketch = sketch_create(&source, use, &error);
    map_source_free(&source);
    if (!sketch) {
        fail_msg("%s", error.text);
    }
    return sketch;
}

static inline Sketch *sketch_of(const char *text) {
    return sketch_from(source_of("map", text), FOR_SEARCH);
}

static inline void settle(Lab *lab) {
    while (!lab_work(lab)) {
    }
}

#define assert_tile(tile, column, row)      \
    do {                                    \
        assert_int_equal((tile).x, column); \
        assert_int_equal((tile).y, row);    \
    } while (0)

static inline void press_pad(Driver *driver, SDL_GameControllerButton button) {
    SDL_PushEvent(
        &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
    SDL_PushEvent(
        &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = (Uint8)button}});
    driver_run(driver, 0);
}

// `at` is on the canvas.
static inline void move_pointer(Driver *driver, Point at) {
    driver->app->window.canvas->pointer = at;
    app_send(driver->app, &(Event){.kind = EVENT_POINTER_MOVE, .at = at});
}
