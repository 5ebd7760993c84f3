// How the user asked for a window or a picture to look.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum ThemeChoice { THEME_DARK, THEME_LIGHT, THEME_UNCHOSEN } ThemeChoice;

typedef struct Display {
    int32_t width, height;
    ThemeChoice theme;
    bool fit_screen; // no size was asked for, so a window may take one that suits the screen
} Display;

#define DEFAULT_DISPLAY ((Display){1280, 720, THEME_UNCHOSEN, true})
