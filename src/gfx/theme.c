#include "gfx/theme.h"

#include "gfx/geometry.h"

const Theme dark_theme = {
    .background = 0xFF0A0F1E,
    .panel = 0xFF111A2E,
    .panel_edge = 0xFF223052,
    .raised = 0xFF202D4D,
    .text = 0xFFF4F7FF,
    .text_soft = 0xFFC3CEE6,
    .text_faint = 0xFF8595B8,
    .accent = 0xFF4BE3A8,
    .danger = 0xFFFF5470,
    .floor = 0xFF111A2E,
    .grid = 0xFF172239,
    .shadow = 0x55030610,
    .wall = 0xFF2B3B63,
    .wall_top = 0xFF5673B0,
    .wall_side = 0xFF1C2848,
    .road = 0xFF202B45,
    .road_mark = 0xFF5F7198,
    .mud = 0xFF332A22,
    .mud_mark = 0xFF75603E,
    .water = 0xFF0D3A5A,
    .water_mark = 0xFF3585B5,
    .doors = {0xFF3FD4E0, 0xFFF278C8, 0xFFB5E05A, 0xFFE8C9A0},
    .player = 0xFFFFFFFF,
    .key = 0xFFFFD75E,
    .heart = 0xFFFF5C7A,
    .states = {0xFF55A8FF, 0xFFFF8A3D, 0xFFD7AEFF, 0xFFB4E05A, 0xFFFF8FC8, 0xFFC9CED6},
};

const Theme light_theme = {
    .light = true,
    .background = 0xFFE9EDF5,
    .panel = 0xFFFFFFFF,
    .panel_edge = 0xFFC5CEE0,
    .raised = 0xFFD8DFEE,
    .text = 0xFF101830,
    .text_soft = 0xFF2C3A5C,
    .text_faint = 0xFF55648A,
    .accent = 0xFF00875A,
    .danger = 0xFFD61F45,
    .floor = 0xFFFCFDFF,
    .grid = 0xFFE8ECF5,
    .shadow = 0x241C2848,
    .wall = 0xFF8E9EC2,
    .wall_top = 0xFFB9C5DF,
    .wall_side = 0xFF66779F,
    .road = 0xFFDDE2EC,
    .road_mark = 0xFF7D8AA8,
    .mud = 0xFFE6D3B3,
    .mud_mark = 0xFF9C7B47,
    .water = 0xFFB5DFF7,
    .water_mark = 0xFF3C8FC4,
    .doors = {0xFF00808F, 0xFFBE2A88, 0xFF568000, 0xFF85582A},
    .player = 0xFFFFFFFF,
    .key = 0xFFB07800,
    .heart = 0xFFE02A50,
    .states = {0xFF1668D6, 0xFFDB5200, 0xFF8438D0, 0xFF4F7F00, 0xFFC2257B, 0xFF555C66},
};

Color color_fade(Color color, float opacity) {
    const Color alpha = (Color)((float)(color >> 24) * clamp(opacity, 0, 1));
    return alpha << 24 | (color & 0xFFFFFF);
}

Color color_mix(Color from, Color to, float part) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 0xFF);
        const float b = (float)(to >> shift & 0xFF);
        mixed |= (Color)lerp(a, b, clamp(part, 0, 1)) << shift;
    }
    return mixed;
}
