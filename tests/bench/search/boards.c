#include "bench/search/boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/bench.h"
#include "formats/map/map.h"
#include "support/test.h"

enum { NEAREST = 5, FARTHEST = 30 };

typedef struct Sheet {
    int32_t width, height;
    uint8_t *costs;
    uint64_t seed;
} Sheet;

static Sheet sheet_create(int32_t width, int32_t height) {
    Sheet sheet = {width, height, must_alloc(width * height, 1), 1};
    memset(sheet.costs, COST_FLOOR, (size_t)width * (size_t)height);
    return sheet;
}

static Grid *sheet_finish(Sheet *sheet) {
    Grid *grid = must_have(grid_create(sheet->width, sheet->height, sheet->costs));
    free(sheet->costs);
    return grid;
}

static int32_t roll(Sheet *sheet, int32_t low, int32_t high) {
    return low + test_random(&sheet->seed, high - low + 1);
}

static void fill(Sheet *sheet, Tile corner, int32_t width, int32_t height, int32_t cost) {
    for (int32_t y = corner.y; y < corner.y + height && y < sheet->height; y++) {
        for (int32_t x = corner.x; x < corner.x + width && x < sheet->width; x++) {
            sheet->costs[y * sheet->width + x] = (uint8_t)cost;
        }
    }
}

// One rectangle for every `spacing` tiles. Its sides and its cost are drawn from the two ranges.
static void scatter(Sheet *sheet, int32_t spacing, const int32_t sides[2], const int32_t costs[2]) {
    for (int32_t i = 0; i < sheet->width * sheet->height / spacing; i++) {
        const int32_t at = roll(sheet, 0, sheet->width * sheet->height - 1);
        const int32_t width = roll(sheet, sides[0], sides[1]);
        const int32_t height = roll(sheet, sides[0], sides[1]);
        fill(sheet, (Tile){at % sheet->width, at / sheet->width}, width, height,
             roll(sheet, costs[0], costs[1]));
    }
}

// Square rooms, each with a door up, left or both. With never both, that is a maze.
static void partition(Sheet *sheet, int32_t pitch, int32_t door, int32_t percent_both) {
    for (int32_t y = 0; y < sheet->height; y += pitch) {
        for (int32_t x = 0; x < sheet->width; x += pitch) {
            fill(sheet, (Tile){x, y}, pitch, 1, COST_WALL);
            fill(sheet, (Tile){x, y}, 1, pitch, COST_WALL);
            const bool both = roll(sheet, 1, 100) <= percent_both;
            const bool up = x == 0 || (y > 0 && roll(sheet, 0, 1));
            if (up || both) {
                fill(sheet, (Tile){x + roll(sheet, 1, pitch - door), y}, door, 1, COST_FLOOR);
            }
            if (!up || both) {
                fill(sheet, (Tile){x, y + roll(sheet, 1, pitch - door)}, 1, door, COST_FLOOR);
            }
        }
    }
}

static const int32_t walls[2] = {COST_WALL, COST_WALL};

Board board_make_city(int32_t side) {
    Sheet sheet = sheet_create(side, side);
    scatter(&sheet, 400, (int32_t[]){5, 19}, walls);
    return (Board){"city", sheet_finish(&sheet)};
}

Board board_make(int32_t index, int32_t side) {
    if (index == 0) {
        return board_make_city(side);
    }
    Sheet sheet = sheet_create(side, side);
    if (index == 1) {
        partition(&sheet, 16, 1, 60);
        return (Board){"rooms", sheet_finish(&sheet)};
    }
    if (index == 2) {
        partition(&sheet, 4, 3, 0);
        return (Board){"maze", sheet_finish(&sheet)};
    }
    scatter(&sheet, 5, (int32_t[]){1, 1}, walls);
    return (Board){"scatter", sheet_finish(&sheet)};
}

