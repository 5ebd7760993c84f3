#include "grade/retrace.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

// Costs closer than this are a tie, so that a diagonal of 1.414 passes for the square root of 2.
static const double tie = 0.1;

// Each expansion is set against the whole open list, so a vast search is followed only this far.
enum { MOST_FOLLOWED = 100000 };

typedef struct Visit {
    double g;
    int32_t place; // on the open list, from 1; or 0
    bool seen;
} Visit;

typedef struct Opening {
    Tile tile;
    double g, h;
} Opening;

typedef struct Trace {
    const Grid *grid;
    Moves moves;
    const Answer *answer;
    Habits *habits;
    double price;  // of a step, in h
    Visit *visits; // for each tile
    Opening *open;
    int32_t open_count, open_capacity;
    int32_t done; // expansions followed
    Tile next;    // the one to follow
} Trace;

static Visit *visit_of(const Trace *trace, Tile tile) {
    return &trace->visits[tile.y * grid_width(trace->grid) + tile.x];
}

static double diagonal_length(const Trace *trace) {
    return trace->habits->step == STEP_ROUNDED ? 1.4 : cost_value(DIAGONAL_SCALE);
}

// `extra` is what a diagonal adds to a straight step.
static double on_open_ground(const Trace *trace, double dx, double dy, double extra) {
    return trace->moves == MOVES_4 ? dx + dy : fmax(dx, dy) + extra * fmin(dx, dy);
}

static double distance_to_goal(const Trace *trace, Tile tile) {
    const Tile goal = trace->answer->goal;
    const double dx = abs(goal.x - tile.x);
    const double dy = abs(goal.y - tile.y);
    const double root = diagonal_length(trace);
    switch (trace->habits->distance) {
    case DISTANCE_MANHATTAN: return dx + dy;
    case DISTANCE_OCTILE: return cost_value(open_distance(tile, goal, MOVES_8));
    case DISTANCE_EUCLID: return hypot(dx, dy);
    case DISTANCE_CHEBYSHEV: return fmax(dx, dy);
    case DISTANCE_SQUARED: return dx * dx + dy * dy;
    case DISTANCE_SIGNED: return on_open_ground(trace, goal.x - tile.x, goal.y - tile.y, root - 1);
    case DISTANCE_LONG_OCTILE: return on_open_ground(trace, dx, dy, root);
    case DISTANCE_TO_START:
        return cost_value(open_distance(tile, trace->answer->start, trace->moves));
    default: return on_open_ground(trace, dx, dy, root - 1);
    }
}

static double price_of(const Grid *grid, Price price) {
    const int32_t width = grid_width(grid);
    for (int32_t at = 0; price == PRICE_WITH_WALLS && at < width * grid_height(grid); at++) {
        if (grid_cost(grid, (Tile){at % width, at / width}) == COST_WALL) {
            return 0;
        }
    }
    return price == PRICE_FLOOR ? COST_FLOOR : price == PRICE_ONE ? 1 : grid_cheapest(grid);
}

static double h_of(const Trace *trace, Tile tile) {
    const bool own = trace->habits->price == PRICE_OWN_TILE;
    return (own ? grid_cost(trace->grid, tile) : trace->price) * distance_to_goal(trace, tile);
}

static double g_through(const Trace *trace, Tile from, Tile to) {
    const double g = visit_of(trace, from)->g;
    const bool diagonal = from.x != to.x && from.y != to.y;
    const double length = diagonal ? diagonal_length(trace) : 1;
    const double step = length * grid_cost(trace->grid, to);
    switch (trace->habits->step) {
    case STEP_TILE_LEFT: return g + length * grid_cost(trace->grid, from);
    case STEP_FLAT_DIAGONAL: return g + grid_cost(trace->grid, to);
    case STEP_BARE_DIAGONAL: return g + (diagonal ? length : step);
    case STEP_AFTER_H: return g + h_of(trace, from) + step;
    case STEP_ALONE: return step;
    case STEP_FLOOR: return g + length * (double)COST_FLOOR;
    case STEP_ONE: return g + (double)COST_FLOOR;
    case STEP_FREE: return 0;
    case STEP_BY_TILE: return to.x * grid_height(trace->grid) + to.y;
    case STEP_NEWEST: return -1.0 - trace->done;
    default: return g + step;
    }
}

// A tile may have several entries in a heap. Only the lowest is kept here, as it comes off first.
static void offer(Trace *trace, Tile from, Tile tile, double g) {
    const Habits *habits = trace->habits;
    const Opening entry = {tile, g, h_of(trace, habits->h_of_parent ? from : tile)};
    Visit *visit = visit_of(trace, tile);
    if (!visit->seen) {
        trace->open =
            must_grow(trace->open, &trace->open_capacity, trace->open_count + 1, sizeof(Opening));
        trace->open[trace->open_count++] = entry;
        *visit = (Visit){g, trace->open_count, true};
    } else if (habits->always_updates || (g < visit->g && !habits->never_updates)) {
        visit->g = g;
        Opening *old = visit->place > 0 ? &trace->open[visit->place - 1] : NULL;
        if (old && entry.g + entry.h < old->g + old->h) {
            *old = entry;
        }
    }
}

