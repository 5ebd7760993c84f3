#include "sim/guard/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/landmarks.h"

// Landmarks take several floods of the whole map to make. Small maps are quick without them, and
// on large ones they need enough guards to share that cost.
enum {
    LANDMARK_MIN_AREA = 128 * 128,
    LANDMARK_AREA_PER_GUARD = 128 * 128,
    LANDMARK_MIN_GUARDS = 4
};

static bool landmarks_repay(const Level *level) {
    const int32_t area = level->width * level->height;
    return area >= LANDMARK_MIN_AREA && level->guard_count >= LANDMARK_MIN_GUARDS &&
           level->guard_count >= area / LANDMARK_AREA_PER_GUARD;
}

Planner *planner_create(const Level *level) {
    int32_t huddle_count = 1;
    while (huddle_count < 2 * level->guard_count) {
        huddle_count *= 2;
    }
    Planner *planner = must_alloc(1, sizeof *planner);
    *planner = (Planner){
        .level = level,
        .search = must_have(search_create(level->grid)),
        .player_search = must_have(search_create(level->player_grid)),
        .landmarks =
            landmarks_repay(level) ? must_have(landmarks_create(level->grid, MOVES_4)) : NULL,
        .blocked = must_alloc(level->door_count + 1, sizeof(Tile)),
        .queue = must_alloc(level->guard_count, sizeof(int64_t)),
        .huddles = must_alloc(huddle_count, sizeof(Huddle)),
        .huddle_count = huddle_count,
    };
    return planner;
}

void planner_destroy(Planner *planner) {
    if (!planner) {
        return;
    }
    search_destroy(planner->search);
    search_destroy(planner->player_search);
    landmarks_destroy(planner->landmarks);
    free(planner->blocked);
    free(planner->queue);
    free(planner->huddles);
    free(planner);
}

SearchOptions planner_options(Planner *planner, Doors shut, Tile avoid) {
    const Level *level = planner->level;
    int32_t count = 0;
    for (int32_t i = 0; shut && i < level->door_count; i++) {
        if (terrain_door(level_terrain(level, level->doors[i])) & shut) {
            planner->blocked[count++] = level->doors[i];
        }
    }
    if (!tile_equal(avoid, NO_TILE)) {
        planner->blocked[count++] = avoid;
    }
    return (SearchOptions){.blocked = planner->blocked, .blocked_count = count};
}

static Query query_from(Planner *planner, const Plan *plan, Tile start) {
    Query query = {start, plan->goal, planner_options(planner, plan->shut, plan->avoid)};
    if (planner->landmarks) {
        query.options.heuristic = HEURISTIC_LANDMARKS;
        query.options.landmarks = planner->landmarks;
    }
    return query;
}

Query planner_query(Planner *planner, const Plan *plan) {
    return query_from(planner, plan, plan->route.tiles[0]);
}

void planner_search(Planner *planner, Plan *plan, Tile start) {
    const Query query = query_from(planner, plan, start);
    search_start(planner->search, query.start, query.goal, &query.options);
    plan->found = search_finish(planner->search) == SEARCH_FOUND;
    plan->expanded = (int32_t)search_expanded(planner->search);

    Route *route = &plan->route;
    if (!plan->found) {
        route_resize(route, 1);
        route->tiles[0] = start;
        return;
    }
    route->length = search_path(planner->search, route->tiles, route->capacity);
    if (route->length > route->capacity) {
        route_resize(route, route->length);
        search_path(planner->search, route->tiles, route->capacity);
    }
}
