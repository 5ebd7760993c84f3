// Characters of the embedded font, each rendered once for every pixel size that it is used at.
#pragma once

#include <SDL.h>

#include "gfx/canvas.h"

// A character's UTF-8 bytes, padded with zeros, and its look.
typedef struct GlyphKey {
    char utf8[5];
    bool bold;
    uint16_t pixels; // the font size; never 0
} GlyphKey;

typedef struct Glyph {
    GlyphKey key;
    SDL_Surface *mask; // one opacity byte a pixel; NULL if there is nothing to draw
    int32_t top;       // of the mask, from the baseline
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

// The result lasts until the next call.
const Glyph *glyphs_find(Glyphs *glyphs, GlyphKey key);
