// Decides whether text is a maze rather than a level, and turns it into one.
#include "formats/map/maze/maze.h"

#include <ctype.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/level_text.h"
#include "formats/map/pattern.h"

enum { LIKELY_GLYPHS = 24, MOST_SLIPS = 2 };

// Whether each character has a letter. With `as_level`, a level's letter may stand for itself.
static bool is_complete(Maze *maze, bool as_level) {
    bool complete = true;
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (as_level && !glyph->letter &&
            span_only(span_of(glyph->text), TERRAIN_LETTERS THING_LETTERS)) {
            glyph->letter = glyph->text[0];
        }
        complete &= glyph->letter != 0;
    }
    return complete;
}

// Editors drop spaces at the end of a line, so where a space is floor a row may be short.
static bool measure(Maze *maze, MapReader *reader) {
    const Glyph *space = maze_glyph(maze, ' ');
    reader->height = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        if (!reader_add_row(reader, (Place){maze->first_line + y, 1},
                            space ? maze->width : maze_row_width(maze->rows[y]))) {
            return false;
        }
    }
    return true;
}

// To be played, a maze needs a player at its start and an exit at its goal.
static bool write_level(Maze *maze, Span header, MapReader *reader) {
    reader->import->format = FORMAT_MAZE;
    if (!measure(maze, reader)) {
        return false;
    }
    const Glyph *space = maze_glyph(maze, ' ');
    const bool to_play = !reader->source->for_search && !maze_glyph_for(maze, 'P');
    const char start = to_play ? 'P' : 'S',
               goal = to_play && !maze_glyph_for(maze, 'X') ? 'X' : 'G';
    reader->draft =
        draft_create(reader->width, reader->height, (char)(space ? space->letter : '.'));
    buffer_add_span(&reader->draft.head, header);
    bool started = false;
    for (Tile at = {0, 0}; at.y < maze->height; at.y++) {
        Span row = maze->rows[at.y];
        for (at.x = 0; row.size > 0; at.x++) {
            const char letter = maze_glyph(maze, span_take_character(&row))->letter;
            *draft_at(&reader->draft, at) = (char)(letter == 'G'   ? goal
                                                   : letter != 'S' ? letter
                                                   : started       ? '.'
                                                                   : start);
            started |= letter == 'S';
        }
    }
    shape_close_corners(maze, &reader->draft);
    char legend[sizeof(MapChoice)];
    legend_write(maze, false, legend, sizeof legend);
    if (maze->passed_over > 0) {
        reader_note(reader, "lines with no tiles, passed over: %d", maze->passed_over);
    }
    reader_note(reader, "the legend is '%s'", legend);
    const Glyph *wall = maze_glyph_for(maze, '#'), *floor = maze_glyph_for(maze, '.');
    if (!reader->source->legend && wall->code == '1' && floor->code == '0') {
        reader_doubt(reader, "if 1 is floor in this maze, give --legend wall=0,floor=1");
    }
    return true;
}

static bool ask_legend(Maze *maze, MapReader *reader) {
    legend_guess(maze);
    char guessed[MAX_GLYPHS * sizeof(Glyph)] = "", first[sizeof(MapChoice)], second[sizeof first];
    for (int32_t i = 0; i < maze->glyph_count; i++) {
        if (maze->glyphs[i].guessed) {
            text_append(guessed, sizeof guessed, " '%s'", maze->glyphs[i].text);
        }
    }
    legend_write(maze, false, first, sizeof first);
    legend_doubt_ground(maze);
    legend_write(maze, true, second, sizeof second);
    reader_offer(reader, "legend", first, "that is what they mean");
    if (strcmp(first, second) != 0 && span_starts_with(span_of(second), "wall=") &&
        strstr(second, "floor=")) {
        reader_offer(reader, "legend", second, "it is the other way round");
    }
    return reader_ask(reader, maze->first_line,
                      "this looks like a maze, but it does not say what is meant by%s", guessed);
}

