// The level editor's buttons and keys.
#include "app/editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "app/dialogs/question.h"
#include "app/dialogs/share.h"
#include "app/screens/screens.h"
#include "app/sketch/brush.h"
#include "app/sketch/roster.h"
#include "base/memory.h"

enum { PAN_STEP = 60 };

// It can be played as it is, so that the first change already does something.
static const char new_level[] = "name: New level\n"
                                "\n"
                                "#########################\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#..P.................X..#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#########################\n";

static const Shortcut shortcuts[] = {
    {SDLK_d, false, EDIT_PEN + (int32_t)PEN_DRAW},
    {SDLK_b, false, EDIT_PEN + (int32_t)PEN_BOX},
    {SDLK_f, false, EDIT_PEN + (int32_t)PEN_FILL},
    {SDLK_v, false, EDIT_PEN + (int32_t)PEN_MOVE},
    {SDLK_r, false, EDIT_PEN + (int32_t)PEN_ROUTE},
    {SDLK_1, false, EDIT_PIECE + (int32_t)PIECE_WALL},
    {SDLK_2, false, EDIT_PIECE + (int32_t)PIECE_FLOOR},
    {SDLK_3, false, EDIT_PIECE + (int32_t)PIECE_ROAD},
    {SDLK_4, false, EDIT_PIECE + (int32_t)PIECE_MUD},
    {SDLK_5, false, EDIT_PIECE + (int32_t)PIECE_WATER},
    {SDLK_6, false, EDIT_PIECE + (int32_t)PIECE_PLAYER},
    {SDLK_7, false, EDIT_PIECE + (int32_t)PIECE_GUARD},
    {SDLK_8, false, EDIT_PIECE + (int32_t)PIECE_KEY},
    {SDLK_9, false, EDIT_PIECE + (int32_t)PIECE_EXIT},
    {SDLK_l, false, EDIT_SETTINGS},
    {SDLK_c, true, EDIT_SHARE},
    {SDLK_LEFT, false, EDIT_PAN + (int32_t)EDGE_LEFT},
    {SDLK_UP, false, EDIT_PAN + (int32_t)EDGE_TOP},
    {SDLK_RIGHT, false, EDIT_PAN + (int32_t)EDGE_RIGHT},
    {SDLK_DOWN, false, EDIT_PAN + (int32_t)EDGE_BOTTOM},
    {SDLK_DELETE, false, EDIT_GUARD_REMOVE},
};

int32_t editor_guard(const Editor *editor) {
    return roster_guard_at(editor->easel.sketch, editor->chosen);
}

static void show_screen(Editor *editor, Screen *screen, const Error *error) {
    if (screen) {
        app_push(editor->easel.screen.app, screen);
    } else {
        app_report(editor->easel.screen.app, error);
    }
}

// The level's text without the lines that play does not depend on, so a win outlasts
// changes to those.
static char *what_is_played(const Sketch *sketch) {
    static const char *const keys[] = {"name", "hint", "par", "challenge", "look"};
    Draft draft;
    Buffer text = {0};
    draft_parse(&draft, sketch_text(sketch));
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        draft_set(&draft, keys[i], NULL);
    }
    draft_write(&draft, &text);
    char *played = span_copy(span_trim(buffer_span(&text, 0)));
    draft_free(&draft);
    buffer_free(&text);
    return played;
}

static bool run_still_wins(const Editor *editor) {
    char *played = what_is_played(editor->easel.sketch);
    const bool same = editor->played && strcmp(played, editor->played) == 0;
    free(played);
    return same;
}

static void play(Editor *editor) {
    if (!run_still_wins(editor)) {
        inputs_free(&editor->run);
        free(editor->played);
        editor->played = what_is_played(editor->easel.sketch);
    }
    MapSource source = map_source_copy(&editor->easel.sketch->source);
    inputs_free(&source.run); // a share code's own run was made on the level as it came
    Error error;
    show_screen(editor, trial_screen(&source, &editor->run, &error), &error);
}

static void share(Editor *editor) {
    const Inputs *run = run_still_wins(editor) ? &editor->run : NULL;
    Error error;
    show_screen(editor, share_screen(&editor->easel.sketch->source, run, &error), &error);
}

static void go_to_next_problem(Editor *editor) {
    const Problems *problems = &editor->preview.problems;
    Viewport *viewport = &editor->easel.viewport;
    if (problems->count > 0) {
        editor->problem = (editor->problem + 1) % SDL_min(problems->count, LISTED_PROBLEMS);
        viewport_reveal(viewport, problems->listed[editor->problem].tile);
    }
}

