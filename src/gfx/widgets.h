// The parts that menus and panels are made of. They keep no state. One that is given an id is a
// hotspot, and a click on it reaches the screen as that action.
#pragma once

#include "gfx/shapes.h"
#include "gfx/text.h"

typedef enum ButtonLook {
    BUTTON_PLAIN,
    BUTTON_CHOSEN, // the menu's cursor, or the option in force
    BUTTON_DISABLED,
} ButtonLook;

// A key and what it does, as in "[R] retry".
typedef struct Hint {
    Label key;
    const char *meaning;
    int32_t id; // or 0
} Hint;

void draw_panel(Canvas *canvas, Box box);

// Dims all that is drawn so far, puts a panel in the middle, and returns the room inside it.
Box draw_card(Canvas *canvas, float width, float height);

// A message near the bottom of the canvas.
void draw_notice(Canvas *canvas, const char *text, bool bad);

void draw_button(Canvas *canvas, Box box, const char *label, ButtonLook look, int32_t id);

// A key's name on a small key. `at` is the middle of its left edge.
void draw_key_cap(Canvas *canvas, Point at, const char *key);
float key_cap_width(const Canvas *canvas, const char *key);

// A row of hints from the left of the box. Those that do not fit are left out.
void draw_hints(Canvas *canvas, Box box, const Hint *hints, int32_t count);

// A bar filled to `part` of its width.
void draw_bar(Canvas *canvas, Box box, float part, Color color);

// A section's small heading, and a "name ... value" line. Each is centred in the box's height.
void draw_heading(Canvas *canvas, Box box, const char *heading);
void draw_value(Canvas *canvas, Box box, const char *name, const char *value, Color color);
