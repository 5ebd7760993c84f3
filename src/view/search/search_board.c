// Open and closed tiles, parent arrows, g, h and f, and the path. All of it is read from the
// search as it stands, and only for the tiles in view.
#include "base/memory.h"
#include "view/board.h"
#include "view/figures.h"
#include "view/search/search_view.h"

typedef struct Overlay {
    Canvas *canvas;
    const Camera *camera;
    const Level *level;
    const ShownSearch *shown;
    TileRange range;
} Overlay;

static Color path_color(const Theme *theme) {
    return theme->light ? 0xFFF5B800 : theme->key;
}

static Color set_color(const Theme *theme, TileState state) {
    return state == TILE_OPEN ? color_fade(theme->doors[0], 0.8F)
                              : color_fade(theme->light ? theme->states[STATE_FLEE] : 0xFFB45CFF,
                                           theme->light ? 0.16F : 0.2F);
}

// The set of a square of tiles, judged by two opposite corners. A wall will be drawn over, so it
// joins the run before it.
static TileState set_of(const Overlay *overlay, Tile tile, int32_t side, TileState run) {
    const Level *level = overlay->level;
    if (level_terrain(level, tile) == TERRAIN_WALL) {
        tile = (Tile){tile.x + side - 1, tile.y + side - 1};
    }
    if (level_terrain(level, tile) == TERRAIN_WALL) {
        return run;
    }
    const TileState state = shown_tile(overlay->shown, tile).state;
    return state == TILE_BLOCKED ? TILE_UNSEEN : state;
}

// Draws runs of one set. Tiles of about a pixel or less are taken several at a time.
static void draw_flat_sets(const Overlay *overlay) {
    Canvas *canvas = overlay->canvas;
    const TileRange range = overlay->range;
    const int32_t step = (int32_t)ceilf(1.5F / (overlay->camera->tile * canvas->scale));
    const Color colors[] = {[TILE_OPEN] = set_color(canvas->theme, TILE_OPEN),
                            [TILE_CLOSED] = set_color(canvas->theme, TILE_CLOSED)};
    for (int32_t y = range.first.y; y < range.end.y; y += step) {
        int32_t first = range.first.x;
        TileState run = TILE_UNSEEN;
        for (int32_t x = first; x < range.end.x + step; x += step) {
            const TileState set =
                x < range.end.x ? set_of(overlay, (Tile){x, y}, step, run) : TILE_UNSEEN;
            if (set != run && run != TILE_UNSEEN) {
                const Box box = camera_tile_box(overlay->camera, (Tile){first, y});
                draw_box(canvas,
                         (Box){box.x, box.y, box.w * (float)(x - first), box.h * (float)step},
                         colors[run]);
            }
            first = set != run ? x : first;
            run = set;
        }
    }
}

// An open tile is outlined and a closed one filled, so that colour is not needed.
static void draw_set_tile(Canvas *canvas, Box box, TileState state) {
    const Color color = set_color(canvas->theme, state);
    box = box_inset(box, box.w * 0.04F);
    if (state == TILE_OPEN) {
        draw_frame(canvas, box, box.w * 0.1F, clamp(box.w * 0.05F, 1.5F, 3), color);
    } else {
        draw_box(canvas, box, color);
    }
}

// Where the tile holds numbers, the arrow sits on its edge.
static void draw_parent_arrow(const Overlay *overlay, Tile tile, Tile parent, Color color) {
    const float size = overlay->camera->tile;
    const Point centre = camera_tile_centre(overlay->camera, tile);
    const float angle = point_angle(centre, camera_tile_centre(overlay->camera, parent));
    const float edge = size * (tile.x != parent.x && tile.y != parent.y ? 0.66F : 0.5F);
    const float length = size < TILE_FOR_F ? size * 0.42F : lesser(size * 0.17F, 13);
    const Point middle = point_along(centre, angle, size < TILE_FOR_F ? 0 : edge);
    const Point head[] = {point_along(middle, angle, length * 0.55F),
                          point_along(middle, angle + TURN * 0.38F, length * 0.6F),
                          point_along(middle, angle - TURN * 0.38F, length * 0.6F)};
    draw_polygon(overlay->canvas, head, 3, color);
}

