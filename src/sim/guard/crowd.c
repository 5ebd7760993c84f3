#include "sim/guard/crowd.h"

#include <string.h>

#include "sim/contact.h"
#include "sim/guard/follow.h"
#include "sim/guard/path_cache.h"
#include "sim/guard/planner.h"

enum {
    MIN_BUDGET = 100,
    TICKS_PER_ROUND = 15, // everyone gets a turn in this many ticks
    HUDDLE_RADIUS = TILE_UNITS * 35 / 100,
};

int32_t replan_budget(int32_t guard_count) {
    const int32_t share = guard_count / TICKS_PER_ROUND;
    return share > MIN_BUDGET ? share : MIN_BUDGET;
}

// Lower goes first: the oldest plan, then one being walked before none, then the guard's number.
static int64_t queue_ticket(const Plan *plan, int32_t index) {
    const int64_t since = plan->held ? plan->tick : plan->deadline;
    return (2 * since + !plan->held) * MAX_GUARDS + index;
}

// The highest ticket served. Bisecting on the value needs neither a sort nor memory.
static int64_t last_ticket(const int64_t *tickets, int32_t count, int32_t budget) {
    int64_t low = 0;
    int64_t high = 2 * ((int64_t)MAX_TICKS + 1) * MAX_GUARDS;
    while (count > budget && low < high) {
        const int64_t middle = low + (high - low) / 2;
        int32_t served = 0;
        for (int32_t i = 0; i < count; i++) {
            served += tickets[i] <= middle;
        }
        if (served == budget) {
            return middle;
        }
        if (served < budget) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return high;
}

void crowd_replan(World *world, Planner *planner) {
    int32_t waiting = 0;
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        const bool due = replan_reason(world, guard) != REPLAN_NONE;
        if (due) {
            planner->queue[waiting++] = queue_ticket(&guard->plan, i);
        }
        world->stats.planned_ticks += due || guard->plan.held;
    }

    planner->player_field_ready = false;
    const int64_t last = last_ticket(planner->queue, waiting, replan_budget(world->guard_count));
    for (int32_t i = 0; i < waiting; i++) {
        if (planner->queue[i] <= last) {
            Guard *guard = &world->guards[planner->queue[i] % MAX_GUARDS];
            plan_make(world, guard, replan_reason(world, guard), planner);
        }
    }
}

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
            guard_sweep(world, guard, vec_towards(guard->at, spot, guard_speed(world, guard)));
        }
    }
}
