#include "support/plain_dijkstra.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct Place {
    enum { UNSEEN, OPEN, CLOSED } state;
    Cost g; // the cost of the cheapest way here that is known so far
} Place;

static const Tile steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

// A step may not enter a wall or cut the corner of one.
static bool can_step(const Grid *grid, Tile from, Tile to) {
    return grid_cost(grid, to) != COST_WALL && grid_cost(grid, (Tile){from.x, to.y}) != COST_WALL &&
           grid_cost(grid, (Tile){to.x, from.y}) != COST_WALL;
}

// The open place with the lowest g, or -1.
static int32_t cheapest_open(const Place *places, int32_t count) {
    int32_t best = -1;
    for (int32_t i = 0; i < count; i++) {
        if (places[i].state == OPEN && (best < 0 || places[i].g < places[best].g)) {
            best = i;
        }
    }
    return best;
}

Cost plain_dijkstra(const Grid *grid, Tile start, Tile goal, Moves moves) {
    const int32_t width = grid_width(grid);
    const int32_t count = width * grid_height(grid);
    Place *places = must_alloc(count, sizeof *places);
    places[start.y * width + start.x].state = grid_cost(grid, start) == COST_WALL ? UNSEEN : OPEN;

    int32_t at = cheapest_open(places, count);
    while (at >= 0 && at != goal.y * width + goal.x) {
        const Tile tile = {at % width, at / width};
        places[at].state = CLOSED;
        for (int32_t i = 0; i < (moves == MOVES_4 ? 4 : 8); i++) {
            const Tile to = {tile.x + steps[i].x, tile.y + steps[i].y};
            if (can_step(grid, tile, to)) {
                Place *next = &places[to.y * width + to.x];
                const Cost g =
                    places[at].g + grid_cost(grid, to) * (i < 4 ? COST_SCALE : DIAGONAL_SCALE);
                if (next->state == UNSEEN || (next->state == OPEN && g < next->g)) {
                    *next = (Place){OPEN, g};
                }
            }
        }
        at = cheapest_open(places, count);
    }
    const Cost cost = at >= 0 ? places[at].g : -1;
    free(places);
    return cost;
}