static void draw_numbers(const Overlay *overlay, Tile tile, const TileInfo *info, Color ink) {
    Canvas *canvas = overlay->canvas;
    const float size = overlay->camera->tile;
    const Point centre = camera_tile_centre(overlay->camera, tile);
    if (overlay->shown->trace) { // it has no costs, so the tile shows when it was expanded
        draw_text(canvas, centre, (TextStyle){TEXT_SMALL, ink, ALIGN_CENTRE, .max_width = size},
                  "#%d", overlay->shown->trace->steps[tile.y * overlay->level->width + tile.x]);
        return;
    }
    const Cost values[] = {info->g, info->h, info->f};
    const bool all = size >= TILE_FOR_ALL;
    for (int32_t i = all ? 0 : 2; i < 3; i++) {
        const Label value = label_cost(values[i]);
        TextStyle style = {.size = clamp(size * 0.19F, TEXT_SMALL, TEXT_LARGE),
                           .color = i == 2 ? ink : color_fade(ink, 0.75F),
                           .align = ALIGN_CENTRE,
                           .bold = i == 2 && all};
        const float width = text_width(canvas, style.size, value.text);
        const Point at = point_moved(centre, 0, all ? (float)(i - 1) * style.size * 1.08F : 0);
        if (all && width + text_width(canvas, style.size, "f ") <= size * 0.88F) {
            draw_text(canvas, at, style, "%c %s", "ghf"[i], value.text);
        } else if (width <= size * 0.9F) {
            draw_text(canvas, at, style, "%s", value.text);
        }
    }
}

// The dashes of a road and the specks of mud would cross out the numbers.
static void smooth_ground(const Overlay *overlay, Tile tile) {
    const Theme *theme = overlay->canvas->theme;
    const Terrain terrain = level_terrain(overlay->level, tile);
    if (overlay->camera->tile >= TILE_FOR_F &&
        (terrain == TERRAIN_ROAD || terrain == TERRAIN_MUD)) {
        draw_box(overlay->canvas, camera_tile_box(overlay->camera, tile),
                 terrain == TERRAIN_ROAD ? color_mix(theme->road, theme->road_mark, 0.3F)
                                         : color_mix(theme->mud, theme->mud_mark, 0.3F));
    }
}

typedef enum Layer { LAYER_SETS, LAYER_ARROWS, LAYER_NUMBERS } Layer;

static void draw_layer(const Overlay *overlay, Layer layer, Tile dot) {
    const Theme *theme = overlay->canvas->theme;
    const TileRange range = overlay->range;
    for (Tile tile = range.first; tile.y < range.end.y; tile.y++) {
        for (tile.x = range.first.x; tile.x < range.end.x; tile.x++) {
            const TileInfo info = shown_tile(overlay->shown, tile);
            if (info.state != TILE_OPEN && info.state != TILE_CLOSED) {
                continue;
            }
            if (layer == LAYER_SETS) {
                smooth_ground(overlay, tile);
                draw_set_tile(overlay->canvas, camera_tile_box(overlay->camera, tile), info.state);
            } else if (layer == LAYER_ARROWS && !tile_equal(info.parent, tile)) {
                draw_parent_arrow(
                    overlay, tile, info.parent,
                    color_fade(theme->text_soft, overlay->camera->tile < TILE_FOR_F ? 0.5F : 0.8F));
            } else if (layer == LAYER_NUMBERS) {
                const bool marked =
                    tile_equal(tile, dot) || tile_equal(tile, overlay->shown->query.goal);
                draw_numbers(overlay, tile, &info, marked ? dark_theme.background : theme->text);
            }
        }
    }
}

