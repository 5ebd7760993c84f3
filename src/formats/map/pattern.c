#include "formats/map/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_DOORWAYS = 4, BORDERLESS_SIDE = 7 };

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

// Walls up all that can be reached from an open tile, and returns how many tiles that was.
static int32_t fill(Pattern pattern, uint8_t *cells, uint8_t wall, int32_t start, int32_t *queue) {
    const int32_t width = pattern.width, area = width * pattern.height;
    int32_t count = 0;
    queue[count++] = start;
    cells[start] = wall;
    for (int32_t done = 0; done < count; done++) {
        const int32_t at = queue[done], x = at % width;
        const int32_t next[] = {at - width, at + width, at - (x > 0), at + (x + 1 < width)};
        for (int32_t i = 0; i < COUNT_OF(next); i++) {
            if (next[i] >= 0 && next[i] < area && cells[next[i]] != wall) {
                cells[next[i]] = wall;
                queue[count++] = next[i];
            }
        }
    }
    return count;
}

// Whether one piece holds this many percent of the tiles that are not `wall`.
static bool has_piece(Pattern pattern, uint8_t wall, int64_t percent) {
    const int32_t area = pattern.width * pattern.height, open = area - count_of(pattern, wall);
    uint8_t *cells = memcpy(must_alloc(area, 1), pattern.cells, (size_t)area);
    int32_t *queue = must_alloc(open, sizeof *queue);
    bool found = false;
    for (int32_t i = 0; i < area && !found; i++) {
        found = cells[i] != wall && fill(pattern, cells, wall, i, queue) * 100LL >= open * percent;
    }
    free(queue);
    free(cells);
    return found;
}

bool pattern_is_joined(Pattern pattern, uint8_t wall) {
    return has_piece(pattern, wall, 90);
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

static bool makes_border(Pattern pattern, uint8_t wall) {
    return pattern.width >= PATTERN_SIDE && pattern.height >= PATTERN_SIDE &&
           2 * gaps_in_border(pattern, wall) <= pattern.width + pattern.height - 2;
}

bool pattern_is_walled(Pattern pattern, uint8_t wall) {
    return makes_border(pattern, wall) &&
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
    return gaps <= 2 && things <= 3 + pattern.width * pattern.height / 20;
}

static bool is_corridors(Pattern pattern, uint8_t wall) {
    if (!makes_border(pattern, wall)) {
        return false;
    }
    for (int32_t y = 1; y < pattern.height; y++) {
        for (int32_t x = 1; x < pattern.width; x++) {
            if (!is(pattern, x, y, wall) && !is(pattern, x - 1, y, wall) &&
                !is(pattern, x, y - 1, wall) && !is(pattern, x - 1, y - 1, wall)) {
                return false; // a room, not a corridor
            }
        }
    }
    return 3 * count_of(pattern, wall) <= 2 * pattern.width * pattern.height &&
           pattern_is_joined(pattern, wall);
}

bool pattern_is_way(Pattern pattern, uint8_t way, uint8_t rest) {
    if (is_corridors(pattern, rest)) {
        return true;
    }
    const int32_t area = pattern.width * pattern.height;
    const bool corners = pattern.cells[0] == way && pattern.cells[area - 1] == way;
    return pattern.width >= BORDERLESS_SIDE && pattern.height >= BORDERLESS_SIDE &&
           gaps_in_border(pattern, way) > MOST_DOORWAYS &&
           (corners || 3 * count_of(pattern, way) >= 2 * area) &&
           pattern_is_joined(pattern, rest) && !has_piece(pattern, way, corners ? 90 : 50);
}
