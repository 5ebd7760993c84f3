// A maze with a hexadecimal digit for each room, whose bits are the walls on its four sides. Each
// wall is given twice, once by each neighbour, so no other text passes for one by chance.
#include <ctype.h>
#include <string.h>

#include "formats/map/maze/maze.h"
#include "formats/tile_text.h"

enum { MOST_ROOMS = (GRID_MAX_SIDE - 1) / 2 };

// In the order of their bits, from the lowest.
static const Tile sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static bool is_row(Span line, size_t width) {
    return line.size == width && span_only(line, "0123456789abcdefABCDEF");
}

// Opens a room and its sides. False if that opens the border, or a neighbour says otherwise.
static bool carve(Draft *draft, Tile room, char digit) {
    const int32_t walls = isdigit((uint8_t)digit) ? digit - '0' : tolower(digit) - 'a' + 10;
    const Tile centre = {2 * room.x + 1, 2 * room.y + 1};
    *draft_at(draft, centre) = '.';
    for (int32_t i = 0; i < 4; i++) {
        const Tile side = {centre.x + sides[i].x, centre.y + sides[i].y};
        const char letter = walls >> i & 1 ? '#' : '.';
        const bool decided = sides[i].x + sides[i].y < 0 || side.x == draft->width - 1 ||
                             side.y == draft->height - 1;
        if (decided && *draft_at(draft, side) != letter) {
            return false;
        }
        *draft_at(draft, side) = letter;
    }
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
    for (Tile room = {0, 0}; room.y < height && lines_next_filled(&lines); room.y++) {
        for (room.x = 0; room.x < (int32_t)width; room.x++) {
            if (!carve(&draft, room, lines.text.at[room.x])) {
                draft_free(&draft);
                return false;
            }
        }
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
