#include "sim/guard/refuge.h"

#include "sim/guard/planner.h"

enum { FLOOR_STEP = COST_FLOOR * COST_SCALE };

// Two distance fields, one from the player and one from the guard. Running straight away from
// the player would be simpler, and ends in the nearest corner.
Tile find_refuge(const World *world, const Guard *guard, Planner *planner) {
    const Tuning *tuning = &world->level->tuning;
    const Tile start = search_origin(world, guard);
    const Tile player = world_to_tile(world->player.at);
    const Cost guard_cap = (Cost)tuning->flee_range * FLOOR_STEP / TILE_UNITS;
    const Cost player_cap = 2 * guard_cap;

    if (!planner->player_field_ready) {
        const SearchOptions doors = planner_options(planner, world->shut, NO_TILE);
        search_start_field(planner->player_search, player, player_cap, &doors);
        search_finish(planner->player_search);
        planner->player_field_ready = true;
    }

    // On the player's own tile it would reach nothing first, and never move.
    const Cost head_start = tile_equal(start, player) ? FLOOR_STEP : 0;
    Tile refuge = start;
    Cost farthest = -1;

    const SearchOptions options = planner_options(planner, world->shut, player);
    search_start_field(planner->search, start, guard_cap, &options);
    while (search_step(planner->search) == SEARCH_RUNNING) {
        const Tile tile = search_current(planner->search);
        const Cost guard_cost = search_cost_to(planner->search, tile);
        Cost player_cost = search_cost_to(planner->player_search, tile);
        if (player_cost < 0) {
            player_cost = player_cap + 1; // out of their reach
        } else if (guard_cost * tuning->player_speed >=
                   (player_cost + head_start) * tuning->flee_speed) {
            continue; // time is cost / speed, and the player's is no longer
        }
        if (level_terrain(world->level, tile) == TERRAIN_PAD) {
            return tile;
        }
        if (player_cost > farthest) {
            farthest = player_cost;
            refuge = tile;
        }
        if (farthest > player_cap && !world->level->has_pad) {
            break; // nothing can be better
        }
    }
    return refuge;
}
