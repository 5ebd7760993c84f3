// Jump point search (Harabor and Grastien), as another way to make successors.
//
// Where all tiles cost the same, many paths are the same steps in another order. We allow only one
// order: diagonal steps before straight ones (with 4 moves, vertical before horizontal), except
// just past a wall's corner. Most tiles then offer no useful turn, and the search jumps over them.
#pragma once

#include "path/cells.h"

// Two bits for each tile say whether a jump ends there. Each direction has its own copy, in which
// the next tile that way has the next two bits, so counting a word's trailing zeros passes 32
// tiles.
enum { STOP_TURN = 1, STOP_DEAD_END = 2, STOP_BITS = 2, STOPS_PER_WORD = 32 };

typedef struct Stops {
    uint64_t *words;
    int32_t origin, per_x, per_y; // tile x,y is at origin + x * per_x + y * per_y
} Stops;

typedef struct Jumps {
    Stops stops[DIRECTIONS];
    uint8_t onward[DIRECTIONS][256]; // the directions allowed, by direction of arrival and exits
    uint8_t *leads; // for each cell, bit d: a jump in direction d ends at a turn, not a dead end
    Moves moves;
    int64_t changes; // the grid's count when the tables were last right
} Jumps;

// For a grid of uniform cost. NULL if memory runs out.
Jumps *ct_jumps_create(const Grid *grid, Moves moves);
void ct_jumps_destroy(Jumps *jumps);

// Brings the tables up to date with the tiles that have changed.
void ct_jumps_update(Jumps *jumps, const Grid *grid);

ALWAYS_INLINE uint32_t stop_index(const Stops *stops, Tile tile) {
    return (uint32_t)(stops->origin + tile.x * stops->per_x + tile.y * stops->per_y);
}

// Whether a path going this way may turn off anywhere, and not only round a corner.
ALWAYS_INLINE bool turns_freely(Moves moves, int32_t direction) {
    return moves == MOVES_4 ? direction == DOWN || direction == UP
                            : direction >= STRAIGHT_DIRECTIONS;
}

// Which of a tile's exits a path from `parent` may take.
ALWAYS_INLINE uint32_t jump_directions(const Jumps *jumps, Tile parent, Tile tile, uint32_t exits) {
    static const int8_t directions[3][3] = {{6, UP, 7}, {LEFT, -1, RIGHT}, {5, DOWN, 4}};
    const int8_t arrival = directions[sign(tile.y - parent.y) + 1][sign(tile.x - parent.x) + 1];
    return arrival < 0 ? exits : jumps->onward[arrival][exits];
}

// The steps in this direction to the goal, or to a tile from which one allowed turn points at it.
// It is 0 or less if there is no such tile.
ALWAYS_INLINE int32_t steps_to_goal_line(Moves moves, Tile tile, int32_t direction, Tile goal) {
    const Tile step = direction_steps[direction];
    const int32_t dx = goal.x - tile.x;
    const int32_t dy = goal.y - tile.y;
    if (direction >= STRAIGHT_DIRECTIONS) {
        return dx * step.x < dy * step.y ? dx * step.x : dy * step.y;
    }
    const bool in_line = turns_freely(moves, direction) || dx * step.y == dy * step.x;
    return in_line ? dx * step.x + dy * step.y : 0;
}

// How far to jump in a legal direction, or 0 if there is nothing that way.
ALWAYS_INLINE int32_t jump_length(const Jumps *jumps, Moves moves, Tile tile, int32_t direction,
                                  Tile goal) {
    const Stops *stops = &jumps->stops[direction];
    const uint32_t from = stop_index(stops, tile);
    uint32_t word = from / STOPS_PER_WORD;
    uint64_t ahead = stops->words[word] & UINT64_MAX << STOP_BITS
                                                     << from % STOPS_PER_WORD * STOP_BITS;
    while (ahead == 0) {
        ahead = stops->words[++word];
    }
    const uint32_t bit = (uint32_t)__builtin_ctzll(ahead);
    const int32_t length = (int32_t)(word * STOPS_PER_WORD + bit / STOP_BITS - from);
    const int32_t to_goal = steps_to_goal_line(moves, tile, direction, goal);
    if (to_goal > 0 && to_goal <= length) {
        return to_goal;
    }
    return 1 << bit % STOP_BITS == STOP_TURN ? length : 0;
}
