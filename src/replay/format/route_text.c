#include "replay/format/route_text.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "formats/tile_text.h"

enum { DIRECTIONS = 4, JUMP = DIRECTIONS };
static const char letters[] = "RDLU/";
static const Tile steps[DIRECTIONS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Tile step_from(Tile tile, int32_t direction) {
    return (Tile){tile.x + steps[direction].x, tile.y + steps[direction].y};
}

static int32_t direction_into(const Route *route, int32_t index) {
    for (int32_t direction = 0; index > 0 && direction < DIRECTIONS; direction++) {
        if (tile_equal(step_from(route->tiles[index - 1], direction), route->tiles[index])) {
            return direction;
        }
    }
    return JUMP;
}

void route_write(Buffer *out, const Route *route) {
    buffer_add(out, route->length > 0 ? "" : "none");
    for (int32_t i = 0, run; i < route->length; i += run) {
        const int32_t direction = direction_into(route, i);
        buffer_add_span(out, (Span){&letters[direction], i > 0});
        run = 1;
        if (direction == JUMP) {
            buffer_printf(out, "%d,%d", route->tiles[i].x, route->tiles[i].y);
            continue;
        }
        while (i + run < route->length && direction_into(route, i + run) == direction) {
            run++;
        }
        if (run > 1) {
            buffer_printf(out, "%d", run);
        }
    }
}

// Takes the digits and commas that follow a letter.
static Span take_numbers(Span *rest) {
    Span numbers = {rest->at, 0};
    while (rest->size > 0 && (isdigit((uint8_t)rest->at[0]) || rest->at[0] == ',')) {
        *rest = span_skip(*rest, 1);
        numbers.size++;
    }
    return numbers;
}

static bool add_tile(Route *route, Tile tile, const Level *level) {
    if (!grid_contains(level->grid, tile) || route->length == level->width * level->height) {
        return false;
    }
    route_resize(route, route->length + 1);
    route->tiles[route->length - 1] = tile;
    return true;
}

static bool add_run(Route *route, int32_t direction, Span numbers, const Level *level) {
    if (direction == JUMP) {
        Tile tile;
        return tile_parse(numbers, &tile) && add_tile(route, tile, level);
    }
    int64_t run = 1;
    bool ok = numbers.size == 0 || number_parse(numbers, &run);
    for (; ok && run > 0; run--) {
        ok = add_tile(route, step_from(route->tiles[route->length - 1], direction), level);
    }
    return ok;
}

bool route_read(Span text, const Level *level, Route *route, Error *error) {
    route->length = 0;
    if (span_is(text, "none")) {
        return true;
    }
    Span rest = text;
    bool ok = add_run(route, JUMP, take_numbers(&rest), level);
    while (ok && rest.size > 0) {
        const char *letter = memchr(letters, rest.at[0], JUMP + 1);
        rest = span_skip(rest, 1);
        ok = letter && add_run(route, (int32_t)(letter - letters), take_numbers(&rest), level);
    }
    return ok || error_set(error,
                           "expected a route that stays on the map, such as 3,4R12DR2, "
                           "not '%.*s'",
                           SPAN_QUOTE(text));
}
