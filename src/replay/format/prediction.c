#include "replay/format/prediction.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Prediction prediction_create(const Level *level, uint32_t seed, const FieldSet *fields) {
    World *world = world_create(level, seed);
    for (Slot slot = {0}; slot_next(world, &slot);) {
        const int64_t blank = field_may_be_none(slot.field) ? NOBODY : 0;
        if (!fields || field_set_has(fields, slot)) {
            slot_put(world, slot, &(Value){.x = blank, .y = blank});
        }
    }
    return (Prediction){.world = world,
                        .motions = must_alloc(world->guard_count, sizeof(Motion)),
                        .totalled = true};
}

void prediction_copy(Prediction *to, const Prediction *from) {
    world_copy(to->world, from->world);
    memcpy(to->motions, from->motions, (size_t)from->world->guard_count * sizeof(Motion));
    to->player_from = from->player_from;
    to->totalled = from->totalled;
}

void prediction_destroy(Prediction *prediction) {
    world_destroy(prediction->world);
    free(prediction->motions);
    *prediction = (Prediction){0};
}

void prediction_advance(Prediction *prediction) {
    World *world = prediction->world;
    const bool first = world->tick++ == 0;
    const Vec at = world->player.at;
    const Vec from = first ? at : prediction->player_from;
    world->player.at = (Vec){2 * at.x - from.x, 2 * at.y - from.y};
    prediction->player_from = at;
    prediction->totalled = false;

    for (int32_t i = 0; i < world->guard_count; i++) {
        Guard *guard = &world->guards[i];
        Motion *motion = &prediction->motions[i];
        motion_begin(motion, guard, first);
        motion_guess_step(motion, guard);
        motion_guess_turn(motion, guard);
        if (guard->state == STATE_CHASE && guard->phase != PHASE_DAZED && !guard->sees &&
            motion_touches(motion, guard, world->player.at)) {
            guard->lost_at = world->tick; // it feels the player
        }
    }
}

// A new plan is held, and aims at the player unless the guard patrols.
static void guess_plan(const World *world, Guard *guard) {
    const Vec player = world->player.at;
    guard->plan.held = true;
    if (guard->state != STATE_PATROL) {
        guard->plan.ghost = player;
    }
    if (guard->state == STATE_CHASE) {
        guard->plan.goal = (Tile){player.x / TILE_UNITS, player.y / TILE_UNITS};
    }
}

void prediction_correct(Prediction *prediction, Slot slot, const Value *value) {
    World *world = prediction->world;
    slot_put(world, slot, value);
    if (slot.entity.kind != ENTITY_GUARD || world->tick == 0) {
        return;
    }
    Guard *guard = &world->guards[slot.entity.index];
    Motion *motion = &prediction->motions[slot.entity.index];
    switch (slot.field->offset) {
    case offsetof(Guard, sees):
        guard->lost_at = guard->sees ? motion->lost_at : world->tick;
        return;
    case offsetof(Guard, plan.tick): guess_plan(world, guard); break;
    case offsetof(Guard, plan.route): motion_reroute(motion, guard); break;
    case offsetof(Guard, plan.held):
    case offsetof(Guard, plan.ghost): break;
    case offsetof(Guard, plan.route.waypoint):
    case offsetof(Guard, at): motion_guess_turn(motion, guard); return;
    default: return;
    }
    motion_guess_step(motion, guard);
    motion_guess_turn(motion, guard);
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
