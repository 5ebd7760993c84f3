#include "replay/hunt/arena.h"

#include <string.h>

#include "base/memory.h"
#include "formats/tuning_text.h"
#include "replay/hunt/dice.h"

enum { MOST_KEYS = 2, LEAST_CROWD = 20, MOST_OF_A_SWITCH = 8, CROWD_ODDS = 60, VAST_ODDS = 120 };

static Tile any_tile(uint64_t *dice, const Level *level) {
    return level_tile(level, roll(dice, 0, level->width * level->height - 1));
}

static void put(Level *level, Tile tile, Terrain terrain) {
    if (tile.x < level->width && tile.y < level->height) {
        level->terrain[tile.y * level->width + tile.x] = (uint8_t)terrain;
    }
}

// Clears a tile if a few tries find no floor.
static Tile floor_tile(uint64_t *dice, Level *level) {
    Tile tile = any_tile(dice, level);
    for (int32_t i = 0; i < 8 && level_terrain(level, tile) != TERRAIN_FLOOR; i++) {
        tile = any_tile(dice, level);
    }
    put(level, tile, TERRAIN_FLOOR);
    return tile;
}

// Straight runs of up to `longest` tiles, about one for every `spacing` tiles of the map.
static void scatter(uint64_t *dice, Level *level, Terrain terrain, int32_t longest,
                    int32_t spacing) {
    for (int32_t runs = roll(dice, 1, 1 + 2 * level->width * level->height / spacing);
         runs-- > 0;) {
        Tile tile = any_tile(dice, level);
        const bool across = one_in(dice, 2);
        for (int32_t left = roll(dice, 1, longest); left-- > 0;) {
            put(level, tile, terrain);
            tile = (Tile){tile.x + across, tile.y + !across};
        }
    }
}

// A wall or a moat from top to bottom, with a door in it and sometimes a way round.
static void divide(uint64_t *dice, Level *level, int32_t group) {
    Tile tile = any_tile(dice, level);
    const Terrain barrier = one_in(dice, 3) ? TERRAIN_WATER : TERRAIN_WALL;
    for (int32_t y = 0; y < level->height; y++) {
        put(level, (Tile){tile.x, y}, barrier);
    }
    if (one_in(dice, 2)) {
        put(level, (Tile){tile.x, roll(dice, 0, level->height - 1)}, TERRAIN_FLOOR);
    }
    put(level, tile, (Terrain)(TERRAIN_DOOR + group));
    for (int32_t plates = roll(dice, 1, 3); plates-- > 0;) {
        put(level, floor_tile(dice, level), (Terrain)(TERRAIN_PLATE + group));
    }
    level->shut |= (Doors)one_in(dice, 3) << group;
}

static void add_terrain(uint64_t *dice, Level *level) {
    static const struct {
        Terrain terrain;
        int32_t odds, longest, spacing;
    } runs[] = {
        {TERRAIN_MUD, 3, 3, 24},   {TERRAIN_ROAD, 3, 8, 48}, {TERRAIN_WATER, 4, 3, 48},
        {TERRAIN_WALL, 2, 1, 12},  {TERRAIN_WALL, 2, 5, 32}, {TERRAIN_PAD, 2, 1, 128},
        {TERRAIN_EXIT, 5, 1, 256},
    };
    memset(level->terrain, TERRAIN_FLOOR, (size_t)level->width * (size_t)level->height);
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        if (one_in(dice, runs[i].odds)) {
            scatter(dice, level, runs[i].terrain, runs[i].longest, runs[i].spacing);
        }
    }
    for (int32_t group = 0; group < DOOR_GROUPS && one_in(dice, 2); group++) {
        divide(dice, level, group);
    }
}

static void add_things(uint64_t *dice, Level *level, int32_t guards) {
    const bool mixed = one_in(dice, 2);
    level->guards = must_alloc(guards, sizeof *level->guards);
    for (; level->guard_count < guards; level->guard_count++) {
        GuardStart *guard = &level->guards[level->guard_count];
        guard->tile = floor_tile(dice, level);
        guard->has_key = one_in(dice, 6);
        guard->kind = mixed ? (GuardKind)roll(dice, 0, KIND_COUNT - 1) : KIND_HOUND;
        guard->post_count = roll(dice, 0, 3);
        for (int32_t i = 0; i < guard->post_count; i++) {
            guard->posts[i] = i == 0 && one_in(dice, 2) ? guard->tile : floor_tile(dice, level);
        }
    }
    level->keys = must_alloc(MOST_KEYS, sizeof *level->keys);
    while (level->key_count < MOST_KEYS && one_in(dice, 3)) {
        level->keys[level->key_count++] = floor_tile(dice, level);
    }
    level->has_player = true;
    level->player = floor_tile(dice, level);
}

Level *arena_create(uint64_t *dice, const Tuning *tuning) {
    const bool crowd = one_in(dice, CROWD_ODDS);
    const bool vast = !crowd && one_in(dice, VAST_ODDS);
    const bool tight = one_in(dice, 2);
    const int32_t width = vast ? roll(dice, 128, 140) : crowd ? 24 : roll(dice, 5, tight ? 9 : 20);
    const int32_t height = vast ? 128 : crowd ? 16 : roll(dice, 1, tight ? 4 : 10);
    const int32_t guards = crowd             ? roll(dice, LEAST_CROWD, 250)
                           : vast            ? roll(dice, 4, 6)
                           : one_in(dice, 2) ? roll(dice, 1, 2)
                                             : roll(dice, 2, 5);
    Level *level = level_create(width, height);
    level->tuning = *tuning;
    add_terrain(dice, level);
    add_things(dice, level, guards);
    return level;
}

// Shorter waits and ranges bring more about in a short game, so most draws are downwards.
static int32_t varied(uint64_t *dice, const TuningKey *key, int32_t stored) {
    const int64_t least = (int64_t)key->min * key->scale, most = (int64_t)key->max * key->scale;
    const int64_t whole = stored / key->scale;
    const int64_t choices[] = {0, whole / 8, whole / 4, whole / 2, whole + 1, 2 * whole, 4 * whole};
    int64_t value = choices[roll(dice, 0, COUNT_OF(choices) - 1)];
    if (stored == 0) {
        value = roll(dice, 1, 60);
    }
    value *= key->scale;
    return (int32_t)(value < least ? least : value > most ? most : value);
}

static void change_key(Tuning *tuning, const TuningKey *key, int32_t stored, const bool *pinned) {
    Tuning changed = *tuning;
    Error unused;
    tuning_put(&changed, key, stored);
    if (!pinned[key - tuning_keys] && tuning_check(&changed, &unused)) {
        *tuning = changed;
    }
}

void arena_vary_tuning(uint64_t *dice, Level *level, const bool pinned[TUNING_KEY_COUNT]) {
    Tuning *tuning = &level->tuning;
    const int32_t odds = roll(dice, 4, 24);
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        const bool is_switch = key->max <= MOST_OF_A_SWITCH; // it chooses between whole rules
        const int32_t stored = tuning_get(tuning, key);
        if (one_in(dice, is_switch ? 5 : odds)) {
            change_key(tuning, key,
                       is_switch ? key->min + key->max - stored : varied(dice, key, stored),
                       pinned);
        }
    }
    // A crowd has to queue for its plans only if they are short-lived.
    if (level->guard_count >= LEAST_CROWD && one_in(dice, 2)) {
        change_key(tuning, tuning_find(span_of("replan_min")), 1, pinned);
        change_key(tuning, tuning_find(span_of("replan_max")), roll(dice, 1, 2), pinned);
    }
}
