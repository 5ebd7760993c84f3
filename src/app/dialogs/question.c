#include "app/dialogs/question.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"

enum { WIDTH = 560, WORDS_HEIGHT = 60 };
static const float FRAME_HEIGHT = 92;

Box draw_dialog(Canvas *canvas, const Screen *screen, float width, float height) {
    Box card = draw_card(canvas, width, height + FRAME_HEIGHT);
    const TextStyle style = {
        .size = TEXT_LARGE, .color = canvas->theme->text, .bold = true, .max_width = card.w};
    draw_text(canvas, box_at(box_cut_top(&card, 36), 0, 0.3F), style, "%s", screen->title);
    return card;
}

static bool handle(Screen *screen, const Event *event) {
    Question *question = (Question *)screen;
    const bool closing = event->kind == EVENT_CLOSE;
    const int32_t action =
        closing ? question->on_close : menu_handle(&question->menu, screen->app, event);
    screen->closed = action == ACTION_BACK;
    if (action >= ACTION_COUNT) {
        app_answer(screen, action);
    }
    return closing ? action != ACTION_NONE : action != ACTION_THEME && action != ACTION_FULLSCREEN;
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Question *question = (Question *)screen;
    Box card = draw_dialog(canvas, screen, WIDTH,
                           (float)(WORDS_HEIGHT + question->menu.count * MENU_ROW - 8));
    draw_paragraph(canvas, box_cut_top(&card, WORDS_HEIGHT),
                   (TextStyle){.size = TEXT_BODY, .color = canvas->theme->text_soft},
                   question->words);
    menu_draw(canvas, &question->menu, card);
}

Question *question_create(const char *title, const char *words) {
    Question *question = must_alloc(1, sizeof *question);
    question->screen = (Screen){.handle = handle, .draw = draw, .see_through = true, .still = true};
    snprintf(question->screen.title, sizeof question->screen.title, "%s", title);
    question->words = words;
    return question;
}

void question_add(Question *question, int32_t action, const char *format, ...) {
    char *label = question->labels[question->menu.count];
    va_list values;
    va_start(values, format);
    vsnprintf(label, sizeof question->labels[0], format, values);
    va_end(values);
    text_make_printable(label);
    menu_add(&question->menu, action, label);
}
