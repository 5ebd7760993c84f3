// Maps and queries for the search benchmark.
#pragma once

#include "formats/scen.h"

enum { MADE_BOARDS = 4 };

typedef struct Board {
    char name[64];
    Grid *grid; // of uniform cost
    Scen scen;  // empty unless the map is a public one
} Board;

// Seeded, one of each family: rooms, a maze, scattered walls, a city.
Board board_make(int32_t index, int32_t side);
Board board_make_city(int32_t side);

// From NAME.map and NAME.map.scen.
Board board_load(const char *map_path);
void board_free(Board *board);

// The same walls, with about a third of the floor in patches that cost 20 to 50.
Grid *board_with_patches(const Board *board);

typedef enum Reach {
    REACH_LONG,  // from the .scen file, or else between any two joined tiles
    REACH_SHORT, // a walk of 5 to 30 steps
    REACH_NEAR,  // 5 to 30 columns and rows apart, however long the walk
} Reach;

// Draws queries that have a path, and returns how many, which is fewer if the file has fewer.
// Their length is 0 unless it was published.
int32_t board_queries(const Board *board, Reach reach, ScenQuery *queries, int32_t count);
