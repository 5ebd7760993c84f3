// The editor's board: the game's own picture of the first tick, with routes, problems, the handles
// that resize it, and what the pointer is about to do.
#include "app/editor/editor.h"
#include "app/sketch/brush.h"
#include "app/sketch/roster.h"

static const float HANDLE_LENGTH = 56, HANDLE_WIDTH = 10, HANDLE_GAP = 11, HANDLE_REACH = 26;

enum { DOTS_PER_TILE = 3 };
static const float SMALLEST_DOTTED = 12;

static Point centre_of(const Camera *camera, Tile tile) {
    return box_centre(camera_tile_box(camera, tile));
}

// Dots, as in the game, that leave the things on the way clear. Where they would be too small, a
// line.
static void draw_stretch(Canvas *canvas, const Editor *editor, Point from, Point to, Color color,
                         bool chosen) {
    const Camera *camera = &editor->easel.camera;
    const float length = point_distance(from, to);
    if (!box_contains(box_inset(camera->area, -length), from)) {
        return;
    }
    if (camera->tile < SMALLEST_DOTTED) {
        draw_line(canvas, from, to, chosen ? 2 : 1, color);
        return;
    }
    const int32_t count = (int32_t)roundf(length / camera->tile * (float)DOTS_PER_TILE);
    const int32_t arrow = chosen && count > 2 * DOTS_PER_TILE ? count * 2 / 3 : -1;
    for (int32_t i = 1; i <= count; i++) {
        const Point at = point_lerp(from, to, (float)i / (float)count);
        if (!is_ground_letter(sketch_letter(editor->easel.sketch, camera_tile_at(camera, at)))) {
            continue;
        }
        if (i == arrow) {
            draw_chevron(canvas, point_along(at, point_angle(from, to), camera->tile * 0.1F),
                         point_angle(from, to), camera->tile * 0.3F, camera->tile * 0.1F, color);
        } else {
            draw_disc(canvas, at, camera->tile * (chosen ? 0.08F : 0.06F), color);
        }
    }
}

static void draw_post(Canvas *canvas, const Camera *camera, Tile tile, int32_t number,
                      Color color) {
    const Point at = centre_of(camera, tile);
    const float radius = greater(camera->tile * 0.36F, 9);
    draw_disc(canvas, at, radius + 1.5F, canvas->theme->floor);
    draw_disc(canvas, at, radius, color);
    draw_text(canvas, at, (TextStyle){TEXT_SMALL, canvas->theme->panel, ALIGN_CENTRE, .bold = true},
              "%d", number);
}

// The chosen guard's posts are numbered handles. Posts that a guard picked itself are fainter.
static void draw_patrol(Canvas *canvas, const Editor *editor, int32_t guard, bool chosen) {
    const Theme *theme = canvas->theme;
    const Camera *camera = &editor->easel.camera;
    const GuardStart *start = &editor->easel.sketch->level->guards[guard];
    const Patrol *patrol = &editor->preview.patrols[guard];
    const float strength = roster_has_route(editor->easel.sketch, guard) ? 1 : 0.6F;
    const Color color = color_mix(theme->floor, chosen ? theme->key : theme->states[STATE_PATROL],
                                  strength * (chosen ? 1 : 0.7F));
    for (int32_t leg = 0; leg < patrol->leg_count; leg++) {
        const Route *route = &patrol->legs[leg];
        for (int32_t i = 1; i < route->length; i++) {
            draw_stretch(canvas, editor, centre_of(camera, route->tiles[i - 1]),
                         centre_of(camera, route->tiles[i]), color, chosen);
        }
    }
    for (int32_t post = 0; post < start->post_count; post++) {
        const Point at = centre_of(camera, start->posts[post]);
        if (tile_equal(start->posts[post], start->tile) || !box_contains(camera->area, at)) {
            continue;
        }
        if (chosen) {
            draw_post(canvas, camera, start->posts[post], post + 1, color);
        } else {
            draw_disc(canvas, at, camera->tile * 0.2F, theme->floor);
            draw_ring(canvas, at, camera->tile * 0.24F, greater(camera->tile * 0.07F, 1), color);
        }
    }
    if (chosen) {
        draw_ring(canvas, centre_of(camera, start->tile), greater(camera->tile * 0.62F, 8), 2.5F,
                  theme->key);
    }
}

