// The window, which shows a canvas pixel for pixel.
#pragma once

#include <SDL.h>

#include "gfx/canvas.h"
#include "gfx/display.h"

typedef struct Pane Pane;

typedef struct Window {
    SDL_Window *handle;
    Pane *pane;
    Canvas *canvas;
    int32_t width, height; // as the desktop and the mouse count them: on HiDPI, not pixels
} Window;

// Whether a window would be seen by anyone.
bool display_available(void);

bool window_open(Window *window, const Display *display, Error *error);
void window_close(Window *window);

// Keeps the canvas in step with the window. Give it every event.
void window_notice(Window *window, const SDL_Event *event);

// Where a mouse position is on the canvas.
Point window_point(const Window *window, int32_t x, int32_t y);

// The seconds that the monitor shows one picture for.
double window_frame_time(const Window *window);
