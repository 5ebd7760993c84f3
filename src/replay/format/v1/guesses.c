// Format 1's guesses. All are made before a tick's lines are read, and some again after each value.
#include "replay/format/v1/motion.h"
#include "replay/format/values.h"

void v1_advance(Prediction *prediction) {
    const int32_t tick = prediction->world->tick;
    Player1 *player = prediction->own[ENTITY_PLAYER];
    const Vec at = player->at;
    const Vec from = tick == 1 ? at : player->from;
    player->at = (Vec){2 * at.x - from.x, 2 * at.y - from.y};
    player->from = at;
    ((World1 *)prediction->own[ENTITY_WORLD])->totals_due = true;

    Guard1 *guards = prediction->own[ENTITY_GUARD];
    for (Guard1 *guard = guards; guard < guards + prediction->world->guard_count; guard++) {
        v1_motion_begin(guard, tick == 1);
        v1_guess_step(guard);
        v1_guess_turn(guard);
        if (guard->state == V1_CHASE && guard->phase != V1_DAZED && !guard->sees &&
            v1_motion_touches(guard, player->at)) {
            guard->lost_at = tick; // it feels the player
        }
    }
}

// A new plan is held, and aims at the player unless the guard patrols.
static void guess_plan(Guard1 *guard, Vec player) {
    guard->held = true;
    if (guard->state != V1_PATROL) {
        guard->ghost = player;
    }
    if (guard->state == V1_CHASE) {
        guard->goal = (Tile){player.x / UNITS, player.y / UNITS};
    }
}

// Guesses what follows from a field of a guard's that has just been put right.
static void guess_again(const Prediction *prediction, const Change *change) {
    const Player1 *player = prediction->own[ENTITY_PLAYER];
    Guard1 *guard = prediction_own(prediction, change->entity);
    switch (format_1.layouts[ENTITY_GUARD].fields[change->own_row].offset) {
    case offsetof(Guard1, sees):
        guard->lost_at = guard->sees ? guard->motion.lost_at : prediction->world->tick;
        return;
    case offsetof(Guard1, planned): guess_plan(guard, player->at); break;
    case offsetof(Guard1, route): v1_motion_reroute(guard); break;
    case offsetof(Guard1, held):
    case offsetof(Guard1, ghost): break;
    case offsetof(Guard1, waypoint):
    case offsetof(Guard1, at): v1_guess_turn(guard); return;
    default: return;
    }
    v1_guess_step(guard);
    v1_guess_turn(guard);
}

// Once a tick, when the guards are right.
static void guess_totals(const Prediction *prediction) {
    World1 *world = prediction->own[ENTITY_WORLD];
    const Guard1 *guards = prediction->own[ENTITY_GUARD];
    for (int32_t i = 0; world->totals_due && i < prediction->world->guard_count; i++) {
        world->planned_ticks += guards[i].held;
        if (guards[i].planned == prediction->world->tick) {
            world->plans++;
            world->searches += guards[i].searched;
            world->expanded += guards[i].searched ? guards[i].expanded : 0;
        }
    }
    world->totals_due = false;
}

bool v1_read_line(Prediction *prediction, Span line, Error *error) {
    Entity entity;
    if (!entity_read(&line, prediction->world, &entity, error)) {
        return false;
    }
    if (entity.kind == ENTITY_WORLD) {
        guess_totals(prediction);
    }
    for (Span item; (item = span_take_word(&line)).size > 0;) {
        Span name, value;
        Change change;
        span_split(item, "=", &name, &value);
        if (!change_find(prediction, entity, name, &change, error) ||
            !change_read(prediction, &change, value, error)) {
            return false;
        }
        if (change.own_row == NO_ROW) {
            continue;
        }
        if (!prediction_show(prediction, entity, change.own_row, error)) {
            return false;
        }
        if (entity.kind == ENTITY_GUARD && prediction->world->tick > 0) {
            guess_again(prediction, &change);
        }
    }
    return true;
}

static bool is_guessed(EntityKind kind, const Field *field) {
    if (kind != ENTITY_GUARD) {
        return kind == ENTITY_WORLD ? field->size == sizeof(int64_t)
                                    : field->type == FIELD_POSITION;
    }
    switch (field->offset) {
    case offsetof(Guard1, lost_at):
    case offsetof(Guard1, held):
    case offsetof(Guard1, ghost):
    case offsetof(Guard1, goal):
    case offsetof(Guard1, waypoint):
    case offsetof(Guard1, at):
    case offsetof(Guard1, heading): return true;
    default: return false;
    }
}

// What a line gave has been shown already.
static bool show_guesses(Prediction *prediction, EntityKind kind, Error *error) {
    const Layout *layout = &format_1.layouts[kind];
    for (int32_t row = 0; row < layout->count; row++) {
        const bool due = prediction->world->tick == 0 || is_guessed(kind, &layout->fields[row]);
        for (int32_t i = 0; due && i < entity_count(prediction->world, kind); i++) {
            if (!prediction_show(prediction, (Entity){kind, i}, row, error)) {
                return false;
            }
        }
    }
    return true;
}

bool v1_settle(Prediction *prediction, Error *error) {
    guess_totals(prediction);
    const Guard1 *guards = prediction->own[ENTITY_GUARD];
    for (int32_t i = 0; i < prediction->world->guard_count; i++) {
        if (guards[i].waypoint > guards[i].route.length) {
            return error_set(error, "guard %d's waypoint is past the end of its route", i);
        }
    }
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        if (!show_guesses(prediction, (EntityKind)kind, error)) {
            return false;
        }
    }
    v1_fill_beliefs(prediction);
    return true;
}
