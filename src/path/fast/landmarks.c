#include "path/landmarks.h"

#include <stdlib.h>

#include "path/fast/flood.h"
#include "path/fast/landmark_table.h"

// A region gets landmarks if it covers this share of the grid. Smaller ones are soon searched.
enum { SMALLEST_SHARE = 64 };

// Where a step costs more one way than the other, the table counts half steps to a tile's middle.
// Only differences matter, so 255 is added to keep that from going below 0. Cutting a distance
// short weakens the bound but never makes it wrong.
static int32_t table_distance(const Landmarks *landmarks, int32_t flooded, uint8_t cost) {
    const int64_t distance =
        landmarks->half_step ? 2 * (int64_t)flooded + UINT8_MAX - cost : flooded;
    return distance < INT32_MAX ? (int32_t)distance : INT32_MAX;
}

static int32_t stored(const Landmarks *landmarks, int32_t at, int32_t index) {
    return landmarks->short_tiles ? landmarks->short_tiles[at].from[index]
                                  : landmarks->tiles[at].from[index];
}

// Returns false if the table is a short one and the distance does not fit.
static bool store(const Landmarks *landmarks, int32_t at, int32_t index, int32_t distance) {
    if (landmarks->short_tiles) {
        landmarks->short_tiles[at].from[index] = (int16_t)distance;
        return distance <= INT16_MAX;
    }
    landmarks->tiles[at].from[index] = distance;
    return true;
}

// Moves a flood of the region that starts at `first` into the table, as landmark `index`. Sets
// `farthest` to the best place for the next one: the tile that is farthest from all so far.
static bool record(Landmarks landmarks, Flood *flood, Tile first, int32_t index, Tile *farthest) {
    const Grid grid = *landmarks.grid;
    const int32_t region = grid.regions[cell_of(&grid, first)];
    int32_t farthest_distance = 0;
    bool fits = true;
    for (Tile tile = {0, first.y}; tile.y < grid.height; tile.y++) {
        for (tile.x = 0; tile.x < grid.width; tile.x++) {
            const Cell cell = cell_of(&grid, tile);
            if (grid.regions[cell] != region) {
                continue;
            }
            const int32_t at = tile.y * grid.width + tile.x;
            int32_t *flooded = &flood->distances[flood_index(flood, tile)];
            int32_t nearest = table_distance(&landmarks, *flooded, grid.costs[cell]);
            *flooded = UNREACHED;
            fits &= store(&landmarks, at, index, nearest);
            for (int32_t i = 0; i < index && nearest > farthest_distance; i++) {
                const int32_t distance = stored(&landmarks, at, i);
                nearest = distance < nearest ? distance : nearest;
            }
            if (nearest > farthest_distance) {
                farthest_distance = nearest;
                *farthest = tile;
            }
        }
    }
    return fits;
}

// No search leaves its region, so each region can have landmarks of its own in the same table.
static bool place_in_region(Landmarks *landmarks, Flood *flood, Tile first) {
    bool ok = ct_flood_run(flood, first, MOVES_4);
    if (flood->reached * SMALLEST_SHARE < landmarks->grid->cell_count) {
        return ok;
    }
    // The first flood only shows how far out the region goes. Recording it clears it for the next.
    Tile next = first;
    ok = ok && record(*landmarks, flood, first, 0, &next);
    next = flood->last;
    for (int32_t i = 0; ok && i < LANDMARK_COUNT; i++) {
        ok = ct_flood_run(flood, next, landmarks->moves) &&
             record(*landmarks, flood, first, i, &next);
    }
    return ok;
}

static bool place_everywhere(Landmarks *landmarks) {
    const Grid *grid = landmarks->grid;
    Flood *flood = ct_flood_create(grid);
    bool *done = calloc((size_t)grid->last_region + 1, sizeof *done);
    bool ok = flood && done;
    for (Tile tile = {0, 0}; ok && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; ok && tile.x < grid->width; tile.x++) {
            const int32_t region = grid->regions[cell_of(grid, tile)];
            if (region != NO_REGION && !done[region]) {
                done[region] = true;
                ok = place_in_region(landmarks, flood, tile);
            }
        }
    }
    free(done);
    ct_flood_destroy(flood);
    return ok;
}

// Makes the table, with entries of this size. False if they are too small or memory runs out.
static bool make_table(Landmarks *landmarks, size_t size) {
    free(landmarks->memory);
    landmarks->memory =
        calloc((size_t)(landmarks->grid->width * landmarks->grid->height) + 1, size);
    if (!landmarks->memory) {
        return false;
    }
    void *aligned = (char *)landmarks->memory + -(uintptr_t)landmarks->memory % size;
    landmarks->tiles = size == sizeof(Distances) ? aligned : NULL;
    landmarks->short_tiles = size == sizeof(Distances) ? NULL : aligned;
    return place_everywhere(landmarks);
}

Landmarks *landmarks_create(const Grid *grid, Moves moves) {
    Landmarks *landmarks = malloc(sizeof *landmarks);
    if (!landmarks) {
        return NULL;
    }
    *landmarks = (Landmarks){
        .grid = grid, .shortcuts = grid->shortcuts, .moves = moves, .two_way = {-1, -1, -1, -1}};
    if (grid_is_uniform(grid)) {
        landmarks->unit = grid->cheapest * (moves == MOVES_4 ? COST_SCALE : 1);
    } else if (moves == MOVES_4) {
        landmarks->unit = landmarks->half_step = COST_SCALE / 2;
    } else {
        landmarks->unit = 1;
        landmarks->two_way = (Lanes){0};
    }
    // Distances with 8 moves are counted too finely to fit in a short table.
    if ((moves == MOVES_4 && make_table(landmarks, sizeof(ShortDistances))) ||
        make_table(landmarks, sizeof(Distances))) {
        return landmarks;
    }
    landmarks_destroy(landmarks);
    return NULL;
}

void landmarks_destroy(Landmarks *landmarks) {
    if (landmarks) {
        free(landmarks->memory);
        free(landmarks);
    }
}

bool landmarks_are_safe(const Landmarks *landmarks) {
    return landmarks->shortcuts == landmarks->grid->shortcuts;
}

LandmarkGoal ct_landmarks_aim(const Landmarks *landmarks, Tile goal) {
    LandmarkGoal aim = {.table = *landmarks, .cost = grid_cost(landmarks->grid, goal)};
    const int32_t at = goal.y * landmarks->grid->width + goal.x;
    if (landmarks->short_tiles) {
        aim.short_distances = landmarks->short_tiles[at];
    } else {
        aim.distances = landmarks->tiles[at];
    }
    return aim;
}
