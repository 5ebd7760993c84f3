// Marks one answer: its path by legality and cost, as many paths may be right, and its search by
// the tiles that it expanded.
#pragma once

#include "grade/answers.h"
#include "grade/survey.h"

typedef enum Fault {
    FAULT_NONE,
    // There is nothing to mark.
    FAULT_UNANSWERED,
    FAULT_UNREAD,
    FAULT_PROGRAM,
    // The path is not legal.
    FAULT_OFF_MAP,
    FAULT_BACKWARDS,
    FAULT_NO_START,
    FAULT_NO_GOAL,
    FAULT_FROM_WALL,
    FAULT_LEAVES_MAP,
    FAULT_ENTERS_WALL,
    FAULT_STAYS,
    FAULT_JUMPS,
    FAULT_DIAGONAL,
    FAULT_CORNER,
    FAULT_MISSED,
    // It is legal.
    FAULT_DEAR,
    // It is the cheapest, but the search is at fault.
    FAULT_UNLISTED,
    FAULT_BAD_LIST,
    FAULT_REPEATS,
    FAULT_PAST_GOAL,
    FAULT_WASTE,
    FAULT_TOO_FEW,
    FAULT_COUNT,
} Fault;

// How much of an answer is marked. Each takes in those above it.
typedef enum Demand {
    DEMAND_LEGAL,
    DEMAND_CHEAPEST,
    DEMAND_LISTED_WORK, // the expansions too, if it lists them
    DEMAND_WORK,        // it must list them
} Demand;

typedef struct Marker {
    const Grid *grid;
    Moves moves;
    Survey *survey; // with that grid and those moves
} Marker;

// Whether the path keeps to the map, the moves and the blocked tiles of the options, and joins the
// answer's ends. Adds up its cost, which is -1 for "no path".
bool check_path(const Grid *grid, const SearchOptions *options, const Answer *answer, Cost *cost,
                Error *why);

// For any fault, `why` says what is wrong in the answer's own coordinates.
Fault mark_answer(const Marker *marker, const Answer *answer, Demand demand, Error *why);
