// What an unusual maze's characters mean, where its shape shows it. Two kinds of character make the
// ground, and any others must look like things that stand on the floor.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/level_text.h"
#include "formats/map/maze/maze.h"
#include "formats/map/pattern.h"

enum { WALL, FLOOR, FIRST_THING }; // the cells of a maze's pattern
enum { FIRST_WIDE = 0x2600 };      // such as an emoji, which fills the room of two spaces

static bool is_any(const Glyph *glyph, const char *characters) {
    return span_only(span_of(glyph->text), characters);
}

// Only for a maze that has_lines(), whose characters are one byte each.
static char character_at(const Maze *maze, int32_t x, int32_t y) {
    const bool inside = y >= 0 && y < maze->height && x >= 0 && (size_t)x < maze->rows[y].size;
    return (char)(inside ? maze->rows[y].at[x] : ' ');
}

// Corners can be left out only where the lines lie between the rooms, on every second row.
static bool lines_alternate(const Maze *maze) {
    for (int32_t y = 0; y < maze->height; y++) {
        if (memchr(maze->rows[y].at, y % 2 ? '-' : '|', maze->rows[y].size)) {
            return false;
        }
    }
    return true;
}

static bool has_lines(Maze *maze) {
    bool ascii = true;
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        ascii &= maze->glyphs[i].code <= '~';
    }
    return ascii && maze_glyph(maze, '-') && maze_glyph(maze, '|');
}

// Lines are walls, unless they are drawn inside a border of '#', where they may be a path.
static bool read_lines(Maze *maze) {
    const Glyph *hash = maze_glyph(maze, '#');
    const bool walls = hash ? hash->on_edge == 0
                            : maze_glyph(maze, '+') || lines_alternate(maze) ||
                                  maze_glyph(maze, '|')->on_edge >= PATTERN_SIDE;
    legend_assign(maze, "+-|#", '#');
    for (const char *post = ".o"; *post && maze_glyph(maze, ' '); post++) {
        Glyph *glyph = maze_glyph(maze, *post);
        if (glyph && glyph->on_edge >= 4) { // it stands at the corners, as a + does
            glyph->letter = '#';
        }
    }
    legend_assign(maze, " .", '.');
    legend_find_ground(maze);
    return walls;
}

static bool has_posts(const Maze *maze) {
    bool found = false;
    for (const Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        found |= glyph->letter == '#' && is_any(glyph, "+.o");
    }
    return found;
}

void shape_close_corners(Maze *maze, Draft *draft) {
    if (!has_lines(maze) || has_posts(maze) || maze_glyph(maze, '-')->letter != '#' ||
        !lines_alternate(maze)) {
        return;
    }
    for (Tile at = {0, 0}; at.y < draft->height; at.y += 2) {
        for (at.x = 0; at.x < draft->width; at.x++) {
            const bool corner = character_at(maze, at.x - 1, at.y) == '-' ||
                                character_at(maze, at.x + 1, at.y) == '-' ||
                                character_at(maze, at.x, at.y - 1) == '|' ||
                                character_at(maze, at.x, at.y + 1) == '|';
            if (corner && *draft_at(draft, at) == '.') {
                *draft_at(draft, at) = '#';
            }
        }
    }
}

// The caller frees the cells.
static Pattern pattern_of(Maze *maze) {
    const int32_t width = maze->width;
    uint8_t *cells = must_alloc(width * maze->height, 1);
    memset(cells, FLOOR, (size_t)width * (size_t)maze->height);
    for (int32_t y = 0; y < maze->height; y++) {
        uint8_t *cell = &cells[y * width];
        for (Span row = maze->rows[y]; row.size > 0; cell++) {
            const Glyph *glyph = maze_glyph(maze, span_take_character(&row));
            *cell = glyph->letter == '#'   ? WALL
                    : glyph->letter == '.' ? FLOOR
                                           : (uint8_t)(FIRST_THING + (glyph - maze->glyphs));
        }
    }
    return (Pattern){width, maze->height, cells};
}

// Of the characters that have no letter yet, or NULL.
static Glyph *commonest(Maze *maze, const Glyph *but) {
    Glyph *best = NULL;
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (!glyph->letter && glyph != but && (!best || glyph->count > best->count)) {
            best = glyph;
        }
    }
    return best;
}

// Whether the shape bears out that of two characters these are the wall and the floor. A border
// shows it. So does a usual wall, if only the floor joins the ends, or it lies in pieces on floor
// that is joined.
static bool try_ground(Maze *maze, Glyph *wall, Glyph *floor) {
    if (is_any(wall, USUAL_FLOORS) || is_any(floor, USUAL_WALLS "23456789")) {
        return false;
    }
    wall->letter = '#';
    floor->letter = '.';
    const Pattern pattern = pattern_of(maze);
    const bool shown = pattern_is_walled(pattern, WALL) ||
                       (is_any(wall, USUAL_WALLS) && pattern_leads_through(pattern, WALL, FLOOR)) ||
                       (is_any(wall, "#%XxW") && pattern_is_joined(pattern, WALL) &&
                        !pattern_is_joined(pattern, FLOOR));
    free((void *)pattern.cells);
    return shown;
}

