#include "sim/guard/planner.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "path/landmarks.h"

// Landmarks take several floods of the whole map to make. Small maps are quick without them, and
// on large ones they need enough guards to share that cost. On the very largest they would keep
// the game from starting for seconds.
enum {
    LANDMARK_MIN_AREA = 128 * 128,
    LANDMARK_MAX_AREA = 2048 * 2048,
    LANDMARK_AREA_PER_GUARD = 128 * 128,
    LANDMARK_MIN_GUARDS = 4
};

enum { MIN_EXPANSIONS = 65536 }; // tiles on one tick, or a quarter of a larger map

static bool landmarks_repay(const Level *level) {
    const int32_t area = level->width * level->height;
    return !level->tuning.plain_search && area >= LANDMARK_MIN_AREA && area <= LANDMARK_MAX_AREA &&
           level->guard_count >= LANDMARK_MIN_GUARDS &&
           level->guard_count >= area / LANDMARK_AREA_PER_GUARD;
}

static Moves guard_moves(const Level *level) {
    return level->tuning.guard_moves == 8 ? MOVES_8 : MOVES_4;
}

Planner *planner_create(const Level *level) {
    Planner *planner = must_alloc(1, sizeof *planner);
    *planner = (Planner){
        .level = level,
        .search = must_have(search_create(level->grid)),
        .player_search = must_have(search_create(level->player_grid)),
        .landmarks = landmarks_repay(level)
                         ? must_have(landmarks_create(level->grid, guard_moves(level)))
                         : NULL,
        .blocked = must_alloc(level->door_count + 1, sizeof(Tile)),
        .plain = level->tuning.plain_search ? must_have(astar_create(level->grid)) : NULL,
        .requests = must_alloc(level->guard_count, sizeof(PlanRequest)),
        .calls = {{.callers = must_alloc(level->guard_count, sizeof(Vec))},
                  {.callers = must_alloc(level->guard_count, sizeof(Vec))}},
        .crowd = crowd_create(level->guard_count),
        .field = must_have(search_create(level->player_grid)),
        .field_from = NO_TILE,
        .rooms = must_have(rooms_create(level->grid, level->doors, level->door_count)),
    };
    if (level->guard_count >= PACK_MIN_GUARDS && !level->tuning.plain_search) {
        planner->pack = pack_create(level, planner->rooms);
    }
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
    free(planner->calls[0].callers);
    free(planner->calls[1].callers);
    pack_destroy(planner->pack);
    crowd_destroy(planner->crowd);
    search_destroy(planner->field);
    rooms_destroy(planner->rooms);
    free(planner);
}

void planner_begin_tick(Planner *planner) {
    planner->spent = 0;
    planner->field_in_use = false;
    if (planner->pack) {
        pack_begin_tick(planner->pack);
    }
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
    query.options.moves = guard_moves(planner->level);
    if (planner->landmarks) {
        query.options.heuristic = HEURISTIC_LANDMARKS;
        query.options.landmarks = planner->landmarks;
    }
    return query;
}

Query planner_query(Planner *planner, const Plan *plan) {
    return query_from(planner, plan, plan->route.tiles[0],
                      plan->route.tiles[plan->route.length - 1]);
}

static void run_query(Planner *planner, Plan *plan, const Query *query) {
    const Pathfinder *other = &planner->pathfinder;
    if (!other->find && !planner->plain) {
        must_succeed(
            plan_search(plan, planner->search, query->start, query->goal, &query->options));
        return;
    }
    const AStarResult result =
        other->find ? other->find(other->context, planner->level->grid, query)
                    : astar_search(planner->plain, query->start, query->goal, &query->options);
    plan->expanded = result.expanded;
    must_succeed(plan_adopt(plan, query->start, query->goal, result.path, result.length));
}

static bool field_fits(const Planner *planner, Tile from, Doors shut) {
    return tile_equal(planner->field_from, from) && planner->field_shut == shut;
}

static bool runs_with_pack(const Guard *guard) {
    return guard->state == STATE_CHASE && guard->phase == PHASE_MOVING;
}

// A backward search covers the whole map, so a short way is quicker by A*.
static bool is_worth_sharing(const Planner *planner, Tile start, Tile goal) {
    const int32_t short_way = (planner->level->width + planner->level->height) / 16;
    return planner->pack && !planner->pathfinder.find && tile_distance(start, goal) > short_way;
}

// In a crowd, those who believe alike share a flood. One who would need another waits for a tick of
// its own, and so the guards of each belief come to plan together.
bool planner_has_time(const Planner *planner, const Guard *guard) {
    const Level *level = planner->level;
    const Tile player = world_to_tile(guard->belief.at);
    if (planner->spent >= int_max(level->width * level->height / 4, MIN_EXPANSIONS)) {
        return false;
    }
    if (planner->pack && guard->state == STATE_FLEE && planner->field_in_use) {
        return field_fits(planner, player, guard->thinks_shut);
    }
    return !runs_with_pack(guard) || !is_worth_sharing(planner, world_to_tile(guard->at), player) ||
           pack_has_room(planner->pack, player, guard->thinks_shut);
}

// A* learns that a goal is out of reach only by expanding every tile that is in reach. The rooms
// know it at once, and say where to go instead.
void planner_search(Planner *planner, Guard *guard, Tile start, Tile goal) {
    Plan *plan = &guard->plan;
    const bool shares = runs_with_pack(guard) && tile_equal(goal, world_to_tile(plan->ghost)) &&
                        is_worth_sharing(planner, start, goal);
    Query query = query_from(planner, plan, start, goal);
    if (!shares || !pack_route(planner->pack, plan, start, goal, &query.options)) {
        query.goal = rooms_nearest(planner->rooms, start, goal, start, &query.options);
        run_query(planner, plan, &query);
    }
    planner->spent += plan->expanded + plan->route.length; // copying a route out takes time too
    plan->found &= tile_equal(plan->route.tiles[plan->route.length - 1], goal);
    plan->goal = goal;
}

static void start_flood(Planner *planner, Search *search, Tile from, Doors shut, int32_t range) {
    const SearchOptions doors = planner_options(planner, shut, NO_TILE);
    search_start_field(search, from, floor_cost(range), &doors);
}

Search *planner_flood_as_player(Planner *planner, Tile from, Doors shut, int32_t range) {
    start_flood(planner, planner->player_search, from, shut, range);
    return planner->player_search;
}

const Search *planner_player_field(Planner *planner, Tile from, Doors shut) {
    if (!field_fits(planner, from, shut)) {
        start_flood(planner, planner->field, from, shut, threat_range(&planner->level->tuning));
        search_finish(planner->field);
        planner->field_from = from;
        planner->field_shut = shut;
    }
    planner->field_in_use = true;
    return planner->field;
}
