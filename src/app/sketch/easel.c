#include "app/sketch/easel.h"

#include "app/dialogs/reading.h"
#include "app/shell/host.h"
#include "base/memory.h"

static const float GAP = 4;

static const float zoom_step = 1.25F;

static const Shortcut own_shortcuts[] = {
    {SDLK_z, true, EASEL_UNDO},         {SDLK_y, true, EASEL_REDO},
    {SDLK_s, true, EASEL_SAVE},         {SDLK_0, false, EASEL_FIT},
    {SDLK_PLUS, false, EASEL_ZOOM_IN},  {SDLK_EQUALS, false, EASEL_ZOOM_IN},
    {SDLK_MINUS, false, EASEL_ZOOM_OUT}};

static int32_t shortcut_for(const Event *event, const Shortcut *shortcuts, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (event->symbol == shortcuts[i].symbol && event->ctrl == shortcuts[i].ctrl) {
            return shortcuts[i].action;
        }
    }
    return ACTION_NONE;
}

int32_t easel_action(const Event *event, const Shortcut *shortcuts, int32_t count) {
    int32_t action = shortcut_for(event, shortcuts, count);
    action = action ? action : shortcut_for(event, own_shortcuts, COUNT_OF(own_shortcuts));
    if (action == EASEL_UNDO && event->shift) {
        return EASEL_REDO;
    }
    return action || event->repeat ? action : event->action;
}

static void zoom(Easel *easel, Point anchor, float steps) {
    const Box area = easel->camera.area;
    viewport_zoom(&easel->viewport, easel->screen.app->window.canvas, &easel->camera,
                  box_contains(area, anchor) ? anchor : box_centre(area), powf(zoom_step, steps));
}

bool easel_act(Easel *easel, int32_t action) {
    switch (action) {
    case ACTION_BACK: easel_run_errand(easel, ERRAND_LEAVE); return true;
    case EASEL_FIT: easel->viewport.shown = easel->viewport.map; return true;
    case EASEL_ZOOM_IN: zoom(easel, easel->focus, 2); return true;
    case EASEL_ZOOM_OUT: zoom(easel, easel->focus, -2); return true;
    case EASEL_PICK_FILE: host_pick_file(); return true;
    case EASEL_UNDO: return easel->sketch && sketch_undo(easel->sketch);
    case EASEL_REDO: return easel->sketch && sketch_redo(easel->sketch);
    default: return easel->sketch && easel_save_act(easel, action);
    }
}

void easel_show(Easel *easel, Sketch *sketch) {
    Sketch *old = easel->sketch;
    easel->sketch = sketch;
    easel->viewport = viewport_of(sketch->level);
    easel->show(easel);
    sketch_destroy(old);
}

static Screen *use_map(MapSource *source, void *context, Error *error) {
    Easel *easel = context;
    sketch_destroy(easel->next);
    easel->next = sketch_create(source, easel->sketch->use, error);
    if (easel->next) {
        easel_run_errand(easel, ERRAND_OPEN);
    }
    return NULL;
}

bool easel_open(Easel *easel, const char *name, Error *error) {
    MapSource source = {.for_search = easel->sketch->use == FOR_SEARCH};
    const bool read = read_dropped(&source, name, error);
    Screen *question = open_or_ask(&source, read, use_map, easel, error);
    if (question) {
        app_push(easel->screen.app, question);
    }
    return !error->text[0];
}

void easel_start_pan(Easel *easel, Point at) {
    easel->panning = true;
    easel->pan_at = at;
}

bool easel_handle(Easel *easel, const Event *event) {
    Error not_a_map;
    switch (event->kind) {
    case EVENT_CLOSE:
        if (easel->sketch && !sketch_is_saved(easel->sketch)) {
            easel_run_errand(easel, ERRAND_QUIT);
            return true;
        }
        return false;
    case EVENT_DROP: return easel->sketch && easel_open(easel, event->path, &not_a_map);
    case EVENT_WHEEL: zoom(easel, event->at, event->wheel); return true;
    case EVENT_POINTER_MOVE:
        if (easel->panning) {
            viewport_pan(&easel->viewport, &easel->camera, easel->pan_at, event->at);
            easel->pan_at = event->at;
        }
        return easel->panning;
    case EVENT_POINTER_UP:
    case EVENT_FOCUS_LOST: easel->panning = false; return false;
    default: return false;
    }
}

void easel_release(Easel *easel) {
    sketch_destroy(easel->sketch);
    sketch_destroy(easel->next);
}

Tile easel_tile_at(const Easel *easel, Point at) {
    const Box area = easel->camera.area;
    return camera_tile_at(&easel->camera, (Point){clamp(at.x, area.x, area.x + area.w),
                                                  clamp(at.y, area.y, area.y + area.h)});
}

void draw_row_button(Canvas *canvas, Box *row, const char *label, ButtonLook look, int32_t id) {
    const float words = text_width(canvas, row->h < 32 ? TEXT_SMALL : TEXT_BODY, label);
    draw_button(canvas, box_cut_left(row, greater(words + 18, row->h)), label, look, id);
    box_cut_left(row, GAP);
}

void draw_easel_edits(Canvas *canvas, Box *row, const Easel *easel) {
    const History *history = &easel->sketch->history;
    draw_row_button(canvas, row, "Undo", history->applied > 0 ? BUTTON_PLAIN : BUTTON_DISABLED,
                    EASEL_UNDO);
    draw_row_button(canvas, row, "Redo",
                    history->applied < history->count ? BUTTON_PLAIN : BUTTON_DISABLED, EASEL_REDO);
    draw_row_button(canvas, row, "Save", BUTTON_PLAIN, EASEL_SAVE);
    if (!sketch_is_saved(easel->sketch)) {
        draw_disc(canvas, (Point){row->x - GAP - 3, row->y + 3}, 4.5F, canvas->theme->key);
    }
}
