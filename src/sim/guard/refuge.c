// Running straight away from the player ends in the nearest corner. So a fleeing guard floods two
// distance fields, one from where it believes the player to be and one from itself, and chooses
// among the tiles that it would reach first.
#include "sim/guard/refuge.h"

#include "sim/guard/planner.h"

// Flooding is dear, so the answer stands until the player changes tile, a door moves or the guard
// arrives. On arriving it has a longer lead, which may open up tiles that are farther still.
static bool keeps_refuge(const Guard *guard) {
    const Plan *plan = &guard->plan;
    const bool has_just_arrived = route_finished(&plan->route) && plan->route.length > 1;
    return plan_still_fits(plan, plan->goal, guard->thinks_shut) &&
           tile_equal(plan->avoid, guard_avoids(guard)) && !has_just_arrived;
}

// False if no pad can be within the guard's range, so that it need not flood all of it to find out.
static bool may_reach_pad(const Level *level, Tile from) {
    const Cost step = grid_cheapest(level->grid) * COST_SCALE;
    for (int32_t i = 0; i < level->pad_count; i++) {
        if (tile_distance(level->pads[i], from) * step <= floor_cost(level->tuning.flee_range)) {
            return true;
        }
    }
    return false;
}

// What it would cost the player to walk to a tile, or -1 if that is out of their reach. A guard
// that is far from them never needs their field.
static Cost threat_to(const Guard *guard, Planner *planner, Tile tile) {
    const Tile player = guard_avoids(guard);
    return tile_distance(player, tile) > threat_range(&planner->level->tuning) / TILE_UNITS
               ? -1
               : search_cost_to(planner_player_field(planner, player, guard->thinks_shut), tile);
}

// A pad that the player is nowhere near is still the right one, wherever they have moved.
static bool keeps_pad(const Guard *guard, Planner *planner) {
    const Plan *plan = &guard->plan;
    return plan_still_fits(plan, plan->goal, guard->thinks_shut) && plan->found &&
           level_terrain(planner->level, plan->goal) == TERRAIN_PAD &&
           threat_to(guard, planner, plan->goal) < 0;
}

Tile find_refuge(const World *world, const Guard *guard, Planner *planner) {
    if (keeps_refuge(guard) || keeps_pad(guard, planner)) {
        return guard->plan.goal;
    }
    const Tuning *tuning = &world->level->tuning;
    const Tile start = world_to_tile(guard->at), player = guard_avoids(guard);
    const Cost player_cap = 2 * floor_cost(tuning->flee_range);
    const bool wants_pad = may_reach_pad(world->level, start);

    // On the player's own tile it would reach nothing first, and never move.
    const Cost head_start = tile_equal(start, player) ? floor_cost(TILE_UNITS) : 0;
    Tile refuge = start;
    Cost farthest = -1;

    const SearchOptions options = planner_options(planner, guard->thinks_shut, player);
    search_start_field(planner->search, start, floor_cost(tuning->flee_range), &options);
    while (search_step(planner->search) == SEARCH_RUNNING) {
        const Tile tile = search_current(planner->search);
        const Cost guard_cost = search_cost_to(planner->search, tile);
        Cost player_cost = threat_to(guard, planner, tile);
        if (player_cost < 0) {
            player_cost = player_cap + 1; // out of their reach
        } else if (guard_cost * tuning->player_speed >=
                   (player_cost + head_start) * tuning->flee_speed) {
            continue; // time is cost / speed, and the player's is no longer
        }
        if (level_terrain(world->level, tile) == TERRAIN_PAD) {
            refuge = tile;
            break;
        }
        if (player_cost > farthest) {
            farthest = player_cost;
            refuge = tile;
        }
        if (farthest > player_cap && !wants_pad) {
            break; // nothing can be better
        }
    }
    planner->spent += 2 * search_expanded(planner->search); // each is looked up in both fields
    return refuge;
}