// Where tiles hold numbers, the path outlines them and crosses only their edges.
static void draw_path_step(const Overlay *overlay, Tile tile, Tile parent) {
    Canvas *canvas = overlay->canvas;
    const float size = overlay->camera->tile;
    const Color color = path_color(canvas->theme);
    const Point from = camera_tile_centre(overlay->camera, tile);
    const Point to = camera_tile_centre(overlay->camera, parent);
    const bool straight = tile.x == parent.x || tile.y == parent.y;
    const float width = canvas_snap(canvas, clamp(size * 0.25F, 2, size < TILE_FOR_F ? 4 : 8));
    if (size >= TILE_FOR_F) {
        const float reach = size * (straight ? 0.47F : 0.63F);
        draw_frame(canvas, box_around(from, size * 0.94F, size * 0.94F), size * 0.1F,
                   clamp(size * 0.06F, 2, 4), color);
        draw_line(canvas, point_along(from, point_angle(from, to), reach + 2),
                  point_along(to, point_angle(to, from), reach + 2), width, color);
    } else if (straight) {
        draw_box(canvas,
                 box_around(point_lerp(from, to, 0.5F), fabsf(to.x - from.x) + width,
                            fabsf(to.y - from.y) + width),
                 color);
    } else {
        draw_line(canvas, from, to, width, color);
    }
}

// The way back from the tile just expanded, by parents. At the goal, that is the path.
static void draw_way_back(const Overlay *overlay) {
    const Search *search = overlay->shown->search;
    Tile tile = search_current(search);
    TileInfo info = search_tile(search, tile);
    while (info.state == TILE_CLOSED && !tile_equal(info.parent, tile)) {
        draw_path_step(overlay, tile, info.parent);
        tile = info.parent;
        info = search_tile(search, tile);
    }
}

// A program gives no parents, so its path appears only at the end.
static void draw_traced_path(const Overlay *overlay) {
    const PathTiles *path = &overlay->shown->ending.path;
    for (int32_t i = 1; shown_ended(overlay->shown) && i < path->count; i++) {
        draw_path_step(overlay, path->tiles[i], path->tiles[i - 1]);
    }
}

static void frame_tile(const Overlay *overlay, Tile tile, float width, Color color) {
    const float side = greater(overlay->camera->tile, 11);
    if (grid_contains(overlay->shown->grid, tile)) {
        draw_frame(overlay->canvas,
                   box_around(camera_tile_centre(overlay->camera, tile), side, side), side * 0.1F,
                   width, color);
    }
}

static void draw_target(Canvas *canvas, Point at, float side) {
    const Box box = box_around(at, side, side);
    draw_round_box(canvas, box_inset(box, -1.5F), side * 0.14F, canvas->theme->floor);
    draw_round_box(canvas, box, side * 0.12F, TARGET_COLOR);
}

static void draw_dot(Canvas *canvas, Point at, float side) {
    draw_disc(canvas, at, side / 2 + 1.5F, canvas->theme->floor);
    draw_disc(canvas, at, side / 2, path_color(canvas->theme));
}

// The tiles that are walls for this search alone: shut doors, and the player to one who flees.
static void draw_blocked(const Overlay *overlay) {
    const Level *level = overlay->level;
    const SearchOptions *options = &overlay->shown->query.options;
    BoardState board = {.exit_open = true};
    for (int32_t i = 0; i < options->blocked_count; i++) {
        const Terrain terrain = level_terrain(level, options->blocked[i]);
        if (terrain_door(terrain)) {
            board.shut[terrain - TERRAIN_DOOR] = 1;
        } else {
            draw_player_figure(overlay->canvas,
                               camera_tile_centre(overlay->camera, options->blocked[i]),
                               greater(overlay->camera->tile, 12), (Point){0, 0}, 1);
        }
    }
    draw_walls(overlay->canvas, overlay->camera, level, &board);
}

