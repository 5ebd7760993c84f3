// SDL's window is only a clear sheet that takes the input. The picture goes to a canvas under it,
// which page.js keeps at exactly the screen's pixels.
#include "app/shell/pane.h"

#include <emscripten.h>

// clang-format off
EM_JS(int32_t, page_width, (void), { return Module.page.size().width; })
EM_JS(int32_t, page_height, (void), { return Module.page.size().height; })
EM_JS(bool, page_is_fullscreen, (void), { return !!document.fullscreenElement; })
EM_JS(void, page_fullscreen, (bool on), { Module.page.fullscreen(on); })
EM_JS(void, page_put, (const uint32_t *at, int32_t pitch, int32_t rows, int32_t x, int32_t y, int32_t w, int32_t h),
      { Module.page.put(HEAPU8.buffer, {at, pitch, rows}, {x, y, w, h}); })
// clang-format on

// The page holds all the state, so any pointer will do.
Pane *pane_create(SDL_Window *window) {
    return (Pane *)window;
}

void pane_destroy(Pane *pane) {
    (void)pane;
}

PaneSize pane_size(const Pane *pane) {
    (void)pane;
    return (PaneSize){page_width(), page_height()};
}

void pane_show(Pane *pane, Canvas *canvas) {
    (void)pane;
    canvas->red_first = true;
    for (PixelBox part; canvas_paint_next(canvas, &part);) {
        page_put(canvas->pixels, canvas->pitch, BAND_HEIGHT, part.left, part.top,
                 part.right - part.left, part.bottom - part.top);
    }
}

void pane_forget(Pane *pane) {
    (void)pane;
}

bool pane_is_fullscreen(const Pane *pane) {
    (void)pane;
    return page_is_fullscreen();
}

void pane_set_fullscreen(Pane *pane, bool fullscreen) {
    (void)pane;
    page_fullscreen(fullscreen);
}
