#include "report/decision_text.h"

#include "sim/names.h"

NumberText tiles_text(int32_t units) {
    return number_text(((int64_t)units * 100 + TILE_UNITS / 2) / TILE_UNITS, 2);
}

void position_write(Buffer *out, Vec position) {
    buffer_printf(out, "%s,%s", tiles_text(position.x).text, tiles_text(position.y).text);
}

// What an event's `count` is called in JSON, and its words for people, which go round that count.
typedef struct EventWords {
    const char *member, *before, *after;
} EventWords;

static const EventWords event_words[TICK_KINDS] = {
    [TICK_BAITED] = {NULL, "its lunge misses", NULL},
    [TICK_HURT] = {"health", "is hurt, with ", " health left"},
    [TICK_HEALED] = {"health", "heals to ", ""},
    [TICK_HEARD] = {NULL, "hears a noise", NULL},
    [TICK_CALL] = {NULL, "calls its colleagues", NULL},
    [TICK_CALLED] = {NULL, "hears a call", NULL},
    [TICK_FOOLED] = {NULL, "takes the decoy for the player", NULL},
    [TICK_GUESS] = {NULL, "guesses at a hiding place", NULL},
    [TICK_FOUND_SHUT] = {NULL, "finds a door shut", NULL},
    [TICK_FELLED] = {"count", "its lunge has felled ", ""},
    [TICK_NOISE] = {NULL, "makes a noise", NULL},
    [TICK_THROW] = {NULL, "throws the decoy", NULL},
    [TICK_LAND] = {NULL, "the decoy lands", NULL},
    [TICK_BURST] = {NULL, "the decoy bursts", NULL},
    [TICK_DASH] = {NULL, "dashes", NULL},
    [TICK_HIT] = {"health", "loses a heart, ", " left"},
    [TICK_KEY] = {"left", "takes a key, ", " left"},
    [TICK_DOOR] = {NULL, "doors move", NULL},
    [TICK_WON] = {NULL, "wins", NULL},
    [TICK_LOST] = {NULL, "loses", NULL},
};

static void plan_write(Buffer *out, const PlanSummary *plan) {
    buffer_printf(out, "plan (%s) for ", replan_names[plan->reason]);
    position_write(out, plan->target);
    if (!plan->searched) {
        buffer_add(out, plan->found || plan->length > 1 ? ": keeps its route" : ": still no route");
    } else if (plan->found) {
        buffer_printf(out, ": a route of %d, %d expanded", plan->length, plan->expanded);
    } else if (plan->length > 1) {
        buffer_printf(out, ": out of reach, so a route of %d to the nearest tile, %d expanded",
                      plan->length, plan->expanded);
    } else {
        buffer_printf(out, ": no route, %d expanded", plan->expanded);
    }
}

void decision_write(Buffer *out, const TickEvent *event) {
    const EventWords *words = &event_words[event->kind];
    if (event->guard == NOBODY) {
        buffer_printf(out, "tick %d, player: ", event->tick);
    } else {
        buffer_printf(out, "tick %d, guard %d: ", event->tick, event->guard);
    }
    if (event->kind == TICK_STATE) {
        buffer_printf(out, "%s -> %s (%s)", guard_states[event->from].name,
                      guard_states[event->to].name, why_names[event->why]);
    } else if (event->kind == TICK_PHASE) {
        buffer_printf(out, "now %s", guard_phases[event->to_phase].name);
    } else if (event->kind == TICK_PLAN) {
        plan_write(out, &event->plan);
    } else if (words->member) {
        buffer_printf(out, "%s%d%s", words->before, event->count, words->after);
    } else {
        buffer_add(out, words->before);
    }
}

void decision_json(Json *json, const TickEvent *event) {
    json_object(json, NULL);
    json_string(json, "event", tick_event_names[event->kind]);
    json_int(json, "tick", event->tick);
    if (event->guard != NOBODY) {
        json_int(json, "guard", event->guard);
    }
    if (event->kind == TICK_STATE) {
        json_string(json, "from", guard_states[event->from].name);
        json_string(json, "to", guard_states[event->to].name);
        json_string(json, "why", why_names[event->why]);
    } else if (event->kind == TICK_PHASE) {
        json_string(json, "phase", guard_phases[event->to_phase].name);
    } else if (event->kind == TICK_PLAN) {
        json_string(json, "reason", replan_names[event->plan.reason]);
        json_position(json, "target", event->plan.target);
        json_bool(json, "searched", event->plan.searched);
        json_int(json, "expanded", event->plan.expanded);
        json_bool(json, "found", event->plan.found);
    } else {
        json_position(json, "at", event->at);
    }
    if (event_words[event->kind].member) {
        json_int(json, event_words[event->kind].member, event->count);
    }
    json_close(json);
}
