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

// Marks whether a jump in this direction stops on this tile. Returns whether that changes where a
// jump from the tile before it ends, which only the directions that turn freely need to know.
ALWAYS_INLINE bool mark_stop(Jumps *jumps, const Grid *grid, Tile tile, int32_t direction) {
    const Cell cell = cell_of(grid, tile);
    const uint32_t forward = 1U << direction;
    const bool free_turns = turns_freely(jumps->moves, direction);
    const uint32_t onward = jumps->onward[direction][grid->exits[cell]];
    const bool turn = onward & ~forward & (free_turns ? jumps->leads[cell] : UINT8_MAX);
    const uint64_t stop = turn ? STOP_TURN : onward & forward ? 0 : STOP_DEAD_END;

    const uint32_t index = stop_index(&jumps->stops[direction], tile);
    const uint32_t shift = index % STOPS_PER_WORD * STOP_BITS;
    uint64_t *word = &jumps->stops[direction].words[index / STOPS_PER_WORD];
    *word = (*word & ~((uint64_t)(STOP_TURN | STOP_DEAD_END) << shift)) | stop << shift;
    if (free_turns) {
        return false;
    }
    const Cell before = cell - direction_offset(grid->stride, direction);
    const uint32_t lead = turn || jumps->leads[cell] & forward ? grid->exits[before] & forward : 0;
    const uint32_t change = (jumps->leads[before] & forward) ^ lead;
    jumps->leads[before] ^= (uint8_t)change;
    return change != 0;
}

// The directions that turn freely come last, as they depend on the others.
static const int32_t marking_order[DIRECTIONS] = {RIGHT, LEFT, DOWN, UP, 4, 5, 6, 7};

// Works against each direction, so that what lies ahead of a tile is known.
static void mark_all(Jumps *restrict jumps, const Grid *restrict grid) {
#pragma GCC unroll 8 // so that each direction is a constant
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const int32_t direction = marking_order[i];
        if (i == direction_count(jumps->moves)) {
            return;
        }
        const bool backwards = direction_offset(grid->stride, direction) > 0;
        for (int32_t y = 0; y < grid->height; y++) {
            for (int32_t x = 0; x < grid->width; x++) {
                const Tile tile =
                    backwards ? (Tile){grid->width - 1 - x, grid->height - 1 - y} : (Tile){x, y};
                mark_stop(jumps, grid, tile, direction);
            }
        }
    }
}

// Marks a tile whose exits have changed, and then back along each line as far as that matters.
static void mark_again(Jumps *jumps, const Grid *grid, Tile changed) {
    for (int32_t i = 0; i < direction_count(jumps->moves); i++) {
        const int32_t direction = marking_order[i];
        for (Tile tile = changed; mark_stop(jumps, grid, tile, direction);) {
            tile = tile_step(tile, direction, -1);
            // These are the two directions from which a path may turn into this one.
            const bool diagonals = jumps->moves == MOVES_8;
            mark_stop(jumps, grid, tile, diagonals ? 4 + direction : DOWN);
            mark_stop(jumps, grid, tile, diagonals ? 4 + (direction + 3) % 4 : UP);
        }
    }
}

void ct_jumps_update(Jumps *jumps, const Grid *grid) {
    if (grid->changes - jumps->changes > CHANGES_KEPT) {
        mark_all(jumps, grid);
        jumps->changes = grid->changes;
    }
    for (; jumps->changes < grid->changes; jumps->changes++) {
        const Tile changed = grid->changed[jumps->changes % CHANGES_KEPT];
        for (int32_t i = 0; i < 3 * 3; i++) {
            const Tile tile = {changed.x - 1 + i % 3, changed.y - 1 + i / 3};
            if (grid_contains(grid, tile)) {
                mark_again(jumps, grid, tile);
            }
        }
    }
}

Jumps *ct_jumps_create(const Grid *grid, Moves moves) {
    Jumps *jumps = malloc(sizeof *jumps);
    if (!jumps) {
        return NULL;
    }
    *jumps = (Jumps){.leads = calloc((size_t)grid->cell_count, sizeof *jumps->leads),
                     .moves = moves,
                     .changes = grid->changes};
    bool ok = jumps->leads != NULL;
    for (int32_t direction = 0; ok && direction < direction_count(moves); direction++) {
        for (uint32_t exits = 0; exits <= UINT8_MAX; exits++) {
            jumps->onward[direction][exits] = (uint8_t)onward_directions(moves, direction, exits);
        }
        jumps->stops[direction] = stops_create(grid, direction);
        ok = jumps->stops[direction].words != NULL;
    }
    if (!ok) {
        ct_jumps_destroy(jumps);
        return NULL;
    }
    mark_all(jumps, grid);
    return jumps;
}

void ct_jumps_destroy(Jumps *jumps) {
    if (jumps) {
        for (int32_t d = 0; d < DIRECTIONS; d++) {
            free(jumps->stops[d].words);
        }
        free(jumps->leads);
        free(jumps);
    }
}
