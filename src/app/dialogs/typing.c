#include "app/dialogs/typing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "app/dialogs/question.h"
#include "base/memory.h"

// A character's key is TAP_CHARACTER plus its code.
enum { TAP_DONE = ACTION_COUNT, TAP_SHIFT, TAP_RUB_OUT, TAP_CHARACTER };
static const float WIDTH = 720, KEY_ROW = 48, GAP = 6, WORDS_HEIGHT = 52, FIELD_HEIGHT = 44;

static const char *const letter_rows[] = {"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.?",
                                          NULL};
static const char *const number_rows[] = {"123", "456", "789", "0.", NULL};

typedef struct Typing {
    Screen screen;
    TypedField field;
    size_t caret;
    bool chosen; // the whole text, so that typing replaces it
    bool shift;
    Error error;
} Typing;

// The start of the character before or after the caret.
static size_t beside_caret(const Typing *typing, int32_t way) {
    const char *text = typing->field.text;
    size_t at = typing->caret;
    if (way < 0 ? at > 0 : text[at] != 0) {
        do {
            at = way < 0 ? at - 1 : at + 1;
        } while (at > 0 && (text[at] & 0xC0) == 0x80);
    }
    return at;
}

// Puts text in the place of all that is chosen, or else of what lies between the caret and `other`.
static void replace(Typing *typing, size_t other, const char *typed) {
    char *text = typing->field.text;
    const size_t from = typing->chosen ? 0 : SDL_min(typing->caret, other);
    const size_t to = typing->chosen ? strlen(text) : SDL_max(typing->caret, other);
    char tail[MAX_TYPED];
    SDL_strlcpy(tail, text + to, sizeof tail);
    span_copy_printable(span_of(typed), text + from, typing->field.size - from - strlen(tail));
    typing->caret = strlen(text);
    SDL_strlcat(text, tail, typing->field.size);
    typing->chosen = typing->shift = false;
    typing->error = (Error){0};
}

static void move_caret(Typing *typing, size_t caret) {
    typing->caret = caret;
    typing->chosen = false;
}

static void finish(Typing *typing) {
    char *text = span_copy(span_trim(span_of(typing->field.text)));
    typing->screen.closed =
        typing->field.accept(typing->field.context, typing->field.id, text, &typing->error);
    free(text);
}

static void tap(Typing *typing, int32_t action) {
    switch (action) {
    case ACTION_BACK: typing->screen.closed = true; break;
    case ACTION_CONFIRM:
    case TAP_DONE: finish(typing); break;
    case TAP_SHIFT: typing->shift = !typing->shift; break;
    case TAP_RUB_OUT: replace(typing, beside_caret(typing, -1), ""); break;
    default:
        if (action > TAP_CHARACTER) {
            replace(typing, typing->caret, (char[]){(char)(action - TAP_CHARACTER), 0});
        }
    }
}

// Letters come as text, so their keys do nothing here, whatever they do in the game.
static void press_key(Typing *typing, const Event *event) {
    switch (event->key) {
    case SDL_SCANCODE_ESCAPE: tap(typing, ACTION_BACK); break;
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_RETURN: tap(typing, event->repeat ? ACTION_NONE : TAP_DONE); break;
    case SDL_SCANCODE_BACKSPACE: tap(typing, TAP_RUB_OUT); break;
    case SDL_SCANCODE_DELETE: replace(typing, beside_caret(typing, 1), ""); break;
    case SDL_SCANCODE_LEFT: move_caret(typing, beside_caret(typing, -1)); break;
    case SDL_SCANCODE_RIGHT: move_caret(typing, beside_caret(typing, 1)); break;
    case SDL_SCANCODE_HOME: move_caret(typing, 0); break;
    case SDL_SCANCODE_END: move_caret(typing, strlen(typing->field.text)); break;
    default: typing->chosen |= event->ctrl && event->symbol == SDLK_a;
    }
}

// What is pasted comes as a drop, once Ctrl+V has been left to the app.
static bool handle(Screen *screen, const Event *event) {
    Typing *typing = (Typing *)screen;
    if (event->kind == EVENT_TEXT || event->kind == EVENT_DROP) {
        replace(typing, typing->caret, event->kind == EVENT_TEXT ? event->text : event->path);
    } else if (event->kind == EVENT_PRESS && event->key) {
        press_key(typing, event);
    } else if (event->kind == EVENT_PRESS) {
        tap(typing, event->action);
    }
    return event->kind != EVENT_CLOSE && !event->ctrl;
}

