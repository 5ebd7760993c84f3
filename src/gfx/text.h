// Monospaced UTF-8 text, rendered at the canvas's real pixel size so that it is always sharp.
#pragma once

#include "gfx/canvas.h"

// Sizes in units. Nothing that must be read is smaller than TEXT_SMALL.
enum { TEXT_SMALL = 13, TEXT_BODY = 15, TEXT_LARGE = 20, TEXT_TITLE = 30 };

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size;
    Color color;
    Align align;
    bool bold;
    float max_width; // longer text ends in "…"; 0 for no limit
} TextStyle;

// Draws one line whose capitals are centred on at.y, and returns its width.
float draw_text(Canvas *canvas, Point at, TextStyle style, const char *format, ...) PRINTF_LIKE(4);

// Wraps text at spaces, from the top of the box and as far as it needs. Returns the height used.
float draw_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text);

float text_width(const Canvas *canvas, float size, const char *text);
float paragraph_height(const Canvas *canvas, float width, float size, const char *text);

// Short values to print, returned by value: draw_text(..., "%s", label_count(count).text).
typedef struct Label {
    char text[32];
} Label;

Label label_of(const char *format, ...) PRINTF_LIKE(1);
Label label_count(int64_t count); // 4,332
