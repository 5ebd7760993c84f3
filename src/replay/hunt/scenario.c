#include "replay/hunt/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/draft.h"
#include "formats/map/grid/cost_grid.h"
#include "replay/format/writer.h"

enum { SMALL_AREA = 32 * 32 };

static void *copy_of(const void *items, int32_t count, size_t size) {
    void *copy = must_alloc(count, size);
    return count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static Level *sketch_of(const Level *level) {
    Level *sketch = level_create(level->width, level->height);
    memcpy(sketch->terrain, level->terrain, (size_t)level->width * (size_t)level->height);
    sketch->tuning = level->tuning;
    sketch->shut = level->shut;
    sketch->has_player = level->has_player;
    sketch->player = level->player;
    sketch->guards = copy_of(level->guards, level->guard_count, sizeof *level->guards);
    sketch->guard_count = level->guard_count;
    sketch->keys = copy_of(level->keys, level->key_count, sizeof *level->keys);
    sketch->key_count = level->key_count;
    return sketch;
}

Scenario scenario_copy(const Scenario *scenario) {
    const Inputs *inputs = &scenario->inputs;
    Scenario copy = *scenario;
    copy.sketch = scenario->sketch ? sketch_of(scenario->sketch) : NULL;
    copy.inputs = (Inputs){copy_of(inputs->changes, inputs->count, sizeof(InputChange)),
                           inputs->count, inputs->count};
    return copy;
}

void scenario_free(Scenario *scenario) {
    level_destroy(scenario->sketch);
    inputs_free(&scenario->inputs);
    scenario->sketch = NULL;
}

void scenario_sketch(Scenario *scenario, const Level *level) {
    level_destroy(scenario->sketch);
    scenario->sketch = sketch_of(level);
    scenario->given = NULL;
    scenario->placed = 0;
    scenario->as_costs = false;
}

// The number of the guard that the `expect` line is about, or NULL.
static int32_t *subject_of(Scenario *scenario) {
    Expect *expect = &scenario->expect;
    const bool named = expect->condition_count > 0 && expect->among == AMONG_ONE &&
                       expect->entity.kind == ENTITY_GUARD;
    return named ? &expect->entity.index : NULL;
}

bool scenario_remove_guards(Scenario *scenario, int32_t first, int32_t count) {
    Level *sketch = scenario->sketch;
    int32_t *subject = subject_of(scenario);
    if (subject && *subject >= first) {
        *subject -= count;
        if (*subject < first) {
            return false;
        }
    }
    sketch->guard_count -= count;
    memmove(&sketch->guards[first], &sketch->guards[first + count],
            (size_t)(sketch->guard_count - first) * sizeof *sketch->guards);
    return true;
}

static int reading_order(Tile a, Tile b) {
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

// An insertion sort, which unlike qsort() keeps equals in order on every platform. The subject's
// number follows its guard.
static void sort_guards(Level *sketch, int32_t *subject) {
    GuardStart *guards = sketch->guards;
    for (int32_t i = 1; i < sketch->guard_count; i++) {
        for (int32_t k = i; k > 0 && reading_order(guards[k - 1].tile, guards[k].tile) > 0; k--) {
            const GuardStart moved = guards[k];
            guards[k] = guards[k - 1];
            guards[k - 1] = moved;
            if (subject && (*subject == k || *subject == k - 1)) {
                *subject = *subject == k ? k - 1 : k;
            }
        }
    }
}

bool scenario_tidy(Scenario *scenario) {
    Inputs *inputs = &scenario->inputs;
    const int32_t count = inputs->count;
    inputs->count = 0;
    for (int32_t i = 0; i < count && inputs->changes[i].tick < scenario->end; i++) {
        if (i + 1 == count || inputs->changes[i + 1].tick > inputs->changes[i].tick) {
            scenario_press(scenario, inputs->changes[i].tick, inputs->changes[i].input);
        }
    }
    Level *sketch = scenario->sketch;
    if (!sketch) {
        return true;
    }
    sort_guards(sketch, subject_of(scenario));
    for (int32_t i = sketch->guard_count - 1; i >= 0; i--) {
        const Tile tile = sketch->guards[i].tile;
        const bool hidden = (sketch->has_player && tile_equal(tile, sketch->player)) ||
                            (i > 0 && tile_equal(tile, sketch->guards[i - 1].tile));
        if (hidden && !scenario_remove_guards(scenario, i, 1)) {
            return false;
        }
    }
    return true;
}

void scenario_press(Scenario *scenario, int32_t tick, Input input) {
    Inputs *inputs = &scenario->inputs;
    Error unused;
    if (input != (inputs->count > 0 ? inputs->changes[inputs->count - 1].input : 0)) {
        inputs_add(inputs, (InputChange){tick, input}, &unused);
    }
}

// Each terrain stands for a cost of its own, so that the grid has more than a level can.
static void write_costs(Buffer *out, const Level *sketch) {
    static const uint8_t cost_of[TERRAIN_COUNT] = {COST_WALL, COST_FLOOR, 3,  40, 255, 9,  11, 1,
                                                   2,         20,         99, 12, 14,  16, 18};
    const int32_t area = sketch->width * sketch->height;
    uint8_t *costs = must_alloc(area, 1);
    for (int32_t i = 0; i < area; i++) {
        costs[i] = cost_of[sketch->terrain[i]];
    }
    cost_grid_write(&(CostGrid){.width = sketch->width, .height = sketch->height, .costs = costs},
                    true, out);
    free(costs);
}

static void write_map(Buffer *out, const Scenario *scenario) {
    Buffer map = {0};
    if (scenario->as_costs) {
        write_costs(&map, scenario->sketch);
    } else {
        Draft draft = draft_of_level(scenario->sketch, NULL);
        draft_write(&draft, &map);
        draft_free(&draft);
    }
    for (Lines lines = lines_of(buffer_span(&map, 0)); lines_next_filled(&lines);) {
        buffer_printf(out, "| %.*s\n", (int)lines.raw.size, lines.raw.at);
    }
    buffer_free(&map);
}

// It spends no line that it can do without.
static void write_sketch(Buffer *out, const Scenario *scenario) {
    const Tuning defaults = tuning_defaults();
    const Tuning *tuning = &scenario->sketch->tuning;
    buffer_printf(out, "%s %d", REPLAY_MAGIC, REPLAY_VERSION);
    if (scenario->seed != 1) {
        buffer_printf(out, "\nseed %u", scenario->seed);
    }
    const char *start = "\nset";
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        const TuningKey *key = &tuning_keys[i];
        if (scenario->pinned[i] || tuning_get(tuning, key) != tuning_get(&defaults, key)) {
            buffer_printf(out, "%s %s=%s", start, key->name, tuning_value_text(tuning, key).text);
            start = "";
        }
    }
    if (scenario->placed > 0) {
        buffer_printf(out, "\nguards %d", scenario->placed);
    }
    buffer_add(out, "\nmap\n");
    write_map(out, scenario);
}

int32_t scenario_last_tick(const Scenario *scenario) {
    const int32_t named = scenario->expect.names_to ? scenario->expect.to : scenario->expect.from;
    return int_max(named, scenario->end);
}

void scenario_write(Buffer *out, const Scenario *scenario) {
    if (scenario->sketch) {
        write_sketch(out, scenario);
    } else {
        write_header(out, scenario->given, scenario->seed);
    }
    for (int32_t i = 0; i < scenario->inputs.count; i++) {
        const InputChange *change = &scenario->inputs.changes[i];
        buffer_printf(out, "%d %s\n", change->tick, input_text(change->input).text);
    }
    const Expect *expect = &scenario->expect;
    if (expect->condition_count > 0) {
        buffer_add(out, "expect ");
        expect_write(out, expect);
        buffer_add(out, "\n");
    }
    buffer_printf(out, "end %d\n", scenario_last_tick(scenario));
}

// A map that was given is judged by its text: a byte is a tile, and an E or a K is a guard.
int64_t scenario_work(const Scenario *scenario, int32_t ticks) {
    const Level *sketch = scenario->sketch;
    const MapSource *given = scenario->given;
    const int64_t area = sketch ? sketch->width * sketch->height : (int64_t)given->size;
    int64_t guards = sketch ? sketch->guard_count + scenario->placed : given->guards;
    for (int64_t i = 0; !sketch && i < area; i++) {
        guards += given->text[i] == 'E' || given->text[i] == 'K';
    }
    int64_t breadth = 1; // searches grow with the side of the map
    while (breadth * breadth * SMALL_AREA < area) {
        breadth++;
    }
    return ticks * (guards + 2) * breadth + area / 2 + 100;
}

bool rehearsal_open(Rehearsal *rehearsal, const Scenario *scenario, Error *error) {
    *rehearsal = (Rehearsal){0};
    scenario_write(&rehearsal->text, scenario);
    const Source source = {"a hunted game", buffer_span(&rehearsal->text, 0)};
    return replay_read(&rehearsal->replay, source, error) &&
           rerun_open(&rehearsal->rerun, &rehearsal->replay, error);
}

void rehearsal_close(Rehearsal *rehearsal) {
    rerun_close(&rehearsal->rerun);
    replay_free(&rehearsal->replay);
    buffer_free(&rehearsal->text);
}
