// What a maze's characters mean: as --legend says, as is usual, or as is likeliest.
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/maze/maze.h"

static const char *const meanings[] = {"wall",  "floor", "start", "goal", "player", "exit",
                                       "guard", "key",   "road",  "mud",  "water",  "pad"};
static const char letters[] = "#.SGPXEk=~w+";
_Static_assert(sizeof letters == COUNT_OF(meanings) + 1, "each meaning needs a letter");

enum { FULL_BLOCK = 0x2588, FIRST_BOX = 0x2500, LAST_BOX = 0x25FF };

// A comma ends a value only before the next "name=", so it can also be a character of the maze.
static bool starts_part(const char *at) {
    at += strspn(at, " ");
    size_t size = 0;
    while (isalpha((uint8_t)at[size])) {
        size++;
    }
    return size > 1 && at[size] == '=';
}

bool legend_read(Maze *maze, const char *legend, Error *error) {
    for (const char *at = legend; *at; at += *at == ',') {
        if (!starts_part(at)) {
            return error_set(error,
                             "--legend takes a list such as 'wall=%%,floor= ,start=A,goal=B'");
        }
        const Span name = {at, strcspn(at, "=")};
        const int32_t meaning =
            choice_read("--legend name", span_trim(name), meanings, COUNT_OF(meanings), error);
        if (meaning < 0) {
            return false;
        }
        Span value = {at += name.size + 1, 0};
        for (; *at && (*at != ',' || !starts_part(at + 1)); at++) {
            value.size++;
        }
        while (value.size > 0) {
            Glyph *glyph = maze_glyph(maze, span_take_character(&value));
            if (glyph && glyph->letter && glyph->letter != letters[meaning]) {
                return error_set(error, "--legend gives '%s' two meanings", glyph->text);
            }
            if (glyph) {
                glyph->letter = letters[meaning];
            }
        }
    }
    return true;
}

// The character, if it has no meaning yet and marks just one tile.
static Glyph *single(Maze *maze, char character) {
    Glyph *glyph = maze_glyph(maze, character);
    return glyph && !glyph->letter && glyph->count == 1 ? glyph : NULL;
}

void legend_assign(Maze *maze, const char *characters, char letter) {
    for (; *characters; characters++) {
        Glyph *glyph = maze_glyph(maze, *characters);
        if (glyph && !glyph->letter) {
            glyph->letter = letter;
        }
    }
}

void legend_find_ends(Maze *maze) {
    static const char *const pairs[] = {"SG", "AB", "SE", "SF", "ST", "SD", "SX",
                                        "OX", "sg", "se", "sf", "ex", "PG", "pg"};
    if (maze_glyph_for(maze, 'S') || maze_glyph_for(maze, 'G') || maze_glyph_for(maze, 'P')) {
        return;
    }
    if (maze_glyph(maze, '%') && single(maze, 'P')) { // Pac-Man, with food, capsules and ghosts
        legend_assign(maze, "P", 'S');
        legend_assign(maze, ".", single(maze, '.') && maze_glyph(maze, ' ') ? 'G' : '.');
        legend_assign(maze, single(maze, 'X') ? "X" : "", 'G');
        legend_assign(maze, " o", '.');
        legend_assign(maze, "G1234", 'E');
        return;
    }
    if (maze_glyph(maze, '#') && maze_glyph(maze, ' ') && single(maze, '@') &&
        maze_glyph(maze, '$') && maze_glyph(maze, '.')) { // Sokoban, with boxes and their places
        legend_assign(maze, "@", 'S');
        legend_assign(maze, " $.*", '.');
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        // An X is an end only beside another wall.
        if (single(maze, pairs[i][0]) && single(maze, pairs[i][1]) &&
            (pairs[i][1] != 'X' || maze_glyph(maze, '#'))) {
            single(maze, pairs[i][0])->letter = 'S';
            single(maze, pairs[i][1])->letter = 'G';
            return;
        }
    }
    for (const char *end = "PSFG"; *end; end++) {
        if (single(maze, *end)) {
            single(maze, *end)->letter = strchr("PS", *end) ? 'S' : 'G';
            return;
        }
    }
}

static void assign_commonest(Maze *maze, const char *characters, int32_t also, char letter) {
    Glyph *best = NULL;
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        const bool usual = glyph->code == also || span_only(span_of(glyph->text), characters);
        best = usual && !glyph->letter && (!best || glyph->count > best->count) ? glyph : best;
    }
    if (best && !maze_glyph_for(maze, letter)) {
        best->letter = letter;
    }
}

void legend_find_ground(Maze *maze) {
    assign_commonest(maze, USUAL_WALLS, FULL_BLOCK, '#');
    assign_commonest(maze, maze_glyph(maze, '|') ? ".O0o" : USUAL_FLOORS, ' ', '.');
}

void legend_guess(Maze *maze) {
    const bool is_game = maze_glyph(maze, 'P') != NULL;
    Glyph *outer = NULL; // of those that are guessed, the one that is most often at the edge
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        if (glyph->letter && (glyph->code != '1' || glyph->count > 1)) { // one 1 is a marker
            continue;
        }
        const Span text = span_of(glyph->text);
        // A character that stands alone is a marker, unless it is one that draws lines.
        const bool wall = (glyph->count > 1 && span_only(text, USUAL_WALLS "*@_W")) ||
                          span_only(text, "+-|") ||
                          (glyph->code >= FIRST_BOX && glyph->code <= LAST_BOX);
        glyph->letter = (char)(is_game && span_only(text, letters) ? glyph->text[0]
                               : wall                              ? '#'
                                                                   : '.');
        glyph->guessed = true;
        outer = !outer || glyph->on_edge > outer->on_edge ? glyph : outer;
    }
    if (outer && !maze_glyph_for(maze, '#')) {
        outer->letter = '#';
    }
    // Two characters that both look like walls cannot be all there is.
    for (int32_t i = 0; !maze_glyph_for(maze, '.') && i < maze->glyph_count; i++) {
        Glyph *glyph = &maze->glyphs[i];
        glyph->letter =
            (char)(glyph->guessed && glyph != outer && glyph->letter == '#' ? '.' : glyph->letter);
    }
}

void legend_doubt_ground(Maze *maze) {
    const char *frame = maze_glyph(maze, '|') ? "+-|" : "";
    Glyph *wall = NULL, *floor = NULL;
    for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
        Glyph **best = glyph->letter == '#' ? &wall : &floor;
        if (strchr("#.", glyph->letter) && !span_only(span_of(glyph->text), frame) &&
            (!*best || glyph->count > (*best)->count)) {
            *best = glyph;
        }
    }
    if (wall && floor && (wall->guessed || floor->guessed)) {
        for (Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
            glyph->guessed = glyph == wall || glyph == floor;
        }
    }
}

void legend_write(const Maze *maze, bool exchanged, char *text, size_t size) {
    text[0] = '\0';
    for (int32_t meaning = 0; meaning < COUNT_OF(meanings); meaning++) {
        bool named = false;
        for (const Glyph *glyph = maze->glyphs; glyph < maze->glyphs + maze->glyph_count; glyph++) {
            const bool flips =
                exchanged && glyph->guessed && glyph->count > 1 && strchr("#.", glyph->letter);
            if (letters[meaning] == (flips ? '#' + '.' - glyph->letter : glyph->letter)) {
                text_append(text, size, "%s%s%s%s", named || !text[0] ? "" : ",",
                            named ? "" : meanings[meaning], named ? "" : "=", glyph->text);
                named = true;
            }
        }
    }
}
