// Finds a maze's rows among whatever else its file holds.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/maze/maze.h"
#include "formats/map/pattern.h"

#define SEPARATORS " \t,;"
#define NO_BREAK_SPACE "\xc2\xa0"

enum { MAX_OTHER_LINES = 8, LONGEST_ROW = 8 * GRID_MAX_SIDE };

static bool has_any(Span text, const char *bytes) {
    Span before, after;
    return span_split(text, bytes, &before, &after);
}

static bool read_lines(Maze *maze, Lines lines) {
    while (lines_next(&lines)) {
        if (maze->height == 2 * GRID_MAX_SIDE + MAX_OTHER_LINES || lines.raw.size > LONGEST_ROW) {
            return false;
        }
        if (lines.raw.size > 0 || maze->height > 0) {
            maze->first_line = maze->height == 0 ? lines.number : maze->first_line;
            maze->rows = must_grow(maze->rows, &maze->capacity, maze->height + 1, sizeof(Span));
            maze->rows[maze->height++] = lines.raw;
        }
    }
    while (maze->height > 0 && maze->rows[maze->height - 1].size == 0) {
        maze->height--;
    }
    return maze->height > 0;
}

// A size or some coordinates. Where the tiles are digits too, it must be plainly unlike a row.
static bool is_numbers(const Maze *maze, Span line, size_t width, bool tiles_are_digits) {
    Span first, second;
    int64_t number = 0;
    if (span_split(span_trim(line), SEPARATORS "x", &first, &second) &&
        number_parse(first, &number) && number > 1 && number_parse(second, &number)) {
        return true;
    }
    if (!span_only(line, "0123456789" SEPARATORS)) {
        return false;
    }
    if (tiles_are_digits) {
        return 2 * line.size <= width && (maze->passed_over > 0 || has_any(line, "23456789"));
    }
    return line.size != width || !span_only(line, "0" SEPARATORS);
}

// Three different small letters in a row are a word.
static bool has_word(Span line) {
    for (size_t i = 2; i < line.size; i++) {
        const uint8_t *at = (const uint8_t *)line.at + i;
        if (islower(at[0]) && islower(at[-1]) && islower(at[-2]) && at[0] != at[-1] &&
            at[0] != at[-2] && at[-1] != at[-2]) {
            return true;
        }
    }
    return false;
}

static bool is_mostly_from(Span line, Span row) {
    size_t shared = 0;
    bool in_row[UINT8_MAX + 1] = {false};
    for (size_t i = 0; i < row.size; i++) {
        in_row[(uint8_t)row.at[i]] = true;
    }
    for (size_t i = 0; i < line.size; i++) {
        shared += in_row[(uint8_t)line.at[i]];
    }
    return 2 * shared > line.size;
}

// A row whose tiles happen to spell a word is kept. So is a row of cells with a word in one of
// them, which is a slip to be reported.
static bool is_like_row(Span line, Span row) {
    const size_t commas = count_bytes(row, ",;\t"), bits = count_bytes(row, "01");
    const bool padded = strchr(",;\t", line.at[line.size - 1]); // as a spreadsheet pads a title
    return (commas == 0 && line.size == row.size && is_mostly_from(line, row)) ||
           (commas > 0 && count_bytes(line, ",;\t") == commas && !padded) ||
           (bits > 2 && 2 * count_bytes(line, "01") > bits);
}

// Drops blank lines, words and numbers from above the maze, and then from below it.
static void pass_over_other_lines(Maze *maze) {
    const Span *sample = &maze->rows[maze->height / 2];
    while (sample->size == 0) {
        sample++;
    }
    const Span middle = *sample;
    const bool digits = has_any(middle, "1");
    for (bool top = true; maze->height > 2 && maze->passed_over < MAX_OTHER_LINES;) {
        const Span line = maze->rows[top ? 0 : maze->height - 1];
        const bool title = top && maze->passed_over == 0; // which may be as long as a row
        const bool words = has_word(line) && !is_like_row(line, middle) &&
                           (title || (line.size != middle.size && maze->height > PATTERN_SIDE));
        const bool fence = span_starts_with(line, "```") || (!title && top && span_is(line, "#"));
        const bool filled = span_trim(line).size > 0;
        if (filled ? words || fence || is_numbers(maze, line, middle.size, digits)
                   : line.size == 0) {
            maze->passed_over += filled;
            maze->first_line += top;
            memmove(maze->rows, maze->rows + top, (size_t)--maze->height * sizeof(Span));
        } else if (top) {
            top = false;
        } else {
            return;
        }
    }
}

