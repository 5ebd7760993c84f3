// The lab's keys and pointer.
#include <stdlib.h>
#include <string.h>

#include "app/lab/lab_ui.h"
#include "app/sketch/brush.h"
#include "base/memory.h"
#include "view/search/search_view.h"

enum {
    LEAP_STEPS = 10,
    LEGIBLE_AREA = 12 * 8, // a map this small shows its numbers with no zoom
};
static const float GRAB_REACH = 8;

static const char brushes[TOOL_COUNT] = {
    [TOOL_WALL] = '#', [TOOL_ROAD] = '=', [TOOL_MUD] = '~', [TOOL_ERASE] = '.'};

static const int32_t weights[] = {500, WEIGHT_ONE, 1200, 1500, 2000, 3000, 5000, 10000};

static const Shortcut shortcuts[] = {
    {SDLK_1, false, LAB_TOOL + (int32_t)TOOL_TARGET},
    {SDLK_2, false, LAB_TOOL + (int32_t)TOOL_WALL},
    {SDLK_3, false, LAB_TOOL + (int32_t)TOOL_ROAD},
    {SDLK_4, false, LAB_TOOL + (int32_t)TOOL_MUD},
    {SDLK_5, false, LAB_TOOL + (int32_t)TOOL_ERASE},
    {SDLK_6, false, LAB_TOOL + (int32_t)TOOL_PAN},
    {SDLK_LEFTBRACKET, false, LAB_PREVIOUS_MAP},
    {SDLK_RIGHTBRACKET, false, LAB_NEXT_MAP},
    {SDLK_b, false, LAB_PREVIOUS_MAP},
    {SDLK_n, false, LAB_NEXT_MAP},
    {SDLK_o, false, LAB_PANEL},
};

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

static void show_sketch(Easel *easel) {
    LabScreen *ui = (LabScreen *)easel;
    const char *name = easel->sketch->source.name;
    ui->classic = strcmp(name, DEMO_MAP) == 0;
    ui->example = -1;
    for (int32_t i = 0; example_name(i); i++) {
        ui->example = strcmp(name, example_name(i)) == 0 ? i : ui->example;
    }
    ui->drag = DRAG_NOTHING;
    lab_use(ui->lab, easel->sketch);
    lab_seek(ui->lab, ui->classic ? 0 : LAST_STEP);
}

static void end_drag(LabScreen *ui) {
    ui->drag = DRAG_NOTHING;
    if (ui->lab->sketch) {
        sketch_end_stroke(ui->lab->sketch);
    }
}

static void change_example(LabScreen *ui, int32_t way) {
    int32_t count = 1;
    while (example_name(count)) {
        count++;
    }
    const int32_t from = ui->example < 0 && way < 0 ? 0 : ui->example;
    Error error;
    if (ui->lab->sketch &&
        !easel_open(&ui->easel, example_name((from + way + count) % count), &error)) {
        app_report(ui->easel.screen.app, &error);
    }
}

static int32_t next_weight(int32_t weight, int32_t way) {
    int32_t index = 0;
    while (index + 1 < COUNT_OF(weights) && weights[index] < (weight ? weight : WEIGHT_ONE)) {
        index++;
    }
    return weights[SDL_clamp(index + way, 0, COUNT_OF(weights) - 1)];
}

// A program has no options of its own, so it follows the first side's.
static void set_option(LabScreen *ui, int32_t action) {
    Lab *lab = ui->lab;
    SearchOptions *options = &lab->options[lab->program ? 0 : ui->side];
    if (action >= LAB_HEURISTIC) {
        options->heuristic = (Heuristic)(action - LAB_HEURISTIC);
    } else if (action >= LAB_ALGORITHM) {
        lab->options[(action - LAB_ALGORITHM) / ALGO_COUNT].algorithm =
            (Algorithm)((action - LAB_ALGORITHM) % ALGO_COUNT);
    } else if (action >= LAB_MOVES) {
        options->moves = (Moves)(action - LAB_MOVES);
    } else {
        options->weight = next_weight(options->weight, action == LAB_HEAVIER ? 1 : -1);
    }
    lab_ask(lab);
}

