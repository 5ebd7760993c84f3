#include "sim/mission/errand.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/sight.h"

enum { MAX_STANDS = 256, MAX_TILES_FLOODED = 1 << 17 };

// Somewhere that the player could stand, with the doors as they would then be.
typedef struct Stand {
    Tile tile;
    Doors shut;
    Tile first_plate; // on the way here
} Stand;

typedef struct Errand {
    const World *world;
    Stand stands[MAX_STANDS];
    int32_t count;
    bool *reached; // for each tile, from the stand in hand
    Tile *queue;
} Errand;

static bool *reached_at(const Errand *errand, Tile tile) {
    return &errand->reached[tile.y * errand->world->level->width + tile.x];
}

static void add_stand(Errand *errand, const Stand *from, Tile plate, Doors shut) {
    for (const Stand *at = errand->stands; at < errand->stands + errand->count; at++) {
        if (tile_equal(at->tile, plate) && at->shut == shut) {
            return;
        }
    }
    if (errand->count < MAX_STANDS) {
        errand->stands[errand->count++] =
            (Stand){plate, shut, from == errand->stands ? plate : from->first_plate};
    }
}

// Marks each tile in reach, and adds a stand on each plate. Returns whether an exit is among them.
static bool flood(Errand *errand, const Stand *from) {
    static const Tile ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Level *level = errand->world->level;
    const Obstacles ground = {level, from->shut, FOR_FEET};
    bool has_exit = false;
    memset(errand->reached, 0, (size_t)level->width * (size_t)level->height);
    *reached_at(errand, from->tile) = true;
    errand->queue[0] = from->tile;
    for (int32_t next = 0, count = 1; next < count; next++) {
        const Tile tile = errand->queue[next];
        const Terrain here = level_terrain(level, tile);
        has_exit |= here == TERRAIN_EXIT;
        if (terrain_plate(here)) {
            add_stand(errand, from, tile, from->shut ^ terrain_plate(here));
        }
        for (const Tile *way = ways; way < ways + COUNT_OF(ways); way++) {
            const Tile beside = {tile.x + way->x, tile.y + way->y};
            if (obstacles_admit(&ground, beside) && !*reached_at(errand, beside)) {
                *reached_at(errand, beside) = true;
                errand->queue[count++] = beside;
            }
        }
    }
    return has_exit;
}

static bool reaches_a_key(const Errand *errand) {
    const World *world = errand->world;
    for (const Key *key = world->keys; key < world->keys + world->key_count; key++) {
        const Tile tile =
            key->carrier == NOBODY ? key->tile : world_to_tile(world->guards[key->carrier].at);
        if (!key->taken && *reached_at(errand, tile)) {
            return true;
        }
    }
    return false;
}

// A breadth-first search over stands, so the first that succeeds takes the fewest plates.
Tile errand_plate(const World *world) {
    const int32_t tiles = world->level->width * world->level->height;
    if (!world->shut || tiles > MAX_TILES_FLOODED) {
        return NO_TILE;
    }
    Errand errand = {.world = world,
                     .stands = {{world_to_tile(world->player.at), world->shut, NO_TILE}},
                     .count = 1,
                     .reached = must_alloc(tiles, sizeof(bool)),
                     .queue = must_alloc(tiles, sizeof(Tile))};
    Tile plate = NO_TILE;
    for (int32_t i = 0; i < errand.count && i < MAX_TILES_FLOODED / tiles; i++) {
        const bool has_exit = flood(&errand, &errand.stands[i]);
        if (world_keys_left(world) > 0 ? reaches_a_key(&errand) : has_exit) {
            plate = errand.stands[i].first_plate;
            break;
        }
    }
    free(errand.reached);
    free(errand.queue);
    return plate;
}
