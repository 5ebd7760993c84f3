#include "app/shell/host.h"

#include "app/shell/app.h"
#include "base/span.h"

void host_run(App *app) {
    app_run(app);
}

bool host_can_quit(void) {
    return true;
}

void host_offer_file(const char *path) {
    (void)path; // it is on the user's disk already
}

bool host_can_pick_file(void) {
    return false;
}

void host_pick_file(void) {
}

void host_copy(const char *text) {
    SDL_SetClipboardText(text);
}

void host_paste(void) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_GetClipboardText()}};
    if (!event.drop.file[0] || SDL_PushEvent(&event) != 1) {
        SDL_free(event.drop.file);
    }
}

char *host_share_text(const char *code) {
    return span_copy(span_of(code));
}
