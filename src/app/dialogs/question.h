// A card with a question and a menu of answers. The answer is pressed on the screen below, except
// for ACTION_BACK, which only closes the card.
#pragma once

#include "app/shell/menu.h"

enum { MAX_ANSWERS = 4 };

typedef struct Question {
    Screen screen;
    Menu menu;
    const char *words;
    char labels[MAX_ANSWERS][128];
    int32_t on_close; // the answer that closing the window gives, or ACTION_NONE
} Question;

// The words must last. Add the answers, then give its screen to app_push().
Question *question_create(const char *title, const char *words);
void question_add(Question *question, int32_t action, const char *format, ...) PRINTF_LIKE(3);

// The top of any dialog: a card with the screen's title. Returns the room that is left in it.
Box draw_dialog(Canvas *canvas, const Screen *screen, float width, float height);
