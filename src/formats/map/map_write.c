#include "formats/map/map_write.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/draft.h"
#include "formats/map/grid/cost_grid.h"

static Level *inspect(const MapSource *source, MapReading **reading, Error *error) {
    const Tuning defaults = tuning_defaults();
    *reading = must_alloc(1, sizeof **reading);
    return map_inspect(source, &defaults, *reading, error);
}

// A level has one cost for road and one for mud.
static bool tune_to_costs(Level *level, Error *error) {
    int32_t road = 0, mud = 0;
    for (int32_t i = 0; level->costs && i < level->width * level->height; i++) {
        const int32_t cost = level->costs[i];
        int32_t *shared = cost < COST_FLOOR ? &road : &mud;
        if (cost == COST_WALL || cost == COST_FLOOR) {
            continue;
        }
        if (*shared && *shared != cost) {
            return error_set(error,
                             "a level has one cost below 10 and one above, but this grid has both "
                             "%d and %d; keep it as a .csv",
                             *shared, cost);
        }
        *shared = cost;
    }
    level->tuning.road_cost = road ? road : level->tuning.road_cost;
    level->tuning.mud_cost = mud ? mud : level->tuning.mud_cost;
    return true;
}

static void mark_end(Draft *draft, Mark end, char letter) {
    if (end.set && *draft_at(draft, end.tile) == '.') {
        *draft_at(draft, end.tile) = letter;
    }
}

static void write_sets(Draft *draft, const MapSource *source, const Tuning *tuning) {
    for (int32_t i = 0; i < source->set_count; i++) {
        Span name, value;
        span_split(span_of(source->sets[i]), "=:", &name, &value);
        const TuningKey *key = tuning_find(name);
        if (key) {
            draft_set(draft, key->name, tuning_value_text(tuning, key).text);
        }
    }
}

bool map_write_level(const MapSource *source, Buffer *out, Error *error) {
    MapReading *reading;
    Level *level = inspect(source, &reading, error);
    const bool ok = level && (tune_to_costs(level, error) || error_locate(error, source->name, 0));
    Draft draft = {0};
    if (ok && reading->format == FORMAT_LEVEL) {
        draft_parse(&draft, (Span){source->text, source->size});
        write_sets(&draft, source, &level->tuning);
    } else if (ok) {
        const Tuning defaults = tuning_defaults();
        level->name[0] = '\0'; // it was only the file's
        draft = draft_of_level(level, &defaults);
        mark_end(&draft, reading->start, 'S');
        mark_end(&draft, reading->goal, 'G');
    }
    draft_write(&draft, out);
    draft_free(&draft);
    level_destroy(level);
    free(reading);
    return ok;
}

static uint8_t *costs_of(const Level *level) {
    Grid *grid = level_grid_with_shut(level, level->shut);
    uint8_t *costs = must_alloc(level->width * level->height, 1);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        costs[i] = grid_cost(grid, level_tile(level, i));
    }
    grid_destroy(grid);
    return costs;
}

static bool reads_back(Span text, CostGrid grid) {
    grid.start = grid.goal = (Mark){0};
    Buffer marked = {0};
    cost_grid_write(&grid, true, &marked);
    MapSource back = {0};
    Error unused;
    const bool same =
        map_source_import(&back, "", text, &unused) && !strcmp(back.text, marked.bytes);
    map_source_free(&back);
    buffer_free(&marked);
    return same;
}

bool map_write_costs(const MapSource *source, Buffer *out, Error *error) {
    MapReading *reading;
    Level *level = inspect(source, &reading, error);
    const bool ok = level != NULL;
    if (ok) {
        uint8_t *costs = costs_of(level);
        const CostGrid grid = {level->width, level->height, costs, reading->start, reading->goal};
        const size_t start = out->size;
        cost_grid_write(&grid, false, out);
        if (!reads_back(buffer_span(out, start), grid)) {
            out->size = start;
            cost_grid_write(&grid, true, out);
        }
        free(costs);
    }
    level_destroy(level);
    free(reading);
    return ok;
}
