// Every colour on the screen.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { THEME_DOORS = 4, THEME_STATES = 6 };

// 0xAARRGGBB.
typedef uint32_t Color;

typedef struct Theme {
    bool light;
    Color background, panel, panel_edge, raised; // raised: buttons, key caps and empty bars
    Color text, text_soft, text_faint;
    Color accent, danger;

    Color floor, grid, shadow;
    Color wall, wall_top, wall_side;
    Color road, road_mark, mud, mud_mark, water, water_mark;
    Color doors[THEME_DOORS];

    Color player, key, heart;
    Color states[THEME_STATES]; // blue, orange, violet, then three for states that you add
} Theme;

extern const Theme dark_theme, light_theme;

// The colour with its opacity multiplied by `opacity`, which is held to 0..1.
Color color_fade(Color color, float opacity);

// `part` runs from 0, for `from`, to 1.
Color color_mix(Color from, Color to, float part);
