#include "app/shell/window.h"

#include "agent/coords.h"
#include "os/process.h"
#include "view/logo.h"

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 480, ICON_SIDE = 128 };

// With no display SDL settles for a driver that shows nothing, which is right only if asked for.
static bool start_video(void) {
    const char *choice = SDL_getenv("SDL_VIDEODRIVER");
    const bool asked = choice && choice[0];
#ifdef __linux__ // trying anyway makes Wayland's library print an error of its own
    if (!asked && !SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY")) {
        return false;
    }
#endif
    process_lend_interrupts(true);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return asked || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

static void stop_video(void) {
    SDL_Quit();
    process_lend_interrupts(false);
}

bool display_available(void) {
    const bool available = start_video();
    stop_video();
    return available;
}

static void set_icon(SDL_Window *handle) {
    Canvas *icon = canvas_create(ICON_SIDE, ICON_SIDE, &dark_theme);
    draw_icon(icon);
    SDL_Surface *surface = canvas_surface(icon);
    SDL_SetWindowIcon(handle, surface);
    SDL_FreeSurface(surface);
    canvas_destroy(icon);
}

static void drop_texture(Window *window) {
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
}

static void measure(Window *window) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->handle, &window->width, &window->height);
    if (width > 0 && height > 0 &&
        (width != window->canvas->width || height != window->canvas->height)) {
        canvas_resize(window->canvas, width, height);
        drop_texture(window);
    }
}

bool window_open(Window *window, int32_t width, int32_t height, Error *error) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (!start_video()) {
        return error_set(error, "there is no display to open a window on; 'coldtrail sim' and "
                                "'coldtrail shot' need none");
    }
    window->handle = SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle) {
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!window->renderer) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    SDL_StopTextInput(); // or an input method would take held letter keys for typing
    set_icon(window->handle);
    window->canvas = canvas_create(width, height, &dark_theme);
    measure(window);
    return true;
}

void window_close(Window *window) {
    canvas_destroy(window->canvas);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    stop_video();
}

void window_notice(Window *window, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) {
        measure(window);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(window);
    }
}

Point window_point(const Window *window, int32_t x, int32_t y) {
    return box_at(canvas_bounds(window->canvas), ((float)x + 0.5F) / (float)window->width,
                  ((float)y + 0.5F) / (float)window->height);
}

void window_present(Window *window) {
    const Canvas *canvas = window->canvas;
    if (!window->texture) {
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width, canvas->height);
    }
    SDL_UpdateTexture(window->texture, NULL, canvas->pixels, canvas->width * 4);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

double window_frame_time(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / SDL_max(mode.refresh_rate, TICKS_PER_SECOND);
}
