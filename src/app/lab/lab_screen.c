// The lab's keys and pointer.
#include <string.h>

#include "app/lab/lab_ui.h"
#include "base/memory.h"

enum {
    GRAB_REACH = 8,
    LEAP_STEPS = 10,
    LEGIBLE_AREA = 12 * 8, // a map this small shows its numbers with no zoom
};

static const float zoom_step = 1.25F;

static const Terrain brushes[TOOL_COUNT] = {[TOOL_WALL] = TERRAIN_WALL,
                                            [TOOL_ROAD] = TERRAIN_ROAD,
                                            [TOOL_MUD] = TERRAIN_MUD,
                                            [TOOL_ERASE] = TERRAIN_FLOOR};

static const int32_t weights[] = {500, WEIGHT_ONE, 1200, 1500, 2000, 3000, 5000, 10000};

static const struct {
    SDL_Scancode key;
    LabAction action;
} keys[] = {
    {SDL_SCANCODE_1, LAB_TOOL + TOOL_TARGET},     {SDL_SCANCODE_2, LAB_TOOL + TOOL_WALL},
    {SDL_SCANCODE_3, LAB_TOOL + TOOL_ROAD},       {SDL_SCANCODE_4, LAB_TOOL + TOOL_MUD},
    {SDL_SCANCODE_5, LAB_TOOL + TOOL_ERASE},      {SDL_SCANCODE_0, LAB_FIT},
    {SDL_SCANCODE_EQUALS, LAB_ZOOM_IN},           {SDL_SCANCODE_MINUS, LAB_ZOOM_OUT},
    {SDL_SCANCODE_KP_PLUS, LAB_ZOOM_IN},          {SDL_SCANCODE_KP_MINUS, LAB_ZOOM_OUT},
    {SDL_SCANCODE_LEFTBRACKET, LAB_PREVIOUS_MAP}, {SDL_SCANCODE_RIGHTBRACKET, LAB_NEXT_MAP},
};

// Shortcuts with Ctrl go by the letter on the key, as in every other program.
static int32_t action_of(const Event *event) {
    switch (event->ctrl ? SDL_GetKeyFromScancode(event->key) : SDLK_UNKNOWN) {
    case SDLK_z: return event->shift ? LAB_REDO : LAB_UNDO;
    case SDLK_y: return LAB_REDO;
    case SDLK_s: return LAB_SAVE;
    default: break;
    }
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (event->key == keys[i].key) {
            return (int32_t)keys[i].action;
        }
    }
    switch (event->repeat ? ACTION_NONE : event->action) {
    case ACTION_CONFIRM: return LAB_GO;
    case ACTION_INSPECT: return LAB_SIDE_BY_SIDE;
    default: return event->repeat ? ACTION_NONE : event->action;
    }
}

// The name of the built-in example at an index, or NULL past the last.
static const char *example_name(int32_t index) {
    for (const Asset *asset = data_assets; asset->path; asset++) {
        const char *name = builtin_map_name(asset);
        if (name && strncmp(name, "lab/", 4) == 0 && index-- == 0) {
            return name;
        }
    }
    return NULL;
}

static Opened open_source(const MapSource *source, Error *error) {
    Opened opened = {sketch_create(source, error), -1, strcmp(source->name, DEMO_MAP) == 0};
    for (int32_t i = 0; example_name(i); i++) {
        opened.example = strcmp(source->name, example_name(i)) == 0 ? i : opened.example;
    }
    return opened;
}

static Opened open_named(const char *name, Error *error) {
    MapSource source = {0};
    const Opened opened =
        map_source_read(&source, name, error) ? open_source(&source, error) : (Opened){0};
    map_source_free(&source);
    return opened;
}

// The searches keep their options from one map to the next.
static void show_next(LabScreen *ui) {
    Lab *lab = lab_create(ui->next.sketch);
    if (ui->lab) {
        memcpy(lab->options, ui->lab->options, sizeof lab->options);
        lab->sides = ui->lab->sides;
        lab_destroy(ui->lab);
    }
    ui->lab = lab;
    ui->opened = ui->next;
    ui->next = (Opened){0};
    ui->viewport = viewport_of(lab->level);
    ui->drag = DRAG_NOTHING;
    lab_seek(lab, ui->opened.classic ? 0 : LAST_STEP);
    lab_work(lab);
}

