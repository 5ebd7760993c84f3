// The pointer on the editor's board. All of it can be done with one finger.
#include <string.h>

#include "app/editor/editor.h"
#include "app/sketch/brush.h"
#include "app/sketch/roster.h"

enum { LEAST_SIDE = 3 };

static int32_t post_at(const GuardStart *guard, Tile tile) {
    for (int32_t post = 0; post < guard->post_count; post++) {
        if (tile_equal(guard->posts[post], tile)) {
            return post;
        }
    }
    return -1;
}

// Whether the line between two tiles passes within half a tile of a third.
static bool passes(Tile from, Tile to, Tile tile) {
    const Point way = {(float)(to.x - from.x), (float)(to.y - from.y)};
    const Point at = {(float)(tile.x - from.x), (float)(tile.y - from.y)};
    const float part = clamp((at.x * way.x + at.y * way.y) / (way.x * way.x + way.y * way.y), 0, 1);
    return point_distance(at, (Point){way.x * part, way.y * part}) <= 0.5F;
}

// The leg between two posts that crosses a tile, or 0.
static int32_t leg_at(const Patrol *patrol, Tile tile) {
    for (int32_t leg = 1; leg < patrol->leg_count; leg++) {
        const Route *route = &patrol->legs[leg];
        for (int32_t i = 1; i < route->length; i++) {
            if (passes(route->tiles[i - 1], route->tiles[i], tile)) {
                return leg;
            }
        }
    }
    return 0;
}

static void write_route(Editor *editor) {
    const Gesture *gesture = &editor->gesture;
    roster_set_route(editor->easel.sketch, editor_guard(editor), gesture->posts,
                     gesture->post_count);
}

// Takes hold of the chosen guard's post on a tile, or else of a new one: in the leg that crosses
// the tile, or at the end. A guard that picked its own posts starts its route from where it stands.
static void hold_post(Editor *editor, Tile tile) {
    const Sketch *sketch = editor->easel.sketch;
    const int32_t guard = editor_guard(editor);
    const GuardStart *start = &sketch->level->guards[guard];
    Gesture *gesture = &editor->gesture;
    const bool on_guard = tile_equal(tile, start->tile);
    const bool drawn = editor->preview.edition == sketch->edition;
    const int32_t old = on_guard ? -1 : post_at(start, tile);
    const int32_t leg = on_guard || !drawn ? 0 : leg_at(&editor->preview.patrols[guard], tile);
    const bool fresh = old < 0 && !roster_has_route(sketch, guard);
    gesture->post_count = fresh ? 1 : start->post_count;
    memcpy(gesture->posts, fresh ? &start->tile : start->posts,
           (size_t)gesture->post_count * sizeof(Tile));
    gesture->post_is_old = old >= 0;
    gesture->post = old >= 0 ? old : leg > 0 && !fresh ? leg : gesture->post_count;
    if (old < 0 && gesture->post_count == MAX_POSTS) {
        app_notify(editor->easel.screen.app, "A route has at most %d posts", MAX_POSTS);
        return;
    }
    gesture->kind = GESTURE_POST;
    if (old < 0) {
        Tile *post = &gesture->posts[gesture->post];
        memmove(post + 1, post, (size_t)(gesture->post_count++ - gesture->post) * sizeof tile);
        *post = tile;
    }
    if (old < 0 && !on_guard) {
        write_route(editor);
    }
}

static void place_guard(Editor *editor, Tile tile) {
    Sketch *sketch = editor->easel.sketch;
    brush_line(sketch, tile, tile, editor->carrier ? 'K' : 'E');
    editor->chosen = tile;
    if (editor_guard(editor) != NOBODY && editor->kind != KIND_HOUND) {
        roster_set_kind(sketch, editor_guard(editor), editor->kind);
    }
}

// A tile that holds nothing to work on moves the view instead.
static void begin_route(Editor *editor, Tile tile, Point at) {
    const Sketch *sketch = editor->easel.sketch;
    editor->chosen = roster_guard_at(sketch, tile) != NOBODY ? tile : editor->chosen;
    if (editor_guard(editor) != NOBODY && grid_cost(sketch->level->grid, tile) != COST_WALL) {
        hold_post(editor, tile);
    } else {
        easel_start_pan(&editor->easel, at);
    }
}

static void begin_move(Editor *editor, Tile tile, Point at) {
    const Sketch *sketch = editor->easel.sketch;
    const int32_t guard = editor_guard(editor);
    const char letter = sketch_letter(sketch, tile);
    const bool is_guard = roster_guard_at(sketch, tile) != NOBODY;
    if (guard != NOBODY && !is_guard && post_at(&sketch->level->guards[guard], tile) >= 0) {
        hold_post(editor, tile);
    } else if (letter && !is_ground_letter(letter) && !SDL_isdigit(letter)) {
        editor->chosen = tile;
        editor->gesture.kind = GESTURE_CARRY;
    } else {
        editor->chosen = NO_TILE;
        easel_start_pan(&editor->easel, at);
    }
}

static void begin_paint(Editor *editor, Tile tile, Piece piece) {
    Sketch *sketch = editor->easel.sketch;
    Gesture *gesture = &editor->gesture;
    gesture->letter = piece_letter(piece, editor->group);
    editor->chosen = NO_TILE;
    if (pieces[piece].single) { // once down, it can be dragged into place
        brush_line(sketch, tile, tile, gesture->letter);
        gesture->kind =
            sketch_letter(sketch, tile) == gesture->letter ? GESTURE_CARRY : GESTURE_NONE;
        sketch_end_stroke(sketch);
    } else if (editor->pen == PEN_FILL) {
        brush_fill(sketch, tile, gesture->letter);
    } else if (editor->pen == PEN_BOX) {
        gesture->kind = GESTURE_BOX;
    } else {
        gesture->kind = GESTURE_LINE;
        brush_line(sketch, tile, tile, gesture->letter);
    }
}

