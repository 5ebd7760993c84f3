// What a maze's characters mean where its shape shows it: by its border, or by how lines join.
#include <ctype.h>
#include <string.h>

#include "formats/map/level_text.h"
#include "formats/map/maze/maze.h"

enum { FEWEST_ROWS = 5 }; // a smaller maze is nearly all border

static bool is_any(const Glyph *glyph, const char *characters) {
    return span_only(span_of(glyph->text), characters);
}

// Only for a maze that has_lines(), whose characters are one byte each.
static char character_at(const Maze *maze, int32_t x, int32_t y) {
    const bool inside = y >= 0 && y < maze->height && x >= 0 && (size_t)x < maze->rows[y].size;
    return (char)(inside ? maze->rows[y].at[x] : ' ');
}

// Whether each - and | leads from one room to another, as in O-O, and so is no wall.
static bool lines_are_passages(const Maze *maze) {
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; (size_t)x < maze->rows[y].size; x++) {
            const int32_t dx = character_at(maze, x, y) == '-',
                          dy = character_at(maze, x, y) == '|';
            if (dx + dy > 0 && (!isalpha((uint8_t)character_at(maze, x - dx, y - dy)) ||
                                !isalpha((uint8_t)character_at(maze, x + dx, y + dy)))) {
                return false;
            }
        }
    }
    return true;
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

static void read_lines(Maze *maze) {
    if (maze_glyph(maze, '#')) {
        legend_assign(maze, lines_are_passages(maze) ? "-|Oo" : "", '.');
    } else if (maze_glyph(maze, '+') || lines_alternate(maze)) {
        legend_assign(maze, "+-|", '#');
        legend_assign(maze, " .", '.');
    }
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

// Whether these tiles of the border are nearly all of it.
static bool is_border(const Maze *maze, int32_t tiles) {
    int32_t all = 0;
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        all += maze->glyphs[i].on_edge;
    }
    return maze->height >= FEWEST_ROWS && 10 * tiles >= 9 * all;
}

// With one other character inside it, and that a space or a dot, the border can only be wall.
static void read_border(Maze *maze) {
    Glyph *wall = NULL, *floor = NULL;
    int32_t kinds = 0;
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (glyph->count > 1) {
            *(is_any(glyph, " .") ? &floor : &wall) = glyph;
            kinds++;
        }
    }
    if (kinds == 2 && wall && floor && is_border(maze, wall->on_edge)) {
        wall->letter = '#';
        floor->letter = '.';
    }
}

// Inside a wall, a letter that stands just once marks a place. One of a level's letters may mean
// what it does there.
static void read_markers(Maze *maze) {
    int32_t border = 0;
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        border += maze->glyphs[i].letter == '#' ? maze->glyphs[i].on_edge : 0;
    }
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (!glyph->letter && glyph->count == 1 && glyph->on_edge == 0 && is_border(maze, border) &&
            isupper((uint8_t)glyph->text[0]) && !is_any(glyph, TERRAIN_LETTERS THING_LETTERS)) {
            glyph->letter = '.';
        }
    }
}

void shape_find_ground(Maze *maze) {
    if (has_lines(maze)) {
        read_lines(maze);
    } else {
        read_border(maze);
    }
    legend_find_ground(maze);
    if (!maze_glyph(maze, '#') ||
        !maze_glyph(maze, '.')) { // with both, it may be a level with a slip in it
        read_markers(maze);
    }
}
