#include "grade/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"

enum { PANELS = 3, MAX_SIDE = 40, MARGIN = 2, LEAST_WIDTH = 12, GUTTER = 3 };

enum { WHOLE_SIDE = 20 }; // a map no larger is not cropped
enum { TITLE_ROW = -2 };  // and then the ruler, above the map's own rows

static const char *const titles[PANELS] = {"The map", "Your answer", "A cheapest path"};

typedef struct Picture {
    Tile first, last; // the corners of what is shown
    char letters[PANELS][MAX_SIDE][MAX_SIDE];
} Picture;

static void include(Picture *picture, const Grid *grid, const Tile *tiles, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Tile tile = tiles[i];
        if (grid_contains(grid, tile)) {
            picture->first.x = int_clamp(tile.x - MARGIN, 0, picture->first.x);
            picture->first.y = int_clamp(tile.y - MARGIN, 0, picture->first.y);
            picture->last.x = int_clamp(tile.x + MARGIN, picture->last.x, grid_width(grid) - 1);
            picture->last.y = int_clamp(tile.y + MARGIN, picture->last.y, grid_height(grid) - 1);
        }
    }
}

static void draw(Picture *picture, int32_t panel, const Tile *tiles, int32_t count, char letter) {
    for (int32_t i = 0; i < count; i++) {
        const Tile tile = tiles[i];
        if (tile.x >= picture->first.x && tile.x <= picture->last.x && tile.y >= picture->first.y &&
            tile.y <= picture->last.y) {
            picture->letters[panel][tile.y - picture->first.y][tile.x - picture->first.x] = letter;
        }
    }
}

static void draw_ground(Picture *picture, int32_t panel, const Grid *grid) {
    for (Tile tile = picture->first; tile.y <= picture->last.y; tile.y++) {
        for (tile.x = picture->first.x; tile.x <= picture->last.x; tile.x++) {
            const int32_t cost = grid_cost(grid, tile);
            const int32_t kind = (cost > COST_WALL) + (cost >= COST_FLOOR) + (cost > COST_FLOOR);
            draw(picture, panel, &tile, 1, "#=.~"[kind]);
        }
    }
}

// One line across the panels. Columns are numbered by their last digit.
static void add_row(Buffer *text, const Picture *picture, int32_t row) {
    const int32_t width = picture->last.x - picture->first.x + 1;
    char ruler[MAX_SIDE];
    for (int32_t x = 0; x < width; x++) {
        ruler[x] = (char)('0' + (picture->first.x + x) % 10);
    }
    buffer_printf(text, "%4s ", row < 0 ? "" : number_text(picture->first.y + row, 0).text);
    for (int32_t panel = 0; panel < PANELS; panel++) {
        const int32_t room =
            panel + 1 < PANELS ? int_clamp(width, LEAST_WIDTH, MAX_SIDE) + GUTTER : 0;
        if (row == TITLE_ROW) {
            buffer_printf(text, "%-*s", room, titles[panel]);
        } else {
            buffer_printf(text, "%-*.*s", room, width,
                          row < 0 ? ruler : picture->letters[panel][row]);
        }
    }
    buffer_add(text, "\n");
}

static PathTiles cheapest_path(const Marker *marker, const Answer *answer) {
    Search *search = must_have(search_create(marker->grid));
    PathTiles path = {0};
    search_start(search, answer->start, answer->goal,
                 &(SearchOptions){.moves = marker->moves, .algorithm = ALGO_DIJKSTRA});
    search_finish(search);
    path_tiles_fill(&path, search);
    search_destroy(search);
    return path;
}

void picture_add(Buffer *text, const Marker *marker, const Answer *answer, int32_t stray) {
    const Grid *grid = marker->grid;
    const PathTiles cheapest = cheapest_path(marker, answer);
    const bool has_stray = stray >= 0 && stray < answer->expanded.count;
    const Tile *stray_tile = has_stray ? &answer->expanded.tiles[stray] : &answer->goal;

    Picture picture = {.first = answer->start, .last = answer->start};
    if (grid_width(grid) <= WHOLE_SIDE && grid_height(grid) <= WHOLE_SIDE) {
        picture = (Picture){.last = {grid_width(grid) - 1, grid_height(grid) - 1}};
    }
    include(&picture, grid, &answer->goal, 1);
    include(&picture, grid, stray_tile, 1);
    include(&picture, grid, answer->path.tiles, answer->path.count);
    include(&picture, grid, cheapest.tiles, cheapest.count);
    if (picture.last.x - picture.first.x < MAX_SIDE &&
        picture.last.y - picture.first.y < MAX_SIDE) {
        for (int32_t panel = 0; panel < PANELS; panel++) {
            draw_ground(&picture, panel, grid);
        }
        draw(&picture, 1, answer->expanded.tiles, answer->expanded.count, ':');
        draw(&picture, 1, answer->path.tiles, answer->path.count, '*');
        draw(&picture, 1, stray_tile, 1, '!');
        draw(&picture, 2, cheapest.tiles, cheapest.count, '*');
        for (int32_t panel = 0; panel < PANELS; panel++) {
            draw(&picture, panel, &answer->goal, 1, 'G');
            draw(&picture, panel, &answer->start, 1, 'S');
        }
        buffer_add(text, "\n");
        for (int32_t row = TITLE_ROW; row <= picture.last.y - picture.first.y; row++) {
            add_row(text, &picture, row);
        }
        buffer_printf(text, "\n     # wall   . costs 10   = less   ~ more   * path%s%s\n\n",
                      answer->expanded.count > 0 ? "   : expanded" : "",
                      has_stray ? "   ! see below" : "");
    }
    free(cheapest.tiles);
}
