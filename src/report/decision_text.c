#include "report/decision_text.h"

#include "sim/names.h"

NumberText tiles_text(int32_t units) {
    return number_text(((int64_t)units * 100 + TILE_UNITS / 2) / TILE_UNITS, 2);
}

void position_write(Buffer *out, Vec position) {
    buffer_printf(out, "%s,%s", tiles_text(position.x).text, tiles_text(position.y).text);
}

void decision_write(Buffer *out, const Decision *decision) {
    buffer_printf(out, "tick %d, guard %d: ", decision->tick, decision->guard);
    if (decision->kind == DECISION_STATE) {
        buffer_printf(out, "%s -> %s (%s)", state_names[decision->from], state_names[decision->to],
                      why_names[decision->why]);
        return;
    }
    buffer_printf(out, "plan (%s) for ", replan_names[decision->reason]);
    position_write(out, decision->ghost);
    if (!decision->searched) {
        buffer_add(out, decision->found ? ": keeps its route" : ": still no route");
    } else if (decision->found) {
        buffer_printf(out, ": a route of %d, %d expanded", decision->length, decision->expanded);
    } else {
        buffer_printf(out, ": no route, %d expanded", decision->expanded);
    }
}

void decision_json(Json *json, const Decision *decision) {
    json_object(json, NULL);
    json_string(json, "event", decision->kind == DECISION_STATE ? "state" : "plan");
    json_int(json, "tick", decision->tick);
    json_int(json, "guard", decision->guard);
    if (decision->kind == DECISION_STATE) {
        json_string(json, "from", state_names[decision->from]);
        json_string(json, "to", state_names[decision->to]);
        json_string(json, "why", why_names[decision->why]);
    } else {
        json_string(json, "reason", replan_names[decision->reason]);
        json_position(json, "target", decision->ghost);
        json_bool(json, "searched", decision->searched);
        json_int(json, "expanded", decision->expanded);
        json_bool(json, "found", decision->found);
    }
    json_close(json);
}
