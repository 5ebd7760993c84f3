#include "path/landmarks.h"

#include <stdlib.h>
#include <string.h>

#include "path/fast/landmark_table.h"
#include "path/fast/state.h"

// A region gets landmarks if it covers this share of the grid. Smaller ones are soon searched.
enum { SMALLEST_SHARE = 64 };

static bool flood(Search *search, Tile from, Moves moves) {
    search_start_field(search, from, INT64_MAX, &(SearchOptions){.moves = moves});
    return search_finish(search) != SEARCH_INVALID;
}

// Copies a finished distance field into the table as landmark `index`. Returns the best place for
// the next: the tile that is farthest from all so far.
static Tile record(Landmarks *landmarks, const Search *field, int32_t index) {
    const Grid *grid = landmarks->grid;
    Tile farthest = field->start;
    int32_t farthest_distance = 0;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            const Cell cell = cell_of(grid, tile);
            if (cell_state(field, cell) != TILE_CLOSED) {
                continue;
            }
            // Only differences count, so 255 may be added to keep this from going below 0.
            const Cost to_middle = (UINT8_MAX - grid->costs[cell]) * landmarks->half_step;
            const Cost distance = (node_g(field->nodes[cell]) + to_middle) / landmarks->unit;
            // Cutting a distance short weakens the bound but never makes it wrong.
            int32_t nearest = distance < INT32_MAX ? (int32_t)distance : INT32_MAX;
            int32_t *from = landmarks->tiles[tile.y * grid->width + tile.x].from;
            from[index] = nearest;
            for (int32_t i = 0; i < index; i++) {
                nearest = from[i] < nearest ? from[i] : nearest;
            }
            if (nearest > farthest_distance) {
                farthest_distance = nearest;
                farthest = tile;
            }
        }
    }
    return farthest;
}

// No search leaves its region, so each region can have landmarks of its own in the same table.
static bool place_in_region(Landmarks *landmarks, Search *search, Tile first) {
    if (!flood(search, first, MOVES_4)) {
        return false;
    }
    if (search_expanded(search) * SMALLEST_SHARE < landmarks->grid->cell_count) {
        return true;
    }
    Tile next = search_current(search); // as far out as the region goes
    for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
        if (!flood(search, next, landmarks->moves)) {
            return false;
        }
        next = record(landmarks, search, i);
    }
    return true;
}

static bool place_everywhere(Landmarks *landmarks, Search *search) {
    const Grid *grid = landmarks->grid;
    bool *done = calloc((size_t)grid->last_region + 1, sizeof *done);
    bool ok = done != NULL;
    for (Tile tile = {0, 0}; ok && tile.y < grid->height; tile.y++) {
        for (tile.x = 0; ok && tile.x < grid->width; tile.x++) {
            const int32_t region = grid->regions[cell_of(grid, tile)];
            if (region != NO_REGION && !done[region]) {
                done[region] = true;
                ok = place_in_region(landmarks, search, tile);
            }
        }
    }
    free(done);
    return ok;
}

// Rewrites the table in place as ShortDistances, if that loses nothing.
static void shorten(Landmarks *landmarks) {
    const int32_t count = landmarks->grid->width * landmarks->grid->height;
    int32_t bits = 0;
    for (int32_t at = 0; at < count; at++) {
        for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
            bits |= landmarks->tiles[at].from[i];
        }
    }
    if (bits > INT16_MAX || !landmarks->two_way[0]) {
        return;
    }
    ShortDistances *short_tiles = landmarks->memory;
    for (int32_t at = 0; at < count; at++) {
        ShortDistances shortened;
        for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
            shortened.from[i] = (int16_t)landmarks->tiles[at].from[i];
        }
        memcpy(&short_tiles[at], &shortened, sizeof shortened);
    }
    ShortDistances *shrunk = realloc(short_tiles, (size_t)count * sizeof *shrunk);
    landmarks->memory = landmarks->short_tiles = shrunk ? shrunk : short_tiles;
    landmarks->tiles = NULL;
}

Landmarks *landmarks_create(const Grid *grid, Moves moves) {
    Landmarks *landmarks = malloc(sizeof *landmarks);
    if (!landmarks) {
        return NULL;
    }
    *landmarks = (Landmarks){
        .grid = grid,
        .shortcuts = grid->shortcuts,
        .moves = moves,
        .two_way = {-1, -1, -1, -1},
        .memory = calloc((size_t)(grid->width * grid->height) + 1, sizeof(Distances)),
    };
    landmarks->tiles = (Distances *)((char *)landmarks->memory +
                                     -(uintptr_t)landmarks->memory % sizeof(Distances));
    if (grid_is_uniform(grid)) {
        landmarks->unit = grid->cheapest * (moves == MOVES_4 ? COST_SCALE : 1);
    } else if (moves == MOVES_4) {
        landmarks->unit = landmarks->half_step = COST_SCALE / 2;
    } else {
        landmarks->unit = 1;
        landmarks->two_way = (Lanes){0};
    }
    Search *search = search_create(grid);
    const bool placed = landmarks->memory && search && place_everywhere(landmarks, search);
    search_destroy(search);
    if (!placed) {
        landmarks_destroy(landmarks);
        return NULL;
    }
    shorten(landmarks);
    return landmarks;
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
