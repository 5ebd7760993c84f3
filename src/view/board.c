#include "view/board.h"

#include "base/integer.h"
#include "base/random.h"
#include "gfx/text.h"
#include "view/figures.h"
#include "view/scenery.h"

static const float RIM = 2;
static const float SMALLEST_DETAILED = 7; // pixels a tile; smaller ones are flat colour

static const float corner_radius = 0.24F; // in tiles

// One tile being drawn.
typedef struct Spot {
    Canvas *canvas;
    const Theme *theme; // in the level's look
    const Level *level;
    const BoardState *state;
    Tile tile;
    Terrain terrain;
    Box box;
} Spot;

BoardState board_at_start(const Level *level) {
    BoardState state = {.exit_open = true};
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        state.shut[group] = (float)(level->shut >> group & 1);
    }
    return state;
}

static bool is_detailed(const Canvas *canvas, const Camera *camera) {
    return camera->tile * canvas->scale >= SMALLEST_DETAILED;
}

// Whether the tile so far away is on the map and of the same kind.
static bool continues(const Spot *spot, int32_t dx, int32_t dy) {
    const Tile other = {spot->tile.x + dx, spot->tile.y + dy};
    const Level *level = spot->level;
    return other.x >= 0 && other.y >= 0 && other.x < level->width && other.y < level->height &&
           level_terrain(level, other) == spot->terrain;
}

static Terrain beside(const Spot *spot, int32_t dx, int32_t dy) {
    return level_terrain(spot->level, (Tile){spot->tile.x + dx, spot->tile.y + dy});
}

// Water, mud and roads run right up to a wall.
static bool ends(const Spot *spot, int32_t dx, int32_t dy) {
    return !continues(spot, dx, dy) &&
           (spot->terrain == TERRAIN_WALL || beside(spot, dx, dy) != TERRAIN_WALL);
}

// The corners at which a patch of one terrain ends, and so is rounded.
static uint32_t outer_corners(const Spot *spot) {
    const uint32_t left = ends(spot, -1, 0) ? CORNER_TOP_LEFT | CORNER_BOTTOM_LEFT : 0;
    const uint32_t right = ends(spot, 1, 0) ? CORNER_TOP_RIGHT | CORNER_BOTTOM_RIGHT : 0;
    const uint32_t top = ends(spot, 0, -1) ? CORNER_TOP_LEFT | CORNER_TOP_RIGHT : 0;
    const uint32_t bottom = ends(spot, 0, 1) ? CORNER_BOTTOM_LEFT | CORNER_BOTTOM_RIGHT : 0;
    return (left | right) & (top | bottom);
}

static void fill_patch(const Spot *spot, Box box, Color color) {
    draw_cornered_box(spot->canvas, box, spot->box.w * corner_radius, outer_corners(spot), color);
}

static Color flat_color(const Theme *theme, Terrain terrain) {
    switch (terrain) {
    case TERRAIN_WALL:
        return color_mix(theme->wall, theme->light ? theme->text : theme->wall_top, 0.4F);
    case TERRAIN_FLOOR: return theme->floor;
    case TERRAIN_ROAD: return color_mix(theme->road, theme->road_mark, 0.15F);
    case TERRAIN_MUD: return color_mix(theme->mud, theme->mud_mark, 0.4F);
    case TERRAIN_WATER: return color_mix(theme->water, theme->water_mark, 0.3F);
    case TERRAIN_PAD: return theme->states[STATE_FLEE];
    case TERRAIN_EXIT: return theme->accent;
    default: return theme->doors[(terrain - TERRAIN_DOOR) % DOOR_GROUPS];
    }
}

// Draws runs of equal tiles. Where several tiles share a pixel, the first stands for them all.
static void draw_flat(const Spot *spot, const Camera *camera, bool walls) {
    Canvas *canvas = spot->canvas;
    const Level *level = spot->level;
    const TileRange range = camera_visible(camera, level->width, level->height);
    const int32_t step = (int32_t)greater(1 / (camera->tile * canvas->scale), 1);
    Color colors[TERRAIN_COUNT];
    for (int32_t terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        colors[terrain] = flat_color(spot->theme, (Terrain)terrain);
    }
    for (int32_t y = range.first.y; y < range.end.y; y += step) {
        const uint8_t *row = level->terrain + y * level->width;
        for (int32_t x = range.first.x, end = x; x < range.end.x; x = end) {
            while (end < range.end.x && row[end] == row[x]) {
                end += step;
            }
            if (row[x] != TERRAIN_FLOOR && (row[x] == TERRAIN_WALL) == walls) {
                const Box box = camera_tile_box(camera, (Tile){x, y});
                draw_box(canvas, (Box){box.x, box.y, box.w * (float)(end - x), box.h * (float)step},
                         colors[row[x]]);
            }
        }
    }
}

