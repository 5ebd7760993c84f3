// How the user asked for a window or a picture to look.
#pragma once

#include <stdint.h>

typedef enum ThemeChoice { THEME_DARK, THEME_LIGHT, THEME_UNCHOSEN } ThemeChoice;

typedef struct Display {
    int32_t width, height;
    ThemeChoice theme;
} Display;

#define DEFAULT_DISPLAY ((Display){1280, 720, THEME_UNCHOSEN})
