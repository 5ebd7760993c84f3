#include "grade/marking.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    COST_DECIMALS = 4, // enough to tell any two costs apart
    ROUNDING = 1000,   // an f that is out by this fraction may be a tie, as with 1.414
};

static const char *const step_faults[FAULT_COUNT] = {
    [FAULT_LEAVES_MAP] = "leaves the map",
    [FAULT_ENTERS_WALL] = "enters a wall",
    [FAULT_STAYS] = "stays on the same tile",
    [FAULT_JUMPS] = "jumps to a tile that is not a neighbour",
    [FAULT_DIAGONAL] = "is diagonal, but the question has 4 moves (see --moves)",
    [FAULT_CORNER] = "cuts the corner of a wall",
};

static bool is_wall(const Grid *grid, const SearchOptions *options, Tile tile) {
    for (int32_t i = 0; i < options->blocked_count; i++) {
        if (tile_equal(options->blocked[i], tile)) {
            return true;
        }
    }
    return grid_cost(grid, tile) == COST_WALL;
}

// `from` is on the map.
static Fault step_fault(const Grid *grid, const SearchOptions *options, Tile from, Tile to) {
    if (!grid_contains(grid, to)) {
        return FAULT_LEAVES_MAP;
    }
    const int32_t dx = abs(to.x - from.x);
    const int32_t dy = abs(to.y - from.y);
    if (is_wall(grid, options, to)) {
        return FAULT_ENTERS_WALL;
    }
    if (dx > 1 || dy > 1) {
        return FAULT_JUMPS;
    }
    if (dx + dy < 2) {
        return dx + dy == 0 ? FAULT_STAYS : FAULT_NONE;
    }
    if (options->moves == MOVES_4) {
        return FAULT_DIAGONAL;
    }
    const bool cuts = is_wall(grid, options, (Tile){from.x, to.y}) ||
                      is_wall(grid, options, (Tile){to.x, from.y});
    return cuts ? FAULT_CORNER : FAULT_NONE;
}

static Fault ends_fault(const Grid *grid, const Answer *answer, Error *why) {
    const Tile start = answer->start;
    const Tile goal = answer->goal;
    if (!grid_contains(grid, start) || !grid_contains(grid, goal)) {
        const bool start_on = grid_contains(grid, start);
        error_set(why, "the %s, %s, is off the map", start_on ? "goal" : "start",
                  as_written(answer, start_on ? goal : start).text);
        return FAULT_OFF_MAP;
    }
    if (answer->path.count == 0) {
        return FAULT_NONE;
    }
    const Tile first = answer->path.tiles[0];
    const Tile last = answer->path.tiles[answer->path.count - 1];
    if (!tile_equal(first, start) && tile_equal(first, goal)) {
        error_set(why, "the path runs backwards, from the goal to the start");
        return FAULT_BACKWARDS;
    }
    if (!tile_equal(first, start)) {
        error_set(why, "the path begins at %s, not at the start, %s",
                  as_written(answer, first).text, as_written(answer, start).text);
        return FAULT_NO_START;
    }
    if (!tile_equal(last, goal)) {
        error_set(why, "the path ends at %s, not at the goal, %s", as_written(answer, last).text,
                  as_written(answer, goal).text);
        return FAULT_NO_GOAL;
    }
    if (grid_cost(grid, start) == COST_WALL) {
        error_set(why, "the start is a wall, so there is no path");
        return FAULT_FROM_WALL;
    }
    return FAULT_NONE;
}

static Fault path_fault(const Grid *grid, const SearchOptions *options, const Answer *answer,
                        Cost *cost, Error *why) {
    Fault fault = ends_fault(grid, answer, why);
    *cost = answer->path.count > 0 ? 0 : -1;
    for (int32_t step = 1; !fault && step < answer->path.count; step++) {
        const Tile from = answer->path.tiles[step - 1];
        const Tile to = answer->path.tiles[step];
        fault = step_fault(grid, options, from, to);
        if (fault) {
            error_set(why, "step %d %s (%s to %s)", step, step_faults[fault],
                      as_written(answer, from).text, as_written(answer, to).text);
        }
        *cost += grid_cost(grid, to) * step_scale(from, to);
    }
    return fault;
}

bool check_path(const Grid *grid, const SearchOptions *options, const Answer *answer, Cost *cost,
                Error *why) {
    return path_fault(grid, options, answer, cost, why) == FAULT_NONE;
}

static int32_t index_of(const Grid *grid, Tile tile) {
    return tile.y * grid_width(grid) + tile.x;
}

static bool touches_visited(const Grid *grid, const int32_t *visits, Tile tile) {
    for (int32_t i = 0; i < 9; i++) {
        const Tile near = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        if (grid_contains(grid, near) && visits[index_of(grid, near)] > 0) {
            return true;
        }
    }
    return false;
}

