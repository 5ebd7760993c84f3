#include "sim/body.h"

enum { PROBE = TILE_UNITS / 20 };

// The right and bottom edges are not part of the body, so it can stand flush on all four sides.
Tile body_corner(Vec at, int32_t corner) {
    const Vec offset = {corner & 1 ? BODY_RADIUS - 1 : -BODY_RADIUS,
                        corner & 2 ? BODY_RADIUS - 1 : -BODY_RADIUS};
    return world_to_tile(vec_add(at, offset));
}

bool body_fits(const Obstacles *obstacles, Vec at) {
    const Tile first = body_corner(at, 0), last = body_corner(at, BODY_CORNERS - 1);
    return obstacles_admit(obstacles, first) && obstacles_admit(obstacles, last) &&
           obstacles_admit(obstacles, (Tile){first.x, last.y}) &&
           obstacles_admit(obstacles, (Tile){last.x, first.y});
}

Vec body_reach(const Obstacles *obstacles, Vec from, Vec to) {
    const Vec line = vec_sub(to, from);
    const int32_t probes = vec_length(line) / PROBE + 1;
    int32_t passed = 0;
    while (passed < probes &&
           body_fits(obstacles, vec_add(from, vec_scale(line, passed + 1, probes)))) {
        passed++;
    }
    return vec_add(from, vec_scale(line, passed, probes));
}

static bool fits(const World *world, Vec at) {
    return body_fits(&(Obstacles){world->level, world->shut, FOR_FEET}, at);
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
    if (fits(world, vec_add(at, step))) {
        return vec_add(at, step);
    }
    const Vec across = push(world, at, (Vec){step.x, 0});
    const Vec moved = push(world, across, (Vec){0, step.y});
    const bool stuck = vec_equal(moved, at) && (step.x == 0) != (step.y == 0);
    return stuck ? edge_round(world, at, step) : moved;
}
