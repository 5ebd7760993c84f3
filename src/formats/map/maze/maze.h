// Mazes as courses write them: a character for wall, one for floor, and letters for the two ends.
#pragma once

#include "formats/map/map_reader.h"

#define USUAL_WALLS "#%Xx1"
#define USUAL_FLOORS ".-_O0o" // besides a space

// A character of the maze.
typedef struct Glyph {
    int32_t code;
    char text[8];
    int32_t count, on_edge;
    char letter; // the level's letter for it, or 0 while that is unknown
    bool guessed;
} Glyph;

enum { MAX_GLYPHS = 40 };

typedef struct Maze {
    Span *rows;
    int32_t width, height, capacity; // the width is that of the longest row
    Buffer spaced;                   // a copy of the text, if it had no-break spaces
    Buffer packed;                   // the rows, if they were quoted or spaced out
    int64_t first_line;
    int32_t passed_over; // lines with a title, a size or coordinates
    int64_t gap_line;    // a blank one with several rows on each side, or 0
    Glyph glyphs[MAX_GLYPHS];
    int32_t glyph_count;
} Maze;

// Makes reader->draft if the text is a maze of hexadecimal digits, and otherwise does nothing.
bool rooms_read(MapReader *reader);

// Finds the rows and counts their characters. False if the text cannot be a maze. A valid level has
// nothing but rows. Free the maze whatever the result.
bool maze_find(Maze *maze, Lines lines, bool is_level);
void maze_free(Maze *maze);

// In characters.
int32_t maze_row_width(Span row);

// The character with this code, and the first that has this letter; or NULL.
Glyph *maze_glyph(Maze *maze, int32_t code);
const Glyph *maze_glyph_for(const Maze *maze, char letter);

// Gives letters to the characters that --legend names.
bool legend_read(Maze *maze, const char *legend, Error *error);

// Gives a letter to those of the characters that have none.
void legend_assign(Maze *maze, const char *characters, char letter);

// Gives letters to the usual pair of ends, or else to one end alone.
void legend_find_ends(Maze *maze);

// Gives letters to one of the usual walls and one of the usual floors, unless it has them.
void legend_find_ground(Maze *maze);

// Gives a letter to every character if the maze's shape shows them all, or else to none.
bool shape_find_ground(Maze *maze);

// Whether what was taken for wall looks like the way from one end to the other.
bool shape_is_inside_out(Maze *maze);

// Where walls are lines with no + at their ends, makes those ends wall, so no path cuts through.
void shape_close_corners(Maze *maze, Draft *draft);

// Gives each of the rest its likeliest letter, and marks it as guessed.
void legend_guess(Maze *maze);

// If the commonest wall or the commonest floor was guessed, marks just those two as guessed.
void legend_doubt_ground(Maze *maze);

// The value of --legend for these letters, or with the guessed walls and floors exchanged.
void legend_write(const Maze *maze, bool exchanged, char *text, size_t size);
