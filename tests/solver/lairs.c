#include "lairs.h"

#include <stdlib.h>

#include "compass.h"
#include "sim/sight.h"

enum { APART = 6 * TILE_UNITS, CROWDED = 1 << 20 };

static int32_t count_onlookers(const World *world, Tile tile) {
    const Level *level = world->level;
    int32_t count = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Vec eye = tile_to_world(level_tile(level, i));
        count += vec_within(eye, tile_to_world(tile), level->tuning.sight_range) &&
                 line_clear(world, eye, tile_to_world(tile), FOR_EYES);
    }
    return count;
}

// How bad a tile would be as the next lair, after the `found` that there are.
static int32_t drawback(const World *world, const Tile *lairs, int32_t found, Tile tile) {
    const Tile corner = {found % 2 * world->level->width, found / 2 * world->level->height};
    int32_t sum = found < CORNERS ? abs(tile.x - corner.x) + abs(tile.y - corner.y)
                                  : count_onlookers(world, tile);
    for (int32_t i = 0; i < found; i++) {
        sum += CROWDED * vec_within(tile_to_world(lairs[i]), tile_to_world(tile), APART);
    }
    return sum;
}

void find_lairs(const Level *level, Tile lairs[LAIRS]) {
    World *world = world_create(level, 1);
    Compass *compass = compass_create(level);
    for (int32_t found = 0; found < LAIRS; found++) {
        int32_t least = INT32_MAX;
        lairs[found] = level->player;
        for (int32_t i = 0; i < level->width * level->height; i++) {
            const Tile tile = level_tile(level, i);
            const int32_t bad =
                level->terrain[i] == TERRAIN_FLOOR ? drawback(world, lairs, found, tile) : least;
            if (bad < least && !tile_equal(compass_towards(compass, world, tile), level->player)) {
                least = bad;
                lairs[found] = tile;
            }
        }
    }
    compass_destroy(compass);
    world_destroy(world);
}
