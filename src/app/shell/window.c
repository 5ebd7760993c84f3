#include "app/shell/window.h"

#include "agent/coords.h"
#include "app/shell/pane.h"
#include "os/process.h"

static bool no_display(Error *error) {
    return error_set(error, "there is no display to open a window on; 'coldtrail sim' and "
                            "'coldtrail shot' need none");
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && value[0];
}

// With no display SDL settles for a driver that shows nothing, which is right only if asked for.
static bool start_video(Error *error) {
    const bool asked = is_set("SDL_VIDEODRIVER");
#ifdef __linux__ // trying anyway makes Wayland's library print an error of its own
    if (!asked && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        return no_display(error);
    }
#endif
    process_lend_interrupts(true);
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // sizes in points, as on the other systems
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a window: %s%s", SDL_GetError(),
                         asked ? " (SDL_VIDEODRIVER is set)" : "");
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return asked || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0) ||
           no_display(error);
}

static void stop_video(void) {
    SDL_Quit();
    process_lend_interrupts(false);
}

bool display_available(void) {
    Error ignored;
    // A driver that was asked for counts, so that window_open() gets to say why it failed.
    const bool available = is_set("SDL_VIDEODRIVER") || start_video(&ignored);
    stop_video();
    return available;
}

static void measure(Window *window) {
    const PaneSize size = pane_size(window->pane);
    SDL_GetWindowSize(window->handle, &window->width, &window->height);
    if (size.width > 0 && size.height > 0 &&
        (size.width != window->canvas->width || size.height != window->canvas->height)) {
        canvas_resize(window->canvas, size.width, size.height);
        pane_forget(window->pane);
    }
}

// Three quarters of the screen, but no less than the usual size where that fits.
static Display fit_screen(Display usual) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0 || screen.w <= 0 || screen.h <= 0) {
        return usual;
    }
    const int32_t tallest = SDL_min(screen.h, screen.w * usual.height / usual.width);
    const int32_t height = SDL_max(tallest * 3 / 4, usual.height);
    return (Display){.width = SDL_min(height * usual.width / usual.height, screen.w),
                     .height = SDL_min(height, screen.h)};
}

// The title bar's height is known only once the window exists.
static void leave_room_for_title(SDL_Window *handle, Display size) {
    SDL_Rect screen;
    int bar = 0;
    if (SDL_GetWindowBordersSize(handle, &bar, NULL, NULL, NULL) == 0 && bar > 0 &&
        SDL_GetDisplayUsableBounds(0, &screen) == 0 && size.height + 2 * bar > screen.h) {
        SDL_SetWindowSize(handle, size.width, SDL_min(size.height, screen.h - bar));
        SDL_SetWindowPosition(handle, SDL_WINDOWPOS_CENTERED, screen.y + bar);
    }
}

bool window_open(Window *window, const Display *display, Error *error) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (!start_video(error)) {
        return false;
    }
    const Display size = display->fit_screen ? fit_screen(*display) : *display;
    window->handle =
        SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->pane = window->handle ? pane_create(window->handle) : NULL;
    if (!window->pane) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    if (display->fit_screen) {
        leave_room_for_title(window->handle, size);
    }
    SDL_StopTextInput(); // or an input method would take held letter keys for typing
    window->canvas = canvas_create_deferred(size.width, size.height, &dark_theme);
    measure(window);
    return true;
}

void window_close(Window *window) {
    canvas_destroy(window->canvas);
    if (window->pane) {
        pane_destroy(window->pane);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    stop_video();
}

void window_notice(Window *window, const SDL_Event *event) {
    const int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (change != SDL_WINDOWEVENT_NONE) {
        measure(window);
    }
    if (event->type == SDL_RENDER_DEVICE_RESET || change == SDL_WINDOWEVENT_SIZE_CHANGED ||
        change == SDL_WINDOWEVENT_EXPOSED) {
        canvas_forget(window->canvas);
        pane_forget(window->pane);
    }
}

Point window_point(const Window *window, int32_t x, int32_t y) {
    return box_at(canvas_bounds(window->canvas), ((float)x + 0.5F) / (float)window->width,
                  ((float)y + 0.5F) / (float)window->height);
}

double window_frame_time(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / SDL_max(mode.refresh_rate, TICKS_PER_SECOND);
}
