#include "path/fast/jump.h"

#include <stdlib.h>

static uint32_t onward_directions(Moves moves, int32_t arrival, uint32_t exits) {
    uint32_t onward = 1U << arrival;
    if (arrival >= STRAIGHT_DIRECTIONS) {
        return exits & (onward | 1U << arrival % 4 | 1U << (arrival + 1) % 4);
    }
    for (int32_t turn = 1; turn <= 3; turn += 2) {
        const int32_t side = (arrival + turn) % 4;
        const bool corner = !(exits & diagonal_between(side, (arrival + 2) % 4));
        if (corner || turns_freely(moves, arrival)) {
            onward |= 1U << side | (moves == MOVES_8 ? diagonal_between(arrival, side) : 0);
        }
    }
    return exits & onward;
}

// Lays the grid's lines in one direction end to end, so that each step adds 1 to the index.
static Stops stops_create(const Grid *grid, int32_t direction) {
    const Tile step = direction_steps[direction];
    Stops stops = {.per_x = step.x, .per_y = grid->width};
    if (step.y != 0) {
        stops.per_x = grid->height;
        stops.per_y = (1 - step.x * stops.per_x) * step.y;
    }
    const int32_t across = stops.per_x * (grid->width - 1);
    const int32_t down = stops.per_y * (grid->height - 1);
    stops.origin = (across < 0 ? -across : 0) + (down < 0 ? -down : 0);
    stops.words = calloc((size_t)(abs(across) + abs(down)) / STOPS_PER_WORD + 1, sizeof(uint64_t));
    return stops;
}

// Works against the direction, so that what lies ahead of a tile is known. Bit d of `leads` says
// that a jump from a cell in direction d ends at a turn and not at a dead end.
static void mark_stops(Jumps *jumps, const Grid *grid, Moves moves, int32_t direction,
                       uint8_t *leads) {
    const Stops *stops = &jumps->stops[direction];
    const int32_t offset = direction_offset(grid->stride, direction);
    const uint32_t forward = 1U << direction;
    const uint32_t worthwhile = turns_freely(moves, direction) ? 0 : UINT8_MAX;
    for (int32_t row = 0; row < grid->height; row++) {
        for (int32_t column = 0; column < grid->width; column++) {
            const Tile tile = offset < 0 ? (Tile){column, row}
                                         : (Tile){grid->width - 1 - column, grid->height - 1 - row};
            const Cell cell = cell_of(grid, tile);
            const uint32_t onward = jumps->onward[direction][grid->exits[cell]];
            const bool turn = onward & ~forward & (leads[cell] | worthwhile);
            const uint64_t stop = turn ? STOP_TURN : onward & forward ? 0 : STOP_DEAD_END;
            const uint32_t index = stop_index(stops, tile);
            stops->words[index / STOPS_PER_WORD] |= stop << index % STOPS_PER_WORD * STOP_BITS;
            if (turn || leads[cell] & forward) {
                leads[cell - offset] |= (uint8_t)(grid->exits[cell - offset] & forward);
            }
        }
    }
}

Jumps *jumps_create(const Grid *grid, Moves moves) {
    // Those that turn freely come last, as they depend on the others.
    static const int32_t order[DIRECTIONS] = {RIGHT, LEFT, DOWN, UP, 4, 5, 6, 7};
    Jumps *jumps = calloc(1, sizeof *jumps);
    uint8_t *leads = calloc((size_t)grid->cell_count, sizeof *leads);
    bool ok = jumps && leads;
    for (int32_t i = 0; ok && i < (moves == MOVES_4 ? STRAIGHT_DIRECTIONS : DIRECTIONS); i++) {
        const int32_t direction = order[i];
        for (uint32_t exits = 0; exits <= UINT8_MAX; exits++) {
            jumps->onward[direction][exits] = (uint8_t)onward_directions(moves, direction, exits);
        }
        jumps->stops[direction] = stops_create(grid, direction);
        ok = jumps->stops[direction].words != NULL;
        if (ok) {
            mark_stops(jumps, grid, moves, direction, leads);
        }
    }
    free(leads);
    if (!ok) {
        jumps_destroy(jumps);
        return NULL;
    }
    return jumps;
}

void jumps_destroy(Jumps *jumps) {
    for (int32_t d = 0; jumps && d < DIRECTIONS; d++) {
        free(jumps->stops[d].words);
    }
    free(jumps);
}