static void draw_problems(Canvas *canvas, const Editor *editor) {
    const Camera *camera = &editor->easel.camera;
    const Problems *problems = &editor->preview.problems;
    const Color danger = canvas->theme->danger;
    for (int32_t i = 0; i < SDL_min(problems->count, LISTED_PROBLEMS); i++) {
        const float side = greater(camera->tile * 1.16F, 14);
        const Box box = box_around(centre_of(camera, problems->listed[i].tile), side, side);
        draw_frame(canvas, box, side * 0.24F, i == editor->problem ? 3 : 1.5F, danger);
        draw_disc(canvas, box_at(box, 1, 0), 8, danger);
        draw_text(canvas, box_at(box, 1, 0),
                  (TextStyle){TEXT_SMALL, canvas->theme->panel, ALIGN_CENTRE, .bold = true}, "!");
    }
}

// An outline round the tiles with these corners, and their count each way.
static void draw_extent(Canvas *canvas, const Camera *camera, Tile corner, Tile size) {
    const Theme *theme = canvas->theme;
    Box box = camera_tile_box(camera, corner);
    box = (Box){box.x, box.y, box.w * (float)size.x, box.h * (float)size.y};
    draw_box(canvas, box, color_fade(theme->accent, 0.16F));
    draw_frame(canvas, box, 0, 2, theme->accent);
    if (size.x * size.y > 1) {
        const Box label = box_around(box_centre(box), 92, 26);
        draw_round_box(canvas, label, 13, theme->accent);
        draw_text(canvas, box_centre(label),
                  (TextStyle){TEXT_SMALL, theme->panel, ALIGN_CENTRE, .bold = true}, "%d × %d",
                  size.x, size.y);
    }
}

static void draw_pointer(Canvas *canvas, const Editor *editor) {
    const Camera *camera = &editor->easel.camera;
    const Gesture *gesture = &editor->gesture;
    const Tile tile = camera_tile_at(camera, canvas->pointer);
    const Box box = camera_tile_box(camera, tile);
    if (gesture->kind == GESTURE_BOX) {
        const Tile from = gesture->from;
        const Tile to = gesture->to;
        draw_extent(canvas, camera, (Tile){SDL_min(from.x, to.x), SDL_min(from.y, to.y)},
                    (Tile){SDL_abs(to.x - from.x) + 1, SDL_abs(to.y - from.y) + 1});
    } else if (editor->easel.screen.app->top == &editor->easel.screen &&
               sketch_letter(editor->easel.sketch, tile)) {
        draw_frame(canvas, box_inset(box, -1), box.w * 0.12F, 2,
                   color_fade(canvas->theme->text, 0.7F));
    }
}

// One in the middle of each side that is in view.
static void draw_handles(Canvas *canvas, const Editor *editor) {
    static const Point places[EDGE_COUNT] = {{0, 0.5F}, {0.5F, 0}, {1, 0.5F}, {0.5F, 1}};
    const Camera *camera = &editor->easel.camera;
    const Box map = camera_map_box(camera, editor->easel.sketch->level);
    const Box seen = box_overlap(map, camera->area);
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const bool across = edge % 2;
        const Point side = box_at(map, places[edge].x, places[edge].y);
        const Point at = box_at(box_inset(seen, -HANDLE_GAP), places[edge].x, places[edge].y);
        if (fabsf(across ? side.y - at.y : side.x - at.x) > HANDLE_GAP + 1) {
            continue;
        }
        const Point out = point_along(at, (float)(edge + 2) * TURN / 4, 2);
        const bool lit =
            canvas_add_hotspot(canvas,
                               box_around(out, across ? 2 * HANDLE_LENGTH : HANDLE_REACH,
                                          across ? HANDLE_REACH : 2 * HANDLE_LENGTH),
                               EDIT_EDGE + (int32_t)edge);
        draw_round_box(canvas,
                       box_around(at, across ? HANDLE_LENGTH : HANDLE_WIDTH,
                                  across ? HANDLE_WIDTH : HANDLE_LENGTH),
                       HANDLE_WIDTH / 2.0F,
                       lit ? canvas->theme->accent : color_fade(canvas->theme->text_faint, 0.6F));
    }
}

void draw_editor_board(Canvas *canvas, const Editor *editor) {
    const Camera *camera = &editor->easel.camera;
    const int32_t chosen = editor_guard(editor);
    draw_scene_level(canvas, editor->preview.scene, camera, 1);

    const PixelBox clip = canvas_clip(canvas, camera->area);
    for (int32_t guard = 0; guard < editor->preview.patrol_count; guard++) {
        if (guard != chosen) {
            draw_patrol(canvas, editor, guard, false);
        }
    }
    if (chosen != NOBODY) {
        draw_patrol(canvas, editor, chosen, true);
    }
    draw_problems(canvas, editor);
    draw_pointer(canvas, editor);
    canvas->clip = clip;

    draw_handles(canvas, editor);
    if (editor->gesture.kind == GESTURE_EDGE) {
        Tile origin;
        const Tile size = gesture_size(editor, &origin);
        draw_extent(canvas, camera, (Tile){-origin.x, -origin.y}, size);
    }
}
