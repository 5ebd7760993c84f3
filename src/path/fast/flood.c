// Dijkstra's algorithm with buckets in place of a heap (Dial's). A bucket covers a range of
// distances no wider than the cheapest step, so no tile in it can offer another a better way, and
// their order does not matter.
#include "path/fast/flood.h"

#include <stdlib.h>

Flood *ct_flood_create(const Grid *grid) {
    Flood *flood = calloc(1, sizeof *flood);
    if (!flood) {
        return NULL;
    }
    flood->strip_size = STRIP_WIDTH * (grid->height + 2);
    flood->size = flood->strip_size * (grid->stride / STRIP_WIDTH + 1);
    flood->costs = calloc((size_t)flood->size, sizeof *flood->costs);
    flood->distances = calloc((size_t)flood->size, sizeof *flood->distances);
    if (!flood->costs || !flood->distances) {
        ct_flood_destroy(flood);
        return NULL;
    }
    const bool uniform = grid_is_uniform(grid);
    flood->cheapest = uniform ? 1 : grid->cheapest;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const uint8_t cost = grid->costs[cell_of(grid, tile)];
            flood->costs[flood_index(flood, tile)] = uniform ? cost != COST_WALL : cost;
        }
    }
    ct_flood_clear(flood);
    return flood;
}

void ct_flood_clear(Flood *flood) {
    const uint8_t *restrict costs = flood->costs;
    int32_t *restrict distances = flood->distances;
    for (int32_t i = 0, size = flood->size; i < size; i++) {
        distances[i] = costs[i] == COST_WALL ? CLOSED_OFF : UNREACHED;
    }
}

void ct_flood_destroy(Flood *flood) {
    if (flood) {
        for (int32_t i = 0; i < BUCKET_COUNT; i++) {
            free(flood->buckets[i].tiles);
        }
        free(flood->costs);
        free(flood->distances);
        free(flood);
    }
}

ALWAYS_INLINE bool bucket_push(Bucket *bucket, Tile tile) {
    if (bucket->count == bucket->capacity) {
        const int32_t capacity = 2 * bucket->capacity + 16;
        PackedTile *tiles = realloc(bucket->tiles, (size_t)capacity * sizeof *tiles);
        if (!tiles) {
            return false;
        }
        bucket->tiles = tiles;
        bucket->capacity = capacity;
    }
    bucket->tiles[bucket->count++] = tile_pack(tile);
    return true;
}

ALWAYS_INLINE bool run(Flood *restrict flood, Tile start, Moves moves, bool backwards) {
    const uint32_t bucket_width = moves == MOVES_4 ? 1 : (uint32_t)flood->cheapest * COST_SCALE;
    int32_t *restrict distances = flood->distances;
    distances[flood_index(flood, start)] = 0;
    flood->reached = 0;
    bool ok = bucket_push(&flood->buckets[0], start);
    for (uint32_t at = 0, waiting = 1; ok && waiting > 0; at = (at + 1) % BUCKET_COUNT) {
        for (Bucket *bucket = &flood->buckets[at]; bucket->count > 0; waiting--) {
            const Tile tile = flood->last = tile_unpack(bucket->tiles[--bucket->count]);
            const uint32_t from = flood_index(flood, tile), here = (uint32_t)distances[from];
            flood->reached++;
#pragma GCC unroll 8
            for (int32_t d = 0; d < direction_count(moves); d++) {
                const Tile next = tile_step(tile, d, 1);
                const uint32_t index = flood_index(flood, next);
                const uint32_t there =
                    here + flood->costs[backwards ? from : index] * flood_scale(moves, d);
                if ((int64_t)there < distances[index] &&
                    !(d >= STRAIGHT_DIRECTIONS && flood_cuts_corner(flood, tile, next))) {
                    distances[index] = (int32_t)there;
                    ok &= bucket_push(&flood->buckets[there / bucket_width % BUCKET_COUNT], next);
                    waiting++;
                }
            }
        }
    }
    return ok;
}

bool ct_flood_run(Flood *flood, Tile start, Moves moves) {
    return moves == MOVES_4 ? run(flood, start, MOVES_4, false) : run(flood, start, MOVES_8, false);
}

bool ct_flood_run_back(Flood *flood, Tile goal, Moves moves) {
    return moves == MOVES_4 ? run(flood, goal, MOVES_4, true) : run(flood, goal, MOVES_8, true);
}