// Counts how often each tile was expanded, and checks that a search could have made the list.
static Fault list_fault(const Marker *marker, const Answer *answer, int32_t *visits, Error *why) {
    const Grid *grid = marker->grid;
    // Each neighbour can leave one stale entry for a tile, and a search need not skip those.
    const int32_t most = move_count(marker->moves);
    for (int32_t i = 0; i < answer->expanded.count; i++) {
        const Tile tile = answer->expanded.tiles[i];
        if (grid_cost(grid, tile) == COST_WALL ||
            !(tile_equal(tile, answer->start) || touches_visited(grid, visits, tile))) {
            error_set(why, "expansion %d is %s, which no earlier one could have opened", i + 1,
                      as_written(answer, tile).text);
            return FAULT_BAD_LIST;
        }
        if (tile_equal(tile, answer->goal) && i < answer->expanded.count - 1) {
            error_set(why, "expansion %d of %d is the goal", i + 1, answer->expanded.count);
            return FAULT_PAST_GOAL;
        }
        if (++visits[index_of(grid, tile)] > most) {
            error_set(why, "expands %s more than %d times", as_written(answer, tile).text, most);
            return FAULT_REPEATS;
        }
    }
    for (int32_t i = 0; i < answer->path.count - 1; i++) {
        if (visits[index_of(grid, answer->path.tiles[i])] == 0) {
            error_set(why, "%s is on the path, but not among the tiles expanded",
                      as_written(answer, answer->path.tiles[i]).text);
            return FAULT_BAD_LIST;
        }
    }
    return FAULT_NONE;
}

// However it breaks ties, A* expands no tile whose f is above the cost of the cheapest path.
static Fault waste_fault(const Marker *marker, const Answer *answer, Error *why) {
    int32_t needless = 0;
    for (int32_t i = 0; i < answer->expanded.count; i++) {
        needless += survey_f(marker->survey, answer->expanded.tiles[i]) < 0;
    }
    if (needless > 0) {
        error_set(why, "expands %d tiles, %d of which A* has no need to", answer->expanded.count,
                  needless);
    }
    return needless > 0 ? FAULT_WASTE : FAULT_NONE;
}

// And it expands every tile whose f is below that cost, as a cheaper path might lead through it.
static Fault shortfall_fault(const Marker *marker, const Answer *answer, const int32_t *visits,
                             Cost cheapest, Error *why) {
    for (int32_t i = 0; i < survey_count(marker->survey); i++) {
        const Tile tile = survey_tile(marker->survey, i);
        const Cost f = survey_f(marker->survey, tile);
        if (visits[index_of(marker->grid, tile)] == 0 && f < cheapest - cheapest / ROUNDING) {
            error_set(why, "does not expand %s, as any A* must: its f is %s, below the path's %s",
                      as_written(answer, tile).text, cost_text(f, 1).text,
                      cost_text(cheapest, 1).text);
            return FAULT_TOO_FEW;
        }
    }
    return FAULT_NONE;
}

// The survey must have reached just the tiles that A* may expand.
static Fault work_fault(const Marker *marker, const Answer *answer, Cost cheapest, Error *why) {
    if (!answer->lists_expanded) {
        error_set(why, "the path is right, but no '|' and expanded tiles follow it");
        return FAULT_UNLISTED;
    }
    int32_t *visits =
        must_alloc(grid_width(marker->grid) * grid_height(marker->grid), sizeof *visits);
    Fault fault = list_fault(marker, answer, visits, why);
    fault = fault ? fault : waste_fault(marker, answer, why);
    fault = fault ? fault : shortfall_fault(marker, answer, visits, cheapest, why);
    free(visits);
    return fault;
}

static Fault no_path_fault(const Marker *marker, const Answer *answer, Error *why) {
    const Cost cheapest = survey_run(marker->survey, answer->start, answer->goal, INT64_MAX);
    if (cheapest >= 0) {
        error_set(why, "says that there is no path, but one costs %s",
                  cost_text(cheapest, COST_DECIMALS).text);
    }
    return cheapest >= 0 ? FAULT_MISSED : FAULT_NONE;
}

static Fault find_fault(const Marker *marker, const Answer *answer, Demand demand, Error *why) {
    Cost cost = 0;
    const Fault fault =
        path_fault(marker->grid, &(SearchOptions){.moves = marker->moves}, answer, &cost, why);
    if (fault) {
        return fault;
    }
    if (cost < 0) {
        return no_path_fault(marker, answer, why);
    }
    if (cost == 0 || demand == DEMAND_LEGAL) {
        return FAULT_NONE;
    }
    const bool marks_work =
        demand == DEMAND_WORK || (demand == DEMAND_LISTED_WORK && answer->lists_expanded);
    const Cost tie = marker->moves == MOVES_8 ? cost / ROUNDING : 0;
    const Cost cheapest =
        survey_run(marker->survey, answer->start, answer->goal, marks_work ? cost + tie : cost - 1);
    if (cheapest >= 0 && cheapest < cost) {
        error_set(why, "costs %s, the cheapest is %s", cost_text(cost, COST_DECIMALS).text,
                  cost_text(cheapest, COST_DECIMALS).text);
        return FAULT_DEAR;
    }
    return marks_work ? work_fault(marker, answer, cost, why) : FAULT_NONE;
}

Fault mark_answer(const Marker *marker, const Answer *answer, Demand demand, Error *why) {
    const Fault fault = find_fault(marker, answer, demand, why);
    // Where a line may have been misread, a broken path or list may not be the student's fault.
    if (fault && fault != FAULT_DEAR && fault < FAULT_WASTE && answer->doubt) {
        explain_unread(why, answer->doubt);
        return FAULT_UNREAD;
    }
    return fault;
}
