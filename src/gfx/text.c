#include "gfx/text.h"

#include <stdarg.h>
#include <stdio.h>

#include "gfx/raster.h"

// As parts of the font size.
static const float advance = 0.602F, capital_height = 0.73F, line_height = 1.45F;

static int32_t font_pixels(const Canvas *canvas, float size) {
    return (int32_t)clamp(size * canvas->scale + 0.5F, 1, 1000);
}

// Whole pixels, so that letters are evenly spaced.
static int32_t cell_pixels(const Canvas *canvas, float size) {
    return (int32_t)((float)font_pixels(canvas, size) * advance + 0.5F);
}

static int32_t columns_in(const Canvas *canvas, float width, float size) {
    return (int32_t)greater(width * canvas->scale / (float)cell_pixels(canvas, size) + 0.01F, 1);
}

static const char *next_character(const char *text) {
    do {
        text++;
    } while ((*text & 0xC0) == 0x80);
    return text;
}

static void draw_character(Canvas *canvas, int32_t x, int32_t baseline, const TextStyle *style,
                           const char *character) {
    GlyphKey key = {.bold = style->bold, .pixels = (uint16_t)font_pixels(canvas, style->size)};
    SDL_memcpy(key.utf8, character, (size_t)SDL_min(next_character(character) - character, 4));
    if (*character != ' ') {
        raster_glyph(canvas, x, baseline, key, style->color);
    }
}

float text_width(const Canvas *canvas, float size, const char *text) {
    return (float)SDL_utf8strlen(text) * (float)cell_pixels(canvas, size) / canvas->scale;
}

float draw_text(Canvas *canvas, Point at, TextStyle style, const char *format, ...) {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    const int32_t length = (int32_t)SDL_utf8strlen(text);
    const int32_t room =
        style.max_width > 0 ? columns_in(canvas, style.max_width, style.size) : length;
    const int32_t columns = SDL_min(length, room);
    const int32_t cell = cell_pixels(canvas, style.size);
    const float width = (float)(columns * cell);
    const float rise = roundf((float)font_pixels(canvas, style.size) * capital_height);
    const int32_t left = (int32_t)roundf(at.x * canvas->scale - width * (float)style.align / 2);
    const int32_t baseline = (int32_t)roundf(at.y * canvas->scale + rise / 2);

    const char *character = text;
    for (int32_t i = 0; i < columns && *character; i++, character = next_character(character)) {
        const bool cut = i == columns - 1 && columns < length;
        draw_character(canvas, left + i * cell, baseline, &style, cut ? "…" : character);
    }
    return width / canvas->scale;
}

// Where the first line ends: at a newline, the last space that fits, or inside a long word.
static const char *line_end(const char *text, int32_t columns) {
    const char *space = NULL;
    for (int32_t i = 0; i < columns && *text && *text != '\n'; i++) {
        text = next_character(text);
        space = *text == ' ' ? text : space;
    }
    return *text && *text != '\n' && space ? space : text;
}

static const char *next_line(const char *end) {
    return *end == ' ' || *end == '\n' ? end + 1 : end;
}

float paragraph_height(const Canvas *canvas, float width, float size, const char *text) {
    float height = 0;
    for (; *text; text = next_line(line_end(text, columns_in(canvas, width, size)))) {
        height += size * line_height;
    }
    return height;
}

float draw_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text) {
    Box rest = box;
    while (*text) {
        const char *end = line_end(text, columns_in(canvas, box.w, style.size));
        const Box line = box_cut_top(&rest, style.size * line_height);
        draw_text(canvas, box_at(line, (float)style.align / 2, 0.5F), style, "%.*s",
                  (int)(end - text), text);
        text = next_line(end);
    }
    return rest.y - box.y;
}

Label label_of(const char *format, ...) {
    Label label;
    va_list values;
    va_start(values, format);
    vsnprintf(label.text, sizeof label.text, format, values);
    va_end(values);
    return label;
}

Label label_count(int64_t count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%lld", (long long)count);
    Label label = {0};
    for (int i = 0, out = 0; i < length; i++) {
        label.text[out++] = digits[i];
        if (digits[i] != '-' && i + 1 < length && (length - i) % 3 == 1) {
            label.text[out++] = ',';
        }
    }
    return label;
}
