#include "formats/map/grid/grid_values.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/grid/table.h"
#include "formats/map/pattern.h"

enum { FEW_VALUES = 6 };
enum { LAB_ROAD = 7, LAB_MUD = 30 }; // what the lab of 1.0.0 painted, beside COST_FLOOR

// Tiled keeps flips in the top four bits of a tile's id, and writes it with or without a sign.
static int64_t without_flips(const GridValues *values, const MapReader *reader, int64_t value) {
    const int64_t id = value & 0x0FFFFFFF;
    const bool flipped = value >= INT32_MIN && value <= UINT32_MAX && id < 1 << 24;
    return flipped && reader->import && !values->costs ? id : value;
}

static int32_t count_of(const GridValues *values, int32_t value) {
    return values->counts[value + 1];
}

bool grid_values_start(GridValues *values, bool marked, MapReader *reader) {
    *values = (GridValues){.costs = reader->source->costs || (marked && !reader->source->floor)};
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
        int64_t *floor = &values->floor[values->floor_count];
        *floor = without_flips(values, reader, *floor);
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
    if (values->costs && value > UINT8_MAX) {
        return READER_FAIL(reader, line, "the cost %" PRId64 " is above the limit of %d", value,
                           UINT8_MAX);
    }
    if (value < -1 || value > UINT8_MAX) {
        values->no_cost = true;
        values->odd_line = values->odd_line ? values->odd_line : line;
        value = without_flips(values, reader, value);
    }
    if (value < -1 || value > UINT8_MAX || values->counts[value + 1]++ == 0) {
        list_value(values, value);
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

// A layer from Tiled is mostly -1, which there means empty, and one of its tiles may be number 10.
// Tiles from 1 to 10, of which the last makes only the border, are no costs either. Nor are many
// kinds inside a border of one, with no wall and none of the commas that the lab writes.
static bool is_like_costs(const GridValues *values, const MapReader *reader) {
    const int32_t walls = count_of(values, -1);
    const int32_t painted =
        count_of(values, LAB_ROAD) + count_of(values, COST_FLOOR) + count_of(values, LAB_MUD);
    const Pattern pattern = {reader->width, reader->height, values->cells};
    const bool numbered = values->listed[0] == 1 && values->listed_count > 2 &&
                          values->listed[values->listed_count - 1] == COST_FLOOR;
    const bool scenery = walls == 0 && values->listed_count > FEW_VALUES &&
                         values->cells[0] > COST_FLOOR && !strchr(reader->bytes.at, ',') &&
                         pattern_has_border(pattern, values->cells[0]);
    const bool like_tiles = scenery ||
                            (2 * walls > values->count && walls + painted < values->count) ||
                            (numbered && pattern_is_frame(pattern, COST_FLOOR));
    return count_of(values, COST_FLOOR) > 0 && count_of(values, 0) == 0 && !values->no_cost &&
           !(like_tiles && reader->import);
}

// The commonest value from -1 to 255 but for one; or that one, if there is no other.
static int32_t commonest_but(const GridValues *values, int32_t but) {
    int32_t best = but, most = 0;
    for (int32_t value = -1; value <= UINT8_MAX; value++) {
        if (value != but && count_of(values, value) > most) {
            best = value;
            most = count_of(values, value);
        }
    }
    return best;
}

// Beside floor of 0, the value whose pattern shows that it alone is wall; or 0.
static uint8_t plain_wall(const GridValues *values, const MapReader *reader) {
    const Pattern pattern = {reader->width, reader->height, values->cells};
    if (!values->odd_line) { // only 0 and 1, but in some mazes the corridors are the 1s
        return !reader->import || !pattern_is_way(pattern, 1, 0);
    }
    if (!reader->import || values->no_cost || count_of(values, -1) > 0 || !count_of(values, 0)) {
        return 0;
    }
    const uint8_t wall = (uint8_t)commonest_but(values, 0);
    const bool shown = (wall == 1 && pattern_is_maze(pattern, wall)) ||
                       (pattern_has_only_things(pattern, wall, 0) &&
                        (pattern_is_walled(pattern, wall) ||
                         (wall == 1 && pattern_leads_through(pattern, wall, 0))));
    return shown ? wall : 0;
}

bool grid_values_are_plain(const GridValues *values, const MapReader *reader) {
    return is_like_costs(values, reader) || plain_wall(values, reader) > 0;
}

static void offer_floor(MapReader *reader, int64_t value, const char *meaning) {
    reader_offer(reader, "floor", number_text(value, 0).text,
                 "%" PRId64 " is %s and the rest is wall", value, meaning);
}

// A map's first tile that is not empty is mostly of its outer wall.
static int32_t first_above_zero(const GridValues *values) {
    int32_t at = 0;
    while (at + 1 < values->count && values->cells[at] == 0) {
        at++;
    }
    return count_of(values, values->cells[at]) > 0 ? values->cells[at] : 0;
}

static void offer_wall(const GridValues *values, MapReader *reader, int32_t wall) {
    char others[FEW_VALUES * sizeof(NumberText)] = "";
    for (int32_t i = 0; i < values->listed_count; i++) {
        if (values->listed[i] != wall) {
            text_append(others, sizeof others, "%s%" PRId64, others[0] ? "," : "",
                        values->listed[i]);
        }
    }
    reader_offer(reader, "floor", others, "only %d is wall", wall);
}

static void offer_readings(const GridValues *values, MapReader *reader) {
    if (count_of(values, -1) > 0) {
        offer_floor(reader, -1, "empty, as in Tiled,");
    }
    if (values->listed_count > 2 && values->listed_count <= FEW_VALUES) {
        const bool usual = count_of(values, 0) > 0 && count_of(values, 1) > 0;
        const int32_t wall = usual ? 1 : first_above_zero(values);
        if (usual || (wall > 0 && count_of(values, -1) == 0)) { // else -1 is the wall or the floor
            offer_wall(values, reader, wall);
        }
    }
    if (count_of(values, 0) > 0) {
        offer_floor(reader, 0, "floor");
    }
    // A corner is more often wall than floor, so its value comes last.
    const int32_t corner = values->cells[0], other = commonest_but(values, corner);
    if (other > 0 && other != corner && count_of(values, other) > count_of(values, -1)) {
        offer_floor(reader, other, "floor");
    }
    if (corner > 0 && count_of(values, corner) > count_of(values, -1)) {
        offer_floor(reader, corner, "floor");
    }
    for (int32_t i = 0; i < values->listed_count && i < 3; i++) { // these have no count
        if (values->listed[i] > UINT8_MAX || values->listed[i] < -1) {
            offer_floor(reader, values->listed[i], "floor");
        }
    }
    if (!values->no_cost) {
        reader_offer(reader, "costs", NULL, "they are costs, and 0 or less is wall");
    }
}

static bool ask(const GridValues *values, MapReader *reader) {
    char list[LISTED_VALUES * sizeof(NumberText) + sizeof " and more"] = "";
    for (int32_t i = 0; i < values->listed_count && i < LISTED_VALUES; i++) {
        text_append(list, sizeof list, "%s%" PRId64, i > 0 ? ", " : "", values->listed[i]);
    }
    text_append(list, sizeof list, "%s", values->listed_count > LISTED_VALUES ? " and more" : "");
    if (values->floor_count > 0) {
        return READER_FAIL(reader, reader->reading->rows[0].line,
                           "--floor names none of the grid's values, which are %s", list);
    }
    if (!values->odd_line) {
        offer_floor(reader, 1, "floor");
        offer_floor(reader, 0, "floor");
        return reader_ask(reader, reader->reading->rows[0].line,
                          "1 is usually wall, but here the 1s look like the way through a maze");
    }
    offer_readings(values, reader);
    return reader_ask(reader, values->odd_line, "the grid's values (%s) are ambiguous", list);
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

static void fill_walls(const GridValues *values, Level *level, uint8_t wall) {
    for (int32_t i = 0; i < values->count; i++) {
        level->terrain[i] = values->cells[i] == wall ? TERRAIN_WALL : TERRAIN_FLOOR;
    }
}

bool grid_values_finish(const GridValues *values, MapReader *reader) {
    const char *floor = reader->source->floor;
    const bool costs = !floor && (values->costs || is_like_costs(values, reader));
    const uint8_t wall = floor || costs ? 0 : plain_wall(values, reader);
    if (floor ? !values->any_floor : !costs && wall == 0) {
        return ask(values, reader);
    }
    reader->level = level_create(reader->width, reader->height);
    if (costs) {
        fill_costs(values, reader->level);
        reader_note(reader, "the values are costs, and %s is wall",
                    reader->source->costs ? "0 or less" : "-1");
        return true;
    }
    fill_walls(values, reader->level, wall);
    if (floor) {
        reader_note(reader, "floor is %.60s and the rest is wall", floor);
        return true;
    }
    reader_note(reader, "0 is floor and %d is wall%s", wall,
                values->odd_line && values->listed_count > 2
                    ? ", and other values mark places on the floor"
                    : "");
    if (wall == 1 && count_of(values, 1) > 0) {
        reader_doubt(reader, "if 1 is floor in this grid, give --floor 1");
    }
    return true;
}
