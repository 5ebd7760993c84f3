#include "replay/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "sim/memory.h"

Prediction prediction_create(const Level *level, uint32_t seed, const FieldSet *fields) {
    World *world = world_create(level, seed);
    for (Slot slot = {0}; slot_next(world, &slot);) {
        const int64_t blank = field_may_be_none(slot.field) ? NOBODY : 0;
        if (!fields || field_set_has(fields, slot)) {
            slot_put(world, slot, &(Value){.x = blank, .y = blank});
        }
    }
    return (Prediction){world, must_alloc(world->guard_count + 1, sizeof(Motion)), true};
}

void prediction_copy(Prediction *to, const Prediction *from) {
    world_copy(to->world, from->world);
    memcpy(to->motions, from->motions, (size_t)(from->world->guard_count + 1) * sizeof(Motion));
    to->totalled = from->totalled;
}

void prediction_destroy(Prediction *prediction) {
    world_destroy(prediction->world);
    free(prediction->motions);
    *prediction = (Prediction){0};
}

static Vec last_step(const World *world, Motion *motion, Vec at) {
    const Vec step = world->tick > 0 ? vec_sub(at, motion->from) : (Vec){0, 0};
    motion->from = at;
    return step;
}

static int32_t taxicab(Vec v) {
    return abs(v.x) + abs(v.y);
}

// A guard with a plan goes on along its route, as far as it last went.
static void walk(Guard *guard, int32_t distance) {
    Route *route = &guard->plan.route;
    while (distance > 0 && route->waypoint < route->length) {
        const Vec waypoint = tile_to_world(route->tiles[route->waypoint]);
        const Vec gap = vec_sub(waypoint, guard->at);
        const int32_t length = taxicab(gap);
        if (length > distance) {
            guard->at.x += (int32_t)((int64_t)gap.x * distance / length);
            guard->at.y += (int32_t)((int64_t)gap.y * distance / length);
            return;
        }
        guard->at = waypoint;
        distance -= length;
        route->waypoint++;
    }
}

// A guard that has made the same turn twice makes it again.
static void turn(const World *world, Guard *guard, Motion *motion) {
    const int32_t last_turn = world->tick > 0 ? (guard->heading - motion->heading + 360) % 360 : 0;
    motion->heading = guard->heading;
    if (last_turn == motion->turn) {
        guard->heading = (guard->heading + last_turn) % 360;
    }
    motion->turn = last_turn;
}

void prediction_advance(Prediction *prediction) {
    World *world = prediction->world;
    for (int32_t i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        const Vec step = last_step(world, &prediction->motions[i], guard->at);
        if (guard->plan.held) {
            walk(guard, taxicab(step));
        } else {
            guard->at = vec_add(guard->at, step);
        }
        turn(world, guard, &prediction->motions[i]);
    }
    Vec *player = &world->player.at;
    *player = vec_add(*player, last_step(world, &prediction->motions[world->guard_count], *player));
    world->tick++;
    prediction->totalled = false;
}

// A new plan is held, and aims at the player unless the guard patrols.
static void guess_plan(const World *world, Guard *guard) {
    guard->plan.held = true;
    if (guard->state != STATE_PATROL) {
        guard->plan.ghost = world->player.at;
    }
    if (guard->state == STATE_CHASE) {
        guard->plan.goal = world_to_tile(world->player.at);
    }
}

void prediction_correct(Prediction *prediction, Slot slot, const Value *value) {
    World *world = prediction->world;
    slot_put(world, slot, value);
    if (slot.entity.kind != ENTITY_GUARD) {
        return;
    }
    Guard *guard = &world->guards[slot.entity.index];
    if (slot.field->offset == offsetof(Guard, plan.tick)) {
        guess_plan(world, guard);
    } else if (slot.field->type == FIELD_ROUTE) {
        guard->plan.route.waypoint = 0;
    }
}

void prediction_total(Prediction *prediction) {
    World *world = prediction->world;
    for (int32_t i = 0; !prediction->totalled && i < world->guard_count; i++) {
        const Plan *plan = &world->guards[i].plan;
        world->stats.planned_ticks += plan->held;
        if (plan->tick == world->tick) {
            world->stats.plans++;
            world->stats.searches += plan->searched;
            world->stats.expanded += plan->searched ? plan->expanded : 0;
        }
    }
    prediction->totalled = true;
}