// A dash along the way that the road runs, or a dot at a junction.
static void draw_road(const Spot *spot) {
    int32_t lean = 0;
    for (int32_t way = -1; way <= 1; way += 2) {
        lean += continues(spot, way, 0) * (1 + continues(spot, 2 * way, 0));
        lean -= continues(spot, 0, way) * (1 + continues(spot, 0, 2 * way));
    }
    const float thin = greater(spot->box.w * 0.07F, 1 / spot->canvas->scale);
    const float dash = spot->box.w * 0.45F;
    fill_patch(spot, spot->box, spot->theme->road);
    draw_box(spot->canvas,
             box_around(box_centre(spot->box), lean > 0 ? dash : thin, lean < 0 ? dash : thin),
             spot->theme->road_mark);
}

static void draw_mud(const Spot *spot) {
    const Theme *theme = spot->theme;
    const uint8_t *costs = spot->level->costs;
    const float depth = costs ? costs[spot->tile.y * spot->level->width + spot->tile.x] : 0;
    fill_patch(spot, spot->box, color_mix(theme->mud, theme->mud_mark, depth / 400));

    static const Point specks[] = {{0.2F, 0.2F}, {0.64F, 0.36F}, {0.3F, 0.66F}};
    uint64_t jitter = random_at(0, spot->tile.x, spot->tile.y);
    for (int32_t i = 0; i < 3; i++, jitter >>= 6) {
        const Point at = box_at(spot->box, specks[i].x + (float)(jitter & 7) / 44,
                                specks[i].y + (float)(jitter >> 3 & 7) / 44);
        draw_disc(spot->canvas, at, spot->box.w * (0.04F + 0.012F * (float)i), theme->mud_mark);
    }
}

// A wave moves in steps too small to see, so that most frames need not paint it again.
static void draw_water(const Spot *spot) {
    enum { POINTS = 9, STEPS = 32 };
    const float steps = spot->state->time / 5 + 5.3F * (float)(spot->tile.x + 2 * spot->tile.y);
    const float phase = (float)((int32_t)steps % STEPS) * TURN / (float)STEPS;
    const float down = (spot->tile.x + spot->tile.y) % 2 ? 0.42F : 0.58F;
    Point wave[POINTS];
    for (int32_t i = 0; i < POINTS; i++) {
        const float part = (float)i / (POINTS - 1);
        wave[i] = box_at(spot->box, 0.2F + 0.6F * part, down + 0.06F * sinf(part * TURN + phase));
    }
    fill_patch(spot, spot->box, spot->theme->water);
    draw_polyline(spot->canvas, wave, POINTS, spot->box.w * 0.06F, spot->theme->water_mark);
}

// Where a wall's rounded corner stands in water, water shows behind it.
static void draw_water_under_wall(const Spot *spot) {
    for (int32_t dx = -1; dx <= 1; dx += 2) {
        for (int32_t dy = -1; dy <= 1 && beside(spot, dx, 0) == TERRAIN_WATER; dy += 2) {
            if (beside(spot, 0, dy) == TERRAIN_WATER) {
                const Point middle = box_at(spot->box, 0.5F + (float)dx / 4, 0.5F + (float)dy / 4);
                draw_box(spot->canvas, box_around(middle, spot->box.w / 2, spot->box.h / 2),
                         spot->theme->water);
            }
        }
    }
}

// A plate and its doors share a letter as well as a colour.
static void draw_letter(const Spot *spot, int32_t group, Color color) {
    const TextStyle style = {
        .size = spot->box.w * 0.52F, .color = color, .align = ALIGN_CENTRE, .bold = true};
    draw_text(spot->canvas, box_centre(spot->box), style, "%c", 'A' + group);
}

