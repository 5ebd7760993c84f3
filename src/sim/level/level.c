#include "sim/level/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/level/placement.h"

Level *level_create(int32_t width, int32_t height) {
    Level *level = must_alloc(1, sizeof *level);
    level->width = width;
    level->height = height;
    level->terrain = must_alloc(width * height, 1);
    return level;
}

void level_destroy(Level *level) {
    if (!level) {
        return;
    }
    if (level->player_grid != level->grid) {
        grid_destroy(level->player_grid);
    }
    if (level->shortcut_grid != level->grid) {
        grid_destroy(level->shortcut_grid);
    }
    grid_destroy(level->grid);
    free(level->terrain);
    free(level->costs);
    free(level->guards);
    free(level->keys);
    free(level->doors);
    free(level->pads);
    free(level);
}

static int32_t doors_above(const Level *level, int32_t row) {
    int32_t low = 0, high = level->door_count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (level->doors[middle].y < row) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

DoorRange level_doors_near(const Level *level, Vec point, int32_t range) {
    return (DoorRange){doors_above(level, world_to_tile((Vec){0, point.y - range}).y),
                       doors_above(level, world_to_tile((Vec){0, point.y + range}).y + 1)};
}

uint8_t terrain_cost(Terrain terrain, const Tuning *tuning) {
    switch (terrain) {
    case TERRAIN_WALL:
    case TERRAIN_WATER: return COST_WALL;
    case TERRAIN_ROAD: return (uint8_t)tuning->road_cost;
    case TERRAIN_MUD: return (uint8_t)tuning->mud_cost;
    default: return COST_FLOOR;
    }
}

static uint8_t guard_cost(const Level *level, int32_t index) {
    const Terrain terrain = (Terrain)level->terrain[index];
    const bool own_cost = level->costs && (terrain == TERRAIN_ROAD || terrain == TERRAIN_MUD);
    return own_cost ? level->costs[index] : terrain_cost(terrain, &level->tuning);
}

// Roads do not speed the player, and mud slows them only so far.
static uint8_t player_cost(const Level *level, uint8_t cost) {
    if (cost != COST_WALL && cost < COST_FLOOR) {
        return COST_FLOOR;
    }
    return cost > level->tuning.player_mud_cost ? (uint8_t)level->tuning.player_mud_cost : cost;
}

Grid *level_grid_with_shut(const Level *level, Doors shut) {
    const int32_t area = level->width * level->height;
    uint8_t *costs = must_alloc(area, 1);
    for (int32_t i = 0; i < area; i++) {
        costs[i] =
            terrain_door((Terrain)level->terrain[i]) & shut ? COST_WALL : guard_cost(level, i);
    }
    Grid *grid = must_have(grid_create(level->width, level->height, costs));
    free(costs);
    return grid;
}

static void build_grids(Level *level) {
    const int32_t area = level->width * level->height;
    uint8_t *costs = must_alloc(area, 1);
    for (int32_t i = 0; i < area; i++) {
        costs[i] = guard_cost(level, i);
    }
    level->grid = must_have(grid_create(level->width, level->height, costs));

    bool differs = false;
    for (int32_t i = 0; i < area; i++) {
        const uint8_t cost = player_cost(level, costs[i]);
        differs |= cost != costs[i];
        costs[i] = cost;
    }
    level->player_grid =
        differs ? must_have(grid_create(level->width, level->height, costs)) : level->grid;
    free(costs);
}

static void list_doors_and_pads(Level *level) {
    int32_t capacity = 0, pad_capacity = 0;
    Doors present = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const Doors door = terrain_door((Terrain)level->terrain[i]);
        if (door) {
            present |= door;
            level->doors = must_grow(level->doors, &capacity, level->door_count + 1, sizeof(Tile));
            level->doors[level->door_count++] = level_tile(level, i);
        } else if (level->terrain[i] == TERRAIN_PAD) {
            level->pads = must_grow(level->pads, &pad_capacity, level->pad_count + 1, sizeof(Tile));
            level->pads[level->pad_count++] = level_tile(level, i);
        }
    }
    level->shut &= present;
    level->shortcut_grid = present ? level_grid_with_shut(level, present) : level->grid;
}

void level_finish(Level *level) {
    build_grids(level);
    list_doors_and_pads(level);
    for (int32_t i = 0; i < level->guard_count; i++) {
        if (level->guards[i].post_count == 0) {
            pick_posts(level, &level->guards[i]);
        }
    }
}
