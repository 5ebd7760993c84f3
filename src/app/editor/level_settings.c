// The card with a level's words, size and tuning. Each is typed on a card of its own.
#include <stdio.h>

#include "app/dialogs/question.h"
#include "app/dialogs/typing.h"
#include "app/editor/editor.h"
#include "app/sketch/brush.h"
#include "base/integer.h"
#include "base/memory.h"
#include "formats/mission_text.h"

// The tuning keys follow.
typedef enum Entry {
    ENTRY_NAME,
    ENTRY_HINT,
    ENTRY_CHALLENGE,
    ENTRY_LOOK,
    ENTRY_PAR,
    ENTRY_WIDTH,
    ENTRY_HEIGHT,
    ENTRY_TUNING
} Entry;

enum { FIRST_ENTRY = ACTION_COUNT, NEXT_PAGE = FIRST_ENTRY + ENTRY_TUNING + TUNING_KEY_COUNT };
enum { ROW = 40, TUNING_ROW = 33, TUNING_WIDTH = 215, HEADING = 32, WIDTH = 930 };
static const float GAP = 4;
enum { ABOVE_TUNING = 8 + 3 * ROW + HEADING, AROUND_CARD = 116 };

static const struct {
    const char *key, *words;
} entries[ENTRY_TUNING] = {
    {"name", "What the level is called, in the game and in My levels."},
    {"hint", "One line of advice, shown while the level is played."},
    {"challenge", "What earns the third medal, with commas between. Any of:"},
    {"look", NULL}, // a click changes to the next
    {"par", "The time to beat, in seconds. Leave it empty for none."},
    {"width", "In tiles. The right side moves; to move another, drag its handle on the board."},
    {"height", "In tiles. The bottom moves; to move another side, drag its handle on the board."},
};

typedef struct LevelSettings {
    Screen screen;
    Sketch *sketch;
    int32_t page; // of the tuning, which a small window cannot show whole
} LevelSettings;

static const char *key_of(int32_t entry) {
    return entry < ENTRY_TUNING ? entries[entry].key : tuning_keys[entry - ENTRY_TUNING].name;
}

// Returns whether the level itself gives the value.
static bool value_of(const Sketch *sketch, int32_t entry, char text[MAX_TYPED]) {
    const Level *level = sketch->level;
    const Span written = draft_get(&sketch->draft, key_of(entry));
    if (entry >= ENTRY_TUNING) {
        snprintf(text, MAX_TYPED, "%s",
                 tuning_value_text(&level->tuning, &tuning_keys[entry - ENTRY_TUNING]).text);
    } else if (entry >= ENTRY_WIDTH) {
        snprintf(text, MAX_TYPED, "%d", entry == ENTRY_WIDTH ? level->width : level->height);
    } else if (entry == ENTRY_LOOK) {
        snprintf(text, MAX_TYPED, "%s", scenery_names[level->mission.look]);
    } else if (entry >= ENTRY_CHALLENGE) {
        span_copy_printable(written.at ? written : span_of(""), text, MAX_TYPED);
    } else {
        snprintf(text, MAX_TYPED, "%s", entry == ENTRY_NAME ? level->name : level->hint);
    }
    return written.at != NULL;
}

static bool set_size(Sketch *sketch, int32_t entry, const char *text, Error *error) {
    int64_t side = 0;
    if (!number_read(key_of(entry), span_of(text), 0, 3, GRID_MAX_SIDE, &side, error)) {
        return false;
    }
    Tile size = {sketch->level->width, sketch->level->height};
    *(entry == ENTRY_WIDTH ? &size.x : &size.y) = (int32_t)side;
    brush_resize(sketch, size, (Tile){0, 0});
    return true;
}

// The level's reader judges the value. Its message starts with a file and a line, which mean
// nothing on this card.
static bool set_key(Sketch *sketch, int32_t entry, const char *text, Error *error) {
    char old[MAX_TYPED];
    value_of(sketch, entry, old);
    if (SDL_strcmp(old, text) == 0 || sketch_set(sketch, key_of(entry), text)) {
        return true;
    }
    const char *cause = SDL_strstr(sketch->refusal.text, ": ");
    error_set(error, "%s", cause ? cause + 2 : sketch->refusal.text);
    sketch->refusal.text[0] = 0;
    return false;
}

static bool accept(void *context, int32_t entry, const char *text, Error *error) {
    Sketch *sketch = context;
    const bool set = (entry == ENTRY_WIDTH || entry == ENTRY_HEIGHT ? set_size : set_key)(
        sketch, entry, text, error);
    sketch_end_stroke(sketch);
    return set;
}

static Screen *entry_screen(Sketch *sketch, int32_t entry) {
    TypedField field = {.title = key_of(entry),
                        .size = entry == ENTRY_NAME   ? sizeof sketch->level->name
                                : entry == ENTRY_HINT ? sizeof sketch->level->hint
                                                      : sizeof field.text,
                        .numeric = entry >= ENTRY_PAR,
                        .accept = accept,
                        .context = sketch,
                        .id = entry};
    value_of(sketch, entry, field.text);
    if (entry < ENTRY_TUNING) {
        snprintf(field.words, sizeof field.words, "%s", entries[entry].words);
        for (Feat feat = 0; entry == ENTRY_CHALLENGE && feat < FEAT_COUNT; feat++) {
            text_append(field.words, sizeof field.words, "%s %s%s", feat > 0 ? "," : "",
                        feat_rows[feat].name, feat_rows[feat].avoided ? "" : " N");
        }
    } else {
        const TuningKey *key = &tuning_keys[entry - ENTRY_TUNING];
        const Tuning defaults = tuning_defaults();
        snprintf(field.words, sizeof field.words, "%s. Leave it empty for the usual %s.",
                 key->meaning, tuning_value_text(&defaults, key).text);
    }
    return typing_screen(&field);
}

