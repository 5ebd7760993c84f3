// Guards had no belief in 1.0.0. This makes one up from what format 1 holds, so that an old replay
// is drawn as a new one is. Like the rest, it reaches the live fields only by name.
#include "replay/format/v1/state.h"
#include "replay/format/values.h"

// NULL if this release has no such field, or if the file itself holds it.
static const Field *field_to_fill(const Prediction *prediction, const char *name, FieldType type) {
    const Slot slot = {{ENTITY_GUARD, 0}, field_find(ENTITY_GUARD, span_of(name))};
    return slot.field && slot.field->type == type &&
                   !field_set_has(&prediction->replay->fields, slot)
               ? slot.field
               : NULL;
}

static void fill(World *world, int32_t guard, const Field *field, int64_t x, int64_t y) {
    if (field && x >= 0) {
        slot_put(world, (Slot){{ENTITY_GUARD, guard}, field}, &(Value){.x = x, .y = y});
    }
}

static int32_t tuned(const World *world, const char *name) {
    const TuningKey *key = tuning_find(span_of(name));
    return key ? tuning_get(&world->level->tuning, key) : 0;
}

// How the guard knew where the player was on this tick, or NULL if it did not.
static const char *news_source(const Guard1 *guard, int32_t tick, bool alarm, int32_t track_ticks) {
    if (guard->sees || guard->state != V1_CHASE) {
        return guard->sees ? "sight" : NULL;
    }
    return alarm ? "alarm" : tick - guard->lost_at <= track_ticks ? "cheat" : NULL;
}

void v1_fill_beliefs(Prediction *prediction) {
    World *world = prediction->world;
    const Field *belief = field_to_fill(prediction, "belief", FIELD_POSITION);
    const Field *source = field_to_fill(prediction, "source", FIELD_WORD);
    const Field *doors = field_to_fill(prediction, "thinks_shut", FIELD_DOORS);
    const Field *news = belief ? field_find(ENTITY_GUARD, span_of("lost_at")) : NULL;
    const bool alarm = tuned(world, "alarm");
    const int32_t track_ticks = tuned(world, "track_ticks");
    const Player1 *player = prediction->own[ENTITY_PLAYER];
    const Guard1 *guards = prediction->own[ENTITY_GUARD];
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard1 *guard = &guards[i];
        const char *how = news_source(guard, world->tick, alarm, track_ticks);
        fill(world, i, doors, ((const World1 *)prediction->own[ENTITY_WORLD])->shut, 0);
        if (how) {
            fill(world, i, belief, player->at.x, player->at.y);
            fill(world, i, news, world->tick, 0);
            fill(world, i, source, source ? word_find(source, span_of(how)) : 0, 0);
        } else if (guard->state != V1_PATROL && guard->planned == world->tick) {
            fill(world, i, belief, guard->ghost.x, guard->ghost.y);
        }
    }
}
