#include "formats/map/grid_values.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid_tokens.h"

bool grid_values_start(GridValues *values, MapReader *reader) {
    *values = (GridValues){0};
    if (!reader->source->floor) {
        return true;
    }
    if (reader->source->costs) {
        return error_set(reader->error, "give --floor or --costs, not both");
    }
    Span rest = span_of(reader->source->floor);
    for (bool more = true; more; values->floor_count++) {
        Span value;
        more = span_split(rest, ",", &value, &rest);
        if (values->floor_count == MAX_FLOOR_VALUES ||
            !cell_value(value, &values->floor[values->floor_count])) {
            return error_set(reader->error,
                             "--floor takes up to %d whole numbers, such as 0,2, not '%.60s'",
                             MAX_FLOOR_VALUES, reader->source->floor);
        }
    }
    return true;
}

static void list_value(GridValues *values, int64_t value) {
    int32_t at = 0;
    while (at < values->listed_count && values->listed[at] < value) {
        at++;
    }
    if (at == COUNT_OF(values->listed) ||
        (at < values->listed_count && values->listed[at] == value)) {
        return;
    }
    values->listed_count += values->listed_count < COUNT_OF(values->listed);
    memmove(&values->listed[at + 1], &values->listed[at],
            (size_t)(values->listed_count - 1 - at) * sizeof value);
    values->listed[at] = value;
}

static bool is_floor(const GridValues *values, int64_t value) {
    for (int32_t i = 0; i < values->floor_count; i++) {
        if (values->floor[i] == value) {
            return true;
        }
    }
    return false;
}

bool grid_values_add(GridValues *values, MapReader *reader, int64_t value, int64_t line) {
    if (reader->source->costs && value > UINT8_MAX) {
        return READER_FAIL(reader, line, "the cost %" PRId64 " is above the limit of %d", value,
                           UINT8_MAX);
    }
    const bool in_range = value >= -1 && value <= UINT8_MAX;
    if (!in_range || !values->seen[value + 1]) {
        list_value(values, value);
        *(in_range ? &values->seen[value + 1] : &values->out_of_range) = true;
        if (value != 0 && value != 1 && !values->odd_line) {
            values->odd_line = line;
        }
    }
    if (values->floor_count > 0) {
        value = is_floor(values, value);
        values->any_floor |= value == 1;
    }
    if (values->count == values->capacity) {
        values->cells = must_grow(values->cells, &values->capacity, values->count + 1, 1);
    }
    values->cells[values->count++] = (uint8_t)(value > 0 ? value : 0);
    return true;
}

static bool refuse(const GridValues *values, MapReader *reader) {
    char list[LISTED_VALUES * 24] = "";
    for (int32_t i = 0; i < values->listed_count && i < LISTED_VALUES; i++) {
        text_append(list, sizeof list, "%s%" PRId64, i > 0 ? ", " : "", values->listed[i]);
    }
    const char *more = values->listed_count > LISTED_VALUES ? " and more" : "";
    if (values->floor_count > 0) {
        return READER_FAIL(reader, reader->reading->rows[0].line,
                           "--floor names none of the grid's values, which are %s%s", list, more);
    }
    return READER_FAIL(reader, values->odd_line,
                       "the grid's values (%s%s) are ambiguous: say which are floor, as in --floor "
                       "%" PRId64 ", or use --costs if they are costs, with 0 or -1 for a wall",
                       list, more, values->listed[0]);
}

static void fill_costs(const GridValues *values, Level *level) {
    level->costs = memcpy(must_alloc(values->count, 1), values->cells, (size_t)values->count);
    for (int32_t i = 0; i < values->count; i++) {
        const uint8_t cost = values->cells[i];
        level->terrain[i] = cost == COST_WALL    ? TERRAIN_WALL
                            : cost == COST_FLOOR ? TERRAIN_FLOOR
                            : cost < COST_FLOOR  ? TERRAIN_ROAD
                                                 : TERRAIN_MUD;
    }
}

static void fill_floor(const GridValues *values, Level *level, uint8_t floor) {
    for (int32_t i = 0; i < values->count; i++) {
        level->terrain[i] = values->cells[i] == floor ? TERRAIN_FLOOR : TERRAIN_WALL;
    }
}

bool grid_values_finish(const GridValues *values, MapReader *reader) {
    const MapSource *source = reader->source;
    const bool like_costs =
        values->seen[COST_FLOOR + 1] && !values->seen[1] && !values->out_of_range;
    if (source->floor ? !values->any_floor : values->odd_line && !like_costs && !source->costs) {
        return refuse(values, reader);
    }
    reader->level = level_create(reader->width, reader->height);
    MapReading *reading = reader->reading;
    if (source->floor) {
        fill_floor(values, reader->level, true);
        text_append(reading->how, sizeof reading->how, "; floor is %.60s and the rest is wall",
                    source->floor);
        text_make_printable(reading->how);
    } else if (source->costs || like_costs) {
        fill_costs(values, reader->level);
        text_append(reading->how, sizeof reading->how, "; the values are costs, and %s is wall",
                    like_costs ? "-1" : "0 or less");
    } else {
        fill_floor(values, reader->level, 0);
        text_append(reading->how, sizeof reading->how, "; 0 is floor and 1 is wall");
    }
    return true;
}
