// The game loop: input, update, draw.
//
// The game moves in fixed ticks, sixty a second, so it plays the same on every machine and a
// list of inputs can replay it. The monitor has its own rate. Each frame therefore runs however
// many ticks have come due, perhaps none, and draws the moment between the last two.
#include "app/shell/app.h"

enum { IDLE_MILLISECONDS = 250 };

void app_frame(App *app, double now) {
    app_read_input(app);

    for (int32_t ticks = clock_advance(&app->clock, now); ticks > 0; ticks--) {
        app_tick(app);
    }

    app_draw(app, clock_blend(&app->clock));
}

static double seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Showing a frame usually waits for the monitor. Where it does not, this keeps a core from
// spinning.
static void rest(App *app, double frame_start) {
    const double spare = window_frame_time(&app->window) - (seconds() - frame_start);
    if (spare > 0.002) {
        SDL_Delay((Uint32)(spare * 1000) - 1);
    }
    const bool hidden = SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MINIMIZED;
    if (app->top && (app->top->still || hidden)) {
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
        app->clock = (Clock){0}; // time asleep is not owed to the game
    }
}

void app_run(App *app) {
    while (app->top) {
        const double now = seconds();
        app_frame(app, now);
        rest(app, now);
    }
}
