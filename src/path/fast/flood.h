// The cost from one tile to all others, as landmarks and flows need it. Private to the library.
//
// A distance field from search.h gives the same costs. This is several times as fast on a large
// map, because it keeps no parents, sorts nothing, and has a layout that suits a wide front.
#pragma once

#include "path/cells.h"

enum { CLOSED_OFF = -1, UNREACHED = INT32_MAX, STRIP_WIDTH = 16, BUCKET_COUNT = 512 };

typedef struct Bucket {
    PackedTile *tiles;
    int32_t count, capacity;
} Bucket;

// The arrays hold the grid and its border in upright strips. Row by row, each tile of the front
// would be on a page of memory of its own.
typedef struct Flood {
    int32_t strip_size, size;
    uint8_t *costs;     // divided by the cheapest, if all are the same
    int32_t *distances; // CLOSED_OFF for a wall, so that no way to it is ever better
    int32_t cheapest;
    Bucket buckets[BUCKET_COUNT];

    // Of the last flood.
    int32_t reached;
    Tile last;
} Flood;

// Every tile starts UNREACHED. NULL if memory runs out.
Flood *ct_flood_create(const Grid *grid);
void ct_flood_destroy(Flood *flood);

// Makes every tile UNREACHED again.
void ct_flood_clear(Flood *flood);

// Fills in the distances in the start's region, which must all be UNREACHED. A step counts the cost
// of the tile entered, times COST_SCALE or DIAGONAL_SCALE only with 8 moves. Tiles too far away to
// count stay UNREACHED. Returns false if memory runs out.
bool ct_flood_run(Flood *flood, Tile start, Moves moves);

// The same, but for the way from each tile to the goal.
bool ct_flood_run_back(Flood *flood, Tile goal, Moves moves);

ALWAYS_INLINE uint32_t flood_index(const Flood *flood, Tile tile) {
    const uint32_t x = (uint32_t)tile.x + 1;
    const uint32_t y = (uint32_t)tile.y + 1;
    return x / STRIP_WIDTH * (uint32_t)flood->strip_size + y * STRIP_WIDTH + x % STRIP_WIDTH;
}

ALWAYS_INLINE uint32_t flood_scale(Moves moves, int32_t direction) {
    return moves == MOVES_4 ? 1 : direction < STRAIGHT_DIRECTIONS ? COST_SCALE : DIAGONAL_SCALE;
}

ALWAYS_INLINE bool flood_cuts_corner(const Flood *flood, Tile from, Tile to) {
    return flood->distances[flood_index(flood, (Tile){from.x, to.y})] == CLOSED_OFF ||
           flood->distances[flood_index(flood, (Tile){to.x, from.y})] == CLOSED_OFF;
}