static bool read_with_legend(Maze *maze, Span header, bool is_level, MapReader *reader) {
    if (!legend_read(maze, reader->source->legend, reader->error)) {
        return false;
    }
    const bool is_game = maze_glyph(maze, 'P') && !maze_glyph(maze, '%');
    if (!is_game) {
        legend_find_ends(maze);
    }
    if (!is_level || !is_complete(maze, true)) {
        legend_find_ground(maze);
    }
    return is_complete(maze, is_game) ? write_level(maze, header, reader)
                                      : ask_legend(maze, reader);
}

static bool is_usual(Maze *maze) {
    legend_find_ground(maze);
    return is_complete(maze, false) && maze_glyph_for(maze, '#') && maze_glyph_for(maze, '.');
}

// A valid level stays one, except to a search, which has no use for a level with no player.
static bool read_level(Maze *maze, MapReader *reader) {
    legend_find_ends(maze);
    const bool usual = is_usual(maze);
    if (usual && maze->glyph_count == 2 && maze_glyph(maze, ' ') && maze_glyph(maze, '#')) {
        return write_level(maze, span_of(""), reader); // as a level, it would be all wall
    }
    const bool has_ends = maze_glyph_for(maze, 'S') && maze_glyph_for(maze, 'G');
    const bool marked = maze_glyph(maze, 'S') && maze_glyph(maze, 'G');
    const bool either_x =
        maze_glyph(maze, 'X') && (marked || (!maze_glyph(maze, '#') && !has_ends));
    const bool differs = usual && has_ends && (!marked || maze_glyph_for(maze, '#')->code != '#');
    if (!reader->source->for_search) {
        if (either_x || differs) {
            reader_note(reader,
                        "it could also be a maze, as 'path' and the lab read it; to play it "
                        "so, give --legend wall=%s",
                        either_x ? "X" : maze_glyph_for(maze, '#')->text);
        }
        return true;
    }
    if (either_x) {
        reader_offer(reader, "legend", "wall=X", "X is a wall, as in a maze");
        reader_offer(reader, "legend", "exit=X", "X is an exit, which can be walked on");
        return reader_ask(reader, maze->first_line, "with no P on this map, X is ambiguous");
    }
    return !differs || write_level(maze, span_of(""), reader);
}

// Whether it has only a level's letters, or a level's floor and player with a slip or two.
static bool is_like_level(Maze *maze) {
    int32_t tiles = 0;
    int32_t kinds = 0, most = 0; // of characters that no level has, and tiles of any one of them
    for (const Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        const bool known = span_only(span_of(glyph->text), TERRAIN_LETTERS THING_LETTERS) &&
                           (!isdigit((uint8_t)glyph->text[0]) || glyph->count <= 2);
        tiles += glyph->count;
        kinds += !known;
        most = known ? most : int_max(most, glyph->count);
    }
    // No level has a crowd of players. Nor, between separators, has it something else for '#'.
    const Glyph *player = maze_glyph(maze, 'P'), *exits = maze_glyph(maze, 'X');
    const bool unwalled = maze->packed.bytes && !maze_glyph(maze, '#');
    if ((player && player->count > PATTERN_SIDE) ||
        (unwalled && exits && exits->count > PATTERN_SIDE)) {
        return false;
    }
    // A line of words has many strange letters too, but is rarely as long as the rows.
    const bool foreign =
        kinds > MOST_SLIPS && maze->height >= PATTERN_SIDE && tiles == maze->width * maze->height;
    return (kinds == 0 && maze->passed_over == 0 && !unwalled) ||
           (maze_glyph(maze, '.') && player && player->count == 1 && !foreign &&
            (maze_glyph(maze, '#') || most < PATTERN_SIDE));
}

