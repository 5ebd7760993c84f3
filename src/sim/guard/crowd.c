#include "sim/guard/crowd.h"

#include <string.h>

#include "sim/contact.h"
#include "sim/guard/planner.h"

enum {
    HUDDLE_RADIUS = TILE_UNITS * 35 / 100,
};

static bool is_resting(const Guard *guard) {
    return guard->phase == PHASE_LOOKING ||
           (guard->plan.held && route_finished(&guard->plan.route));
}

// A hash table with linear probing. It is never more than half full.
static Huddle *huddle_at(Planner *planner, Tile tile) {
    const uint32_t mask = (uint32_t)planner->huddle_count - 1;
    uint32_t slot = (uint32_t)(tile.y * GRID_MAX_SIDE + tile.x) * 0x9e3779b1U >> 16;
    for (;; slot++) {
        Huddle *huddle = &planner->huddles[slot & mask];
        if (huddle->size == 0 || tile_equal(huddle->tile, tile)) {
            huddle->tile = tile;
            return huddle;
        }
    }
}

void crowd_spread(World *world, Planner *planner) {
    memset(planner->huddles, 0, (size_t)planner->huddle_count * sizeof(Huddle));
    for (int32_t i = 0; i < world->guard_count; i++) {
        if (is_resting(&world->guards[i])) {
            huddle_at(planner, world_to_tile(world->guards[i].at))->size++;
        }
    }

    // Evenly round a ring, one of them is still in touch with every corner of the tile.
    for (int32_t i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        if (is_resting(guard)) {
            Huddle *huddle = huddle_at(planner, world_to_tile(guard->at));
            const int32_t angle = 180 + 360 * huddle->placed++ / huddle->size;
            const Vec offset =
                huddle->size > 1 ? vec_from_angle(angle, HUDDLE_RADIUS) : (Vec){0, 0};
            const Vec spot = vec_add(tile_to_world(huddle->tile), offset);
            guard_sweep(world, guard,
                        vec_towards(guard->at, spot,
                                    guard_states[guard->state].speed(&world->level->tuning)));
        }
    }
}
