#include "estimate.h"

#include "base/memory.h"
#include "sim/guard/planner.h"

enum { FAR = 100000, TICKS_PER_BLOW = 300 };

struct Estimator {
    const Level *level;
    Planner *planner;
    int32_t area;
    int32_t **fields; // for each set of shut doors and tile, the ticks from every tile; lazy
    Tile exit;
    Tile plates[DOOR_GROUPS];
};

Estimator *estimator_create(const Level *level) {
    Estimator *estimator = must_alloc(1, sizeof *estimator);
    const int32_t area = level->width * level->height;
    *estimator = (Estimator){.level = level,
                             .planner = planner_create(level),
                             .area = area,
                             .fields = must_alloc(area << DOOR_GROUPS, sizeof(int32_t *))};
    for (int32_t i = 0; i < area; i++) {
        const Tile tile = level_tile(level, i);
        const Terrain terrain = level_terrain(level, tile);
        if (terrain == TERRAIN_EXIT) {
            estimator->exit = tile;
        } else if (terrain_plate(terrain)) {
            estimator->plates[terrain - TERRAIN_PLATE] = tile;
        }
    }
    return estimator;
}

static int32_t walk_ticks(Estimator *estimator, Tile from, Tile to, Doors shut) {
    const Level *level = estimator->level;
    int32_t **field =
        &estimator->fields[(int32_t)shut * estimator->area + to.y * level->width + to.x];
    if (!*field) {
        Search *search = estimator->planner->player_search;
        SearchOptions options = planner_options(estimator->planner, shut, NO_TILE);
        options.moves = MOVES_8;
        search_start_field(search, to, INT32_MAX, &options);
        search_finish(search);

        *field = must_alloc(estimator->area, sizeof(int32_t));
        const Cost per_tick =
            (Cost)level->tuning.player_speed * COST_FLOOR * COST_SCALE / TILE_UNITS;
        for (int32_t i = 0; i < estimator->area; i++) {
            const Cost cost = search_cost_to(search, level_tile(level, i));
            (*field)[i] = cost < 0 ? FAR : (int32_t)(cost / per_tick);
        }
    }
    return (*field)[from.y * level->width + from.x];
}

// Straight there, or by way of one plate.
static int32_t trip_ticks(Estimator *estimator, Tile from, Tile to, Doors shut) {
    int32_t best = walk_ticks(estimator, from, to, shut);
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        if (shut >> group & 1) {
            const Tile plate = estimator->plates[group];
            const int32_t ticks = walk_ticks(estimator, from, plate, shut) +
                                  walk_ticks(estimator, plate, to, shut & ~(1U << group));
            best = ticks < best ? ticks : best;
        }
    }
    return best;
}

// The shortest tour of the stops, ending at the exit, by dynamic programming over subsets.
static int32_t tour_ticks(Estimator *estimator, const Tile *stops, int32_t count, Doors shut) {
    // rest[set][i]: from stop i, through the keys in the set, to the exit. The last stop is the
    // player.
    int32_t rest[1 << MAX_SOLVER_KEYS][MAX_SOLVER_KEYS + 1];
    for (int32_t set = 0; set < 1 << count; set++) {
        for (int32_t i = 0; i <= count; i++) {
            rest[set][i] = set ? INT32_MAX : trip_ticks(estimator, stops[i], estimator->exit, shut);
            for (int32_t next = 0; next < count; next++) {
                if (set >> next & 1) {
                    const int32_t ticks = trip_ticks(estimator, stops[i], stops[next], shut) +
                                          rest[set & ~(1 << next)][next];
                    rest[set][i] = ticks < rest[set][i] ? ticks : rest[set][i];
                }
            }
        }
    }
    return rest[(1 << count) - 1][count];
}

int32_t estimate_ticks(Estimator *estimator, const World *world) {
    const Player *player = &world->player;
    Tile stops[MAX_SOLVER_KEYS + 1];
    int32_t count = 0;
    int32_t ticks = 0;
    for (int32_t i = 0; i < world->key_count; i++) {
        const Key *key = &world->keys[i];
        if (key->taken) {
            continue;
        }
        // Waiting on a key counts double, or the search would as soon wander off it.
        ticks += 2 * (player->taking == i ? player->taken_at - world->tick
                                          : world->level->tuning.key_ticks);
        stops[count++] = key->tile;
        if (key->carrier != NOBODY) {
            stops[count - 1] = world_to_tile(world->guards[key->carrier].at);
            ticks += TICKS_PER_BLOW * world->guards[key->carrier].health;
        }
    }
    stops[count] = world_to_tile(player->at);
    return ticks + tour_ticks(estimator, stops, count, world->shut);
}
