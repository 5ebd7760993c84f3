#include "sim/events.h"

#include <stdlib.h>

#include "base/memory.h"

const char *const tick_event_names[TICK_KINDS] = {
    "state", "phase", "plan", "baited", "hurt", "healed",
    "dash",  "hit",   "key",  "door",   "won",  "lost",
};

static TickEvent guard_event(const World *world, const Guard *guard, TickEventKind kind) {
    return (TickEvent){.kind = kind,
                       .tick = world->tick,
                       .guard = guard_index(world, guard),
                       .at = guard->at,
                       .from = guard->previous_state,
                       .to = guard->state,
                       .why = guard->why,
                       .to_phase = guard->phase};
}

int32_t guard_decisions(const World *world, int32_t guard, TickEvent out[MAX_DECISIONS_PER_TICK]) {
    const Guard *who = &world->guards[guard];
    const Plan *plan = &who->plan;
    int32_t count = 0;
    if (world->tick > 0 && who->state_since == world->tick) {
        out[count++] = guard_event(world, who, TICK_STATE);
    }
    if (world->tick > 0 && plan->tick == world->tick) {
        out[count] = guard_event(world, who, TICK_PLAN);
        out[count++].plan = (PlanSummary){.reason = plan->reason,
                                          .target = plan->ghost,
                                          .searched = plan->searched,
                                          .found = plan->found,
                                          .expanded = plan->searched ? plan->expanded : 0,
                                          .length = plan->route.length};
    }
    return count;
}

static TickEvent *add(TickEvents *events, TickEvent event) {
    events->items = must_grow(events->items, &events->capacity, events->count + 1, sizeof event);
    events->items[events->count] = event;
    return &events->items[events->count++];
}

static void add_guard_events(TickEvents *events, const World *after, const Guard *was,
                             const Guard *is) {
    TickEvent decisions[MAX_DECISIONS_PER_TICK];
    const int32_t count = guard_decisions(after, guard_index(after, is), decisions);
    const int32_t changes = count > 0 && decisions[0].kind == TICK_STATE;
    if (is->health != was->health) {
        const TickEventKind kind = is->health < was->health ? TICK_HURT : TICK_HEALED;
        add(events, guard_event(after, is, kind))->count = is->health;
    }
    if (changes) {
        add(events, decisions[0]);
    }
    if (is->phase != was->phase) {
        add(events, guard_event(after, is, TICK_PHASE))->from_phase = was->phase;
    }
    if (was->phase == PHASE_LUNGE && is->phase == PHASE_DAZED) {
        add(events, guard_event(after, is, TICK_BAITED));
    }
    if (count > changes) {
        add(events, decisions[changes]);
    }
}

static void add_if(TickEvents *events, bool happened, TickEventKind kind, const World *world,
                   int32_t count) {
    if (happened) {
        add(events, (TickEvent){.kind = kind,
                                .tick = world->tick,
                                .guard = NOBODY,
                                .at = world->player.at,
                                .count = count});
    }
}

void world_events(const World *before, const World *after, TickEvents *events) {
    events->count = 0;
    for (int32_t i = 0; i < after->guard_count; i++) {
        add_guard_events(events, after, &before->guards[i], &after->guards[i]);
    }
    const Player *was = &before->player, *is = &after->player;
    const int32_t keys = world_keys_left(after);
    const bool ended = after->outcome != before->outcome;
    add_if(events, is->dash_until > was->dash_until, TICK_DASH, after, 0);
    add_if(events, is->health < was->health, TICK_HIT, after, is->health);
    add_if(events, keys < world_keys_left(before), TICK_KEY, after, keys);
    add_if(events, after->shut != before->shut, TICK_DOOR, after, (int32_t)after->shut);
    add_if(events, ended, after->outcome == OUTCOME_WON ? TICK_WON : TICK_LOST, after, 0);
}

Chronicle chronicle_create(const World *world) {
    Chronicle chronicle = {.before = world_create(world->level, world->seed)};
    world_snapshot(chronicle.before, world);
    return chronicle;
}

void chronicle_destroy(Chronicle *chronicle) {
    world_destroy(chronicle->before);
    free(chronicle->events.items);
    *chronicle = (Chronicle){0};
}

const TickEvents *chronicle_advance(Chronicle *chronicle, const World *world) {
    chronicle->events.count = 0;
    if (world->tick == chronicle->before->tick + 1) {
        world_events(chronicle->before, world, &chronicle->events);
    }
    world_snapshot(chronicle->before, world);
    return &chronicle->events;
}