static void proceed(LabScreen *ui, int32_t action) {
    if (action == LAB_OPEN) {
        show_next(ui);
        return;
    }
    ui->screen.closed = true;
    if (action == LAB_QUIT) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

static bool has_unsaved_work(const LabScreen *ui) {
    return ui->lab->sketch && !sketch_is_saved(ui->lab->sketch);
}

static void end_drag(LabScreen *ui) {
    ui->drag = DRAG_NOTHING;
    if (ui->lab->sketch) {
        sketch_end_stroke(ui->lab->sketch);
    }
}

static void offer_to_save(LabScreen *ui, int32_t then) {
    end_drag(ui);
    ui->slider.held = false;
    app_push(ui->screen.app, save_screen(ui->lab->sketch, then));
}

// Does something that ends this map, after asking about unsaved work.
static void give_up_map(LabScreen *ui, int32_t action) {
    (has_unsaved_work(ui) ? offer_to_save : proceed)(ui, action);
}

static bool change_map(LabScreen *ui, const char *name, Error *error) {
    sketch_destroy(ui->next.sketch);
    ui->next = open_named(name, error);
    if (!ui->next.sketch) {
        return false;
    }
    give_up_map(ui, LAB_OPEN);
    return true;
}

static void change_example(LabScreen *ui, int32_t way) {
    int32_t count = 1;
    while (example_name(count)) {
        count++;
    }
    const int32_t from = ui->opened.example < 0 && way < 0 ? 0 : ui->opened.example;
    Error error;
    if (!change_map(ui, example_name((from + way + count) % count), &error)) {
        app_report(ui->screen.app, &error);
    }
}

static bool edit(LabScreen *ui, int32_t action) {
    switch (action) {
    case LAB_UNDO: lab_undo(ui->lab); return true;
    case LAB_REDO: lab_redo(ui->lab); return true;
    case LAB_SAVE: offer_to_save(ui, ACTION_NONE); return true;
    case LAB_PREVIOUS_MAP: change_example(ui, -1); return true;
    case LAB_NEXT_MAP: change_example(ui, 1); return true;
    default: break;
    }
    const bool is_tool = action >= LAB_TOOL && action < LAB_TOOL + TOOL_COUNT;
    if (is_tool) {
        end_drag(ui);
        ui->tool = (Tool)(action - LAB_TOOL);
    }
    return is_tool;
}

static int32_t next_weight(int32_t weight, int32_t way) {
    int32_t index = 0;
    while (weights[index] < (weight ? weight : WEIGHT_ONE)) {
        index++;
    }
    return weights[SDL_clamp(index + way, 0, COUNT_OF(weights) - 1)];
}

static bool set_option(LabScreen *ui, int32_t action) {
    Lab *lab = ui->lab;
    SearchOptions *options = &lab->options[ui->side];
    if (action >= LAB_HEURISTIC) {
        options->heuristic = (Heuristic)(action - LAB_HEURISTIC);
    } else if (action >= LAB_ALGORITHM) {
        options->algorithm = (Algorithm)(action - LAB_ALGORITHM);
    } else if (action >= LAB_MOVES) {
        options->moves = (Moves)(action - LAB_MOVES);
    } else if (action >= LAB_SIDE) {
        ui->side = action - LAB_SIDE;
        return true;
    } else if (action == LAB_LIGHTER || action == LAB_HEAVIER) {
        options->weight = next_weight(options->weight, action == LAB_HEAVIER ? 1 : -1);
    } else if (action == LAB_SIDE_BY_SIDE) {
        lab->sides = lab->sides == 1 ? MAX_SIDES : 1;
        ui->side = lab->sides - 1;
    } else {
        return false;
    }
    lab_ask(lab);
    return true;
}

static void zoom(LabScreen *ui, int32_t side, Point anchor, float steps) {
    viewport_zoom(&ui->viewport, ui->screen.app->window.canvas, &ui->cameras[side], anchor,
                  powf(zoom_step, steps));
}

// From the keys, zooming closes in on the tile that the search has reached.
static void zoom_on_search(LabScreen *ui, float steps) {
    const Camera *camera = &ui->cameras[ui->side];
    const Tile tile = search_current(ui->lab->steppers[ui->side].search);
    const Point at = box_centre(camera_tile_box(camera, tile));
    zoom(ui, ui->side, box_contains(camera->area, at) ? at : box_centre(camera->area), steps);
}

static bool act(LabScreen *ui, int32_t action) {
    switch (action) {
    case ACTION_BACK: give_up_map(ui, LAB_LEAVE); return true;
    case LAB_LEAVE:
    case LAB_QUIT:
    case LAB_OPEN: proceed(ui, action); return true;
    case LAB_GO: lab_go(ui->lab); return true;
    case LAB_FIT: ui->viewport = viewport_of(ui->lab->level); return true;
    case LAB_ZOOM_IN: zoom_on_search(ui, 2); return true;
    case LAB_ZOOM_OUT: zoom_on_search(ui, -2); return true;
    default: return (ui->lab->sketch && edit(ui, action)) || set_option(ui, action);
    }
}

static bool work_transport(LabScreen *ui, const Event *event) {
    Lab *lab = ui->lab;
    const int64_t step = lab_step(lab);
    const int64_t stride = event->shift ? LEAP_STEPS : 1;
    switch (transport_read(&ui->slider, event)) {
    case TRANSPORT_NONE: return false;
    case TRANSPORT_PLAY: lab_is_moving(lab) ? lab_seek(lab, step) : lab_play(lab); break;
    case TRANSPORT_FIRST: lab_seek(lab, 0); break;
    case TRANSPORT_LAST: lab_seek(lab, LAST_STEP); break;
    case TRANSPORT_LEAP_BACK:
    case TRANSPORT_STEP_BACK: lab_seek(lab, step - stride); break;
    case TRANSPORT_LEAP_FORWARD:
    case TRANSPORT_STEP_FORWARD: lab_seek(lab, step + stride); break;
    case TRANSPORT_SLOWER: lab->pace = SDL_max(lab->pace - 1, SLOWEST_PACE); break;
    case TRANSPORT_FASTER: lab->pace = SDL_min(lab->pace + 1, FASTEST_PACE); break;
    case TRANSPORT_SLIDE:
        lab_seek(lab, (int64_t)(ui->slider.part * (double)lab_last_step(lab) + 0.5));
        break;
    }
    return true;
}

int32_t lab_side_at(const LabScreen *ui, Point point) {
    int32_t side = ui->lab->sides - 1;
    while (side >= 0 && !box_contains(ui->cameras[side].area, point)) {
        side--;
    }
    return side;
}

static bool grabs(const Camera *camera, Point at, Vec end) {
    return tile_equal(camera_tile_at(camera, at), world_to_tile(end)) ||
           point_distance(at, camera_point(camera, end)) <= GRAB_REACH;
}

static Drag drag_for(const LabScreen *ui, const Event *event) {
    const Camera *camera = &ui->cameras[ui->drag_side];
    if (event->button != SDL_BUTTON_LEFT || !ui->lab->sketch) {
        return DRAG_MAP;
    }
    if (grabs(camera, event->at, tile_to_world(ui->lab->sketch->goal))) {
        return DRAG_TARGET;
    }
    if (grabs(camera, event->at, lab_dot(ui->lab, ui->drag_side))) {
        return DRAG_START;
    }
    return ui->tool == TOOL_TARGET ? DRAG_TARGET : DRAG_BRUSH;
}

static void drag_to(LabScreen *ui, Point at) {
    const Camera *camera = &ui->cameras[ui->drag_side];
    const Box area = camera->area;
    const Point inside = {clamp(at.x, area.x, area.x + area.w),
                          clamp(at.y, area.y, area.y + area.h)};
    const Tile tile = camera_tile_at(camera, inside);
    switch (ui->drag) {
    case DRAG_NOTHING: break;
    case DRAG_START: lab_move_start(ui->lab, tile); break;
    case DRAG_TARGET: lab_move_goal(ui->lab, tile); break;
    case DRAG_MAP: viewport_pan(&ui->viewport, camera, ui->drag_at, at); break;
    case DRAG_BRUSH:
        lab_paint(ui->lab, camera_tile_at(camera, ui->drag_at), tile, brushes[ui->tool]);
        break;
    }
    ui->drag_at = ui->drag == DRAG_MAP ? at : inside;
}

static void point(LabScreen *ui, const Event *event) {
    const int32_t side = lab_side_at(ui, event->at);
    if (event->kind == EVENT_POINTER_DOWN && side >= 0) {
        ui->side = ui->drag_side = side;
        ui->drag = drag_for(ui, event);
        ui->drag_at = event->at;
        drag_to(ui, event->at);
    } else if (event->kind == EVENT_POINTER_MOVE && ui->drag != DRAG_NOTHING) {
        drag_to(ui, event->at);
    } else if (event->kind == EVENT_WHEEL && side >= 0) {
        zoom(ui, side, event->at, event->wheel);
    } else if (event->kind == EVENT_POINTER_UP || event->kind == EVENT_FOCUS_LOST) {
        end_drag(ui);
    }
}

static bool handle(Screen *screen, const Event *event) {
    LabScreen *ui = (LabScreen *)screen;
    Error not_a_map;
    if (event->kind == EVENT_CLOSE && has_unsaved_work(ui)) {
        offer_to_save(ui, LAB_QUIT);
        return true;
    }
    if (event->kind == EVENT_DROP) {
        return ui->lab->sketch && change_map(ui, event->path, &not_a_map);
    }
    point(ui, event);
    return work_transport(ui, event) || (event->kind == EVENT_PRESS && act(ui, action_of(event)));
}

static void tick(Screen *screen) {
    lab_tick(((LabScreen *)screen)->lab);
}

static void release(Screen *screen) {
    LabScreen *ui = (LabScreen *)screen;
    lab_destroy(ui->lab);
    sketch_destroy(ui->next.sketch);
}

static LabScreen *lab_screen_create(void) {
    LabScreen *ui = must_alloc(1, sizeof *ui);
    ui->screen = (Screen){.handle = handle, .tick = tick, .draw = draw_lab, .release = release};
    return ui;
}

Screen *lab_screen(const MapSource *source, Error *error) {
    const Opened opened = source ? open_source(source, error) : open_named(DEMO_MAP, error);
    if (!opened.sketch) {
        return NULL;
    }
    LabScreen *ui = lab_screen_create();
    ui->next = opened;
    show_next(ui);
    return &ui->screen;
}

Screen *guard_search_screen(const World *world, int32_t guard) {
    LabScreen *ui = lab_screen_create();
    ui->lab = lab_for_guard(world, guard);
    ui->viewport = viewport_of(world->level);
    const PathTiles *path = &ui->lab->witness.path;
    if (path->count > 0 && world->level->width * world->level->height > LEGIBLE_AREA) {
        viewport_frame(&ui->viewport, path->tiles, path->count);
    }
    return &ui->screen;
}
