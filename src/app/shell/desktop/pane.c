#include "app/shell/pane.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/logo.h"

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 480, ICON_SIDE = 128 };

struct Pane {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture; // NULL until it is needed, and again once it is stale
    bool is_software;
};

static void set_icon(SDL_Window *window) {
    Canvas *icon = canvas_create(ICON_SIDE, ICON_SIDE, &dark_theme);
    draw_icon(icon);
    SDL_Surface *surface = canvas_surface(icon);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    canvas_destroy(icon);
}

Pane *pane_create(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) {
        return NULL;
    }
    SDL_SetWindowMinimumSize(window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    set_icon(window);
    SDL_RaiseWindow(window); // on Windows, a console that has just closed may have had the focus
    Pane *pane = must_alloc(1, sizeof *pane);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    *pane = (Pane){
        .window = window, .renderer = renderer, .is_software = info.flags & SDL_RENDERER_SOFTWARE};
    return pane;
}

void pane_destroy(Pane *pane) {
    SDL_DestroyRenderer(pane->renderer);
    free(pane);
}

PaneSize pane_size(const Pane *pane) {
    PaneSize size = {0};
    SDL_GetRendererOutputSize(pane->renderer, &size.width, &size.height);
    return size;
}

// Both formats lay a pixel out as the canvas does. Direct3D and Metal have only the one with
// alpha, and for a format that a renderer lacks SDL would convert every pixel of every frame.
static Uint32 native_format(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    for (Uint32 i = 0; i < info.num_texture_formats; i++) {
        if (info.texture_formats[i] == SDL_PIXELFORMAT_RGB888) {
            return SDL_PIXELFORMAT_RGB888;
        }
    }
    return SDL_PIXELFORMAT_ARGB8888;
}

static SDL_Rect rect_of(PixelBox box) {
    return (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static void show_directly(const Pane *pane, Canvas *canvas, SDL_Surface *surface) {
    SDL_Rect all = {0};
    for (PixelBox part; canvas_paint_next(canvas, &part);) {
        const SDL_Rect rect = rect_of(part);
        char *row = (char *)surface->pixels + rect.y * surface->pitch;
        SDL_ConvertPixels(rect.w, rect.h, SDL_PIXELFORMAT_RGB888, canvas->pixels + rect.x,
                          canvas->pitch * 4, surface->format->format,
                          row + rect.x * surface->format->BytesPerPixel, surface->pitch);
        SDL_UnionRect(&rect, &all, &all);
    }
    SDL_UpdateWindowSurfaceRects(pane->window, &all, !SDL_RectEmpty(&all));
}

static void show_texture(Pane *pane, Canvas *canvas) {
    if (!pane->texture) {
        pane->texture =
            SDL_CreateTexture(pane->renderer, native_format(pane->renderer),
                              SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
        SDL_SetTextureBlendMode(pane->texture, SDL_BLENDMODE_NONE);
        canvas_forget(canvas);
    }
    for (PixelBox part; canvas_paint_next(canvas, &part);) {
        const SDL_Rect rect = rect_of(part);
        SDL_UpdateTexture(pane->texture, &rect, canvas->pixels + rect.x, canvas->pitch * 4);
    }
    SDL_RenderCopy(pane->renderer, pane->texture, NULL, NULL);
    SDL_RenderPresent(pane->renderer);
}

// With no graphics card a texture would only mean one more copy of each frame.
void pane_show(Pane *pane, Canvas *canvas) {
    SDL_Surface *surface = pane->is_software ? SDL_GetWindowSurface(pane->window) : NULL;
    if (surface && surface->w == canvas->width && surface->h == canvas->height) {
        show_directly(pane, canvas, surface);
    } else {
        show_texture(pane, canvas);
    }
}

void pane_forget(Pane *pane) {
    if (pane->texture) {
        SDL_DestroyTexture(pane->texture);
        pane->texture = NULL;
    }
}

bool pane_is_fullscreen(const Pane *pane) {
    return SDL_GetWindowFlags(pane->window) & SDL_WINDOW_FULLSCREEN;
}

void pane_set_fullscreen(Pane *pane, bool fullscreen) {
    SDL_SetWindowFullscreen(pane->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