static void pan(Easel *easel, Edge towards) {
    const Point from = point_along((Point){0, 0}, (float)(towards + 2) * TURN / 4, PAN_STEP);
    viewport_pan(&easel->viewport, &easel->camera, from, (Point){0, 0});
}

static void toggle_door(Editor *editor) {
    Sketch *sketch = editor->easel.sketch;
    const Doors open = doors_named_open(sketch) ^ 1U << editor->group;
    char letters[2 * DOOR_GROUPS + 1] = "";
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        if (open >> group & 1) {
            text_append(letters, sizeof letters, "%s%c", letters[0] ? " " : "", 'A' + group);
        }
    }
    sketch_set(sketch, "open", letters);
}

Doors doors_named_open(const Sketch *sketch) {
    const Span letters = draft_get(&sketch->draft, "open");
    Doors open = 0;
    for (size_t i = 0; i < letters.size; i++) {
        open |= SDL_isalpha(letters.at[i]) ? 1U << (SDL_toupper(letters.at[i]) - 'A') : 0;
    }
    return open;
}

// The kind and the key are the chosen guard's, if there is one, and those of the guards to come.
static void set_guard(Editor *editor, int32_t action) {
    Sketch *sketch = editor->easel.sketch;
    const int32_t guard = editor_guard(editor);
    if (action == EDIT_GUARD_KEY) {
        editor->carrier =
            !(guard == NOBODY ? editor->carrier : sketch->level->guards[guard].has_key);
    } else if (action >= EDIT_KIND) {
        editor->kind = (GuardKind)(action - EDIT_KIND);
    }
    if (guard == NOBODY) {
        return;
    }
    switch (action) {
    case EDIT_GUARD_KEY:
        brush_line(sketch, editor->chosen, editor->chosen, editor->carrier ? 'K' : 'E');
        break;
    case EDIT_GUARD_REMOVE: brush_line(sketch, editor->chosen, editor->chosen, '.'); break;
    case EDIT_ROUTE_CLEAR: roster_set_route(sketch, guard, NULL, 0); break;
    default: roster_set_kind(sketch, guard, editor->kind);
    }
}

// Choosing a piece means to paint with it.
static void choose_tool(Editor *editor, int32_t action) {
    if (action >= EDIT_GROUP) {
        editor->group = action - EDIT_GROUP;
    } else if (action >= EDIT_PIECE) {
        editor->piece = (Piece)(action - EDIT_PIECE);
        editor->pen =
            editor->pen >= PEN_MOVE || pieces[editor->piece].single ? PEN_DRAW : editor->pen;
        editor->chosen = NO_TILE;
    } else {
        editor->pen = (Pen)(action - EDIT_PEN);
        const bool shapes = editor->pen == PEN_BOX || editor->pen == PEN_FILL;
        editor->piece = shapes && pieces[editor->piece].single ? PIECE_WALL : editor->piece;
        editor->chosen = editor->pen < PEN_MOVE ? NO_TILE : editor->chosen;
    }
}

static void recover(Editor *editor) {
    App *app = editor->easel.screen.app;
    Error error;
    if (!rescue_recover(&editor->rescue, editor->easel.sketch, &error)) {
        app_report(app, &error);
    }
}

static bool act(Editor *editor, int32_t action) {
    App *app = editor->easel.screen.app;
    switch (action) {
    case ACTION_CONFIRM:
    case EDIT_PLAY: play(editor); return true;
    case EDIT_SHARE: share(editor); return true;
    case EDIT_SETTINGS: app_push(app, level_settings_screen(editor->easel.sketch)); return true;
    case EDIT_NAME: app_push(app, level_name_screen(editor->easel.sketch)); return true;
    case EDIT_NEXT_PROBLEM: go_to_next_problem(editor); return true;
    case EDIT_RECOVER: recover(editor); return true;
    case EDIT_SET_ASIDE: rescue_set_aside(&editor->rescue); return true;
    case EDIT_DOOR_OPEN: toggle_door(editor); return true;
    case EASEL_DISCARD: rescue_drop(&editor->rescue); return easel_act(&editor->easel, action);
    default: break;
    }
    if (action >= EDIT_PAN && action < EDIT_PAN + (int32_t)EDGE_COUNT) {
        pan(&editor->easel, (Edge)(action - EDIT_PAN));
    } else if (action >= EDIT_PEN && action < EDIT_EDGE) {
        choose_tool(editor, action);
    } else if (action >= EDIT_GUARD_KEY && action < EDIT_ACTION_END) {
        set_guard(editor, action);
    } else {
        return easel_act(&editor->easel, action);
    }
    return true;
}

