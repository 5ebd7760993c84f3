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
    legend_assign(maze, " .", '.');
    legend_find_ground(maze);
    return walls;
}

void shape_close_corners(Maze *maze, Draft *draft) {
    if (!has_lines(maze) || maze_glyph(maze, '+') || maze_glyph(maze, '-')->letter != '#' ||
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
    const int32_t width = maze_width(maze);
    uint8_t *cells = must_alloc(width * maze->height, 1);
    memset(cells, FLOOR, (size_t)width * (size_t)maze->height);
    for (int32_t y = 0; y < maze->height; y++) {
        uint8_t *cell = &cells[y * width];
        for (Span row = maze->rows[y]; row.size > 0; cell++) {
            const Glyph *glyph = maze_glyph(maze, span_take_character(&row));
            *cell = glyph->letter == '#' ? WALL
                    : glyph->letter      ? FLOOR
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
// shows it, unless that is a usual floor, as in an open field. So does a usual wall that lies in
// pieces on floor that is joined.
static bool try_ground(Maze *maze, Glyph *wall, Glyph *floor) {
    wall->letter = '#';
    floor->letter = '.';
    const Pattern pattern = pattern_of(maze);
    const bool walled = !is_any(wall, USUAL_FLOORS) && pattern_is_walled(pattern, WALL);
    const bool strewn = is_any(wall, "#%Xx") && pattern_is_joined(pattern, WALL) &&
                        !pattern_is_joined(pattern, FLOOR);
    free((void *)pattern.cells);
    return (walled || strewn) && !is_any(floor, USUAL_WALLS "23456789");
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
    return wall && wall->count >= PATTERN_SIDE && wall->code < FIRST_WIDE;
}

// An X or a 1 may mark a place inside a maze, but among digits it is as likely to be a slip.
static bool is_like_wall(Maze *maze, const Glyph *glyph) {
    const bool marks = glyph->on_edge == 0 && (glyph->count == 1 || glyph->code == '1');
    const bool digits = maze_glyph_for(maze, '#')->code == '1' && maze_glyph(maze, '0');
    return is_any(glyph, "#%|+-") || (is_any(glyph, "Xx1lI") && (!marks || digits));
}

// Then its end is more likely a remark than tiles.
static bool has_one_long_row(const Maze *maze) {
    const int32_t width = maze_width(maze);
    int32_t longest = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        longest += maze_row_width(maze->rows[y]) >= width - 1;
    }
    return longest == 1;
}

// No thing may look like a wall. Nor may it be a level's letter, if this could be a level with a
// slip in it, or with spaces for its floor.
static bool read_things(Maze *maze) {
    const Glyph *player = maze_glyph(maze, 'P');
    const bool like_level =
        maze_glyph(maze, '#') &&
        (maze_glyph(maze, ' ') ? player && player->count == 1 : maze_glyph(maze, '.') != NULL);
    const Pattern pattern = pattern_of(maze);
    bool things = pattern_has_only_things(pattern, WALL, FLOOR) && !has_one_long_row(maze);
    free((void *)pattern.cells);
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (!glyph->letter) {
            things &= maze->height >= PATTERN_SIDE && !is_like_wall(maze, glyph) &&
                      !(like_level && is_any(glyph, TERRAIN_LETTERS THING_LETTERS));
            glyph->letter = '.';
        }
    }
    return things;
}

bool shape_find_ground(Maze *maze) {
    if (maze->height > GRID_MAX_SIDE || maze_width(maze) > GRID_MAX_SIDE) {
        return false;
    }
    Maze trial = *maze;
    const bool has_ground =
        has_lines(maze) ? read_lines(&trial) : maze->height >= PATTERN_SIDE && read_ground(&trial);
    if (!has_ground || !maze_glyph_for(&trial, '.') || !read_things(&trial)) {
        return false;
    }
    *maze = trial;
    return true;
}
