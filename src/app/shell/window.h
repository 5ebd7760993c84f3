// The desktop window, which shows a canvas pixel for pixel.
#pragma once

#include <SDL.h>

#include "gfx/canvas.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture; // NULL until it is needed, and again once it is stale
    Canvas *canvas;
    int32_t width, height; // as the desktop and the mouse count them: on HiDPI, not pixels
} Window;

// Whether a window would be seen by anyone.
bool display_available(void);

bool window_open(Window *window, int32_t width, int32_t height, Error *error);
void window_close(Window *window);

// Keeps the canvas and the texture in step with the window. Give it every event.
void window_notice(Window *window, const SDL_Event *event);

// Where a mouse position is on the canvas.
Point window_point(const Window *window, int32_t x, int32_t y);

// Shows the canvas.
void window_present(Window *window);

// The seconds that the monitor shows one picture for.
double window_frame_time(const Window *window);
