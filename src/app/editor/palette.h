// The tiles and things that the editor places.
#pragma once

#include "gfx/canvas.h"
#include "sim/level/level.h"

typedef enum Piece {
    PIECE_WALL,
    PIECE_FLOOR,
    PIECE_ROAD,
    PIECE_MUD,
    PIECE_WATER,
    PIECE_PLAYER,
    PIECE_GUARD,
    PIECE_KEY,
    PIECE_EXIT,
    PIECE_DOOR,
    PIECE_PLATE,
    PIECE_PAD,
    PIECE_COUNT,
} Piece;

typedef struct PieceRow {
    const char *name;
    char letter; // of a door or a plate, that of the first group
    bool single; // it is placed one at a time, whatever the pen
    const char *help;
} PieceRow;

extern const PieceRow pieces[PIECE_COUNT];

bool piece_has_group(Piece piece);
char piece_letter(Piece piece, int32_t group);

// As it looks on the board, on a tile that fills the box.
void draw_piece(Canvas *canvas, Box box, Piece piece, int32_t group, GuardKind kind);
