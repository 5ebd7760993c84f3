#include "path/flow.h"

#include <stdlib.h>

#include "path/fast/flood.h"

struct Flow {
    const Grid *grid;
    Flood *flood;
    Moves moves;
};

Flow *flow_create(const Grid *grid) {
    Flow *flow = malloc(sizeof *flow);
    Flood *flood = ct_flood_create(grid);
    if (!flow || !flood) {
        free(flow);
        ct_flood_destroy(flood);
        return NULL;
    }
    *flow = (Flow){grid, flood, MOVES_4};
    return flow;
}

void flow_destroy(Flow *flow) {
    if (flow) {
        ct_flood_destroy(flow->flood);
        free(flow);
    }
}

void flow_reset(Flow *flow, const SearchOptions *options) {
    Flood *flood = flow->flood;
    flow->moves = options->moves;
    ct_flood_clear(flood);
    for (int32_t i = 0; i < options->blocked_count; i++) {
        if (grid_contains(flow->grid, options->blocked[i])) {
            flood->distances[flood_index(flood, options->blocked[i])] = CLOSED_OFF;
        }
    }
}

bool flow_add_goal(Flow *flow, Tile goal) {
    return flow->flood->distances[flood_index(flow->flood, goal)] != UNREACHED ||
           ct_flood_run_back(flow->flood, goal, flow->moves);
}

// Whether a step is on a cheapest path, from a tile that is `distance` from the goal.
ALWAYS_INLINE bool leads_down(const Flood *flood, Moves moves, Tile tile, int32_t distance,
                              int32_t direction) {
    const Tile next = tile_step(tile, direction, 1);
    const uint32_t index = flood_index(flood, next);
    const int32_t step = flood->costs[index] * (int32_t)flood_scale(moves, direction);
    return flood->distances[index] == distance - step && flood->distances[index] != CLOSED_OFF &&
           !(direction >= STRAIGHT_DIRECTIONS && flood_cuts_corner(flood, tile, next));
}

// Trying the last direction first is quickest, and gives long straight runs.
ALWAYS_INLINE int32_t descend(const Flood *flood, Moves moves, Tile tile, Tile *tiles,
                              int32_t capacity) {
    int32_t count = 0;
    for (int32_t direction = 0;; tile = tile_step(tile, direction, 1)) {
        const int32_t distance = flood->distances[flood_index(flood, tile)];
        if (count++ < capacity) {
            tiles[count - 1] = tile;
        }
        if (distance == 0) {
            return count;
        }
        while (!leads_down(flood, moves, tile, distance, direction)) {
            direction = (direction + 1) % direction_count(moves);
        }
    }
}

int32_t flow_path(const Flow *flow, Tile start, Tile *tiles, int32_t capacity) {
    const Flood *flood = flow->flood;
    const int32_t distance =
        grid_contains(flow->grid, start) ? flood->distances[flood_index(flood, start)] : CLOSED_OFF;
    if (distance == CLOSED_OFF || distance == UNREACHED) {
        return 0;
    }
    return flow->moves == MOVES_4 ? descend(flood, MOVES_4, start, tiles, capacity)
                                  : descend(flood, MOVES_8, start, tiles, capacity);
}
