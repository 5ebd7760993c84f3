// Each guard is pushed away from those inside its personal space, harder the nearer they are. To
// find them, guards are sorted into square cells, and each looks only in the cells that it touches.
#include "sim/guard/crowd.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"

enum {
    ONE = TILE_UNITS, // a push as strong as walking
    SPACE = TILE_UNITS,
    HARDEST_PUSH = 5 * ONE,
    WIDEST_SWERVE = ONE * 9 / 10,
    LEAST_HEADWAY = ONE / 8,
    STILL = TILE_UNITS / 100, // a shuffle shorter than this is not worth making
    CELL = 2 * SPACE,         // so that personal space touches at most four cells
    MOST_PER_CELL = 12,       // that a guard heeds, or a heap of them would cost its square
};

// A guard's place in a chain. Its position is here too, as most neighbours need no closer look.
typedef struct Link {
    Vec at;
    int32_t next;
} Link;

// A hash table of cells, each with a chain of guards. Index 0 ends a chain, so guard i is i + 1.
struct Crowd {
    int32_t *first;
    Link *links;
    uint32_t mask;
    Press *presses;
};

Crowd *crowd_create(int32_t guard_count) {
    int32_t size = 64;
    while (size < 4 * guard_count) {
        size *= 2;
    }
    Crowd *crowd = must_alloc(1, sizeof *crowd);
    *crowd = (Crowd){must_alloc(size, sizeof(int32_t)), must_alloc(guard_count, sizeof(Link)),
                     (uint32_t)size - 1, must_alloc(guard_count, sizeof(Press))};
    return crowd;
}

void crowd_destroy(Crowd *crowd) {
    free(crowd->first);
    free(crowd->links);
    free(crowd->presses);
    free(crowd);
}

// The four cells of any square block get four different chains, so no neighbour counts twice.
static int32_t *chain_of(const Crowd *crowd, int32_t column, int32_t row) {
    return &crowd->first[((uint32_t)column + (uint32_t)row * 2654435762U) & crowd->mask];
}

// A lunge is too quick to back away from, so those in its way stumble aside.
static Vec way_out(const Guard *guard, const Guard *other) {
    const Vec gap = vec_sub(guard->at, other->at);
    if (other->phase == PHASE_LUNGE) {
        const Vec lane = vec_sub(other->lunge_end, other->at);
        return vec_cross(lane, gap) < 0 ? (Vec){lane.y, -lane.x} : (Vec){-lane.y, lane.x};
    }
    return vec_equal(gap, (Vec){0, 0}) ? (Vec){guard < other ? -1 : 1, 0} : gap;
}

static void press_on(Press *press, const Guard *guard, const Guard *other) {
    const int32_t distance =
        other->phase == PHASE_LUNGE ? 0 : vec_length(vec_sub(guard->at, other->at));
    // Soft at the rim and hard at the core. A push that was stiff throughout would make them sway.
    const int64_t depth = SPACE - distance;
    const int32_t strength = (int32_t)(HARDEST_PUSH * depth * depth / SPACE / SPACE);
    const Vec away = vec_resize(way_out(guard, other), strength);
    const Route *route = &other->plan.route;
    press->push = vec_add(press->push, away);
    press->jostled = true;
    press->cramped |= distance < TILE_UNITS * 4 / 10;
    press->held_up |= other->phase == PHASE_WINDUP;
    press->goal_taken |= route->length > 0 && route_finished(route) &&
                         tile_equal(other->plan.goal, guard->plan.goal);
}

static Press find_press(const Crowd *crowd, const World *world, const Guard *guard) {
    const int32_t left = (guard->at.x + SPACE) / CELL - 1, top = (guard->at.y + SPACE) / CELL - 1;
    Press press = {0};
    for (int32_t cell = 0; cell < 4; cell++) {
        int32_t link = *chain_of(crowd, left + cell % 2, top + cell / 2);
        for (int32_t count = 0; link && count < MOST_PER_CELL; count++) {
            const Guard *other = &world->guards[link - 1];
            if (other != guard && vec_within(guard->at, crowd->links[link - 1].at, SPACE - 1)) {
                press_on(&press, guard, other);
            }
            link = crowd->links[link - 1].next;
        }
    }
    return press;
}

const Press *crowd_press(Crowd *crowd, const World *world) {
    memset(crowd->first, 0, ((size_t)crowd->mask + 1) * sizeof(int32_t));
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (guard->phase != PHASE_OUT) {
            int32_t *chain = chain_of(crowd, guard->at.x / CELL, guard->at.y / CELL);
            crowd->links[i] = (Link){guard->at, *chain};
            *chain = i + 1;
        }
    }
    for (int32_t i = 0; i < world->guard_count; i++) {
        crowd->presses[i] = find_press(crowd, world, &world->guards[i]);
    }
    return crowd->presses;
}

// Lengths round down, so dividing by one more never gives a result that is too long.
static Vec at_most(Vec v, int32_t length) {
    return vec_within(v, (Vec){0, 0}, length) ? v : vec_scale(v, length, vec_length(v) + 1);
}

Vec crowd_steer(const Press *press, Vec stride) {
    const int32_t length = vec_length(stride);
    if (length == 0) {
        return stride;
    }
    const int32_t onward = (int32_t)(vec_dot(stride, press->push) / length);
    const int32_t rightward = (int32_t)(vec_cross(stride, press->push) / length);

    // Someone in the way is a reason to step aside as well as to slow: to the right, in doubt.
    const int32_t swerve = onward >= 0 ? 0 : (rightward < 0 ? onward : -onward) / 2;
    const int32_t ahead = int_clamp(ONE + onward, press->held_up ? 0 : LEAST_HEADWAY, 2 * ONE);
    const int32_t aside = int_clamp(rightward + swerve, -WIDEST_SWERVE, WIDEST_SWERVE);
    const Vec right = {-stride.y, stride.x};
    return at_most(vec_add(vec_scale(stride, ahead, ONE), vec_scale(right, aside, ONE)), length);
}

Vec crowd_shuffle(const Press *press, Vec to_place, int32_t pace) {
    if (!press->jostled) {
        return at_most(to_place, pace);
    }
    const Vec step = vec_add(at_most(to_place, pace / 2), vec_scale(press->push, pace, ONE));
    return vec_within(step, (Vec){0, 0}, STILL) ? (Vec){0, 0} : at_most(step, pace);
}
