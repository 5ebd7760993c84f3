// Everything about a map that does not change during play.
#pragma once

#include "agent/coords.h"
#include "sim/level/tuning.h"
#include "sim/mission/mission.h"

enum {
    MAX_GUARDS = 16384,
    MAX_KEYS = 4096, // on the floor and carried together
    MAX_POSTS = 16,  // for each guard
    DOOR_GROUPS = 4,
};

typedef enum Terrain {
    TERRAIN_WALL,
    TERRAIN_FLOOR,
    TERRAIN_ROAD,
    TERRAIN_MUD,
    TERRAIN_WATER,
    TERRAIN_PAD,
    TERRAIN_EXIT,
    TERRAIN_DOOR,                               // plus its group
    TERRAIN_PLATE = TERRAIN_DOOR + DOOR_GROUPS, // plus the group of doors that it works
    TERRAIN_COUNT = TERRAIN_PLATE + DOOR_GROUPS,
} Terrain;

// A set of door groups: bit 0 is group 0.
typedef uint32_t Doors;

// Each has a row in guard/kinds.c.
typedef enum GuardKind {
    KIND_HOUND,
    KIND_AMBUSHER,
    KIND_FLANKER,
    KIND_WATCHER,
    KIND_COUNT
} GuardKind;

typedef struct GuardStart {
    Tile tile;
    GuardKind kind;
    bool has_key;
    int32_t post_count;
    Tile posts[MAX_POSTS]; // walked in a loop
} GuardStart;

// A reader fills in the first part of a level_create()d level, then calls level_finish(). The
// level owns every array, and level_destroy() frees them.
typedef struct Level {
    char name[96], hint[192]; // UTF-8 with no control characters
    int32_t par_ticks;        // 0 for none
    Mission mission;
    Tuning tuning;
    int32_t width, height;
    uint8_t *terrain; // a Terrain for each tile, row by row
    uint8_t *costs;   // NULL, or a cost for each tile, which road and mud then take instead
    Doors shut;       // at the start
    bool has_player;
    Tile player;
    GuardStart *guards;
    int32_t guard_count;
    Tile *keys; // those on the floor
    int32_t key_count;

    Grid *grid;          // guards' costs, with every door open
    Grid *player_grid;   // the same for the player; `grid` itself where they do not differ
    Grid *shortcut_grid; // with every door shut, as none is on a shortcut; `grid` if it has none
    Tile *doors;         // in reading order
    int32_t door_count;
    Tile *pads;
    int32_t pad_count;
} Level;

// A level of walls with nobody in it. Each side is 1 to GRID_MAX_SIDE.
Level *level_create(int32_t width, int32_t height);

// Builds the grids, and picks posts for guards that have none.
void level_finish(Level *level);

// Places a player, if the level has none, and `guards` more guards, on free tiles that the player
// can reach. Call it after level_finish(). Returns false if there is no room.
bool level_populate(Level *level, uint32_t seed, int32_t guards);

void level_destroy(Level *level);

// A new grid of the guards' costs in which these doors are walls, for the caller to destroy.
Grid *level_grid_with_shut(const Level *level, Doors shut);

// TERRAIN_WALL outside the level.
static inline Terrain level_terrain(const Level *level, Tile tile) {
    const bool inside =
        tile.x >= 0 && tile.y >= 0 && tile.x < level->width && tile.y < level->height;
    return inside ? (Terrain)level->terrain[tile.y * level->width + tile.x] : TERRAIN_WALL;
}

// Indices into `doors`, from `first` up to but not including `end`.
typedef struct DoorRange {
    int32_t first, end;
} DoorRange;

// The doors in the rows that come within `range` of a point.
DoorRange level_doors_near(const Level *level, Vec point, int32_t range);

// The tile at an index into `terrain`.
static inline Tile level_tile(const Level *level, int32_t index) {
    return (Tile){index % level->width, index / level->width};
}

// To a guard, with any door open.
uint8_t terrain_cost(Terrain terrain, const Tuning *tuning);

// The group of a door or a plate as a set, or the empty set for other terrain.
static inline Doors terrain_door(Terrain terrain) {
    return terrain >= TERRAIN_DOOR && terrain < TERRAIN_PLATE ? 1U << (terrain - TERRAIN_DOOR) : 0;
}

static inline Doors terrain_plate(Terrain terrain) {
    return terrain >= TERRAIN_PLATE && terrain < TERRAIN_COUNT ? 1U << (terrain - TERRAIN_PLATE)
                                                               : 0;
}
