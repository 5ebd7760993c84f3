#include "app/editor/palette.h"

#include <string.h>

#include "formats/map/level_text.h"
#include "view/board.h"
#include "view/figures.h"

const PieceRow pieces[PIECE_COUNT] = {
    [PIECE_WALL] = {"Wall", '#', false, "Walls stop feet and eyes."},
    [PIECE_FLOOR] = {"Erase", '.', false, "Leaves plain floor. So does the right button."},
    [PIECE_ROAD] = {"Road", '=', false, "Roads speed guards, but not the player."},
    [PIECE_MUD] = {"Mud", '~', false, "Mud slows guards more than the player."},
    [PIECE_WATER] = {"Water", 'w', false, "Water stops feet, but not eyes."},
    [PIECE_PLAYER] = {"Player", 'P', true, "Where the player starts."},
    [PIECE_GUARD] = {"Guard", 'E', true, "Drag as you place it, for a route."},
    [PIECE_KEY] = {"Key", 'k', true, "Stand on a key to take it. The exit needs them all."},
    [PIECE_EXIT] = {"Exit", 'X', false, "The way out, once every key is taken."},
    [PIECE_DOOR] = {"Door", 'A', false, "A plate of its letter opens and shuts it."},
    [PIECE_PLATE] = {"Plate", 'a', false, "It works every door of its letter."},
    [PIECE_PAD] = {"Pad", '+', false, "A hurt guard runs here to heal."},
};

bool piece_has_group(Piece piece) {
    return piece == PIECE_DOOR || piece == PIECE_PLATE;
}

char piece_letter(Piece piece, int32_t group) {
    return (char)(pieces[piece].letter + (piece_has_group(piece) ? group : 0));
}

// The board draws it, as the middle tile of a tiny level.
static void draw_terrain(Canvas *canvas, Box box, Terrain terrain) {
    uint8_t tiles[3 * 3];
    memset(tiles, TERRAIN_FLOOR, sizeof tiles);
    tiles[3] = tiles[5] = terrain == TERRAIN_ROAD ? TERRAIN_ROAD : TERRAIN_FLOOR; // for its dash
    tiles[4] = (uint8_t)terrain;
    const Level level = {.width = 3, .height = 3, .terrain = tiles, .shut = ~0U};
    const Camera camera = {.area = box, .origin = {box.x - box.w, box.y - box.h}, .tile = box.w};
    const BoardState state = board_at_start(&level);
    const PixelBox clip = canvas_clip(canvas, box);
    draw_ground(canvas, &camera, &level, &state);
    draw_walls(canvas, &camera, &level, &state);
    canvas->clip = clip;
}

void draw_piece(Canvas *canvas, Box box, Piece piece, int32_t group, GuardKind kind) {
    const Theme *theme = canvas->theme;
    const Point at = box_centre(box);
    switch (piece) {
    case PIECE_PLAYER: draw_player_figure(canvas, at, box.w, (Point){0, 0}, 1); break;
    case PIECE_KEY: draw_key_figure(canvas, at, box.w * 1.1F, theme->key); break;
    case PIECE_GUARD:
        draw_kind_figure(canvas, at, box.w, kind, 0, theme->states[STATE_PATROL]);
        break;
    case PIECE_FLOOR:
        draw_dashed_ring(canvas, at, box.w * 0.4F, 2, theme->text_faint);
        draw_line(canvas, box_at(box, 0.36F, 0.36F), box_at(box, 0.64F, 0.64F), 2.5F,
                  theme->danger);
        draw_line(canvas, box_at(box, 0.36F, 0.64F), box_at(box, 0.64F, 0.36F), 2.5F,
                  theme->danger);
        break;
    default: draw_terrain(canvas, box, terrain_of_letter(piece_letter(piece, group)));
    }
}
