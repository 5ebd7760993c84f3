// The game's side of the page. page.js is the browser's side.
#include "app/shell/host.h"

#include <emscripten.h>
#include <emscripten/eventloop.h>
#include <stdlib.h>

#include "app/screens/navigate.h"
#include "app/screens/screens.h"

static const double idle_seconds = 0.25;

static App *running;

// clang-format off
EM_JS(void, page_start, (void), { Module.page.start(); })
EM_JS(void, page_offer, (const char *path), { Module.page.offer(UTF8ToString(path)); })
EM_JS(void, page_pick, (void), { Module.page.pick(); })
EM_JS(void, page_copy, (const char *text), { Module.page.copy(UTF8ToString(text)); })
EM_JS(void, page_paste, (void), { Module.page.paste(); })
EM_JS(char *, page_link, (const char *code), { return allocateUTF8(Module.page.link(UTF8ToString(code))); })
// clang-format on

// What page.js calls. Each text is for the callee to free.
EMSCRIPTEN_KEEPALIVE void page_frame(double now);
EMSCRIPTEN_KEEPALIVE void page_resized(void);
EMSCRIPTEN_KEEPALIVE void page_drop(char *path);
EMSCRIPTEN_KEEPALIVE void page_report(char *text);
EMSCRIPTEN_KEEPALIVE bool page_may_close(void);
EMSCRIPTEN_KEEPALIVE int32_t page_tick(void); // lets a script press keys in step with a game

void host_run(App *app) {
    running = app;
    page_start();
    emscripten_unwind_to_js_event_loop(); // which leaves the callers' variables as they are
}

// There is nothing to quit to, so leaving the last screen leads to the title.
static bool keep_a_screen(void) {
    const bool none = !running->top;
    if (none) {
        navigate(running, GO_TITLE, NULL);
    }
    return none;
}

void page_frame(double now) {
    static double drawn;
    SDL_PumpEvents();
    if (running->top->still && now - drawn < idle_seconds &&
        !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) {
        running->clock = (Clock){0}; // time asleep is not owed to the game
        return;
    }
    drawn = now;
    app_frame(running, now);
    keep_a_screen();
}

void page_resized(void) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

void page_drop(char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = path; // freed with the event, as a real drop's is
    SDL_PushEvent(&event);
}

void page_report(char *text) {
    Error error;
    error_set(&error, "%s", text);
    app_report(running, &error);
    free(text);
}

// A screen with unsaved work objects, as it would to its window being closed.
bool page_may_close(void) {
    app_send(running, &(Event){.kind = EVENT_CLOSE});
    return keep_a_screen();
}

int32_t page_tick(void) {
    const World *world = play_world(running->top);
    return world ? world->tick : -1;
}

bool host_can_quit(void) {
    return false;
}

void host_offer_file(const char *path) {
    page_offer(path);
}

bool host_can_pick_file(void) {
    return true;
}

void host_pick_file(void) {
    page_pick();
}

void host_copy(const char *text) {
    page_copy(text);
}

void host_paste(void) {
    page_paste();
}

char *host_share_text(const char *code) {
    return page_link(code);
}
