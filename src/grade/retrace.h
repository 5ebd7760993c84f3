// Follows a student's expansions in order, keeping the open list that they imply, to see by what
// rules they were chosen. Any of the tiles that tie may go first, so tie-breaks make no difference.
#pragma once

#include "grade/marking.h"

// What a search adds to g for a step.
typedef enum StepRule {
    STEP_RIGHT,
    STEP_TILE_LEFT,     // the cost of the tile that it leaves
    STEP_FLAT_DIAGONAL, // no more for a diagonal
    STEP_BARE_DIAGONAL, // the square root of 2 for a diagonal, whatever the tile
    STEP_ROUNDED,       // 1.4 times the tile for a diagonal
    STEP_AFTER_H,       // the right cost, but to f and not to g
    STEP_ALONE,         // the right cost, but to nothing
    STEP_FLOOR,         // the same for every tile
    STEP_ONE,           // the same for every tile and direction
    STEP_FREE,          // nothing
    STEP_BY_TILE,       // so that the lowest x, and then y, is the lowest
    STEP_NEWEST,        // so that the newest entry is always the lowest, as on a stack
} StepRule;

// The distance in its h, and what h takes each tile of it to cost.
typedef enum Distance {
    DISTANCE_RIGHT,
    DISTANCE_MANHATTAN,
    DISTANCE_OCTILE,
    DISTANCE_EUCLID,
    DISTANCE_CHEBYSHEV,
    DISTANCE_SQUARED,
    DISTANCE_SIGNED,      // with no abs()
    DISTANCE_LONG_OCTILE, // the square root of 2 for each diagonal, on top of its straight step
    DISTANCE_TO_START,
} Distance;

typedef enum Price {
    PRICE_CHEAPEST,
    PRICE_FLOOR,
    PRICE_ONE,
    PRICE_OWN_TILE,
    PRICE_WITH_WALLS, // the lowest number on the map, which is 0 if it has a wall
} Price;

// The weights w from `low` to `high`, in f = g + w * h.
typedef struct Weights {
    double low, high;
} Weights;

// How a search goes about it. With weights of 1 and all else zero, it is A*.
typedef struct Habits {
    Weights weights;
    StepRule step;
    Distance distance;
    Price price;
    bool never_updates;  // an open tile keeps its first g
    bool always_updates; // an open tile takes its latest g, though it is higher
    bool h_of_parent;
    bool stops_early; // on opening the goal
    bool straight_only;
} Habits;

// Whether a search with these habits could have made the answer's expansions. It narrows
// habits->weights to those with which it could.
bool habits_fit(Habits *habits, const Grid *grid, Moves moves, const Answer *answer);

// The index of the first expansion that no A* would make, with the reason in `why`; or -1. It is
// the number of expansions if the search stopped too soon.
int32_t first_stray(const Grid *grid, Moves moves, const Answer *answer, Error *why);
