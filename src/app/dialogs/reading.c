#include "app/dialogs/reading.h"

#include <string.h>

#include "app/screens/menus/page.h"
#include "app/shell/menu.h"
#include "base/memory.h"
#include "os/file.h"
#include "view/play/minimap.h"

enum { FIRST_CHOICE = ACTION_COUNT, PREVIOUS_PAGE = FIRST_CHOICE + (int)MAX_CHOICES, NEXT_PAGE };
enum { COLUMNS = 3, WORDS_HEIGHT = 76 };
static const float GAP = 16;

typedef struct Reading {
    Screen screen;
    Menu menu;
    MapSource source;
    Level *levels[MAX_CHOICES]; // each choice's map; NULL if it leads to another question
    MapOpener open;
    void *context;
} Reading;

static void choose(Reading *reading, int32_t choice) {
    App *app = reading->screen.app;
    MapSource chosen = {0};
    Error error;
    const bool read = map_source_choose(&reading->source, choice, &chosen, &error);
    reading->screen.closed = true;
    Screen *next = open_or_ask(&chosen, read, reading->open, reading->context, &error);
    if (next) {
        app_push(app, next);
    }
    if (error.text[0]) {
        reading->screen.closed = false;
        app_report(app, &error);
    }
}

static bool handle(Screen *screen, const Event *event) {
    Reading *reading = (Reading *)screen;
    Menu *menu = &reading->menu;
    const int32_t action = menu_handle(menu, screen->app, event);
    if (action == PREVIOUS_PAGE || action == NEXT_PAGE) {
        menu->cursor = (menu->cursor / COLUMNS + (action == NEXT_PAGE ? 1 : -1)) * COLUMNS;
    } else if (action >= FIRST_CHOICE) {
        choose(reading, action - FIRST_CHOICE);
    } else if (action == ACTION_BACK) {
        screen->closed = true;
    }
    return action >= FIRST_CHOICE || action == ACTION_BACK;
}

// The reader's words are phrases, made to stand inside a message.
static float draw_sentence(Canvas *canvas, Box box, TextStyle style, const char *phrase) {
    char sentence[512];
    SDL_snprintf(sentence, sizeof sentence, "%c%s.", SDL_toupper(phrase[0]), phrase + 1);
    return draw_paragraph(canvas, box, style, sentence);
}

static void draw_choice(Canvas *canvas, const Reading *reading, int32_t choice, Box box) {
    const Theme *theme = canvas->theme;
    canvas_add_hotspot(canvas, box, FIRST_CHOICE + choice);
    draw_panel(canvas, box);
    if (choice == reading->menu.cursor) {
        draw_frame(canvas, box, 10, 3, theme->accent);
    }
    box = box_inset(box, 18);
    const PixelBox clip = canvas_clip(canvas, box);
    draw_text(canvas, box_at(box_cut_bottom(&box, 20), 0, 0.5F),
              (TextStyle){.size = TEXT_SMALL, .color = theme->text_faint, .max_width = box.w}, "%s",
              reading->source.choices[choice].option);
    draw_sentence(canvas, box_cut_bottom(&box, WORDS_HEIGHT),
                  (TextStyle){.size = TEXT_BODY, .color = theme->text, .bold = true},
                  reading->source.choices[choice].meaning);
    box_cut_bottom(&box, GAP);
    if (reading->levels[choice]) {
        draw_minimap(canvas, box, reading->levels[choice]);
    }
    canvas->clip = clip;
}

static void draw_pager(Canvas *canvas, const Reading *reading, Box row, int32_t first) {
    if (reading->menu.count > COLUMNS) {
        draw_button(canvas, box_cut_right(&row, 96), "More ›",
                    first + COLUMNS < reading->menu.count ? BUTTON_PLAIN : BUTTON_DISABLED,
                    NEXT_PAGE);
        box_cut_right(&row, 8);
        draw_button(canvas, box_cut_right(&row, 48), "‹",
                    first > 0 ? BUTTON_PLAIN : BUTTON_DISABLED, PREVIOUS_PAGE);
    }
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const Reading *reading = (Reading *)screen;
    const Controls *controls = &screen->app->controls;
    const Hint hints[] = {controls_hint(controls, ACTION_BACK, "cancel"),
                          controls_choose_hint(controls, "open it this way")};
    Box page = draw_page(canvas, screen->title, 1220, hints, COUNT_OF(hints));
    const TextStyle style = {.size = TEXT_BODY, .color = canvas->theme->text_soft};
    box_cut_top(&page, GAP + draw_sentence(canvas, page, style, reading->source.question));

    const int32_t first = reading->menu.cursor / COLUMNS * COLUMNS;
    draw_pager(canvas, reading, (Box){page.x, page.y + page.h + 12, page.w, 32}, first);
    const float width = (page.w + GAP) / (float)SDL_min(reading->menu.count, COLUMNS) - GAP;
    for (int32_t i = first; i < SDL_min(first + COLUMNS, reading->menu.count); i++) {
        draw_choice(canvas, reading, i, box_cut_left(&page, width));
        box_cut_left(&page, GAP);
    }
}

static void release(Screen *screen) {
    Reading *reading = (Reading *)screen;
    for (int32_t i = 0; i < reading->menu.count; i++) {
        level_destroy(reading->levels[i]);
    }
    map_source_free(&reading->source);
}

static Level *level_of_choice(const MapSource *source, int32_t choice) {
    const Tuning defaults = tuning_defaults();
    MapSource chosen = {0};
    Error unused; // choosing it gives the same again
    Level *level = map_source_choose(source, choice, &chosen, &unused)
                       ? map_parse(&chosen, &defaults, &unused)
                       : NULL;
    map_source_free(&chosen);
    return level;
}

static Screen *reading_screen(MapSource *source, MapOpener open, void *context) {
    Reading *reading = must_alloc(1, sizeof *reading);
    *reading = (Reading){
        .screen = {.handle = handle, .draw = draw, .release = release, .still = true},
        .source = *source,
        .open = open,
        .context = context,
    };
    *source = (MapSource){0};
    source = &reading->source;
    text_append(reading->screen.title, sizeof reading->screen.title, "Which map is %.100s?",
                file_name(source->name));
    text_make_printable(reading->screen.title);
    for (int32_t i = 0; i < source->choice_count; i++) {
        reading->levels[i] = level_of_choice(source, i);
        menu_add(&reading->menu, FIRST_CHOICE + i, source->choices[i].meaning);
    }
    return &reading->screen;
}

bool read_dropped(MapSource *source, const char *dropped, Error *error) {
    const Span trimmed = span_trim(span_of(dropped));
    const bool is_text = !file_exists(dropped) && memchr(trimmed.at, '\n', trimmed.size);
    if (!is_text) {
        return map_source_read(source, dropped, error);
    }
    const bool read = map_source_import(source, "pasted", span_of(dropped), error);
    source->converted = true; // so that it is never saved over a file called "pasted"
    return read;
}

Screen *open_or_ask(MapSource *source, bool read, MapOpener open, void *context, Error *error) {
    Screen *screen = NULL;
    if (read || source->choice_count > 0) {
        *error = (Error){0};
        screen = read ? open(source, context, error) : reading_screen(source, open, context);
    }
    map_source_free(source);
    return screen;
}