static void begin(Editor *editor, const Event *event) {
    const Tile tile = easel_tile_at(&editor->easel, event->at);
    const bool on_map = sketch_letter(editor->easel.sketch, tile);
    editor->gesture = (Gesture){.from = tile, .to = tile};
    editor->easel.focus = event->at;
    if (event->button == SDL_BUTTON_RIGHT) {
        begin_paint(editor, tile, PIECE_FLOOR);
    } else if (event->button != SDL_BUTTON_LEFT) {
        easel_start_pan(&editor->easel, event->at);
    } else if (editor->pen == PEN_MOVE) {
        begin_move(editor, tile, event->at);
    } else if (editor->pen == PEN_ROUTE) {
        begin_route(editor, tile, event->at);
    } else if (editor->piece == PIECE_GUARD) {
        if (on_map && roster_guard_at(editor->easel.sketch, tile) == NOBODY) {
            place_guard(editor, tile);
        }
        begin_route(editor, tile, event->at);
    } else {
        begin_paint(editor, tile, editor->piece);
    }
}

// The thing is carried from where it began each time, so the ground that it crosses is unharmed.
static void carry(Editor *editor, Tile tile) {
    Sketch *sketch = editor->easel.sketch;
    const Tile from = editor->gesture.from;
    sketch_cancel_stroke(sketch);
    editor->chosen = brush_move(sketch, from, tile) ? tile : from;
}

static void drag_edge(Editor *editor, Point at) {
    Gesture *gesture = &editor->gesture;
    const float pulled =
        gesture->edge % 2 ? at.y - gesture->edge_from.y : at.x - gesture->edge_from.x;
    const float outwards = gesture->edge >= EDGE_RIGHT ? pulled : -pulled;
    gesture->growth = (int32_t)roundf(outwards / editor->easel.camera.tile);
    gesture->moved |= fabsf(pulled) > 8;
}

static void drag(Editor *editor, Point at) {
    Gesture *gesture = &editor->gesture;
    const Tile tile = easel_tile_at(&editor->easel, at);
    if (gesture->kind == GESTURE_EDGE) {
        drag_edge(editor, at);
        return;
    }
    if (tile_equal(tile, gesture->to)) {
        return;
    }
    if (gesture->kind == GESTURE_LINE) {
        brush_line(editor->easel.sketch, gesture->to, tile, gesture->letter);
    } else if (gesture->kind == GESTURE_CARRY) {
        carry(editor, tile);
    } else if (gesture->kind == GESTURE_POST && editor_guard(editor) != NOBODY) {
        gesture->posts[gesture->post] = tile;
        write_route(editor);
    }
    gesture->to = tile;
    gesture->moved = true;
}

Tile gesture_size(const Editor *editor, Tile *origin) {
    const Gesture *gesture = &editor->gesture;
    const Level *level = editor->easel.sketch->level;
    const bool down = gesture->edge % 2;
    const int32_t old = down ? level->height : level->width;
    const int32_t growth =
        SDL_clamp(old + gesture->growth, SDL_min(old, LEAST_SIDE), GRID_MAX_SIDE) - old;
    *origin =
        (Tile){gesture->edge == EDGE_LEFT ? growth : 0, gesture->edge == EDGE_TOP ? growth : 0};
    return (Tile){level->width + (down ? 0 : growth), level->height + (down ? growth : 0)};
}

static void let_go(Editor *editor) {
    Sketch *sketch = editor->easel.sketch;
    Gesture *gesture = &editor->gesture;
    if (gesture->kind == GESTURE_BOX) {
        brush_box(sketch, gesture->from, gesture->to, gesture->letter);
    } else if (gesture->kind == GESTURE_EDGE) {
        gesture->growth = gesture->moved ? gesture->growth : 1;
        Tile origin;
        const Tile size = gesture_size(editor, &origin);
        brush_resize(sketch, size, origin);
        editor->chosen = NO_TILE;
    } else if (gesture->kind == GESTURE_POST && gesture->post_is_old && !gesture->moved &&
               editor->pen == PEN_ROUTE) {
        gesture->posts[gesture->post] = NO_TILE;
        write_route(editor);
    }
}

bool gesture_handle(Editor *editor, const Event *event) {
    const int32_t edge = event->kind == EVENT_PRESS ? event->action - EDIT_EDGE : -1;
    if (event->kind == EVENT_POINTER_MOVE && editor->gesture.kind != GESTURE_NONE) {
        drag(editor, event->at);
        return true;
    }
    if (event->kind == EVENT_POINTER_MOVE || event->kind == EVENT_WHEEL ||
        event->kind == EVENT_TEXT) {
        return false;
    }
    if (event->kind == EVENT_POINTER_UP) {
        let_go(editor);
    }
    editor->gesture.kind = GESTURE_NONE;
    sketch_end_stroke(editor->easel.sketch);
    if (edge >= 0 && edge < EDGE_COUNT) {
        editor->gesture =
            (Gesture){.kind = GESTURE_EDGE, .edge = (Edge)edge, .edge_from = event->at};
        return true;
    }
    if (event->kind == EVENT_POINTER_DOWN && box_contains(editor->easel.camera.area, event->at)) {
        begin(editor, event);
        return true;
    }
    return false;
}
