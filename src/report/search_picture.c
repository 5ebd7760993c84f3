// A finished search, drawn in characters.
#include <stdlib.h>
#include <string.h>

#include "formats/level_text.h"
#include "report/search_text.h"
#include "sim/memory.h"

enum { MAX_CHARACTERS = 160, MARGIN = 4 };

// Where one character stands for many tiles, it shows the last of these that any has.
static const char marks[] = ":o*GS";

typedef struct Canvas {
    Tile first, last; // the corners of what is shown
    int32_t scale;    // tiles to a character, each way
    int32_t columns, rows;
    char *letters;
} Canvas;

static int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t greater(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static void include(Canvas *canvas, const Level *level, Tile tile) {
    canvas->first.x = lesser(canvas->first.x, greater(tile.x - MARGIN, 0));
    canvas->first.y = lesser(canvas->first.y, greater(tile.y - MARGIN, 0));
    canvas->last.x = greater(canvas->last.x, lesser(tile.x + MARGIN, level->width - 1));
    canvas->last.y = greater(canvas->last.y, lesser(tile.y + MARGIN, level->height - 1));
}

static Canvas canvas_create(const Level *level, const Search *search, Tile start, Tile goal) {
    const bool fits = greater(level->width, level->height) <= MAX_CHARACTERS;
    Canvas canvas = {.first = start, .last = start};
    for (Tile tile = {0, 0}; tile.y < level->height; tile.y++) {
        for (tile.x = 0; tile.x < level->width; tile.x++) {
            if (fits || tile_equal(tile, start) || tile_equal(tile, goal) ||
                search_cost_to(search, tile) >= 0) {
                include(&canvas, level, tile);
            }
        }
    }
    const Tile span = {canvas.last.x - canvas.first.x, canvas.last.y - canvas.first.y};
    canvas.scale = greater(span.x, span.y) / MAX_CHARACTERS + 1;
    canvas.columns = span.x / canvas.scale + 1;
    canvas.rows = span.y / canvas.scale + 1;
    canvas.letters = must_alloc(canvas.columns * canvas.rows, 1);
    return canvas;
}

static int32_t rank(char letter) {
    const char *mark = memchr(marks, letter, sizeof marks - 1);
    return mark ? 2 + (int32_t)(mark - marks) : letter != '\0';
}

static void draw(Canvas *canvas, Tile tile, char letter) {
    const int32_t column = (tile.x - canvas->first.x) / canvas->scale;
    const int32_t row = (tile.y - canvas->first.y) / canvas->scale;
    char *place = &canvas->letters[row * canvas->columns + column];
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
    Canvas canvas = canvas_create(level, search, start, goal);
    for (Tile tile = canvas.first; tile.y <= canvas.last.y; tile.y++) {
        for (tile.x = canvas.first.x; tile.x <= canvas.last.x; tile.x++) {
            draw(&canvas, tile, letter_for(level, search, tile));
        }
    }
    PathTiles path = {0};
    path_tiles_fill(&path, search);
    for (int32_t i = 0; i < path.count; i++) {
        draw(&canvas, path.tiles[i], '*');
    }
    draw(&canvas, goal, 'G');
    draw(&canvas, start, 'S');

    for (int32_t row = 0; row < canvas.rows; row++) {
        fprintf(out, "%.*s\n", canvas.columns, &canvas.letters[row * canvas.columns]);
    }
    fputs("\nS start   G goal   * path   : expanded floor   o open floor\n", out);
    if (canvas.columns < level->width || canvas.rows < level->height) {
        fprintf(out, "Shown: %d,%d to %d,%d, at %dx%d tiles to a character\n", canvas.first.x,
                canvas.first.y, canvas.last.x, canvas.last.y, canvas.scale, canvas.scale);
    }
    free(path.tiles);
    free(canvas.letters);
}
