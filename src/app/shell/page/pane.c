// SDL's window is only a clear sheet that takes the input. The picture goes to a canvas under it,
// which page.js keeps at exactly the screen's pixels.
#include "app/shell/pane.h"

#include <emscripten.h>
#include <stdlib.h>

#include "base/memory.h"

// Pixels are converted a band at a time, which then is still in the cache for the browser to copy.
enum { BAND_PIXELS = 1 << 16 };

struct Pane {
    uint32_t band[BAND_PIXELS]; // red, green, blue and alpha bytes
    bool up_to_date;            // the page still shows the last frame
};

// clang-format off
EM_JS(int32_t, page_width, (void), { return Module.page.size().width; })
EM_JS(int32_t, page_height, (void), { return Module.page.size().height; })
EM_JS(void, page_fullscreen, (bool on), { Module.page.fullscreen(on); })
EM_JS(void, page_put, (const uint32_t *pixels, int32_t x, int32_t y, int32_t w, int32_t h),
      { Module.page.put(new Uint8ClampedArray(HEAPU8.buffer, pixels, w * h * 4), x, y, w); })
// clang-format on

Pane *pane_create(SDL_Window *window) {
    (void)window;
    return must_alloc(1, sizeof(Pane));
}

void pane_destroy(Pane *pane) {
    free(pane);
}

PaneSize pane_size(const Pane *pane) {
    (void)pane;
    return (PaneSize){page_width(), page_height()};
}

static void convert(uint32_t *restrict to, const uint32_t *restrict from, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = 0xFF000000 | from[i] << 16 | (from[i] & 0xFF00) | (from[i] >> 16 & 0xFF);
    }
}

static void send(Pane *pane, const Canvas *canvas, PixelBox box) {
    const int32_t width = box.right - box.left;
    for (int32_t top = box.top, rows; top < box.bottom; top += rows) {
        rows = SDL_min(BAND_PIXELS / width, box.bottom - top);
        for (int32_t row = 0; row < rows; row++) {
            convert(pane->band + row * width,
                    canvas->pixels + (top + row) * canvas->width + box.left, width);
        }
        page_put(pane->band, box.left, top, width, rows);
    }
}

void pane_show(Pane *pane, Canvas *canvas) {
    const PixelBox *changed = NULL;
    const int32_t count = canvas_finish(canvas, &changed);
    for (int32_t i = 0; pane->up_to_date && i < count; i++) {
        send(pane, canvas, changed[i]);
    }
    if (!pane->up_to_date) {
        send(pane, canvas, (PixelBox){0, 0, canvas->width, canvas->height});
    }
    pane->up_to_date = true;
}

void pane_forget(Pane *pane) {
    pane->up_to_date = false;
}

void pane_set_fullscreen(Pane *pane, bool fullscreen) {
    (void)pane;
    page_fullscreen(fullscreen);
}
