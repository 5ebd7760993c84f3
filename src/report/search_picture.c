// A finished search, drawn in characters.
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/level_text.h"
#include "report/search_text.h"

enum { MAX_CHARACTERS = 160, MARGIN = 4 };

// Where one character stands for many tiles, it shows the last of these that any has.
static const char marks[] = ":o*GS";

typedef struct Sheet {
    Tile first, last; // the corners of what is shown
    int32_t scale;    // tiles to a character, each way
    int32_t columns, rows;
    char *letters;
} Sheet;

static void include(Sheet *sheet, const Level *level, Tile tile) {
    sheet->first.x = int_min(sheet->first.x, int_max(tile.x - MARGIN, 0));
    sheet->first.y = int_min(sheet->first.y, int_max(tile.y - MARGIN, 0));
    sheet->last.x = int_max(sheet->last.x, int_min(tile.x + MARGIN, level->width - 1));
    sheet->last.y = int_max(sheet->last.y, int_min(tile.y + MARGIN, level->height - 1));
}

static Sheet sheet_create(const Level *level, const Search *search, Tile start, Tile goal) {
    const bool fits = int_max(level->width, level->height) <= MAX_CHARACTERS;
    Sheet sheet = {.first = start, .last = start};
    for (Tile tile = {0, 0}; tile.y < level->height; tile.y++) {
        for (tile.x = 0; tile.x < level->width; tile.x++) {
            if (fits || tile_equal(tile, start) || tile_equal(tile, goal) ||
                search_cost_to(search, tile) >= 0) {
                include(&sheet, level, tile);
            }
        }
    }
    const Tile span = {sheet.last.x - sheet.first.x, sheet.last.y - sheet.first.y};
    sheet.scale = int_max(span.x, span.y) / MAX_CHARACTERS + 1;
    sheet.columns = span.x / sheet.scale + 1;
    sheet.rows = span.y / sheet.scale + 1;
    sheet.letters = must_alloc(sheet.columns * sheet.rows, 1);
    return sheet;
}

static int32_t rank(char letter) {
    const char *mark = memchr(marks, letter, sizeof marks - 1);
    return mark ? 2 + (int32_t)(mark - marks) : letter != '\0';
}

static void draw(Sheet *sheet, Tile tile, char letter) {
    const int32_t column = (tile.x - sheet->first.x) / sheet->scale;
    const int32_t row = (tile.y - sheet->first.y) / sheet->scale;
    char *place = &sheet->letters[row * sheet->columns + column];
    if (rank(letter) > rank(*place)) {
        *place = letter;
    }
}

// Only plain floor is marked, so that the terrain which shaped the search stays in view.
static char letter_for(const Level *level, const Search *search, Tile tile) {
    const Terrain terrain = level_terrain(level, tile);
    const TileState state =
        terrain == TERRAIN_FLOOR ? search_tile(search, tile).state : TILE_UNSEEN;
    return (char)(state == TILE_CLOSED ? ':' : state == TILE_OPEN ? 'o' : TERRAIN_LETTERS[terrain]);
}

void search_print_picture(FILE *out, const Level *level, const Search *search, Tile start,
                          Tile goal) {
    Sheet sheet = sheet_create(level, search, start, goal);
    for (Tile tile = sheet.first; tile.y <= sheet.last.y; tile.y++) {
        for (tile.x = sheet.first.x; tile.x <= sheet.last.x; tile.x++) {
            draw(&sheet, tile, letter_for(level, search, tile));
        }
    }
    PathTiles path = {0};
    path_tiles_fill(&path, search);
    for (int32_t i = 0; i < path.count; i++) {
        draw(&sheet, path.tiles[i], '*');
    }
    draw(&sheet, goal, 'G');
    draw(&sheet, start, 'S');

    for (int32_t row = 0; row < sheet.rows; row++) {
        fprintf(out, "%.*s\n", sheet.columns, &sheet.letters[row * sheet.columns]);
    }
    fputs("\nS start   G goal   * path   : expanded floor   o open floor\n", out);
    if (sheet.columns < level->width || sheet.rows < level->height) {
        fprintf(out, "Shown: %d,%d to %d,%d, at %dx%d tiles to a character\n", sheet.first.x,
                sheet.first.y, sheet.last.x, sheet.last.y, sheet.scale, sheet.scale);
    }
    free(path.tiles);
    free(sheet.letters);
}