static void expand(Trace *trace, Tile tile) {
    Visit *visit = visit_of(trace, tile);
    if (visit->place > 0) {
        const Opening last = trace->open[--trace->open_count];
        trace->open[visit->place - 1] = last;
        visit_of(trace, last.tile)->place = visit->place;
        visit->place = 0;
    }
    const bool diagonals = trace->moves == MOVES_8 && !trace->habits->straight_only;
    for (int32_t i = 0; i < 9; i++) {
        const Tile to = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        const bool straight = (to.x == tile.x) != (to.y == tile.y);
        if ((straight || (diagonals && !tile_equal(to, tile))) && grid_cost(trace->grid, to) &&
            grid_cost(trace->grid, (Tile){tile.x, to.y}) &&
            grid_cost(trace->grid, (Tile){to.x, tile.y})) {
            offer(trace, tile, to, g_through(trace, tile, to));
        }
    }
}

// Narrows the weights to those under which no open tile has a lower f than this one.
static bool could_be_next(Trace *trace, Tile tile) {
    if (!grid_contains(trace->grid, tile) || !visit_of(trace, tile)->seen) {
        return false;
    }
    const int32_t place = visit_of(trace, tile)->place;
    Weights *weights = &trace->habits->weights;
    // A closed tile may come up again, from a stale entry, at any time.
    for (int32_t i = 0; place > 0 && i < trace->open_count; i++) {
        // g + w * h <= g' + w * h' is w * more_h <= less_g.
        const double more_h = trace->open[place - 1].h - trace->open[i].h;
        const double less_g = trace->open[i].g - trace->open[place - 1].g + tie;
        if (more_h > 0) {
            weights->high = fmin(weights->high, less_g / more_h);
        } else if (more_h < 0) {
            weights->low = fmax(weights->low, less_g / more_h);
        } else if (less_g < 0) {
            return false;
        }
    }
    return weights->low <= weights->high;
}

// Stops at the first expansion that does not fit. Free the trace whatever the result.
static bool follow(Trace *trace) {
    const Answer *answer = trace->answer;
    trace->visits = must_alloc(grid_width(trace->grid) * grid_height(trace->grid), sizeof(Visit));
    trace->open = must_grow(NULL, &trace->open_capacity, 1, sizeof(Opening));
    if (grid_cost(trace->grid, answer->start) == COST_WALL ||
        !grid_contains(trace->grid, answer->goal) || !answer->lists_expanded) {
        return true;
    }
    trace->price = price_of(trace->grid, trace->habits->price);
    offer(trace, answer->start, answer->start, 0);
    for (; trace->done < answer->expanded.count; trace->done++) {
        trace->next = answer->expanded.tiles[trace->done];
        if (tile_equal(trace->next, answer->goal) && trace->done == answer->expanded.count - 1) {
            break; // some programs list the goal, and some do not
        }
        if (trace->done == MOST_FOLLOWED) {
            return true;
        }
        if (!could_be_next(trace, trace->next)) {
            return false;
        }
        expand(trace, trace->next);
    }
    trace->next = answer->goal;
    return answer->path.count == 0 || trace->habits->stops_early ||
           could_be_next(trace, answer->goal);
}

static void trace_free(Trace *trace) {
    free(trace->visits);
    free(trace->open);
}

bool habits_fit(Habits *habits, const Grid *grid, Moves moves, const Answer *answer) {
    Trace trace = {.grid = grid, .moves = moves, .answer = answer, .habits = habits};
    const bool fits = follow(&trace);
    trace_free(&trace);
    return fits;
}

static NumberText rounded(double cost) {
    return number_text(llround(cost * 10), 1);
}

static void explain_stray(const Trace *trace, Error *why) {
    const Answer *answer = trace->answer;
    const Tile tile = trace->next;
    Error what;
    if (tile_equal(tile, answer->goal)) {
        error_set(&what, "It stops after %d expansions, at the goal", trace->done);
    } else {
        error_set(&what, "Expansion %d is %s", trace->done + 1, as_written(answer, tile).text);
    }
    if (!grid_contains(trace->grid, tile) || !visit_of(trace, tile)->seen) {
        error_set(why, "%s, which is not on the open list.", what.text);
        return;
    }
    const Opening *taken = &trace->open[visit_of(trace, tile)->place - 1];
    const Opening *best = taken;
    for (const Opening *other = trace->open; other < trace->open + trace->open_count; other++) {
        best = other->g + other->h < best->g + best->h ? other : best;
    }
    error_set(why, "%s, with f = %s + %s = %s, while %s is open with f = %s + %s = %s.", what.text,
              rounded(taken->g).text, rounded(taken->h).text, rounded(taken->g + taken->h).text,
              as_written(answer, best->tile).text, rounded(best->g).text, rounded(best->h).text,
              rounded(best->g + best->h).text);
}

int32_t first_stray(const Grid *grid, Moves moves, const Answer *answer, Error *why) {
    Habits habits = {.weights = {1, 1}};
    Trace trace = {.grid = grid, .moves = moves, .answer = answer, .habits = &habits};
    const bool fits = follow(&trace);
    if (!fits) {
        explain_stray(&trace, why);
    }
    trace_free(&trace);
    return fits ? -1 : trace.done;
}