// A long text slides left to keep the caret in view.
static void draw_field(Canvas *canvas, Box box, const Typing *typing) {
    const Theme *theme = canvas->theme;
    const char *text = typing->field.text;
    char before[MAX_TYPED];
    SDL_strlcpy(before, text, typing->caret + 1);
    draw_round_box(canvas, box, 8, theme->background);
    draw_frame(canvas, box, 8, 2, typing->error.text[0] ? theme->danger : theme->accent);
    box = box_inset(box, 10);
    const float caret = text_width(canvas, TEXT_LARGE, before);
    const float left = box.x + lesser(box.w - 4 - caret, 0);
    const PixelBox clip = canvas_clip(canvas, box_inset(box, -2));
    if (typing->chosen) {
        draw_box(canvas, (Box){left, box.y, caret, box.h}, color_fade(theme->accent, 0.3F));
    }
    draw_text(canvas, (Point){left, box_centre(box).y},
              (TextStyle){.size = TEXT_LARGE, .color = theme->text}, "%s", text);
    draw_box(canvas, (Box){left + caret, box.y, 2, box.h}, theme->accent);
    canvas->clip = clip;
}

static void draw_key(Canvas *canvas, Box *row, float width, const char *label, ButtonLook look,
                     int32_t id) {
    const Box cell = box_cut_left(row, width);
    draw_button(canvas, (Box){cell.x, cell.y, width - GAP, cell.h - GAP}, label, look, id);
}

static void draw_keys(Canvas *canvas, Box box, const Typing *typing) {
    const bool numeric = typing->field.numeric;
    const char *const *rows = numeric ? number_rows : letter_rows;
    const float full = box.w + GAP;
    for (; *rows; rows++) {
        Box row = box_cut_top(&box, KEY_ROW);
        for (const char *key = *rows; *key; key++) {
            const char label[] = {(char)(typing->shift ? toupper(*key) : *key), 0};
            draw_key(canvas, &row, full / (float)strlen(*rows), label, BUTTON_PLAIN,
                     TAP_CHARACTER + label[0]);
        }
    }
    Box row = box_cut_top(&box, KEY_ROW);
    const float width = full / (numeric ? 3 : 5);
    draw_key(canvas, &row, width, "Cancel", BUTTON_PLAIN, ACTION_BACK);
    if (!numeric) {
        draw_key(canvas, &row, width, "Shift", typing->shift ? BUTTON_CHOSEN : BUTTON_PLAIN,
                 TAP_SHIFT);
        draw_key(canvas, &row, width, "Space", BUTTON_PLAIN, TAP_CHARACTER + ' ');
    }
    draw_key(canvas, &row, width, "Delete", BUTTON_PLAIN, TAP_RUB_OUT);
    draw_key(canvas, &row, width, "Done", BUTTON_CHOSEN, TAP_DONE);
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Typing *typing = (Typing *)screen;
    const bool bad = typing->error.text[0];
    Box card = draw_dialog(canvas, screen, typing->field.numeric ? WIDTH * 0.8F : WIDTH,
                           FIELD_HEIGHT + WORDS_HEIGHT + 2 * GAP + 5 * KEY_ROW);
    draw_field(canvas, box_cut_top(&card, FIELD_HEIGHT), typing);
    box_cut_top(&card, GAP);
    const TextStyle style = {.size = TEXT_SMALL,
                             .color = bad ? canvas->theme->danger : canvas->theme->text_soft};
    draw_paragraph(canvas, box_cut_top(&card, WORDS_HEIGHT + 2 * GAP), style,
                   bad ? typing->error.text : typing->field.words);
    draw_keys(canvas, card, typing);
}

static void release(Screen *screen) {
    (void)screen;
    SDL_StopTextInput();
}

Screen *typing_screen(const TypedField *field) {
    Typing *typing = must_alloc(1, sizeof *typing);
    *typing = (Typing){
        .screen = {.handle = handle,
                   .draw = draw,
                   .release = release,
                   .see_through = true,
                   .still = true},
        .field = *field,
        .caret = strlen(field->text),
        .chosen = true,
    };
    SDL_strlcpy(typing->screen.title, field->title, sizeof typing->screen.title);
    SDL_StartTextInput();
    return &typing->screen;
}