void draw_search(Canvas *canvas, const Camera *camera, const Level *level, const ShownSearch *shown,
                 Vec dot) {
    const Overlay overlay = {canvas, camera, level, shown,
                             camera_visible(camera, level->width, level->height)};
    const float size = camera->tile;
    const float marker = greater(size * 0.9F, 11);
    const bool at_start = vec_equal(dot, tile_to_world(shown->query.start));

    draw_ground(canvas, camera, level, &(BoardState){.exit_open = true});
    if (size >= TILE_FOR_ARROWS) {
        draw_layer(&overlay, LAYER_SETS, NO_TILE);
    } else {
        const PixelBox clip = canvas_clip(canvas, camera_map_box(camera, level));
        draw_flat_sets(&overlay);
        canvas->clip = clip;
    }
    draw_blocked(&overlay);
    if (size >= TILE_FOR_ARROWS) {
        draw_layer(&overlay, LAYER_ARROWS, NO_TILE);
    }
    if (shown->trace) {
        draw_traced_path(&overlay);
    } else if (search_status(shown->search) != SEARCH_NO_PATH) {
        draw_way_back(&overlay);
    }
    draw_target(canvas, camera_tile_centre(camera, shown->query.goal), marker);
    if (at_start) {
        draw_dot(canvas, camera_point(camera, dot),
                 marker * (size < TILE_FOR_ALL + 16 ? 1.08F : 0.94F));
    }
    if (size >= TILE_FOR_F) {
        draw_layer(&overlay, LAYER_NUMBERS, at_start ? shown->query.start : NO_TILE);
    }
    if (!at_start) {
        draw_dot(canvas, camera_point(camera, dot), greater(size * 0.6F, 9));
    }
    if (shown->step > 0 && !shown_ended(shown)) {
        frame_tile(&overlay, shown_current(shown), 2, canvas->theme->text);
    }
    const int32_t stray = shown->trace ? shown->trace->stray : 0;
    if (stray > 0 && stray <= shown_expanded(shown)) {
        frame_tile(&overlay, shown->trace->expanded.tiles[stray - 1], 4, canvas->theme->danger);
    }
}

// Where tiles hold numbers, things stand small in a corner.
void draw_level_things(Canvas *canvas, const Camera *camera, const Level *level) {
    const Theme *theme = canvas->theme;
    const bool small = camera->tile >= TILE_FOR_F;
    const float size = camera->tile * (small ? 0.4F : 1);
    const Point place = small ? (Point){0.8F, 0.18F} : (Point){0.5F, 0.5F};
    for (int32_t i = 0; i < level->guard_count; i++) {
        const Box box = camera_tile_box(camera, level->guards[i].tile);
        draw_kind_shape(canvas, box_at(box, place.x, place.y), size, level->guards[i].kind, 0,
                        color_fade(theme->states[STATE_PATROL], 0.7F));
    }
    for (int32_t i = 0; i < level->key_count; i++) {
        const Box box = camera_tile_box(camera, level->keys[i]);
        draw_key_figure(canvas, box_at(box, place.x, place.y), size, color_fade(theme->key, 0.8F));
    }
}

void draw_other_path(Canvas *canvas, const Camera *camera, const PathTiles *path) {
    const float aside = camera->tile * 0.39F; // clear of the numbers and of the search's own line
    for (int32_t i = 0; i < path->count; i++) {
        const Point at = camera_tile_centre(camera, path->tiles[i]);
        draw_disc(canvas, point_moved(at, aside, aside), greater(camera->tile * 0.1F, 1.5F),
                  canvas->theme->states[STATE_CHASE]);
    }
}

static void draw_sample(Canvas *canvas, Point at, int32_t item) {
    const Box box = box_around(at, 14, 14);
    switch (item) {
    case 0: draw_dot(canvas, at, 12); break;
    case 1: draw_target(canvas, at, 12); break;
    case 2: draw_set_tile(canvas, box, TILE_OPEN); break;
    case 3:
        draw_box(canvas, box,
                 color_mix(canvas->theme->floor, set_color(canvas->theme, TILE_CLOSED) | 0xFF000000,
                           0.3F));
        break;
    default: draw_box(canvas, box_around(at, 14, 4), path_color(canvas->theme));
    }
}

void draw_search_legend(Canvas *canvas, Box box) {
    static const char *const names[] = {"start", "target", "open", "closed", "path"};
    const TextStyle style = {
        .size = TEXT_SMALL, .color = canvas->theme->text_faint, .align = ALIGN_RIGHT};
    for (int32_t i = COUNT_OF(names) - 1;
         i >= 0 && box.w > text_width(canvas, style.size, names[i]) + 20; i--) {
        box_cut_right(&box, 5 + draw_text(canvas, box_at(box, 1, 0.5F), style, "%s", names[i]));
        draw_sample(canvas, box_centre(box_cut_right(&box, 14)), i);
        box_cut_right(&box, 12);
    }
}
