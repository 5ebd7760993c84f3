// The searches are kept from tick to tick, but only to save time: which guards get a shared route,
// and what it is, depends on this tick's requests alone. So a replay does not depend on them.
#include "sim/guard/pack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/flow.h"
#include "sim/world.h"

// Some may know of a shut door that others do not. Each search is most of a tick's time, so any
// further goals are left to A*.
enum { SHARED_GOALS = 2 };

typedef struct Shared {
    Flow *flow;
    Tile goal;
    Doors shut;
    int64_t used_on; // the latest tick
} Shared;

struct Pack {
    Shared shared[SHARED_GOALS];
    int64_t tick;
    Route path;
};

Pack *pack_create(const Level *level) {
    Pack *pack = must_alloc(1, sizeof *pack);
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

// The search for this goal if one is kept, or else the one that has gone longest unused.
static const Flow *flow_for(Pack *pack, Tile goal, Doors shut, const SearchOptions *options) {
    Shared *oldest = pack->shared;
    for (Shared *shared = pack->shared; shared < pack->shared + SHARED_GOALS; shared++) {
        if (tile_equal(shared->goal, goal) && shared->shut == shut) {
            shared->used_on = pack->tick;
            return shared->flow;
        }
        oldest = shared->used_on < oldest->used_on ? shared : oldest;
    }
    if (oldest->used_on == pack->tick) {
        return NULL;
    }
    *oldest = (Shared){oldest->flow, goal, shut, pack->tick};
    must_succeed(flow_aim(oldest->flow, goal, options));
    return oldest->flow;
}

bool pack_route(Pack *pack, Plan *plan, Tile start, Tile goal, const SearchOptions *options) {
    const Flow *flow = flow_for(pack, goal, plan->map, options);
    Route *path = &pack->path;
    const int32_t length = flow ? flow_path(flow, start, path->tiles, path->capacity) : 0;
    if (length == 0) {
        return false;
    }
    if (length > path->capacity) {
        route_resize(path, length);
        flow_path(flow, start, path->tiles, length);
    }
    plan->expanded = 0;
    must_succeed(plan_adopt(plan, start, goal, path->tiles, length));
    return true;
}
