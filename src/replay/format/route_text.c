#include "replay/format/route_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "formats/tile_text.h"
#include "replay/format/digits.h"

// A step's place in this list is 3 * (y + 1) + (x + 1). Standing still is not one, so a jump has
// the middle.
static const char *const directions[] = {"ul", "U", "ur", "L", "/", "R", "dl", "D", "dr"};
enum { JUMP = 4, DIRECTIONS = COUNT_OF(directions) };

static Tile step_from(Tile tile, int32_t direction) {
    return (Tile){tile.x + direction % 3 - 1, tile.y + direction / 3 - 1};
}

static int32_t direction_into(const Route *route, int32_t index) {
    if (index == 0) {
        return JUMP;
    }
    const int32_t x = route->tiles[index].x - route->tiles[index - 1].x;
    const int32_t y = route->tiles[index].y - route->tiles[index - 1].y;
    return abs(x) <= 1 && abs(y) <= 1 ? 3 * (y + 1) + x + 1 : JUMP;
}

void route_write(Buffer *out, const Route *route) {
    buffer_add(out, route->length > 0 ? "" : "none");
    for (int32_t i = 0, run; i < route->length; i += run) {
        const int32_t direction = direction_into(route, i);
        buffer_add(out, i > 0 ? directions[direction] : "");
        run = 1;
        if (direction == JUMP) {
            pair_write(out, route->tiles[i].x, route->tiles[i].y);
            continue;
        }
        while (i + run < route->length && direction_into(route, i + run) == direction) {
            run++;
        }
        if (run > 1) {
            integer_write(out, run);
        }
    }
}

// Returns DIRECTIONS if the text starts with none.
static int32_t take_direction(Span *rest) {
    for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
        const char *letters = directions[direction];
        if (rest->at[0] == letters[0] &&
            (!letters[1] || (rest->size > 1 && rest->at[1] == letters[1]))) {
            *rest = span_skip(*rest, strlen(letters));
            return direction;
        }
    }
    return DIRECTIONS;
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
        const int32_t direction = take_direction(&rest);
        ok = direction < DIRECTIONS && add_run(route, direction, take_numbers(&rest), level);
    }
    return ok || error_set(error,
                           "expected a route that stays on the map, such as 3,4R12DR2, "
                           "not '%.*s'",
                           SPAN_QUOTE(text));
}
