#include "formats/map/pattern.h"

#include <stdlib.h>

#include "base/memory.h"
#include "path/grid.h"

enum { MOST_DOORWAYS = 4, LARGE_SIDE = 7 };

static bool is(Pattern pattern, int32_t x, int32_t y, uint8_t kind) {
    return x >= 0 && y >= 0 && x < pattern.width && y < pattern.height &&
           pattern.cells[y * pattern.width + x] == kind;
}

static int32_t count_of(Pattern pattern, uint8_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < pattern.width * pattern.height; i++) {
        count += pattern.cells[i] == kind;
    }
    return count;
}

// What a search would walk on, if only this kind of tile were wall.
static Grid *ground_of(Pattern pattern, uint8_t wall) {
    uint8_t *costs = must_alloc(pattern.width * pattern.height, 1);
    for (int32_t i = 0; i < pattern.width * pattern.height; i++) {
        costs[i] = pattern.cells[i] == wall ? COST_WALL : COST_FLOOR;
    }
    Grid *grid = must_have(grid_create(pattern.width, pattern.height, costs));
    free(costs);
    return grid;
}

// Whether one piece holds this many percent of the tiles that are not `wall`.
static bool has_piece(Pattern pattern, uint8_t wall, int64_t percent) {
    const int32_t open = pattern.width * pattern.height - count_of(pattern, wall);
    Grid *grid = ground_of(pattern, wall);
    int32_t *sizes = must_alloc(grid->last_region + 1, sizeof *sizes);
    bool found = false;
    for (const int32_t *at = grid->regions; at < grid->regions + grid->cell_count && !found; at++) {
        found = *at > 0 && ++sizes[*at] * 100LL >= open * percent;
    }
    free(sizes);
    grid_destroy(grid);
    return found;
}

bool pattern_is_joined(Pattern pattern, uint8_t wall) {
    return has_piece(pattern, wall, 90);
}

bool pattern_is_specks(Pattern pattern, uint8_t wall) {
    int32_t steps = 0;
    for (int32_t y = 0; y < pattern.height; y++) {
        for (int32_t x = 0; x < pattern.width; x++) {
            if (!is(pattern, x, y, wall)) {
                steps += (x > 0 && !is(pattern, x - 1, y, wall)) +
                         (y > 0 && !is(pattern, x, y - 1, wall));
            }
        }
    }
    return pattern.height >= PATTERN_SIDE &&
           3 * steps < pattern.width * pattern.height - count_of(pattern, wall);
}

static int32_t gaps_in_border(Pattern pattern, uint8_t wall) {
    const int32_t right = pattern.width - 1, bottom = pattern.height - 1;
    int32_t gaps = 0;
    for (int32_t x = 0; x <= right; x++) {
        gaps += !is(pattern, x, 0, wall) + !is(pattern, x, bottom, wall);
    }
    for (int32_t y = 1; y < bottom; y++) {
        gaps += !is(pattern, 0, y, wall) + !is(pattern, right, y, wall);
    }
    return gaps;
}

bool pattern_has_border(Pattern pattern, uint8_t wall) {
    return pattern.width >= PATTERN_SIDE && pattern.height >= PATTERN_SIDE &&
           2 * gaps_in_border(pattern, wall) <= pattern.width + pattern.height - 2;
}

bool pattern_is_frame(Pattern pattern, uint8_t kind) {
    return pattern_has_border(pattern, kind) &&
           count_of(pattern, kind) <= 2 * (pattern.width + pattern.height - 2);
}

bool pattern_is_walled(Pattern pattern, uint8_t wall) {
    return pattern_has_border(pattern, wall) &&
           4 * count_of(pattern, wall) <= 3 * pattern.width * pattern.height &&
           pattern_is_joined(pattern, wall);
}

bool pattern_has_only_things(Pattern pattern, uint8_t wall, uint8_t floor) {
    int32_t things = 0, gaps = 0;
    for (int32_t y = 0; y < pattern.height; y++) {
        for (int32_t x = 0; x < pattern.width; x++) {
            const uint8_t kind = pattern.cells[y * pattern.width + x];
            if (kind == wall || kind == floor) {
                continue;
            }
            const int32_t alike = is(pattern, x - 1, y, kind) + is(pattern, x + 1, y, kind) +
                                  is(pattern, x, y - 1, kind) + is(pattern, x, y + 1, kind);
            if (alike > 1) {
                return false;
            }
            things++;
            gaps += x == 0 || y == 0 || x == pattern.width - 1 || y == pattern.height - 1;
        }
    }
    return gaps <= MOST_DOORWAYS && things <= 5 + pattern.width * pattern.height / 20 &&
           things < count_of(pattern, wall);
}

// Whether there are two or more tiles of neither kind, and `wall` parts none of them.
static bool joins_things(Pattern pattern, uint8_t wall, uint8_t floor) {
    Grid *grid = ground_of(pattern, wall);
    Tile first = {0, 0};
    int32_t things = 0, reached = 0;
    for (int32_t i = 0; i < pattern.width * pattern.height; i++) {
        if (pattern.cells[i] != wall && pattern.cells[i] != floor) {
            const Tile tile = {i % pattern.width, i / pattern.width};
            first = things++ == 0 ? tile : first;
            reached += grid_connected(grid, first, tile);
        }
    }
    grid_destroy(grid);
    return things >= 2 && reached == things;
}

bool pattern_leads_through(Pattern pattern, uint8_t wall, uint8_t floor) {
    return joins_things(pattern, wall, floor) &&
           // NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round, on purpose
           (pattern_has_border(pattern, wall) || !joins_things(pattern, floor, wall));
}

static bool is_large(Pattern pattern) {
    return pattern.width >= LARGE_SIDE && pattern.height >= LARGE_SIDE;
}

// Squares of four tiles with no wall, which a corridor has none of.
static int32_t count_rooms(Pattern pattern, uint8_t wall) {
    int32_t rooms = 0;
    for (int32_t y = 1; y < pattern.height; y++) {
        for (int32_t x = 1; x < pattern.width; x++) {
            rooms += !is(pattern, x, y, wall) && !is(pattern, x - 1, y, wall) &&
                     !is(pattern, x, y - 1, wall) && !is(pattern, x - 1, y - 1, wall);
        }
    }
    return rooms;
}

bool pattern_is_maze(Pattern pattern, uint8_t wall) {
    const int32_t open = pattern.width * pattern.height - count_of(pattern, wall);
    const int32_t inside = (pattern.width - 2) * (pattern.height - 2);
    return is_large(pattern) && 10 * open <= 7 * inside && 8 * count_rooms(pattern, wall) <= open &&
           gaps_in_border(pattern, wall) <= MOST_DOORWAYS && pattern_is_walled(pattern, wall);
}

bool pattern_is_way(Pattern pattern, uint8_t way, uint8_t rest) {
    const int32_t area = pattern.width * pattern.height, count = count_of(pattern, way);
    const bool inside = pattern_has_border(pattern, rest);
    if (inside && count_rooms(pattern, rest) == 0 && 3 * count >= area &&
        pattern_is_joined(pattern, rest)) {
        return true;
    }
    if (!is_large(pattern) || gaps_in_border(pattern, way) <= 2) {
        return false;
    }
    const bool corners = pattern.cells[0] == way && pattern.cells[area - 1] == way;
    return (inside && 2 * count > area) ||
           ((inside || corners || 3 * count >= 2 * area) && pattern_is_joined(pattern, rest) &&
            !has_piece(pattern, way, inside || corners ? 90 : 50));
}
