#include "grade/marking.h"

#include <stdlib.h>

#include "report/search_text.h"

// Enough to tell any two costs apart.
enum { COST_DECIMALS = 4 };

Tile marker_turn(const Marker *marker, Tile tile) {
    return marker->row_first ? (Tile){tile.y, tile.x} : tile;
}

static bool on_map(const Marker *marker, Tile written) {
    return grid_contains(marker->grid, marker_turn(marker, written));
}

static uint8_t cost_at(const Marker *marker, Tile written) {
    return grid_cost(marker->grid, marker_turn(marker, written));
}

// What is wrong with a step from a tile on the map, or NULL.
static const char *step_fault(const Marker *marker, Tile from, Tile to) {
    if (!on_map(marker, to)) {
        return "leaves the map";
    }
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    if (cost_at(marker, to) == COST_WALL) {
        return "enters a wall";
    }
    if (dx + dy == 0) {
        return "stays on the same tile";
    }
    if (dx > 1 || dy > 1) {
        return "jumps to a tile that is not a neighbour";
    }
    if (dx + dy == 2 && marker->moves == MOVES_4) {
        return "is diagonal, which needs --moves 8";
    }
    if (cost_at(marker, (Tile){from.x, to.y}) == COST_WALL ||
        cost_at(marker, (Tile){to.x, from.y}) == COST_WALL) {
        return "cuts the corner of a wall";
    }
    return NULL;
}

static bool check_ends(const Marker *marker, const Answer *answer, Error *why) {
    const Tile start = answer->tiles[ANSWER_START];
    const Tile goal = answer->tiles[ANSWER_GOAL];
    const Tile first = answer->tiles[ANSWER_PATH];
    const Tile last = answer->tiles[answer->count - 1];
    if (!tile_equal(first, start) && tile_equal(first, goal) && tile_equal(last, start)) {
        return error_set(why, "the path runs backwards, from the goal to the start");
    }
    if (!tile_equal(first, start)) {
        return error_set(why, "the path begins at %d,%d, not at the start, %d,%d", first.x, first.y,
                         start.x, start.y);
    }
    if (!tile_equal(last, goal)) {
        return error_set(why, "the path ends at %d,%d, not at the goal, %d,%d", last.x, last.y,
                         goal.x, goal.y);
    }
    return cost_at(marker, start) != COST_WALL ||
           error_set(why, "the start is a wall, so there is no path");
}

bool mark_walk(const Marker *marker, const Answer *answer, Cost *cost, Error *why) {
    for (int32_t i = ANSWER_START; i <= ANSWER_GOAL; i++) {
        const Tile end = answer->tiles[i];
        if (!on_map(marker, end)) {
            return error_set(why, "the %s, %d,%d, is off the map",
                             i == ANSWER_START ? "start" : "goal", end.x, end.y);
        }
    }
    *cost = answer->count > ANSWER_PATH ? 0 : -1;
    if (*cost == 0 && !check_ends(marker, answer, why)) {
        return false;
    }
    for (int32_t step = 1; ANSWER_PATH + step < answer->count; step++) {
        const Tile from = answer->tiles[ANSWER_PATH + step - 1];
        const Tile to = answer->tiles[ANSWER_PATH + step];
        const char *fault = step_fault(marker, from, to);
        if (fault) {
            return error_set(why, "step %d %s (%d,%d to %d,%d)", step, fault, from.x, from.y, to.x,
                             to.y);
        }
        *cost += cost_at(marker, to) * step_scale(from, to);
    }
    return true;
}

// A path that fits the map only with its pairs turned round is most unlikely to be chance.
static bool looks_swapped(const Marker *marker, const Answer *answer) {
    Marker other = *marker;
    other.row_first = !marker->row_first;
    Cost cost = 0;
    Error ignored;
    return mark_walk(&other, answer, &cost, &ignored);
}

bool mark_answer(const Marker *marker, const Answer *answer, Error *why) {
    Cost cost = 0;
    if (!mark_walk(marker, answer, &cost, why)) {
        if (looks_swapped(marker, answer)) {
            const Error fault = *why;
            error_set(why, "%s; rows and columns look swapped (try %s --row-col)", fault.text,
                      marker->row_first ? "without" : "with");
        }
        return false;
    }
    search_start(marker->search, marker_turn(marker, answer->tiles[ANSWER_START]),
                 marker_turn(marker, answer->tiles[ANSWER_GOAL]),
                 &(SearchOptions){.moves = marker->moves});
    search_finish(marker->search);
    const Cost cheapest = search_path_cost(marker->search);
    if (cost == cheapest) {
        return true;
    }
    if (cost < 0) {
        return error_set(why, "says that there is no path, but one costs %s",
                         cost_text(cheapest, COST_DECIMALS).text);
    }
    return error_set(why, "costs %s, the cheapest is %s", cost_text(cost, COST_DECIMALS).text,
                     cost_text(cheapest, COST_DECIMALS).text);
}
