// Format 2's guesses. They know nothing of the rules: each supposes that a field goes on as it did.
// They are made once a tick, after its lines are read, each from the fields that are settled by
// then.
#include <string.h>

#include "replay/format/v2/state.h"

enum { PREFETCH_AHEAD = 12 }; // guards

static bool same(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static Vec plus(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static Vec minus(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static const Vec zero = {0, 0};

static bool is_known(const Marks *marks, int32_t row) {
    return marks->known >> row & 1;
}

// Takes the guess unless the value is known. Returns the value.
static inline Vec settle(Actor2 *actor, Row2 row, Vec guess) {
    const Vec value = is_known(&actor->marks, (int32_t)row) ? actor->now[row] : guess;
    actor->now[row] = value;
    actor->marks.missed |= (uint32_t)!same(value, guess) << row;
    actor->marks.changed |= (uint32_t)!same(value, actor->before[row]) << row;
    return value;
}

static inline int32_t settle_number(Actor2 *actor, Row2 row, int32_t guess) {
    return settle(actor, row, (Vec){guess, 0}).x;
}

// It repeats its last step.
static void guess_player(Actor2 *player) {
    const Vec from = player->before[V2_AT];
    player->drift = minus(settle(player, V2_AT, plus(from, player->drift)), from);
}

// A belief that was the player's position, on that tick or the one before, goes on being so.
static void guess_belief(Actor2 *guard, const Actor2 *player) {
    const Vec guesses[] = {[FOLLOWS_NOBODY] = guard->before[V2_BELIEF],
                           [FOLLOWS_PLAYER] = player->now[V2_AT],
                           [FOLLOWS_A_TICK_LATE] = player->before[V2_AT]};
    const Vec belief = settle(guard, V2_BELIEF, guesses[guard->belief_follows]);
    if (!same(belief, guesses[guard->belief_follows])) {
        guard->belief_follows = same(belief, guesses[FOLLOWS_PLAYER])        ? FOLLOWS_PLAYER
                                : same(belief, guesses[FOLLOWS_A_TICK_LATE]) ? FOLLOWS_A_TICK_LATE
                                                                             : FOLLOWS_NOBODY;
    }
}

// A new plan is held. If the last one's ghost was the belief, or its goal the ghost's tile, so is
// this one's.
static void guess_plan(Actor2 *guard, int32_t tick) {
    const Vec *before = guard->before;
    const bool fresh = settle(guard, V2_PLANNED, before[V2_PLANNED]).x == tick;
    settle(guard, V2_SEARCHED, before[V2_SEARCHED]);
    settle(guard, V2_EXPANDED, before[V2_EXPANDED]);
    settle_number(guard, V2_HELD, fresh || before[V2_HELD].x);
    if (!fresh) {
        settle(guard, V2_GHOST, before[V2_GHOST]);
        settle(guard, V2_GOAL, before[V2_GOAL]);
        return;
    }
    const Vec belief = guard->now[V2_BELIEF];
    const Vec ghost = settle(guard, V2_GHOST, guard->ghost_is_belief ? belief : before[V2_GHOST]);
    const Vec tile = {ghost.x / UNITS, ghost.y / UNITS};
    const Vec goal = settle(guard, V2_GOAL, guard->goal_is_ghost ? tile : before[V2_GOAL]);
    guard->ghost_is_belief = same(ghost, belief);
    guard->goal_is_ghost = same(goal, tile);
}

// Whether some pace takes the guard exactly to where it is. If so, that becomes its pace.
static bool learn_pace(Actor2 *guard) {
    const int32_t waypoint = guard->now[V2_WAYPOINT].x;
    if (!guard->now[V2_HELD].x || waypoint >= guard->route.length) {
        return false;
    }
    const Vec from = guard->before[V2_AT];
    const Vec step = minus(guard->now[V2_AT], from);
    const Vec way = minus(frozen_centre(guard->route.tiles[waypoint]), from);
    if (llabs((int64_t)step.x * way.y - (int64_t)step.y * way.x) > llabs(way.x) + llabs(way.y)) {
        return false; // further off the line than rounding explains
    }
    // Rounding also leaves a step up to two units short of its pace.
    const int64_t length = frozen_length(step.x, step.y);
    for (int64_t pace = length; pace <= length + 2; pace++) {
        int32_t reached = waypoint;
        if (same(frozen_walk(&guard->route, &reached, from, pace), guard->now[V2_AT])) {
            guard->pace = (int32_t)pace;
            return true;
        }
    }
    return false;
}

// Where the guard would be if it kept its pace along its route. A new route is joined at its
// second tile.
static Vec guess_walk(Actor2 *guard) {
    const Route *route = &guard->route;
    const int32_t pace = guard->now[V2_HELD].x ? guard->pace : 0;
    int32_t reached =
        is_known(&guard->marks, V2_ROUTE) ? route->length > 0 : guard->before[V2_WAYPOINT].x;
    const Vec walked = frozen_walk(route, &reached, guard->before[V2_AT], pace);
    int32_t waypoint = settle_number(guard, V2_WAYPOINT, reached);
    return waypoint == reached ? walked : frozen_walk(route, &waypoint, guard->before[V2_AT], pace);
}

static int64_t apart(Vec a, Vec b) {
    return llabs((int64_t)a.x - b.x) + llabs((int64_t)a.y - b.y);
}

// How far a guard will stray from its walk, given how far it did on the last three ticks, newest
// first. It may be pushed steadily, to and fro, or by chance: whichever best fits the newest.
static Vec guess_drift(Vec newest, Vec middle, Vec oldest) {
    const int64_t steady = apart(newest, middle), swaying = apart(newest, oldest);
    if (apart(newest, zero) <= (steady < swaying ? steady : swaying)) {
        return zero;
    }
    return steady <= swaying ? newest : middle;
}

static void guess_step(Actor2 *guard) {
    const Vec walked = guess_walk(guard);
    const Vec guess = plus(plus(walked, guard->drift), guard->nudge.step);
    const Vec at = settle(guard, V2_AT, guess);
    guard->nudge.step = minus(at, guess);

    const Vec push = same(at, walked) || learn_pace(guard) ? zero : minus(at, walked);
    guard->drift = guess_drift(push, guard->pushes[0], guard->pushes[1]);
    guard->pushes[1] = guard->pushes[0];
    guard->pushes[0] = push;
}

// From -179 to 180.
static int32_t turn_between(int32_t from, int32_t to) {
    return (to - from + 539) % 360 - 179;
}

// It repeats a turn that it has made twice.
static void guess_turn(Actor2 *guard) {
    const int32_t before = guard->before[V2_HEADING].x;
    const int32_t guess = (before + guard->spin + guard->nudge.turn + 720) % 360;
    const int32_t heading = settle_number(guard, V2_HEADING, guess);
    guard->nudge.turn = turn_between(guess, heading);

    const int32_t turn = turn_between(before, heading);
    guard->spin = turn == guard->turn ? turn : 0;
    guard->turn = turn;
}

// The totals grow by the guards' plans.
static void add_to_totals(int64_t *totals, const Actor2 *guard, int32_t tick) {
    totals[V2_PLANNED_TICKS] += guard->now[V2_HELD].x;
    if (guard->now[V2_PLANNED].x == tick) {
        const bool searched = guard->now[V2_SEARCHED].x;
        totals[V2_PLANS]++;
        totals[V2_SEARCHES] += searched;
        totals[V2_ALL_EXPANDED] += searched ? guard->now[V2_EXPANDED].x : 0;
    }
}

static void settle_totals(World2 *world, const int64_t *guesses) {
    for (int32_t row = 0; row < V2_TOTALS; row++) {
        world->now[row] = is_known(&world->marks, row) ? world->now[row] : guesses[row];
        world->marks.missed |= (uint32_t)(world->now[row] != guesses[row]) << row;
        world->marks.changed |= (uint32_t)(world->now[row] != world->before[row]) << row;
    }
}

static void guess_blank(Actor2 *actor) {
    for (int32_t row = 0; row < V2_CELLS; row++) {
        settle(actor, (Row2)row, zero);
    }
}

// In a crowd, waiting for each route to come from memory would take most of the time.
static void prefetch_route(const Actor2 *guard) {
    if (guard->before[V2_WAYPOINT].x < guard->route.length) {
        __builtin_prefetch(&guard->route.tiles[guard->before[V2_WAYPOINT].x]);
    }
}

void v2_guess(Prediction *prediction) {
    const int32_t tick = prediction->world->tick;
    Actor2 *player = prediction->own[ENTITY_PLAYER];
    Actor2 *guards = prediction->own[ENTITY_GUARD];
    World2 *world = prediction->own[ENTITY_WORLD];
    int64_t totals[V2_TOTALS];
    memcpy(totals, world->before, sizeof totals);

    if (tick == 0) {
        guess_blank(player);
    } else {
        guess_player(player);
    }
    for (int32_t i = 0, count = prediction->world->guard_count; i < count; i++) {
        Actor2 *guard = &guards[i];
        if (i + PREFETCH_AHEAD < count) {
            prefetch_route(guard + PREFETCH_AHEAD);
        }
        const uint32_t rerouted = guard->marks.known & 1U << V2_ROUTE;
        guard->marks.missed |= rerouted;
        guard->marks.changed |= rerouted;
        if (tick == 0) {
            guess_blank(guard);
            continue;
        }
        guess_belief(guard, player);
        guess_plan(guard, tick);
        guess_step(guard);
        guess_turn(guard);
        add_to_totals(totals, guard, tick);
    }
    settle_totals(world, totals);
}