static bool handle(Screen *screen, const Event *event) {
    Editor *editor = (Editor *)screen;
    if (gesture_handle(editor, event) || easel_handle(&editor->easel, event)) {
        return true;
    }
    // Escape first lets go of a guard, and only then leaves.
    if (event->kind == EVENT_PRESS && event->symbol == SDLK_ESCAPE &&
        editor_guard(editor) != NOBODY) {
        editor->chosen = NO_TILE;
        return true;
    }
    const bool taken = event->kind == EVENT_PRESS &&
                       act(editor, easel_action(event, shortcuts, COUNT_OF(shortcuts)));
    if (taken) {
        sketch_end_stroke(editor->easel.sketch);
    }
    return taken;
}

// This waits for the first tick, when the screen has its app.
static void greet(Screen *screen) {
    Editor *editor = (Editor *)screen;
    if (editor->greeted || screen->app->top != screen) {
        return;
    }
    editor->greeted = true;
    editor->rescue = rescue_begin(editor->easel.sketch, &screen->app->storage);
    if (rescue_waits(&editor->rescue)) {
        Question *question =
            question_create("Bring back unsaved work?",
                            "This level was being edited, and those changes were never saved.");
        question_add(question, EDIT_RECOVER, "Bring them back");
        question_add(question, EDIT_SET_ASIDE, "Leave them in My levels");
        app_push(screen->app, &question->screen);
    }
}

static void update(Screen *screen) {
    Editor *editor = (Editor *)screen;
    Easel *easel = &editor->easel;
    Sketch *sketch = easel->sketch;
    const Viewport whole = viewport_of(sketch->level);
    Error error;
    if (editor->greeted && !rescue_keep(&editor->rescue, sketch, &error)) {
        app_report(screen->app, &error);
    }
    if (sketch->refusal.text[0]) {
        app_report(screen->app, &sketch->refusal);
        sketch->refusal.text[0] = 0;
    }
    if (whole.map.w != easel->viewport.map.w || whole.map.h != easel->viewport.map.h) {
        easel->viewport = whole;
    }
    screen->still = preview_work(&editor->preview, sketch, editor_guard(editor)) && editor->greeted;
    editor->problem *= editor->problem < editor->preview.problems.count;
    snprintf(screen->title, sizeof screen->title, "Editor - %s%s - %dx%d, %d problem%s",
             sketch->level->name, sketch_is_saved(sketch) ? "" : " (unsaved)", sketch->level->width,
             sketch->level->height, editor->preview.problems.count,
             editor->preview.problems.count == 1 ? "" : "s");
}

// The work on any sketch before this one has been saved or given up.
static void show_sketch(Easel *easel) {
    Editor *editor = (Editor *)easel;
    rescue_drop(&editor->rescue);
    preview_free(&editor->preview);
    editor->gesture.kind = GESTURE_NONE;
    editor->chosen = NO_TILE;
    editor->greeted = easel->screen.still = false;
}

static void release(Screen *screen) {
    Editor *editor = (Editor *)screen;
    if (sketch_is_saved(editor->easel.sketch)) {
        rescue_drop(&editor->rescue);
    }
    preview_free(&editor->preview);
    inputs_free(&editor->run);
    free(editor->played);
    easel_release(&editor->easel);
}

Screen *editor_screen(const MapSource *source, Error *error) {
    const MapSource blank = {
        .name = "level", .text = (char *)new_level, .size = strlen(new_level), .converted = true};
    Sketch *sketch = sketch_create(source ? source : &blank, FOR_PLAY, error);
    if (!sketch) {
        return NULL;
    }
    Editor *editor = must_alloc(1, sizeof *editor);
    editor->easel.screen = (Screen){
        .handle = handle, .tick = greet, .update = update, .draw = draw_editor, .release = release};
    editor->easel.show = show_sketch;
    editor->easel.focus = (Point){-1, -1};
    easel_show(&editor->easel, sketch);
    return &editor->easel.screen;
}

Screen *editor_screen_for_new_file(const char *path) {
    Error none;
    Editor *editor = must_have(editor_screen(NULL, &none));
    editor->easel.sketch->path = span_copy(span_of(path));
    return &editor->easel.screen;
}