static Grid *sheet_finish_with_walls_of(Sheet *sheet, const Grid *grid) {
    for (int32_t i = 0; i < sheet->width * sheet->height; i++) {
        if (grid_cost(grid, (Tile){i % sheet->width, i / sheet->width}) == COST_WALL) {
            sheet->costs[i] = COST_WALL;
        }
    }
    return sheet_finish(sheet);
}

Grid *board_with_patches(const Board *board) {
    Sheet sheet = sheet_create(grid_width(board->grid), grid_height(board->grid));
    scatter(&sheet, 400, (int32_t[]){4, 20}, (int32_t[]){20, 50});
    return sheet_finish_with_walls_of(&sheet, board->grid);
}

Board board_load(const char *map_path) {
    const Tuning defaults = tuning_defaults();
    MapSource source = {0};
    Error error;
    Board board = {0};
    char scen_path[4096];
    snprintf(scen_path, sizeof scen_path, "%s.scen", map_path);
    Level *level =
        map_source_read(&source, map_path, &error) ? map_parse(&source, &defaults, &error) : NULL;
    if (!level || !scen_read(&board.scen, scen_path, level->grid, &error)) {
        bench_fail("%s", error.text);
    }
    Sheet sheet = sheet_create(level->width, level->height);
    board.grid = sheet_finish_with_walls_of(&sheet, level->grid);
    span_copy_printable(span_of(strrchr(map_path, '/') + 1), board.name, sizeof board.name);
    level_destroy(level);
    map_source_free(&source);
    return board;
}

void board_free(Board *board) {
    grid_destroy(board->grid);
    free(board->scen.queries);
}

static int32_t draw_published(const Board *board, ScenQuery *queries, int32_t count) {
    uint64_t seed = 2;
    int32_t drawn = 0;
    ScenQuery *deck = board->scen.queries;
    for (int32_t left = board->scen.count; left > 0 && drawn < count; left--) {
        const int32_t pick = test_random(&seed, left);
        const ScenQuery query = deck[pick];
        deck[pick] = deck[left - 1];
        deck[left - 1] = query;
        if (query.length > 0) {
            queries[drawn++] = query;
        }
    }
    return drawn;
}

static bool suits(Search *search, Reach reach, Tile start, Tile goal) {
    const int32_t apart = abs(start.x - goal.x) + abs(start.y - goal.y);
    if (reach == REACH_LONG || apart > FARTHEST) {
        return reach == REACH_LONG && apart > 0;
    }
    if (reach == REACH_NEAR) {
        return apart >= NEAREST;
    }
    const Cost step = COST_FLOOR * COST_SCALE;
    search_start_field(search, start, FARTHEST * step, &(SearchOptions){0});
    search_finish(search);
    return search_cost_to(search, goal) >= NEAREST * step;
}

int32_t board_queries(const Board *board, Reach reach, ScenQuery *queries, int32_t count) {
    if (reach == REACH_LONG && board->scen.count > 0) {
        return draw_published(board, queries, count);
    }
    Search *search = must_have(search_create(board->grid));
    const int32_t width = grid_width(board->grid);
    const int32_t tiles = width * grid_height(board->grid);
    uint64_t seed = 3 + reach;
    for (int32_t drawn = 0; drawn < count;) {
        const int32_t from = test_random(&seed, tiles);
        const int32_t to = test_random(&seed, tiles);
        const Tile start = {from % width, from / width};
        Tile goal = {to % width, to / width};
        if (reach != REACH_LONG) {
            goal.x = start.x - FARTHEST + test_random(&seed, 2 * FARTHEST + 1);
            goal.y = start.y - FARTHEST + test_random(&seed, 2 * FARTHEST + 1);
        }
        if (grid_connected(board->grid, start, goal) && suits(search, reach, start, goal)) {
            queries[drawn++] = (ScenQuery){.start = start, .goal = goal};
        }
    }
    search_destroy(search);
    return count;
}
