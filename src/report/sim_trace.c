#include "report/sim_trace.h"

#include <inttypes.h>

#include "report/decision_text.h"
#include "report/world_picture.h"
#include "sim/names.h"

Trace trace_start(FILE *out, const World *world, bool as_json, bool frames) {
    return (Trace){.world = world,
                   .json = {.out = out},
                   .as_json = as_json,
                   .frames = frames,
                   .chronicle = chronicle_create(world)};
}

static void frame_json(Json *json, const World *world) {
    json_object(json, NULL);
    json_string(json, "event", "frame");
    json_int(json, "tick", world->tick);
    json_position(json, "player", world->player.at);
    json_array(json, "guards");
    for (int32_t i = 0; i < world->guard_count; i++) {
        json_object(json, NULL);
        json_position(json, "at", world->guards[i].at);
        json_string(json, "state", guard_states[world->guards[i].state].name);
        json_string(json, "phase", guard_phases[world->guards[i].phase].name);
        json_int(json, "health", world->guards[i].health);
        json_close(json);
    }
    json_close(json);
    json_int(json, "health", world->player.health);
    json_close(json);
}

static void frame_write(Buffer *out, const World *world) {
    buffer_printf(out, "tick %d: player ", world->tick);
    position_write(out, world->player.at);
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        buffer_printf(out, "; guard %d ", i);
        position_write(out, guard->at);
        buffer_printf(out, " %s %s", guard_states[guard->state].name,
                      guard_phases[guard->phase].name);
    }
    buffer_add(out, "\n");
}

static void flush_text(Trace *trace) {
    if (trace->text.size > 0) {
        fwrite(trace->text.bytes, 1, trace->text.size, trace->json.out);
        trace->text.size = 0;
    }
}

void trace_tick(Trace *trace) {
    const World *world = trace->world;
    const TickEvents *events = chronicle_advance(&trace->chronicle, world);
    for (int32_t i = 0; i < events->count; i++) {
        if (trace->as_json) {
            decision_json(&trace->json, &events->items[i]);
        } else {
            decision_write(&trace->text, &events->items[i]);
            buffer_add(&trace->text, "\n");
        }
    }
    if (trace->frames && trace->as_json) {
        frame_json(&trace->json, world);
    } else if (trace->frames) {
        frame_write(&trace->text, world);
    }
    flush_text(trace);
}

void trace_end(Trace *trace) {
    const World *world = trace->world;
    Json *json = &trace->json;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
    if (trace->as_json) {
        json_object(json, NULL);
        json_string(json, "event", "end");
        json_int(json, "tick", world->tick);
        json_string(json, "outcome", outcome_names[world->outcome]);
        json_int(json, "plans", world->stats.plans);
        json_int(json, "searches", world->stats.searches);
        json_string(json, "hash", hash);
        json_close(json);
    } else {
        world_picture(&trace->text, &(Panel){"", world}, 1, (Entity){ENTITY_PLAYER, 0}, "");
        buffer_printf(&trace->text,
                      "\ntick %d: %s, after %" PRId64 " plans and %" PRId64 " searches; hash %s\n",
                      world->tick, outcome_names[world->outcome], world->stats.plans,
                      world->stats.searches, hash);
        flush_text(trace);
    }
    buffer_free(&trace->text);
    chronicle_destroy(&trace->chronicle);
}