// As in a Python list of strings, or of lists of characters.
static bool is_quoted(const Maze *maze) {
    int32_t quoted = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const Span row = span_trim(maze->rows[y]);
        const size_t brackets = strspn(row.at, "[({ ");
        quoted += brackets < row.size && strchr("\"'", row.at[brackets]);
    }
    return quoted > 0 && 2 * quoted >= maze->height - 1;
}

static bool has_floor(const Maze *maze) {
    for (int32_t y = 0; y < maze->height; y++) {
        if (has_any(maze->rows[y], USUAL_FLOORS)) {
            return true;
        }
    }
    return false;
}

// As in "# . #" or "S,0,1": no two characters touch. If a space may be the floor, as in "# # #"
// over "#   #", every row must also fill the same first column, and leave each second one empty.
static bool is_spaced(const Maze *maze) {
    bool gap = false, commas = false, columns = maze->height >= PATTERN_SIDE;
    for (int32_t y = 0; y < maze->height; y++) {
        const Span row = span_trim(maze->rows[y]);
        for (size_t x = 1; x < row.size; x++) {
            if (!strchr(SEPARATORS, row.at[x - 1]) && !strchr(SEPARATORS, row.at[x])) {
                return false;
            }
            columns &= x % 2 == 0 || strchr(SEPARATORS, row.at[x]);
        }
        columns &= row.size > 0 && (row.at - maze->rows[y].at) % 2 == 0;
        commas |= has_any(row, ",;");
        gap |= row.size > 1;
    }
    return gap && (commas || columns || has_floor(maze));
}

// Both of these write a row's tiles at `end`, and return the new end.
static char *add_quoted(char *end, Span row) {
    const char *start = end;
    char quote = 0;
    for (const char *at = row.at; at < row.at + row.size; at++) {
        // A spreadsheet that quotes its cells takes in the space after each comma.
        const bool padding = *at == ' ' && end > start && at[-1] == quote && at[1] != quote;
        if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = (char)(quote ? 0 : *at);
        } else if (quote && !padding) {
            *end++ = *at;
        }
    }
    return end;
}

static char *add_spaced(char *end, Span row, bool empty_is_floor) {
    const char *start = end;
    const bool commas = has_any(row, ",;\t");
    int32_t column = 0; // in cells between commas, or else in characters
    for (const char *at = row.at; at < row.at + row.size; at++) {
        if (!strchr(SEPARATORS, *at)) {
            while (empty_is_floor && end - start < (commas ? column : column / 2)) {
                *end++ = ' ';
            }
            *end++ = *at;
        }
        column += !commas || strchr(",;\t", *at);
    }
    return end;
}

static void pack_rows(Maze *maze, bool quoted) {
    size_t size = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        size += maze->rows[y].size;
    }
    char *end = buffer_reserve(&maze->packed, size);
    const bool empty_is_floor = !has_floor(maze);
    int32_t kept = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const char *start = end;
        end = quoted ? add_quoted(end, maze->rows[y])
                     : add_spaced(end, maze->rows[y], empty_is_floor);
        maze->rows[kept] = (Span){start, (size_t)(end - start)};
        kept += end > start;
    }
    maze->height = kept;
}

int32_t maze_row_width(Span row) {
    int32_t width = 0;
    for (; row.size > 0; width++) {
        span_take_character(&row);
    }
    return width;
}

const Glyph *maze_glyph_for(const Maze *maze, char letter) {
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        if (maze->glyphs[i].letter == letter) {
            return &maze->glyphs[i];
        }
    }
    return NULL;
}

Glyph *maze_glyph(Maze *maze, int32_t code) {
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        if (maze->glyphs[i].code == code) {
            return &maze->glyphs[i];
        }
    }
    return NULL;
}

static bool count_glyphs(Maze *maze, Span row, bool is_edge) {
    for (bool first = true; row.size > 0; first = false) {
        const char *at = row.at;
        const int32_t code = span_take_character(&row);
        Glyph *glyph = maze_glyph(maze, code);
        if (!glyph &&
            (maze->glyph_count == MAX_GLYPHS || code < ' ' || (code > '~' && code <= 0xA0))) {
            return false;
        }
        if (!glyph) {
            glyph = &maze->glyphs[maze->glyph_count++];
            *glyph = (Glyph){.code = code};
            memcpy(glyph->text, at, (size_t)(row.at - at));
        }
        glyph->count++;
        glyph->on_edge += is_edge || first || row.size == 0;
    }
    return true;
}