Screen *level_name_screen(Sketch *sketch) {
    return entry_screen(sketch, ENTRY_NAME);
}

static bool handle(Screen *screen, const Event *event) {
    const int32_t action = event->kind == EVENT_PRESS && !event->repeat ? event->action : 0;
    Sketch *sketch = ((LevelSettings *)screen)->sketch;
    if (action == NEXT_PAGE) {
        ((LevelSettings *)screen)->page++;
    } else if (action == FIRST_ENTRY + ENTRY_LOOK) {
        const Scenery next = (sketch->level->mission.look + 1) % SCENERY_COUNT;
        sketch_set(sketch, "look", next == SCENERY_NIGHT ? "" : scenery_names[next]);
        sketch_end_stroke(sketch);
    } else if (action >= FIRST_ENTRY) {
        app_push(screen->app, entry_screen(sketch, action - FIRST_ENTRY));
    }
    screen->closed = action == ACTION_BACK || action == ACTION_CONFIRM;
    return action >= FIRST_ENTRY || screen->closed || event->kind == EVENT_DROP;
}

// Tuning that the level sets stands out from the usual.
static void draw_entry(Canvas *canvas, Box box, const Sketch *sketch, int32_t entry) {
    const Theme *theme = canvas->theme;
    char text[MAX_TYPED];
    const bool own = value_of(sketch, entry, text) && entry >= ENTRY_TUNING;
    box = (Box){box.x, box.y, box.w - GAP, box.h - GAP};
    draw_button(canvas, box, "", BUTTON_PLAIN, FIRST_ENTRY + entry);
    if (own) {
        draw_frame(canvas, box, 7, 1.5F, theme->accent);
    }
    box = (Box){box.x + 10, box.y, box.w - 20, box.h};
    TextStyle style = {.size = TEXT_SMALL, .color = theme->text_faint};
    box_cut_left(&box, 8 + draw_text(canvas, box_at(box, 0, 0.5F), style, "%s", key_of(entry)));
    style = (TextStyle){.size = entry < ENTRY_TUNING ? TEXT_BODY : TEXT_SMALL,
                        .color = own ? theme->accent : theme->text,
                        .align = entry >= ENTRY_LOOK ? ALIGN_RIGHT : ALIGN_LEFT,
                        .bold = own,
                        .max_width = box.w};
    draw_text(canvas, box_at(box, entry >= ENTRY_LOOK, 0.5F), style, "%s", text);
}

static void draw_own_entries(Canvas *canvas, Box *card, const Sketch *sketch) {
    const float narrow = greater(card->w / 6, 130);
    Box row = box_cut_top(card, ROW);
    for (Entry entry = ENTRY_HEIGHT; entry >= ENTRY_PAR; entry--) {
        draw_entry(canvas, box_cut_right(&row, narrow), sketch, (int32_t)entry);
    }
    draw_entry(canvas, row, sketch, ENTRY_NAME);
    draw_entry(canvas, box_cut_top(card, ROW), sketch, ENTRY_HINT);
    row = box_cut_top(card, ROW);
    draw_entry(canvas, box_cut_right(&row, narrow + 14), sketch, ENTRY_LOOK);
    draw_entry(canvas, row, sketch, ENTRY_CHALLENGE);
}

static void draw(Screen *screen, Canvas *canvas, float blend) {
    (void)blend;
    const LevelSettings *settings = (LevelSettings *)screen;
    const Box window = canvas_bounds(canvas);
    const float width = lesser(WIDTH, window.w - 4 * GAP);
    const int32_t columns = int_max((int32_t)width / TUNING_WIDTH, 1);
    const int32_t room = ((int32_t)window.h - AROUND_CARD - ABOVE_TUNING) / TUNING_ROW;
    const int32_t rows = int_clamp(room, 1, (TUNING_KEY_COUNT + columns - 1) / columns);
    const int32_t pages = (TUNING_KEY_COUNT + rows * columns - 1) / (rows * columns);
    const int32_t first = settings->page % pages * rows * columns;

    Box card = draw_dialog(canvas, screen, width, (float)(ABOVE_TUNING + rows * TUNING_ROW));
    Box buttons = {card.x, card.y - 44, card.w, 36};
    draw_button(canvas, box_cut_right(&buttons, 96), "Done", BUTTON_CHOSEN, ACTION_BACK);
    if (pages > 1) {
        box_cut_right(&buttons, 2 * GAP);
        draw_button(canvas, box_cut_right(&buttons, 150), "More tuning", BUTTON_PLAIN, NEXT_PAGE);
    }
    card.w += GAP;
    box_cut_top(&card, 8);
    draw_own_entries(canvas, &card, settings->sketch);
    draw_heading(canvas, box_cut_top(&card, HEADING),
                 "TUNING   Speeds are tiles a second, ranges tiles, and times ticks: 60 a second");
    for (int32_t i = 0; i < rows * columns && first + i < TUNING_KEY_COUNT; i++) {
        const Tile cell = {i / rows, i % rows};
        const float across = card.w / (float)columns;
        draw_entry(canvas,
                   (Box){card.x + (float)cell.x * across,
                         card.y + (float)cell.y * (float)TUNING_ROW, across, TUNING_ROW},
                   settings->sketch, ENTRY_TUNING + first + i);
    }
}

Screen *level_settings_screen(Sketch *sketch) {
    LevelSettings *settings = must_alloc(1, sizeof *settings);
    settings->screen = (Screen){.handle = handle,
                                .draw = draw,
                                .title = "Level settings",
                                .see_through = true,
                                .still = true};
    settings->sketch = sketch;
    return &settings->screen;
}
