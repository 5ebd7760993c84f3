#include "replay/hunt/cuts.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"

enum { KEYS_IN_INPUT = 8 };

// ---- Time and inputs ----

static int32_t count_ticks(const Scenario *scenario) {
    return scenario->end;
}

// Inputs within the run gather at its start, where the last of them wins.
static bool remove_ticks(Scenario *scenario, int32_t first, int32_t count) {
    for (int32_t i = 0; i < scenario->inputs.count; i++) {
        int32_t *tick = &scenario->inputs.changes[i].tick;
        *tick = *tick < first ? *tick : int_max(*tick - count, first);
    }
    scenario->end -= count;
    return true;
}

static int32_t count_inputs(const Scenario *scenario) {
    return scenario->inputs.count;
}

// The keys before the run are held through it.
static bool remove_inputs(Scenario *scenario, int32_t first, int32_t count) {
    InputChange *changes = scenario->inputs.changes;
    for (int32_t i = first; i < first + count; i++) {
        changes[i].input = first > 0 ? changes[first - 1].input : 0;
    }
    return true;
}

// The keys after the run are held from its start.
static bool hasten_inputs(Scenario *scenario, int32_t first, int32_t count) {
    const Inputs *inputs = &scenario->inputs;
    const Input next = first + count < inputs->count ? inputs->changes[first + count].input : 0;
    for (int32_t i = first; i < first + count; i++) {
        inputs->changes[i].input = next;
    }
    return true;
}

static int32_t count_presses(const Scenario *scenario) {
    return scenario->inputs.count * KEYS_IN_INPUT;
}

// A press is one key of one input. They are counted key by key, so one run can take out every dash.
static bool remove_presses(Scenario *scenario, int32_t first, int32_t count) {
    const Inputs *inputs = &scenario->inputs;
    for (int32_t i = first; i < first + count; i++) {
        inputs->changes[i % inputs->count].input &= (Input) ~(1U << i / inputs->count);
    }
    return true;
}

static int32_t count_one(const Scenario *scenario) {
    (void)scenario;
    return 1;
}

static bool remove_seed(Scenario *scenario, int32_t first, int32_t count) {
    (void)first, (void)count;
    scenario->seed = 1;
    return true;
}

// ---- Guards, keys and tuning ----

static int32_t count_guards(const Scenario *scenario) {
    return scenario->sketch->guard_count;
}

static int32_t count_placed(const Scenario *scenario) {
    return scenario->placed;
}

static bool remove_placed(Scenario *scenario, int32_t first, int32_t count) {
    (void)first;
    scenario->placed -= count;
    return true;
}

typedef enum Trait {
    TRAIT_ROUTE,
    TRAIT_LAST_POST,
    TRAIT_FIRST_POST,
    TRAIT_KEY,
    TRAIT_KIND,
    TRAIT_COUNT
} Trait;

static int32_t count_traits(const Scenario *scenario) {
    return scenario->sketch->guard_count * TRAIT_COUNT;
}

static void drop_first_post(GuardStart *guard) {
    if (guard->post_count > 1) {
        guard->post_count--;
        memmove(guard->posts, guard->posts + 1, (size_t)guard->post_count * sizeof(Tile));
    }
}

static bool remove_traits(Scenario *scenario, int32_t first, int32_t count) {
    const Level *sketch = scenario->sketch;
    for (int32_t i = first; i < first + count; i++) {
        GuardStart *guard = &sketch->guards[i % sketch->guard_count];
        switch (i / sketch->guard_count) {
        case TRAIT_ROUTE: guard->post_count = 0; break;
        case TRAIT_LAST_POST: guard->post_count -= guard->post_count > 1; break;
        case TRAIT_KIND: guard->kind = KIND_HOUND; break;
        case TRAIT_KEY: guard->has_key = false; break;
        default: drop_first_post(guard);
        }
    }
    return true;
}

static int32_t count_keys(const Scenario *scenario) {
    return scenario->sketch->key_count;
}

static bool remove_keys(Scenario *scenario, int32_t first, int32_t count) {
    Level *sketch = scenario->sketch;
    sketch->key_count -= count;
    memmove(&sketch->keys[first], &sketch->keys[first + count],
            (size_t)(sketch->key_count - first) * sizeof(Tile));
    return true;
}

static int32_t count_settings(const Scenario *scenario) {
    (void)scenario;
    return TUNING_KEY_COUNT;
}

static bool remove_settings(Scenario *scenario, int32_t first, int32_t count) {
    const Tuning defaults = tuning_defaults();
    for (int32_t i = first; i < first + count; i++) {
        if (!scenario->pinned[i]) {
            const TuningKey *key = &tuning_keys[i];
            tuning_put(&scenario->sketch->tuning, key, tuning_get(&defaults, key));
        }
    }
    return true;
}

// ---- Tiles ----

static bool names_a_place(const Expect *expect) {
    bool named = false;
    for (int32_t i = 0; i < expect->condition_count; i++) {
        const FieldType type = expect->conditions[i].field->type;
        named |= type == FIELD_POSITION || type == FIELD_TILE || type == FIELD_ANY_TILE ||
                 type == FIELD_ROUTE;
    }
    return named;
}

typedef struct Strip {
    bool of_rows;
    int32_t first, count, left; // `left` is how many remain
} Strip;

// What stood in the strip moves to its edge.
static void close_up(Tile *tile, Strip strip) {
    int32_t *place = strip.of_rows ? &tile->y : &tile->x;
    if (*place >= strip.first + strip.count) {
        *place -= strip.count;
    } else if (*place >= strip.first) {
        *place = int_min(strip.first, strip.left - 1);
    }
}