// Beside a level's floor, '~' and '=' are more likely its mud and its road.
static bool may_be_wall(Maze *maze, const Glyph *glyph) {
    return glyph && glyph->code < FIRST_WIDE && !(maze_glyph(maze, '.') && is_any(glyph, "~="));
}

// Beside spaces or dots, the commonest character is wall.
static bool read_ground(Maze *maze) {
    Glyph *first = commonest(maze, NULL), *second = commonest(maze, first);
    if (!second) {
        return false;
    }
    if (!is_any(first, " .") && !is_any(second, " .")) {
        return try_ground(maze, first, second) || try_ground(maze, second, first);
    }
    legend_assign(maze, " .", '.');
    Glyph *wall = commonest(maze, NULL);
    if (wall) {
        wall->letter = '#';
    }
    return may_be_wall(maze, wall) &&
           (is_any(wall, "#%") || (wall->count >= PATTERN_SIDE && maze->height >= PATTERN_SIDE));
}

// An X or a 1 may mark a place, unless it stands in a line that is drawn as the border.
// Many a B is a brick or a box.
static bool is_like_wall(Maze *maze, const Glyph *glyph) {
    const bool marks = glyph->on_edge == 0 ? glyph->count == 1 || glyph->code == '1'
                                           : glyph->count == 1 && !has_lines(maze);
    return is_any(glyph, "#%|+-") || (glyph->code == 'B' && glyph->count > 2) ||
           (is_any(glyph, "Xx1lI") && !marks);
}

// Then its end is more likely a remark than tiles.
static bool has_one_long_row(const Maze *maze) {
    int32_t longest = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        longest += maze_row_width(maze->rows[y]) >= maze->width - 1;
    }
    return longest == 1;
}

// In a grid of digits with a letter for a 1, or a level with a wrong letter or spaces for its
// floor.
static bool is_like_slip(Maze *maze, const Glyph *glyph) {
    const Glyph *player = maze_glyph(maze, 'P'), *space = maze_glyph(maze, ' ');
    if (maze_glyph_for(maze, '#')->code == '1') {
        return maze->glyph_count == 3 && is_any(glyph, "XxlI");
    }
    const bool plain = maze->passed_over == 0 && !maze->packed.bytes;
    const bool dotted = plain && maze_glyph(maze, '.') && (!space || space->count <= 2);
    return maze_glyph(maze, '#') && (dotted || (player && player->count == 1)) &&
           is_any(glyph, TERRAIN_LETTERS THING_LETTERS);
}

// Makes floor of the other characters. They must be a few scattered things that look like no wall,
// unless the wall needs no help to make a maze.
static bool read_things(Maze *maze, bool has_floor) {
    const Pattern pattern = pattern_of(maze);
    const bool drawn = has_floor && has_lines(maze);
    const bool whole = drawn ? pattern_is_walled(pattern, WALL) && !pattern_is_frame(pattern, WALL)
                             : pattern_is_maze(pattern, WALL);
    bool things = (whole || (has_floor && pattern_has_only_things(pattern, WALL, FLOOR))) &&
                  !has_one_long_row(maze) && !pattern_is_specks(pattern, WALL);
    free((void *)pattern.cells);
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (!glyph->letter) {
            things &= ((whole && is_any(glyph, "|+-")) || !is_like_wall(maze, glyph)) &&
                      !is_like_slip(maze, glyph) &&
                      (maze->height >= PATTERN_SIDE || glyph->count == 1);
            glyph->letter = '.';
        }
    }
    return things;
}

static bool is_too_large(const Maze *maze) {
    return maze->height > GRID_MAX_SIDE || maze->width > GRID_MAX_SIDE;
}

bool shape_find_ground(Maze *maze) {
    if (is_too_large(maze)) {
        return false;
    }
    Maze trial = *maze;
    bool found = (has_lines(maze) ? read_lines(&trial) : read_ground(&trial)) &&
                 maze_glyph_for(&trial, '.') && read_things(&trial, true);
    if (!found) {
        trial = *maze;
        Glyph *wall = commonest(&trial, NULL);
        if (may_be_wall(maze, wall) && !is_any(wall, " " USUAL_FLOORS)) {
            wall->letter = '#';
            found = read_things(&trial, false);
        }
    }
    *maze = found ? trial : *maze;
    return found;
}

bool shape_is_inside_out(Maze *maze) {
    if (is_too_large(maze)) {
        return false;
    }
    const Pattern pattern = pattern_of(maze);
    const bool reversed =
        (!pattern_has_border(pattern, WALL) && pattern_leads_through(pattern, FLOOR, WALL)) ||
        (maze_glyph_for(maze, '#')->code == '1' && pattern_is_way(pattern, WALL, FLOOR));
    free((void *)pattern.cells);
    return reversed && maze->height >= PATTERN_SIDE;
}
