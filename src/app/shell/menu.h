// A list of choices that keys, a controller and the mouse all work.
#pragma once

#include "app/shell/app.h"

enum { MAX_MENU_ITEMS = 16, MENU_ROW = 46 };

typedef struct MenuItem {
    int32_t action;
    const char *label;
} MenuItem;

// All zeros is an empty column.
typedef struct Menu {
    MenuItem items[MAX_MENU_ITEMS];
    int32_t count, cursor;
    int32_t columns; // above 1 for a grid, filled row by row
    bool touched;    // a key that was already held when the menu opened does not work it
} Menu;

void menu_add(Menu *menu, int32_t action, const char *label);

// Moves the cursor, or returns the action asked for: the item's on a confirming press, otherwise
// the event's own. A held key repeats only cursor moves.
int32_t menu_handle(Menu *menu, App *app, const Event *event);

// The sound of a cursor that moves.
void menu_click(App *app);

// As buttons from the top of the box, MENU_ROW apart if there is room.
void menu_draw(Canvas *canvas, const Menu *menu, Box box);
