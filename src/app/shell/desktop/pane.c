#include "app/shell/pane.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/logo.h"

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 480, ICON_SIDE = 128 };

struct Pane {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture; // NULL until it is needed, and again once it is stale
    bool keeps_frames;    // the software renderer does; any other needs the whole of each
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
        .window = window, .renderer = renderer, .keeps_frames = info.flags & SDL_RENDERER_SOFTWARE};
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

void pane_show(Pane *pane, Canvas *canvas) {
    const PixelBox whole = {0, 0, canvas->width, canvas->height};
    const PixelBox *changed = NULL;
    int32_t count = canvas_finish(canvas, &changed);
    if (!pane->texture) {
        changed = &whole;
        count = 1;
        pane->texture =
            SDL_CreateTexture(pane->renderer, native_format(pane->renderer),
                              SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
        SDL_SetTextureBlendMode(pane->texture, SDL_BLENDMODE_NONE); // the top byte is no opacity
    }
    for (const PixelBox *box = changed; box < changed + count; box++) {
        const SDL_Rect rect = {box->left, box->top, box->right - box->left, box->bottom - box->top};
        SDL_UpdateTexture(pane->texture, &rect, canvas->pixels + rect.y * canvas->width + rect.x,
                          canvas->width * 4);
        if (pane->keeps_frames) {
            SDL_RenderCopy(pane->renderer, pane->texture, &rect, &rect);
        }
    }
    if (!pane->keeps_frames) {
        SDL_RenderCopy(pane->renderer, pane->texture, NULL, NULL);
    }
    SDL_RenderPresent(pane->renderer);
}

void pane_forget(Pane *pane) {
    if (pane->texture) {
        SDL_DestroyTexture(pane->texture);
        pane->texture = NULL;
    }
}

void pane_set_fullscreen(Pane *pane, bool fullscreen) {
    SDL_SetWindowFullscreen(pane->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
