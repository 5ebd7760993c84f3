#include "sim/guard/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/landmarks.h"
#include "sim/sight.h"

// Landmarks take several floods of the whole map to make. Small maps are quick without them, and
// on large ones they need enough guards to share that cost.
enum {
    LANDMARK_MIN_AREA = 128 * 128,
    LANDMARK_AREA_PER_GUARD = 128 * 128,
    LANDMARK_MIN_GUARDS = 4
};

static bool landmarks_repay(const Level *level) {
    const int32_t area = level->width * level->height;
    return !level->tuning.plain_search && area >= LANDMARK_MIN_AREA &&
           level->guard_count >= LANDMARK_MIN_GUARDS &&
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
        .plain = level->tuning.plain_search ? must_have(astar_create(level->grid)) : NULL,
        .requests = must_alloc(level->guard_count, sizeof(PlanRequest)),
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
    astar_destroy(planner->plain);
    free(planner->requests);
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

static Query query_from(Planner *planner, const Plan *plan, Tile start, Tile goal) {
    Query query = {start, goal, planner_options(planner, plan->map, plan->avoid)};
    if (planner->landmarks) {
        query.options.heuristic = HEURISTIC_LANDMARKS;
        query.options.landmarks = planner->landmarks;
    }
    return query;
}

Query planner_query(Planner *planner, const Plan *plan) {
    return query_from(planner, plan, plan->route.tiles[0], plan->goal);
}

static void must_succeed(bool had_memory) {
    if (!had_memory) {
        abort();
    }
}

void planner_search(Planner *planner, Plan *plan, Tile start, Tile goal) {
    const Query query = query_from(planner, plan, start, goal);
    const Pathfinder *other = &planner->pathfinder;
    if (!other->find && !planner->plain) {
        must_succeed(plan_search(plan, planner->search, start, goal, &query.options));
        return;
    }
    const AStarResult result = other->find
                                   ? other->find(other->context, planner->level->grid, &query)
                                   : astar_search(planner->plain, start, goal, &query.options);
    plan->expanded = result.expanded;
    must_succeed(plan_adopt(plan, start, goal, result.path, result.length));
}

bool can_advance(const World *world, const Route *route) {
    return !route_finished(route) && tile_passable(world, route->tiles[route->waypoint], FOR_FEET);
}

bool is_mid_step(const World *world, const Guard *guard) {
    return can_advance(world, &guard->plan.route) &&
           !vec_equal(guard->at, tile_to_world(world_to_tile(guard->at)));
}

Tile search_origin(const World *world, const Guard *guard) {
    const Route *route = &guard->plan.route;
    return is_mid_step(world, guard) ? route->tiles[route->waypoint] : world_to_tile(guard->at);
}
