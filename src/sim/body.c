#include "sim/body.h"

#include "sim/sight.h"

// The right and bottom edges are not part of the body, so it can stand flush on all four sides.
Tile body_corner(Vec at, int32_t corner) {
    const Vec offset = {corner & 1 ? BODY_RADIUS - 1 : -BODY_RADIUS,
                        corner & 2 ? BODY_RADIUS - 1 : -BODY_RADIUS};
    return world_to_tile(vec_add(at, offset));
}

static bool fits(const World *world, Vec at) {
    for (int32_t corner = 0; corner < BODY_CORNERS; corner++) {
        if (!tile_passable(world, body_corner(at, corner), FOR_FEET)) {
            return false;
        }
    }
    return true;
}

// `step` is along one axis. Anything in the way is just outside the body's own tile.
static Vec push(const World *world, Vec at, Vec step) {
    if (fits(world, vec_add(at, step))) {
        return vec_add(at, step);
    }
    const Vec flush =
        vec_add(tile_to_world(world_to_tile(at)), vec_resize(step, TILE_UNITS / 2 - BODY_RADIUS));
    return step.x != 0 ? (Vec){flush.x, at.y} : (Vec){at.x, flush.y};
}

// A body stopped along one axis edges towards whichever lane under it is open ahead.
static Vec edge_round(const World *world, Vec at, Vec step) {
    for (int32_t corner = 0; corner < BODY_CORNERS; corner++) {
        const Vec lane = tile_to_world(body_corner(at, corner));
        if (tile_passable(world, world_to_tile(vec_add(lane, vec_resize(step, TILE_UNITS))),
                          FOR_FEET)) {
            const Vec aligned = step.x != 0 ? (Vec){at.x, lane.y} : (Vec){lane.x, at.y};
            return vec_towards(at, aligned, vec_length(step));
        }
    }
    return at;
}

Vec body_step(const World *world, Vec at, Vec step) {
    const Vec across = push(world, at, (Vec){step.x, 0});
    const Vec moved = push(world, across, (Vec){0, step.y});
    const bool stuck = vec_equal(moved, at) && (step.x == 0) != (step.y == 0);
    return stuck ? edge_round(world, at, step) : moved;
}