static bool remove_strip(Scenario *scenario, Strip strip) {
    Level *sketch = scenario->sketch;
    int32_t *side = strip.of_rows ? &sketch->height : &sketch->width;
    strip.left = *side - strip.count;
    if (strip.left == 0 || (strip.first < strip.left && names_a_place(&scenario->expect))) {
        return false;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < sketch->width * sketch->height; i++) {
        const int32_t place = strip.of_rows ? i / sketch->width : i % sketch->width;
        if (place < strip.first || place >= strip.first + strip.count) {
            sketch->terrain[kept++] = sketch->terrain[i];
        }
    }
    *side = strip.left;
    close_up(&sketch->player, strip);
    for (int32_t i = 0; i < sketch->key_count; i++) {
        close_up(&sketch->keys[i], strip);
    }
    for (GuardStart *guard = sketch->guards; guard < sketch->guards + sketch->guard_count;
         guard++) {
        close_up(&guard->tile, strip);
        for (int32_t i = 0; i < guard->post_count; i++) {
            close_up(&guard->posts[i], strip);
        }
    }
    return true;
}

static int32_t count_rows(const Scenario *scenario) {
    return scenario->sketch->height;
}

static bool remove_rows(Scenario *scenario, int32_t first, int32_t count) {
    return remove_strip(scenario, (Strip){true, first, count, 0});
}

static int32_t count_columns(const Scenario *scenario) {
    return scenario->sketch->width;
}

static bool remove_columns(Scenario *scenario, int32_t first, int32_t count) {
    return remove_strip(scenario, (Strip){false, first, count, 0});
}

static int32_t count_tiles(const Scenario *scenario) {
    return scenario->sketch->width * scenario->sketch->height;
}

static bool clear_tiles(Scenario *scenario, int32_t first, int32_t count) {
    memset(scenario->sketch->terrain + first, TERRAIN_FLOOR, (size_t)count);
    return true;
}

const Cut cuts[] = {
    {false, count_ticks, remove_ticks},
    {false, count_inputs, remove_inputs},
    {true, count_guards, scenario_remove_guards},
    {true, count_placed, remove_placed},
    {true, count_rows, remove_rows},
    {true, count_columns, remove_columns},
    {true, count_settings, remove_settings},
    {true, count_traits, remove_traits},
    {true, count_keys, remove_keys},
    {true, count_tiles, clear_tiles},
    {false, count_inputs, hasten_inputs},
    {false, count_presses, remove_presses},
    {false, count_one, remove_seed},
};
const int32_t cut_count = COUNT_OF(cuts);

// ---- Starting again ----

static void restart_keys(Level *sketch, const World *world) {
    free(sketch->keys);
    sketch->keys = must_alloc(world->key_count, sizeof(Tile));
    sketch->key_count = 0;
    for (const Key *key = world->keys; key < world->keys + world->key_count; key++) {
        if (!key->taken && key->carrier == NOBODY) {
            sketch->keys[sketch->key_count++] = key->tile;
        }
    }
}

bool cut_restart(Scenario *scenario, const World *world) {
    scenario_sketch(scenario, world->level);
    Level *sketch = scenario->sketch;
    sketch->player = world_to_tile(world->player.at);
    sketch->shut = world->shut;
    restart_keys(sketch, world);
    for (int32_t i = world->guard_count - 1; i >= 0; i--) {
        const GuardStart *start = &world->level->guards[i];
        const Guard *guard = &world->guards[i];
        sketch->guards[i].tile = world_to_tile(guard->at);
        for (int32_t post = 0; post < start->post_count; post++) {
            sketch->guards[i].posts[post] = start->posts[(guard->post + post) % start->post_count];
        }
        if (guard->phase == PHASE_OUT && !scenario_remove_guards(scenario, i, 1)) {
            return false;
        }
    }
    return remove_ticks(scenario, 0, world->tick);
}

// ---- Size ----

// A line of its own costs a reader about as much as a second of play.
enum { PER_LINE = 50, PER_GUARD = 200, PER_SETTING = 30, PER_DETAIL = 6, PER_TILE = 1 };

static int64_t sketch_size(const Level *sketch) {
    const Tuning defaults = tuning_defaults();
    int64_t size = sketch->height * PER_LINE / 2 + sketch->key_count * PER_SETTING;
    for (int32_t i = 0; i < sketch->width * sketch->height; i++) {
        size += sketch->terrain[i] == TERRAIN_FLOOR  ? PER_TILE
                : sketch->terrain[i] == TERRAIN_WALL ? 2 * PER_TILE
                                                     : PER_DETAIL;
    }
    for (const GuardStart *guard = sketch->guards; guard < sketch->guards + sketch->guard_count;
         guard++) {
        size += PER_GUARD + ((guard->post_count > 0) + (guard->kind != KIND_HOUND)) * PER_LINE / 2 +
                (guard->post_count + guard->has_key) * PER_DETAIL;
    }
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        size += (tuning_get(&sketch->tuning, key) != tuning_get(&defaults, key)) * PER_SETTING;
    }
    return size;
}

int64_t scenario_size(const Scenario *scenario) {
    // A map as it was given counts as larger than any sketch, which can be cut further.
    int64_t size = scenario->sketch ? sketch_size(scenario->sketch) : INT32_MAX;
    for (int32_t i = 0; i < scenario->inputs.count; i++) {
        size += PER_LINE;
        for (Input keys = scenario->inputs.changes[i].input; keys; keys >>= 1) {
            size += (keys & 1) * PER_DETAIL;
        }
    }
    // What the seed places cannot be seen on the map, so it counts for more.
    const bool has_player = !scenario->sketch || scenario->sketch->has_player;
    size += (scenario->placed + !has_player) * 2 * PER_GUARD;
    return size + scenario->end + (scenario->seed != 1) * PER_LINE / 2;
}
