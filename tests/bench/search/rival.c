#include "bench/search/rival.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

#include "base/memory.h"

struct Rival {
    int32_t width;
    float *costs; // 1 on floor, as libtcod's heuristic assumes; 0 for a wall
    TCOD_map_t map;
    TCOD_path_t path;
};

static float step_cost(int from_x, int from_y, int to_x, int to_y, void *user) {
    const Rival *rival = user;
    const bool cuts_corner = from_x != to_x && from_y != to_y &&
                             (rival->costs[from_y * rival->width + to_x] == 0 ||
                              rival->costs[to_y * rival->width + from_x] == 0);
    return cuts_corner ? 0 : rival->costs[to_y * rival->width + to_x];
}

Rival *rival_create(const Grid *grid, Moves moves) {
    const int32_t width = grid_width(grid);
    const int32_t height = grid_height(grid);
    Rival *rival = must_alloc(1, sizeof *rival);
    *rival = (Rival){width, must_alloc(width * height, sizeof(float)), TCOD_map_new(width, height)};
    for (int32_t i = 0; i < width * height; i++) {
        const uint8_t cost = grid_cost(grid, (Tile){i % width, i / width});
        rival->costs[i] = (float)cost / COST_FLOOR;
        TCOD_map_set_properties(rival->map, i % width, i / width, true, cost != COST_WALL);
    }
    // Its map interface is the faster, but knows no costs and cuts corners.
    const float diagonal = moves == MOVES_4 ? 0 : (float)DIAGONAL_SCALE / COST_SCALE;
    rival->path = moves == MOVES_4 && grid_is_uniform(grid)
                      ? TCOD_path_new_using_map(rival->map, 0)
                      : TCOD_path_new_using_function(width, height, step_cost, rival, diagonal);
    return rival;
}

void rival_destroy(Rival *rival) {
    TCOD_path_delete(rival->path);
    TCOD_map_delete(rival->map);
    free(rival->costs);
    free(rival);
}

int32_t rival_find(Rival *rival, Tile start, Tile goal, Tile *path) {
    if (!TCOD_path_compute(rival->path, start.x, start.y, goal.x, goal.y)) {
        return 0;
    }
    int32_t count = 0;
    Tile tile = start;
    do {
        path[count++] = tile;
    } while (TCOD_path_walk(rival->path, &tile.x, &tile.y, false));
    return count;
}