// The outermost characters of the rows on one side.
typedef struct Side {
    size_t column;
    int32_t rows, openings;
    bool uneven;
} Side;

static void side_add(Side *side, size_t column, char character) {
    side->uneven |= side->rows++ > 0 && column != side->column;
    side->column = column;
    side->openings += !strchr(USUAL_WALLS "*+|", character);
}

// A straight wall with at most one opening. No path could use the spaces outside it.
static bool side_is_shut(Side side) {
    return !side.uneven && side.openings <= 1;
}

// Spaces at a row's edge are tiles where spaces are the floor, and so is a blank line.
static void trim_margins(Maze *maze) {
    bool inner_space = false, other_floor = false;
    bool even = true; // the rows are equally long, so any spaces at their ends were meant
    Side left = {0}, right = {0};
    int32_t blank = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const Span raw = maze->rows[y], row = span_trim(raw);
        blank += raw.size == 0;
        even &= raw.size == maze->rows[0].size;
        if (row.size > 0) {
            inner_space |= has_any(row, " ");
            other_floor |= has_any(row, USUAL_FLOORS);
            side_add(&left, (size_t)(row.at - raw.at), row.at[0]);
            side_add(&right, (size_t)(row.at - raw.at) + row.size, row.at[row.size - 1]);
        }
    }
    const bool floor = inner_space || !other_floor || (even && (left.uneven || right.uneven));
    const bool keep_left = floor && !side_is_shut(left),
               keep_right = floor && even && !side_is_shut(right);
    const bool keep_blank = keep_left && 2 * blank < maze->height - 1;
    int32_t kept = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const Span raw = maze->rows[y], row = span_trim(raw);
        const char *start = keep_left ? raw.at : row.at;
        const char *end = row.at + row.size;
        end = keep_right && !has_any(raw, "\t") ? raw.at + raw.size : end;
        // Spaces that fill a row exactly were typed as a corridor.
        const bool corridor = floor && even && row.size == 0 && kept > 0 && y + 1 < maze->height;
        maze->rows[kept] = corridor ? (Span){raw.at, maze->rows[kept - 1].size}
                                    : (Span){start, (size_t)(end - start)};
        kept += row.size > 0 || corridor || (keep_blank && (even || y + 1 < maze->height));
    }
    maze->height = kept;
}

// Text that was copied from a web page may have no-break spaces for its spaces.
static Span with_plain_spaces(Span text, Buffer *copy) {
    for (const char *found; (found = strstr(text.at, NO_BREAK_SPACE)) != NULL;) {
        const size_t before = (size_t)(found - text.at);
        buffer_add_span(copy, (Span){text.at, before});
        buffer_add(copy, " ");
        text = span_skip(text, before + strlen(NO_BREAK_SPACE));
    }
    if (!copy->bytes) {
        return text;
    }
    buffer_add_span(copy, text);
    return buffer_span(copy, 0);
}

// A blank line between two blocks of rows, which may be two mazes.
static int64_t find_gap(const Maze *maze) {
    enum { BLOCK = 3 };
    int32_t run = 0, gap = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        const bool blank = span_trim(maze->rows[y]).size == 0;
        gap = blank && run >= BLOCK && gap == 0 ? y : gap;
        run = blank ? 0 : run + 1;
        if (gap > 0 && run == BLOCK) {
            return maze->first_line + gap;
        }
    }
    return 0;
}

bool maze_find(Maze *maze, Lines lines, bool is_level) {
    *maze = (Maze){0};
    lines.rest = with_plain_spaces(lines.rest, &maze->spaced);
    if (!read_lines(maze, lines)) {
        return false;
    }
    const bool quoted = !is_level && is_quoted(maze);
    if (!is_level && !quoted) {
        pass_over_other_lines(maze);
    }
    const int32_t lines_kept = maze->height;
    const int64_t gap_line = quoted ? 0 : find_gap(maze);
    if (quoted || (!is_level && is_spaced(maze))) {
        pack_rows(maze, quoted);
    } else {
        trim_margins(maze);
    }
    maze->gap_line = maze->height < lines_kept ? gap_line : 0; // or it was kept, as a row of floor
    for (int32_t y = 0; y < maze->height; y++) {
        if (!count_glyphs(maze, maze->rows[y], y == 0 || y == maze->height - 1)) {
            return false;
        }
        maze->width = int_max(maze->width, maze_row_width(maze->rows[y]));
    }
    return maze->glyph_count > 0;
}

void maze_free(Maze *maze) {
    free(maze->rows);
    buffer_free(&maze->spaced);
    buffer_free(&maze->packed);
}