static bool is_like_numbers(const Maze *maze) {
    int32_t digits = 0, others = 0, capitals = 0; // that are not separators
    for (const Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        const char first = glyph->text[0];
        *(isdigit((uint8_t)first) ? &digits : &others) +=
            strchr(" ,;[](){}", first) ? 0 : glyph->count;
        capitals += isupper((uint8_t)first) ? glyph->count : 0;
    }
    if (maze->height < PATTERN_SIDE) {
        return others <= 2 * digits;
    }
    const bool marked = capitals > 1 && digits + others == maze->width * maze->height;
    return 2 * others <= digits && !marked;
}

static bool write_unless_doubtful(Maze *maze, MapReader *reader) {
    char legend[sizeof(MapChoice)];
    legend_write(maze, false, legend, sizeof legend);
    if (maze->gap_line > 0) {
        reader_offer(reader, "legend", legend, "it is all one maze");
        return reader_ask(reader, maze->gap_line, "this blank line may part two mazes");
    }
    const Glyph *wall = maze_glyph_for(maze, '#');
    if (!span_only(span_of(wall->text), "#%Xx+-|") && shape_is_inside_out(maze)) {
        char other[sizeof legend];
        for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
            glyph->guessed = true;
        }
        legend_write(maze, true, other, sizeof other);
        reader_offer(reader, "legend", other, "it is floor");
        reader_offer(reader, "legend", legend, "it is wall");
        return reader_ask(reader, maze->first_line,
                          "'%s' may be wall, but here it looks like the way through", wall->text);
    }
    return write_level(maze, span_of(""), reader);
}

// A level or a number grid with a slip in it is no maze, and its own reader names the slip best.
static bool read_other(Maze *maze, MapReader *reader) {
    const bool like_level = is_like_level(maze);
    if (like_level && maze_glyph(maze, 'P')) {
        return false;
    }
    const bool of_numbers = reader->import->format == FORMAT_NUMBER_GRID;
    legend_find_ends(maze);
    if (!like_level && shape_find_ground(maze)) {
        return write_unless_doubtful(maze, reader);
    }
    if (is_usual(maze)) {
        // Among numbers, one stray letter is a slip, unless something else shows a maze.
        const Glyph *wall = maze_glyph_for(maze, '#');
        const bool lettered = wall->code != '1' && (wall->count > 1 || wall->code == '#');
        return (!of_numbers || lettered || maze_glyph_for(maze, 'S') ||
                (maze->passed_over > 0 && maze->width > 1)) &&
               write_unless_doubtful(maze, reader);
    }
    return !like_level && !(of_numbers && is_like_numbers(maze)) && maze->height > 1 &&
           maze->glyph_count > 1 && maze->glyph_count <= LIKELY_GLYPHS &&
           !is_complete(maze, false) && ask_legend(maze, reader);
}

bool maze_read(MapReader *reader, bool is_level) {
    const Lines start = lines_of(reader->bytes), rows = level_header_skip(start);
    const bool legend = reader->source->legend != NULL;
    Span key, value;
    Lines first = start;
    const bool has_header = lines_next_filled(&first) &&
                            level_header_split(first.text, &key, &value) &&
                            (is_level || !span_starts_with(value, "[")); // as in "maze = ["
    // A P may also stand for wall or path, in text that has neither of a level's.
    is_level &= has_header || strpbrk(rows.rest.at, "#.") != NULL ||
                count_bytes(rows.rest, "P") <= PATTERN_SIDE;
    if (!legend && (has_header || (is_level && strchr(reader->bytes.at, 'P')))) {
        return is_level;
    }
    if (!legend && !is_level && rooms_read(reader)) {
        return true;
    }
    const Span header = {start.rest.at, has_header ? (size_t)(rows.rest.at - start.rest.at) : 0};
    Maze maze;
    bool ok = is_level;
    if (maze_find(&maze, has_header ? rows : start, is_level)) {
        ok = legend     ? read_with_legend(&maze, header, is_level, reader)
             : is_level ? read_level(&maze, reader)
                        : read_other(&maze, reader);
    }
    maze_free(&maze);
    return ok;
}
