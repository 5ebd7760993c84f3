#include "app/shell/menu.h"

#include <assert.h>

static const float GAP = 8;

void menu_add(Menu *menu, int32_t action, const char *label) {
    assert(menu->count < MAX_MENU_ITEMS);
    menu->items[menu->count++] = (MenuItem){action, label};
}

static int32_t columns_of(const Menu *menu) {
    return SDL_max(menu->columns, 1);
}

void menu_click(App *app) {
    sound_play(&app->sound, SOUND_MOVE, 1, 0);
}

static int32_t move_to(Menu *menu, App *app, int32_t cursor) {
    cursor = (cursor % menu->count + menu->count) % menu->count;
    if (cursor != menu->cursor) {
        menu->cursor = cursor;
        menu_click(app);
    }
    return ACTION_NONE;
}

int32_t menu_handle(Menu *menu, App *app, const Event *event) {
    if (event->kind == EVENT_POINTER_MOVE) {
        const int32_t under = canvas_hotspot_at(app->window.canvas, event->at);
        for (int32_t i = 0; i < menu->count; i++) {
            if (menu->items[i].action == under) {
                move_to(menu, app, i);
            }
        }
    }
    menu->touched |= event->kind == EVENT_PRESS && !event->repeat;
    if (!menu->touched) {
        return ACTION_NONE;
    }
    const int32_t row = columns_of(menu) < menu->count ? columns_of(menu) : 1;
    switch (event->action) {
    case ACTION_UP: return move_to(menu, app, menu->cursor - row);
    case ACTION_DOWN: return move_to(menu, app, menu->cursor + row);
    case ACTION_LEFT: return move_to(menu, app, menu->cursor - 1);
    case ACTION_RIGHT: return move_to(menu, app, menu->cursor + 1);
    default: break;
    }
    if (event->repeat) {
        return ACTION_NONE;
    }
    if (event->action == ACTION_CONFIRM || event->action == ACTION_DASH) {
        sound_play(&app->sound, SOUND_CHOOSE, 1, 0);
        return menu->items[menu->cursor].action;
    }
    return event->action;
}

void menu_draw(Canvas *canvas, const Menu *menu, Box box) {
    const int32_t columns = columns_of(menu);
    const int32_t rows = (menu->count + columns - 1) / columns;
    const float height = lesser((box.h + GAP) / (float)rows, MENU_ROW);
    const float width = (box.w + GAP) / (float)columns;
    for (int32_t i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        const Tile cell = {i % columns, i / columns};
        const Box button = {box.x + (float)cell.x * width, box.y + (float)cell.y * height,
                            width - GAP, height - GAP};
        draw_button(canvas, button, item->label, i == menu->cursor ? BUTTON_CHOSEN : BUTTON_PLAIN,
                    item->action);
    }
}
