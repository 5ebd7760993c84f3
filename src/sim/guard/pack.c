// The searches are kept from tick to tick, but only to save time: which guards get a shared route,
// and what it is, depends on this tick's requests alone. So a replay does not depend on them.
#include "sim/guard/pack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/flow.h"
#include "sim/world.h"

// On one tick. Guards may differ about the doors, but each search is most of a tick's time.
enum { SHARED_GOALS = 2 };

typedef struct Shared {
    Flow *flow;
    Tile goal;
    Doors shut;
    int64_t used_on; // the latest tick
} Shared;

struct Pack {
    Rooms *rooms;
    Shared shared[SHARED_GOALS];
    int64_t tick;
    Route path;
};

Pack *pack_create(const Level *level, Rooms *rooms) {
    Pack *pack = must_alloc(1, sizeof *pack);
    pack->rooms = rooms;
    for (int32_t i = 0; i < SHARED_GOALS; i++) {
        pack->shared[i] = (Shared){.flow = must_have(flow_create(level->grid)), .goal = NO_TILE};
    }
    return pack;
}

void pack_destroy(Pack *pack) {
    if (!pack) {
        return;
    }
    for (int32_t i = 0; i < SHARED_GOALS; i++) {
        flow_destroy(pack->shared[i].flow);
    }
    route_free(&pack->path);
    free(pack);
}

void pack_begin_tick(Pack *pack) {
    pack->tick++;
}

// The search for this goal if one is kept, or else the one that has gone longest unused. NULL if
// all are in use on this tick.
static Shared *place_for(Pack *pack, Tile goal, Doors shut) {
    Shared *oldest = pack->shared;
    for (Shared *shared = pack->shared; shared < pack->shared + SHARED_GOALS; shared++) {
        if (tile_equal(shared->goal, goal) && shared->shut == shut) {
            return shared;
        }
        oldest = shared->used_on < oldest->used_on ? shared : oldest;
    }
    return oldest->used_on == pack->tick ? NULL : oldest;
}

bool pack_has_room(Pack *pack, Tile goal, Doors shut) {
    return place_for(pack, goal, shut) != NULL;
}

// Returns the length of the path, which it leaves in the pack's own route.
static int32_t read_path(Pack *pack, const Flow *flow, Tile start) {
    Route *path = &pack->path;
    const int32_t length = flow_path(flow, start, path->tiles, path->capacity);
    if (length > path->capacity) {
        route_resize(path, length);
        flow_path(flow, start, path->tiles, length);
    }
    return length;
}

bool pack_route(Pack *pack, Plan *plan, Tile start, Tile goal, const SearchOptions *options) {
    Shared *shared = place_for(pack, goal, plan->map);
    if (!shared) {
        return false;
    }
    Flow *flow = shared->flow;
    if (!tile_equal(shared->goal, goal) || shared->shut != plan->map) {
        flow_reset(flow, options);
    }
    *shared = (Shared){flow, goal, plan->map, pack->tick};

    // Each part of the map is searched when a guard there first asks, from its own nearest tile.
    int32_t length = read_path(pack, flow, start);
    if (length == 0) {
        must_succeed(flow_add_goal(flow, rooms_nearest(pack->rooms, start, goal, goal, options)));
        length = read_path(pack, flow, start);
    }
    if (length > 0) {
        plan->expanded = 0;
        must_succeed(plan_adopt(plan, start, goal, pack->path.tiles, length));
    }
    return length > 0;
}
