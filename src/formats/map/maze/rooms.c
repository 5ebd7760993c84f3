// A maze with a hexadecimal digit for each room, whose bits are the walls on its four sides. Each
// wall is given twice, once by each neighbour, so no other text passes for one by chance.
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/maze/maze.h"
#include "formats/tile_text.h"

enum { MOST_ROOMS = (GRID_MAX_SIDE - 1) / 2 };

static const Tile sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// The sides that the bits may stand for, from the lowest.
static const uint8_t orders[][4] = {{0, 1, 2, 3}, {3, 2, 1, 0}, {3, 0, 1, 2}, {0, 2, 1, 3},
                                    {0, 2, 3, 1}, {1, 3, 2, 0}, {3, 1, 2, 0}};

static bool is_row(Span line, size_t width) {
    return line.size == width && span_only(line, "0123456789abcdefABCDEF");
}

// Opens a room and its sides. False if that opens the border, or a neighbour says otherwise.
static bool carve(Draft *draft, Tile room, char digit, const uint8_t order[4]) {
    const int32_t walls = isdigit((uint8_t)digit) ? digit - '0' : tolower(digit) - 'a' + 10;
    const Tile centre = {2 * room.x + 1, 2 * room.y + 1};
    *draft_at(draft, centre) = '.';
    for (int32_t i = 0; i < 4; i++) {
        const Tile way = sides[order[i]], side = {centre.x + way.x, centre.y + way.y};
        const char letter = walls >> i & 1 ? '#' : '.';
        const bool decided =
            way.x + way.y < 0 || side.x == draft->width - 1 || side.y == draft->height - 1;
        if (decided && *draft_at(draft, side) != letter) {
            return false;
        }
        *draft_at(draft, side) = letter;
    }
    return true;
}

// Moves past the rows, if their walls agree in this order of bits.
static bool carve_all(Draft *draft, Lines *lines, const uint8_t order[4]) {
    Lines rows = *lines;
    for (Tile room = {0, 0}; room.y < draft->height / 2 && lines_next_filled(&rows); room.y++) {
        for (room.x = 0; room.x < draft->width / 2; room.x++) {
            if (!carve(draft, room, rows.text.at[room.x], order)) {
                return false;
            }
        }
    }
    *lines = rows;
    return true;
}

bool rooms_read(MapReader *reader) {
    Lines lines = lines_of(reader->bytes), rest = lines;
    const size_t width = lines_next_filled(&rest) ? rest.text.size : 0;
    int32_t height = 0;
    for (rest = lines; lines_next_filled(&rest) && is_row(rest.text, width);) {
        height++;
    }
    if (height < 2 || height > MOST_ROOMS || width > MOST_ROOMS) {
        return false;
    }
    Draft draft = draft_create(2 * (int32_t)width + 1, 2 * height + 1, '#');
    int32_t order = 0;
    while (order < COUNT_OF(orders) && !carve_all(&draft, &lines, orders[order])) {
        order++;
    }
    if (order == COUNT_OF(orders)) {
        draft_free(&draft);
        return false;
    }
    // Two lines of X,Y may follow, with the rooms of its start and its goal.
    Tile room;
    for (const char *end = reader->source->for_search ? "SG" : "PX";
         *end && lines_next_filled(&lines) && tile_parse(lines.text, &room); end++) {
        if (room.x >= 0 && room.y >= 0 && room.x < (int32_t)width && room.y < height) {
            *draft_at(&draft, (Tile){2 * room.x + 1, 2 * room.y + 1}) = *end;
        }
    }
    reader->draft = draft;
    reader->import->format = FORMAT_MAZE;
    reader_note(reader, "each digit gives the walls of a room");
    return true;
}