static void toggle_sides(LabScreen *ui) {
    lab_ask(ui->lab);
    ui->lab->sides = ui->lab->sides == 1 ? MAX_SIDES : 1;
    ui->side = ui->lab->sides - 1;
}

static bool act(LabScreen *ui, int32_t action) {
    switch (action) {
    case ACTION_CONFIRM:
    case LAB_GO: lab_go(ui->lab); return true;
    case ACTION_INSPECT:
    case LAB_SIDE_BY_SIDE: toggle_sides(ui); return true;
    case LAB_PANEL: ui->keep_panel = !ui->keep_panel; return true;
    case LAB_PREVIOUS_MAP: change_example(ui, -1); return true;
    case LAB_NEXT_MAP: change_example(ui, 1); return true;
    default: break;
    }
    if (action >= LAB_TOOL && action < LAB_SIDE) {
        ui->tool = (LabTool)(action - LAB_TOOL);
    } else if (action >= LAB_SIDE && action < LAB_MOVES) {
        ui->side = SDL_min(action - LAB_SIDE, ui->lab->sides - 1);
    } else if (action >= LAB_LIGHTER && action < LAB_ACTION_END) {
        set_option(ui, action);
    } else {
        return easel_act(&ui->easel, action);
    }
    return true;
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

static LabDrag drag_for(const LabScreen *ui, const Event *event) {
    const Camera *camera = &ui->easel.camera;
    if (event->button != SDL_BUTTON_LEFT || !ui->lab->sketch || ui->tool == TOOL_PAN) {
        return DRAG_NOTHING;
    }
    if (grabs(camera, event->at, tile_to_world(ui->lab->sketch->goal))) {
        return DRAG_TARGET;
    }
    if (grabs(camera, event->at, lab_dot(ui->lab, ui->side))) {
        return DRAG_START;
    }
    return ui->tool == TOOL_TARGET ? DRAG_TARGET : DRAG_BRUSH;
}

static void drag_to(LabScreen *ui, Point at) {
    const Tile tile = easel_tile_at(&ui->easel, at);
    switch (ui->drag) {
    case DRAG_NOTHING: break;
    case DRAG_START: lab_move_start(ui->lab, tile); break;
    case DRAG_TARGET: lab_move_goal(ui->lab, tile); break;
    case DRAG_BRUSH: brush_line(ui->lab->sketch, ui->drag_tile, tile, brushes[ui->tool]); break;
    }
    ui->drag_tile = tile;
}

// Returns false for the wheel off the boards, which does nothing.
static bool point(LabScreen *ui, const Event *event) {
    const int32_t side = lab_side_at(ui, event->at);
    if (side >= 0 && (event->kind == EVENT_POINTER_DOWN || event->kind == EVENT_WHEEL)) {
        ui->side = side;
        ui->easel.camera = ui->cameras[side];
    }
    if (event->kind == EVENT_POINTER_DOWN && side >= 0) {
        ui->drag = drag_for(ui, event);
        ui->drag_tile = easel_tile_at(&ui->easel, event->at);
        drag_to(ui, event->at);
        if (ui->drag == DRAG_NOTHING) {
            easel_start_pan(&ui->easel, event->at);
        }
    } else if (event->kind == EVENT_POINTER_MOVE && ui->drag != DRAG_NOTHING) {
        drag_to(ui, event->at);
    } else if (event->kind != EVENT_POINTER_MOVE && event->kind != EVENT_WHEEL) {
        end_drag(ui);
    }
    return event->kind != EVENT_WHEEL || side >= 0;
}

static bool handle(Screen *screen, const Event *event) {
    LabScreen *ui = (LabScreen *)screen;
    return (point(ui, event) && easel_handle(&ui->easel, event)) || work_transport(ui, event) ||
           (event->kind == EVENT_PRESS &&
            act(ui, easel_action(event, shortcuts, COUNT_OF(shortcuts))));
}

static void tick(Screen *screen) {
    lab_tick(((LabScreen *)screen)->lab);
}

static void set_title(LabScreen *ui) {
    const Lab *lab = ui->lab;
    char *title = ui->easel.screen.title;
    const size_t size = sizeof ui->easel.screen.title;
    snprintf(title, size, "Lab - %s%s - ", lab->sketch ? lab_level(lab)->name : "a guard's search",
             lab->sketch && !sketch_is_saved(lab->sketch) ? " (unsaved)" : "");
    if (lab->activity == ACTIVITY_NONE) {
        text_append(title, size, "%s", search_summary(lab_search(lab, ui->side)).text);
    } else if (lab->activity == ACTIVITY_ARRIVED) {
        const Tile at = world_to_tile(lab_dot(lab, ui->side));
        text_append(title, size, "arrived at %d,%d", at.x, at.y);
    } else {
        text_append(title, size, lab->activity == ACTIVITY_WALKING ? "walking" : "searching");
    }
}

// The searches catch up once a frame, however many events have come since the last.
static void update(Screen *screen) {
    LabScreen *ui = (LabScreen *)screen;
    ui->lab->dragging = ui->drag != DRAG_NOTHING;
    ui->slider.held &= screen->app->top == screen;
    screen->still = lab_work(ui->lab) && !lab_is_moving(ui->lab);
    set_title(ui);
}

static void release(Screen *screen) {
    LabScreen *ui = (LabScreen *)screen;
    lab_destroy(ui->lab);
    easel_release(&ui->easel);
}

static LabScreen *screen_for(Lab *lab) {
    LabScreen *ui = must_alloc(1, sizeof *ui);
    ui->easel.screen = (Screen){
        .handle = handle, .tick = tick, .update = update, .draw = draw_lab, .release = release};
    ui->easel.show = show_sketch;
    ui->lab = lab;
    return ui;
}

static bool place_end(const Sketch *sketch, const char *option, Mark mark, Tile *end,
                      Error *error) {
    const Level *level = sketch->level;
    *end = mark.set ? mark.tile : *end;
    return grid_contains(level->grid, *end) ||
           error_set(error, "--%s %d,%d is off the map, which is %dx%d", option, end->x, end->y,
                     level->width, level->height);
}

static bool set_up(LabScreen *ui, const LabSetup *setup, Error *error) {
    Lab *lab = ui->lab;
    lab->options[0] = setup->options;
    lab->options[1].moves = setup->options.moves;
    lab->options[1].algorithm = setup->side_by_side ? setup->versus : ALGO_DIJKSTRA;
    lab->program = setup->command ? program_create(setup->command, error) : NULL;
    lab->sides = setup->side_by_side || lab->program ? MAX_SIDES : 1;
    ui->side = lab->sides - 1;
    if (setup->at_step) {
        lab_seek(lab, setup->step);
    }
    return (lab->program || !setup->command) &&
           place_end(lab->sketch, "from", setup->start, &lab->sketch->start, error) &&
           place_end(lab->sketch, "to", setup->goal, &lab->sketch->goal, error);
}

Screen *lab_screen(const MapSource *source, const LabSetup *setup, Error *error) {
    MapSource demo = {0};
    Sketch *sketch = source || map_source_read(&demo, DEMO_MAP, error)
                         ? sketch_create(source ? source : &demo, FOR_SEARCH, error)
                         : NULL;
    map_source_free(&demo);
    if (!sketch) {
        return NULL;
    }
    LabScreen *ui = screen_for(lab_create());
    easel_show(&ui->easel, sketch);
    if (!set_up(ui, setup, error)) {
        release(&ui->easel.screen);
        free(ui);
        return NULL;
    }
    return &ui->easel.screen;
}

Screen *guard_search_screen(const World *world, int32_t guard) {
    LabScreen *ui = screen_for(lab_for_guard(world, guard));
    ui->easel.viewport = viewport_of(world->level);
    const PathTiles *path = &ui->lab->witness.path;
    if (path->count > 0 && world->level->width * world->level->height > LEGIBLE_AREA) {
        viewport_frame(&ui->easel.viewport, path->tiles, path->count);
    }
    return &ui->easel.screen;
}
