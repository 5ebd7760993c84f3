// The marker's own search. It shares no code with the game's, which students edit.
//
// An answer gives a cost to beat, so there is no need to find a path: only to look for a cheaper
// one. This is Dijkstra's algorithm, but it leaves out each tile from which the goal would cost too
// much even on an empty map. What is left is the tiles that every A* has to expand.
#pragma once

#include "path/search.h"

typedef struct Survey Survey;

// The grid must outlive it.
Survey *survey_create(const Grid *grid, Moves moves);
void survey_destroy(Survey *survey);

// Reaches every tile whose f is at most `limit`. Both ends must be on the grid. Returns the cost of
// the cheapest path, or -1 if there is none within the limit.
Cost survey_run(Survey *survey, Tile start, Tile goal, Cost limit);

// The cheapest cost to a tile, plus h. It is -1 if the last run did not reach the tile.
Cost survey_f(const Survey *survey, Tile tile);

// The tiles that it reached, roughly the nearest first. One may be listed more than once.
int32_t survey_count(const Survey *survey);
Tile survey_tile(const Survey *survey, int32_t index);

static inline int32_t move_count(Moves moves) {
    return moves == MOVES_4 ? 4 : 8;
}

// The steps between two tiles of an empty map: the Manhattan distance, or with 8 moves the octile.
// Times the cheapest tile's cost, it is h.
Cost open_distance(Tile from, Tile to, Moves moves);
