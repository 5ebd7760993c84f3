// Characters of the embedded font, each rendered once for every pixel size that it is used at.
#pragma once

#include <SDL.h>

#include "gfx/canvas.h"
#include "gfx/coverage.h"

// A character's UTF-8 bytes, padded with zeros, and its look.
typedef struct GlyphKey {
    char utf8[5];
    bool bold;
    uint16_t pixels; // the font size; never 0
} GlyphKey;

typedef struct Glyph {
    GlyphKey key;
    Stretches ink;
    int32_t width, height; // 0 if there is nothing to draw
    int32_t top;           // from the baseline
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);

// The result lasts until the next call.
const Glyph *glyphs_find(Glyphs *glyphs, GlyphKey key);
