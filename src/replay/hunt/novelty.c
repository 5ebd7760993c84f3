#include "replay/hunt/novelty.h"

#include "base/random.h"
#include "replay/format/fields.h"

enum { MOST_BYSTANDERS = 8 };

// All doors count as one, and so do all plates.
static int32_t ground_at(const World *world, Vec at) {
    const Terrain ground = level_terrain(world->level, world_to_tile(at));
    return ground < TERRAIN_DOOR  ? (int32_t)ground
           : terrain_door(ground) ? TERRAIN_DOOR
                                  : TERRAIN_PLATE;
}

static void note(Novelty *novelty, uint64_t hash) {
    bool *seen = &novelty->seen[hash % BEHAVIOUR_SLOTS];
    novelty->count += !*seen;
    *seen = true;
}

// The circumstances of a guard's event are the ground, and each of its fields that is a word.
static void note_guard(Novelty *novelty, uint64_t hash, const World *world,
                       const TickEvent *event) {
    const FieldTable *table = &field_tables[ENTITY_GUARD];
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_WORD) {
            hash = hash_mix(hash, field_get(&world->guards[event->guard], field).x);
        }
    }
    note(novelty, hash_mix(hash, event->kind == TICK_PLAN ? 0 : ground_at(world, event->at)));
}

// Those of any other event are what each guard is doing meanwhile, and on what ground.
static void note_bystanders(Novelty *novelty, uint64_t hash, const World *world) {
    for (int32_t i = 0; i < world->guard_count && i < MOST_BYSTANDERS; i++) {
        const Guard *guard = &world->guards[i];
        note(novelty, hash_mix(hash_mix(hash_mix(hash, guard->state), guard->phase),
                               ground_at(world, guard->at)));
    }
}

bool novelty_note(Novelty *novelty, const World *world, const TickEvents *events) {
    const int32_t before = novelty->count;
    for (const TickEvent *event = events->items; event < events->items + events->count; event++) {
        const uint64_t hash =
            hash_mix(hash_mix(event->kind, event->from_phase), world->closing != 0);
        if (event->guard == NOBODY) {
            note_bystanders(novelty, hash, world);
        } else {
            note_guard(novelty, hash, world, event);
        }
    }
    return novelty->count > before;
}