static void draw_plate(const Spot *spot) {
    const int32_t group = (int32_t)spot->terrain - TERRAIN_PLATE;
    const Color color = spot->theme->doors[group];
    const float size = spot->box.w;
    draw_disc(spot->canvas, box_centre(spot->box), size * 0.42F, color_fade(color, 0.18F));
    draw_ring(spot->canvas, box_centre(spot->box), size * 0.42F, size * 0.06F, color);
    draw_letter(spot, group, color);
}

static void draw_ground_tile(const Spot *spot) {
    const Point centre = box_centre(spot->box);
    if (spot->terrain != TERRAIN_WALL) {
        draw_floor_marks(spot->canvas, spot->theme, spot->level->mission.look, spot->tile,
                         spot->box);
    }
    switch (spot->terrain) {
    case TERRAIN_WALL: draw_water_under_wall(spot); break;
    case TERRAIN_ROAD: draw_road(spot); break;
    case TERRAIN_MUD: draw_mud(spot); break;
    case TERRAIN_WATER: draw_water(spot); break;
    case TERRAIN_PAD: draw_pad_figure(spot->canvas, centre, spot->box.w); break;
    case TERRAIN_EXIT:
        draw_exit_figure(spot->canvas, centre, spot->box.w, spot->state->exit_open);
        break;
    default:
        if (terrain_plate(spot->terrain)) {
            draw_plate(spot);
        }
    }
}

// Walls are lit from above: a bright top edge, a dark front face, and a shadow below that.
static void draw_wall(const Spot *spot) {
    const Theme *theme = spot->theme;
    const float size = spot->box.w;
    const bool top = !continues(spot, 0, -1);
    const bool bottom = !continues(spot, 0, 1);
    Box face = spot->box;
    if (bottom && spot->tile.y + 1 < spot->level->height) {
        fill_patch(spot, (Box){face.x, face.y + size * 0.56F, size, size * 0.6F}, theme->shadow);
    }
    if (bottom) {
        fill_patch(spot, (Box){face.x, face.y + size * 0.3F, size, size * 0.7F}, theme->wall_side);
        box_cut_bottom(&face, size * 0.22F);
    }
    if (top) {
        fill_patch(spot, (Box){face.x, face.y, size, size * 0.6F}, theme->wall_top);
        box_cut_top(&face, size * 0.09F);
    }
    fill_patch(spot, face, theme->wall);
    draw_wall_marks(spot->canvas, theme, spot->level->mission.look, spot->tile, face);
}

static bool holds_door(const Spot *spot, int32_t dx) {
    const Terrain side = beside(spot, dx, 0);
    return side == TERRAIN_WALL || terrain_door(side);
}

// Two leaves that slide out of the walls on either side.
static void draw_door(const Spot *spot) {
    const int32_t group = (int32_t)spot->terrain - TERRAIN_DOOR;
    const Theme *theme = spot->theme;
    const Color color = theme->doors[group];
    const float shut = spot->state->shut[group];
    const float leaf = spot->box.w * lerp(0.1F, 0.5F, shut);
    const bool across = holds_door(spot, -1) && holds_door(spot, 1);

    Box gap = spot->box;
    draw_box(spot->canvas, gap, color_fade(color, 0.1F));
    draw_box(spot->canvas, across ? box_cut_left(&gap, leaf) : box_cut_top(&gap, leaf), color);
    draw_box(spot->canvas, across ? box_cut_right(&gap, leaf) : box_cut_bottom(&gap, leaf), color);
    draw_frame(spot->canvas, box_inset(spot->box, spot->box.w * 0.1F), 0, spot->box.w * 0.04F,
               color_fade(theme->floor, shut * 0.5F));
    draw_letter(spot, group, color_mix(color_fade(color, 0.6F), theme->floor, shut));
}

// Outside the map is wall. Where the map has no border of its own, a line stands for one.
static void draw_rim(const Spot *spot) {
    const Color color = spot->theme->wall_top;
    const Box box = spot->box;
    if (spot->tile.x == 0) {
        draw_box(spot->canvas, (Box){box.x, box.y, RIM, box.h}, color);
    }
    if (spot->tile.x == spot->level->width - 1) {
        draw_box(spot->canvas, (Box){box.x + box.w - RIM, box.y, RIM, box.h}, color);
    }
    if (spot->tile.y == 0) {
        draw_box(spot->canvas, (Box){box.x, box.y, box.w, RIM}, color);
    }
    if (spot->tile.y == spot->level->height - 1) {
        draw_box(spot->canvas, (Box){box.x, box.y + box.h - RIM, box.w, RIM}, color);
    }
}

