#include "sim/level/placement.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

enum {
    LONGEST_LEG = 5,
    HEAD_START = 8 * TILE_UNITS, // between the player and a placed guard, where there is room
    PLAYER_CANDIDATES = 15,
};

static bool is_ground(const Level *level, Tile tile) {
    const Terrain terrain = level_terrain(level, tile);
    return terrain == TERRAIN_FLOOR || terrain == TERRAIN_ROAD || terrain == TERRAIN_MUD;
}

// The end of the longest straight walk along the axes allowed.
static Tile longest_leg(const Level *level, Tile from, bool across, bool down) {
    const Tile steps[] = {{across, 0}, {0, down}, {-across, 0}, {0, -down}};
    Tile best = from;
    int32_t best_length = 0;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        for (int32_t length = 1; length <= LONGEST_LEG; length++) {
            const Tile tile = {from.x + length * steps[i].x, from.y + length * steps[i].y};
            if (tile_equal(tile, from) || !is_ground(level, tile)) {
                break;
            }
            if (length > best_length) {
                best = tile;
                best_length = length;
            }
        }
    }
    return best;
}

void pick_posts(const Level *level, GuardStart *guard) {
    const bool walks = guard->kind != KIND_WATCHER;
    const Tile first = longest_leg(level, guard->tile, walks, walks);
    const bool across = first.x == guard->tile.x;
    const Tile second = longest_leg(level, first, walks && across, walks && !across);
    if (!tile_equal(first, guard->tile)) {
        guard->posts[guard->post_count++] = first;
    }
    if (!tile_equal(second, first)) {
        guard->posts[guard->post_count++] = second;
    }
    guard->posts[guard->post_count++] = guard->tile;
}

// Ground that, once there is a player, they can reach and is more than `clearance` from them.
static bool is_free(const Level *level, Tile tile, int32_t clearance) {
    return is_ground(level, tile) &&
           (!level->has_player ||
            (grid_connected(level->grid, tile, level->player) &&
             !vec_within(tile_to_world(tile), tile_to_world(level->player), clearance)));
}

typedef struct FreeTiles {
    int32_t clearance;
    int64_t count;
} FreeTiles;

static FreeTiles find_free(const Level *level, int32_t clearance) {
    int64_t count = 0;
    for (Tile tile = {0, 0}; tile.y < level->height; tile.y++) {
        for (tile.x = 0; tile.x < level->width; tile.x++) {
            count += is_free(level, tile, clearance);
        }
    }
    return (FreeTiles){clearance, count};
}

// Cuts the free tiles, in reading order, into equal shares and draws one from each, so the picks
// are distinct and spread out. Returns how many it picked, which is at most `wanted`.
static int32_t pick_free(const Level *level, FreeTiles among, uint64_t *random, Tile *picks,
                         int32_t wanted) {
    const int64_t total = among.count;
    const int32_t count = total < wanted ? (int32_t)total : wanted;
    int32_t index = -1;
    int32_t rank = -1;
    for (int32_t i = 0; i < count; i++) {
        const int32_t drawn = random_between(random_next(random), (int32_t)(total * i / count),
                                             (int32_t)(total * (i + 1) / count) - 1);
        while (rank < drawn) {
            index++;
            picks[i] = level_tile(level, index);
            rank += is_free(level, picks[i], among.clearance);
        }
    }
    return count;
}

// Takes the candidate joined to most of the others, so as not to start in a sealed pocket.
static bool place_player(Level *level, uint64_t *random) {
    Tile candidates[PLAYER_CANDIDATES] = {0};
    const int32_t count =
        pick_free(level, find_free(level, 0), random, candidates, PLAYER_CANDIDATES);
    const int32_t first = random_between(random_next(random), 0, PLAYER_CANDIDATES - 1);
    int32_t most = 0;
    for (int32_t i = 0; i < count; i++) {
        const Tile candidate = candidates[(first + i) % count];
        int32_t joined = 0;
        for (int32_t other = 0; other < count; other++) {
            joined += grid_connected(level->grid, candidate, candidates[other]);
        }
        if (joined > most) {
            most = joined;
            level->player = candidate;
        }
    }
    level->has_player = count > 0;
    return level->has_player;
}

static bool place_guards(Level *level, uint64_t *random, int32_t count) {
    const FreeTiles far = find_free(level, HEAD_START);
    const FreeTiles among = far.count >= count ? far : find_free(level, 0);
    Tile *tiles = must_alloc(count, sizeof *tiles);
    const bool room = pick_free(level, among, random, tiles, count) == count;
    if (room) {
        const size_t size = (size_t)(level->guard_count + count) * sizeof(GuardStart);
        level->guards = must_have(realloc(level->guards, size));
        for (int32_t i = 0; i < count; i++) {
            GuardStart *guard = &level->guards[level->guard_count++];
            *guard = (GuardStart){.tile = tiles[i]};
            pick_posts(level, guard);
        }
    }
    free(tiles);
    return room;
}

bool level_populate(Level *level, uint32_t seed, int32_t guards) {
    uint64_t random = seed;
    return guards <= MAX_GUARDS - level->guard_count &&
           (level->has_player || place_player(level, &random)) &&
           (guards == 0 || place_guards(level, &random, guards));
}
