// How a canvas reaches the glass: through SDL's renderer on a desktop, or a page's own canvas.
#pragma once

#include "app/shell/window.h"

typedef struct PaneSize {
    int32_t width, height; // in the screen's own pixels
} PaneSize;

// NULL on failure, which SDL_GetError() explains.
Pane *pane_create(SDL_Window *window);
void pane_destroy(Pane *pane);

PaneSize pane_size(const Pane *pane);

// Paints what has changed on a deferred canvas, and shows it.
void pane_show(Pane *pane, Canvas *canvas);

// Lets go of what it keeps from frame to frame, which is lost or of the wrong size.
void pane_forget(Pane *pane);

// A browser may refuse, or leave fullscreen by itself.
bool pane_is_fullscreen(const Pane *pane);
void pane_set_fullscreen(Pane *pane, bool fullscreen);
