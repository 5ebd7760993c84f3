// A*, as the textbook gives it.
//
// Each tile has g, the cost of the cheapest way to it that is known, and h, an estimate of the
// cost from it to the goal. Tiles that have been reached wait on the open list. Take off the one
// with the lowest f = g + h, close it, and offer its neighbours a way through it. If h never
// overestimates, the goal comes off with its cheapest cost, and the parents lead back to the start.
#include "path/astar.h"

#include <stdlib.h>

#include "path/heap.h"

// What a search knows of one tile.
typedef struct Node {
    int64_t search; // which search wrote this, so that nothing has to be cleared for the next
    Cost g;
    Tile parent;
    bool closed, blocked;
} Node;

struct AStar {
    const Grid *grid;
    int64_t search;
    Node *nodes; // one for each tile, row by row
    Tile *path;
    Heap open;
};

// Right, down, left and up, and then the diagonals.
static const Tile steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static Node *node_at(AStar *astar, Tile tile) {
    Node *node = &astar->nodes[tile.y * grid_width(astar->grid) + tile.x];
    if (node->search != astar->search) {
        *node = (Node){.search = astar->search, .g = INT64_MAX};
    }
    return node;
}

// h: the cost of the way to the goal if there were no walls, and every tile were the cheapest.
static Cost heuristic(const Grid *grid, Tile tile, Tile goal, Moves moves) {
    const Cost dx = abs(goal.x - tile.x);
    const Cost dy = abs(goal.y - tile.y);
    const Cost diagonal = moves == MOVES_4 ? 0 : dx < dy ? dx : dy;
    const Cost straight = dx + dy - 2 * diagonal;
    return grid_cheapest(grid) * (straight * COST_SCALE + diagonal * DIAGONAL_SCALE);
}

static bool can_enter(AStar *astar, Tile tile) {
    return grid_cost(astar->grid, tile) != COST_WALL && !node_at(astar, tile)->blocked;
}

// A diagonal step also needs the two tiles beside it, so that it never cuts a corner.
static bool can_step(AStar *astar, Tile from, Tile to) {
    return can_enter(astar, to) && can_enter(astar, (Tile){from.x, to.y}) &&
           can_enter(astar, (Tile){to.x, from.y});
}

// Opens each neighbour to which the way through `tile` is the cheapest so far.
static void expand(AStar *astar, Tile tile, Tile goal, Moves moves) {
    for (int32_t i = 0; i < (moves == MOVES_4 ? 4 : 8); i++) {
        const Tile next = {tile.x + steps[i].x, tile.y + steps[i].y};
        if (!can_step(astar, tile, next)) {
            continue;
        }
        const Cost step = grid_cost(astar->grid, next) * step_scale(tile, next);
        const Cost g = node_at(astar, tile)->g + step;
        Node *node = node_at(astar, next);
        if (!node->closed && g < node->g) {
            node->g = g;
            node->parent = tile;
            const Cost h = heuristic(astar->grid, next, goal, moves);
            heap_push(&astar->open, next, g + h);
        }
    }
}

// The parents lead from the goal to the start, so the path is written from its end.
static AStarResult follow_parents(AStar *astar, Tile start, Tile goal, int32_t expanded) {
    int32_t length = 1;
    for (Tile tile = goal; !tile_equal(tile, start); tile = node_at(astar, tile)->parent) {
        length++;
    }
    astar->path[length - 1] = goal;
    for (int32_t i = length - 1; i > 0; i--) {
        astar->path[i - 1] = node_at(astar, astar->path[i])->parent;
    }
    return (AStarResult){SEARCH_FOUND, expanded, node_at(astar, goal)->g, astar->path, length};
}

static void block_tiles(AStar *astar, Tile start, const SearchOptions *options) {
    for (int32_t i = 0; i < options->blocked_count; i++) {
        const Tile tile = options->blocked[i];
        if (grid_contains(astar->grid, tile) && !tile_equal(tile, start)) {
            node_at(astar, tile)->blocked = true;
        }
    }
}

AStarResult astar_search(AStar *astar, Tile start, Tile goal, const SearchOptions *options) {
    astar->search++;
    heap_clear(&astar->open);
    block_tiles(astar, start, options);
    // Without this test, a goal that is walled off would make us expand every tile in reach.
    if (grid_connected(astar->grid, start, goal) && can_enter(astar, goal)) {
        node_at(astar, start)->g = 0;
        heap_push(&astar->open, start, heuristic(astar->grid, start, goal, options->moves));
    }

    int32_t expanded = 0;
    Tile tile;
    while (heap_pop(&astar->open, &tile)) {
        if (node_at(astar, tile)->closed) {
            continue; // a stale entry: the tile was opened again by a cheaper way
        }
        if (tile_equal(tile, goal)) {
            return follow_parents(astar, start, goal, expanded);
        }
        node_at(astar, tile)->closed = true;
        expand(astar, tile, goal, options->moves);
        expanded++;
    }
    const SearchStatus status = astar->open.out_of_memory ? SEARCH_INVALID : SEARCH_NO_PATH;
    return (AStarResult){.status = status, .expanded = expanded, .cost = -1};
}

AStar *astar_create(const Grid *grid) {
    const size_t area = (size_t)grid_width(grid) * (size_t)grid_height(grid);
    AStar *astar = malloc(sizeof *astar);
    if (!astar) {
        return NULL;
    }
    *astar = (AStar){
        .grid = grid, .nodes = calloc(area, sizeof(Node)), .path = calloc(area, sizeof(Tile))};
    if (!astar->nodes || !astar->path) {
        astar_destroy(astar);
        return NULL;
    }
    return astar;
}

void astar_destroy(AStar *astar) {
    if (astar) {
        free(astar->open.entries);
        free(astar->nodes);
        free(astar->path);
        free(astar);
    }
}
