#include "gfx/glyphs.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"

enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS };

struct Glyphs {
    TTF_Font *fonts[2]; // regular and bold
    Glyph slots[SLOTS]; // a hash table, emptied when it is half full
    int32_t count;
};

static TTF_Font *open_font(const Asset *asset) {
    SDL_RWops *file = SDL_RWFromConstMem(asset->bytes, (int)asset->size);
    TTF_Font *font = must_have(TTF_OpenFontRW(file, true, 12));
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return font;
}

Glyphs *glyphs_create(void) {
    Glyphs *glyphs = must_alloc(1, sizeof *glyphs);
    TTF_Init();
    glyphs->fonts[0] = open_font(&font_assets[0]);
    glyphs->fonts[1] = open_font(&font_assets[font_assets[1].path ? 1 : 0]);
    TTF_SetFontStyle(glyphs->fonts[1], TTF_STYLE_BOLD); // thickens a face that is not bold already
    return glyphs;
}

static void forget_all(Glyphs *glyphs) {
    for (int32_t i = 0; i < SLOTS; i++) {
        free(glyphs->slots[i].ink.items);
        glyphs->slots[i] = (Glyph){0};
    }
    glyphs->count = 0;
}

void glyphs_destroy(Glyphs *glyphs) {
    forget_all(glyphs);
    TTF_CloseFont(glyphs->fonts[0]);
    TTF_CloseFont(glyphs->fonts[1]);
    TTF_Quit();
    free(glyphs);
}

// A "shaded" surface has a palette from background to ink, so its bytes are the opacities.
static Glyph render(TTF_Font *font, GlyphKey key) {
    TTF_SetFontSize(font, key.pixels);
    SDL_Surface *mask = TTF_RenderUTF8_Shaded(font, key.utf8, (SDL_Color){255, 255, 255, 255},
                                              (SDL_Color){0, 0, 0, 255});
    Glyph glyph = {.key = key};
    if (mask) {
        cover_mask(&glyph.ink, mask->pixels, mask->w, mask->h, mask->pitch);
        glyph.width = mask->w;
        glyph.height = mask->h;
        // An accented capital can rise above the font's ascent, which makes the surface taller.
        glyph.top = -TTF_FontAscent(font) - (mask->h - TTF_FontHeight(font));
    }
    SDL_FreeSurface(mask);
    return glyph;
}

const Glyph *glyphs_find(Glyphs *glyphs, GlyphKey key) {
    if (glyphs->count == SLOTS / 2) {
        forget_all(glyphs);
    }
    uint64_t bits;
    _Static_assert(sizeof key == sizeof bits, "a key is compared and hashed as one number");
    memcpy(&bits, &key, sizeof bits);
    for (uint64_t slot = bits * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);; slot++) {
        Glyph *glyph = &glyphs->slots[slot % SLOTS];
        if (glyph->key.pixels == 0) {
            *glyph = render(glyphs->fonts[key.bold], key);
            glyphs->count++;
        }
        if (memcmp(&glyph->key, &key, sizeof key) == 0) {
            return glyph;
        }
    }
}
