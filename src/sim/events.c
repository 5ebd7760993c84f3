#include "sim/events.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/guard/senses.h"
#include "sim/noise.h"

const char *const tick_event_names[TICK_KINDS] = {
    "state",  "phase",  "plan",  "baited",     "hurt",   "healed", "heard", "call",
    "called", "fooled", "guess", "found_shut", "felled", "dash",   "noise", "throw",
    "land",   "burst",  "hit",   "key",        "door",   "won",    "lost",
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
        const bool on_round = who->state == STATE_PATROL && who->phase != PHASE_CHECKING;
        out[count] = guard_event(world, who, TICK_PLAN);
        out[count++].plan =
            (PlanSummary){.reason = plan->reason,
                          .target = on_round ? tile_to_world(plan->goal) : plan->ghost,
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

static void add_if(TickEvents *events, bool happened, TickEventKind kind, const World *world,
                   Vec at, int32_t count) {
    if (happened) {
        add(events,
            (TickEvent){
                .kind = kind, .tick = world->tick, .guard = NOBODY, .at = at, .count = count});
    }
}

// A call or the sight of a decoy goes on for many ticks. Only its beginning is an event.
static void add_news(TickEvents *events, const World *after, const Guard *was, const Guard *is) {
    const BeliefSource source = guard_has_news(after, is) ? is->belief.source : SOURCE_NONE;
    const bool begins = was->belief.source != source || was->belief.tick != after->tick - 1;
    if (source == SOURCE_NOISE) {
        add(events, guard_event(after, is, TICK_HEARD))->at = is->belief.at;
    } else if (begins && (source == SOURCE_CALL || source == SOURCE_DECOY)) {
        add(events, guard_event(after, is, source == SOURCE_CALL ? TICK_CALLED : TICK_FOOLED));
    }
    if ((is->thinks_shut & ~was->thinks_shut) && after->level->tuning.door_memory > 0) {
        add(events, guard_event(after, is, TICK_FOUND_SHUT));
    }
}

static void add_deeds(TickEvents *events, const World *after, const Guard *was, const Guard *is) {
    if (is->phase != was->phase) {
        add(events, guard_event(after, is, TICK_PHASE))->from_phase = was->phase;
    }
    if (was->phase == PHASE_LUNGE && is->phase == PHASE_DAZED && !was->lunge_hit &&
        vec_equal(was->at, was->lunge_end)) {
        add(events, guard_event(after, is, TICK_BAITED));
    }
    if (is->felled > was->felled) {
        add(events, guard_event(after, is, TICK_FELLED))->count = is->felled;
    }
    if (guard_is_calling(after, is) && !guard_is_calling(after, was)) {
        add(events, guard_event(after, is, TICK_CALL));
    }
    if (is->guesses > was->guesses && !tile_equal(is->plan.goal, world_to_tile(was->at))) {
        add(events, guard_event(after, is, TICK_GUESS))->at = tile_to_world(is->plan.goal);
    }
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
    add_news(events, after, was, is);
    if (changes) {
        add(events, decisions[0]);
    }
    add_deeds(events, after, was, is);
    if (count > changes) {
        add(events, decisions[changes]);
    }
}

static void add_decoy_events(TickEvents *events, const World *before, const World *after) {
    const Decoy *was = &before->decoy, *is = &after->decoy;
    add_if(events, is->lands_at > was->lands_at, TICK_THROW, after, is->at, 0);
    add_if(events, is->lands_at == after->tick, TICK_LAND, after, is->at, 0);
    add_if(events, is->until < was->until, TICK_BURST, after, is->at, 0);
}

void world_events(const World *before, const World *after, TickEvents *events) {
    events->count = 0;
    for (int32_t i = 0; i < after->guard_count; i++) {
        add_guard_events(events, after, &before->guards[i], &after->guards[i]);
    }
    add_decoy_events(events, before, after);
    Vec at;
    Noises noises = noises_near(after, (Vec){0, 0}, GRID_MAX_SIDE * TILE_UNITS);
    while (noise_next(after, &noises, &at)) {
        add_if(events, true, TICK_NOISE, after, at, 0);
    }
    const Player *was = &before->player, *is = &after->player;
    const int32_t keys = world_keys_left(after);
    const bool ended = after->outcome != before->outcome;
    add_if(events, is->dash_until > was->dash_until, TICK_DASH, after, is->at, 0);
    add_if(events, is->health < was->health, TICK_HIT, after, is->at, is->health);
    add_if(events, keys < world_keys_left(before), TICK_KEY, after, is->at, keys);
    add_if(events, after->shut != before->shut, TICK_DOOR, after, is->at, (int32_t)after->shut);
    add_if(events, ended, after->outcome == OUTCOME_WON ? TICK_WON : TICK_LOST, after, is->at, 0);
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