static void draw_wall_tile(const Spot *spot) {
    if (spot->terrain == TERRAIN_WALL) {
        draw_wall(spot);
        return;
    }
    if (terrain_door(spot->terrain)) {
        draw_door(spot);
    }
    draw_rim(spot);
}

static void draw_tiles(Spot spot, const Camera *camera, void (*draw_tile)(const Spot *)) {
    const TileRange range = camera_visible(camera, spot.level->width, spot.level->height);
    for (spot.tile.y = range.first.y; spot.tile.y < range.end.y; spot.tile.y++) {
        for (spot.tile.x = range.first.x; spot.tile.x < range.end.x; spot.tile.x++) {
            spot.terrain = level_terrain(spot.level, spot.tile);
            spot.box = camera_tile_box(camera, spot.tile);
            draw_tile(&spot);
        }
    }
}

static void draw_grid_lines(Canvas *canvas, const Camera *camera, const Level *level, Color color) {
    const Box map = camera_map_box(camera, level);
    const TileRange range = camera_visible(camera, level->width, level->height);
    const float thin = canvas_hairline(canvas);
    for (int32_t x = int_max(range.first.x, 1); x < range.end.x; x++) {
        const float left = camera_tile_box(camera, (Tile){x, 0}).x;
        draw_box(canvas, (Box){left, map.y, thin, map.h}, color);
    }
    for (int32_t y = int_max(range.first.y, 1); y < range.end.y; y++) {
        const float top = camera_tile_box(camera, (Tile){0, y}).y;
        draw_box(canvas, (Box){map.x, top, map.w, thin}, color);
    }
}

// A wall at a corner of the map is rounded, and no floor must show outside it.
static void draw_floor(const Spot *spot, const Camera *camera) {
    const Level *level = spot->level;
    const float notch = camera->tile * corner_radius;
    Box floor = camera_map_box(camera, level);
    Box ends[2];
    ends[0] = box_cut_top(&floor, notch);
    ends[1] = box_cut_bottom(&floor, notch);
    draw_box(spot->canvas, floor, spot->theme->floor);
    for (int32_t i = 0; i < 2; i++) {
        const Tile left = {0, i * (level->height - 1)}, right = {level->width - 1, left.y};
        box_cut_left(&ends[i], level_terrain(level, left) == TERRAIN_WALL ? notch : 0);
        box_cut_right(&ends[i], level_terrain(level, right) == TERRAIN_WALL ? notch : 0);
        draw_box(spot->canvas, ends[i], spot->theme->floor);
    }
}

void draw_ground(Canvas *canvas, const Camera *camera, const Level *level,
                 const BoardState *state) {
    const Theme theme = scenery_theme(canvas->theme, level->mission.look);
    const Spot spot = {.canvas = canvas, .theme = &theme, .level = level, .state = state};
    draw_floor(&spot, camera);
    if (!is_detailed(canvas, camera)) {
        const PixelBox clip = canvas_clip(canvas, camera_map_box(camera, level));
        draw_flat(&spot, camera, false);
        canvas->clip = clip;
        return;
    }
    if (scenery_has_grid(level->mission.look)) {
        draw_grid_lines(canvas, camera, level, theme.grid);
    }
    draw_tiles(spot, camera, draw_ground_tile);
}

void draw_walls(Canvas *canvas, const Camera *camera, const Level *level, const BoardState *state) {
    const Theme theme = scenery_theme(canvas->theme, level->mission.look);
    const Spot spot = {.canvas = canvas, .theme = &theme, .level = level, .state = state};
    const PixelBox clip = canvas_clip(canvas, camera_map_box(camera, level));
    if (is_detailed(canvas, camera)) {
        draw_tiles(spot, camera, draw_wall_tile);
    } else {
        draw_flat(&spot, camera, true);
    }
    canvas->clip = clip;
}
