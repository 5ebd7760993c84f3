#include "path/landmarks.h"

#include <stdlib.h>

#include "path/landmark_table.h"

// A search crosses a smaller region than this quickly enough without help.
enum { SMALLEST_REGION = 16 };

static Distances *distances_at(const Landmarks *landmarks, Tile tile) {
    return &landmarks->tiles[tile.y * landmarks->grid->width + tile.x];
}

// Records every tile's distance from landmark `index`, which stands at `at`. Returns the best
// place for the next: the tile that is farthest from all so far.
static Tile measure_from(Landmarks *landmarks, Search *search, Tile at, int32_t index) {
    Tile farthest = at;
    int32_t farthest_distance = 0;
    search_start_field(search, at, INT64_MAX, &(SearchOptions){.moves = landmarks->moves});
    while (search_step(search) == SEARCH_RUNNING) {
        const Tile tile = search_current(search);
        const Cost distance = search_cost_to(search, tile) / landmarks->unit;
        int32_t *from = distances_at(landmarks, tile)->from;
        // Cutting a distance short weakens the bound but never makes it wrong.
        int32_t nearest = from[index] = distance < INT32_MAX ? (int32_t)distance : INT32_MAX;
        for (int32_t i = 0; i < index; i++) {
            nearest = from[i] < nearest ? from[i] : nearest;
        }
        if (nearest > farthest_distance) {
            farthest_distance = nearest;
            farthest = tile;
        }
    }
    return farthest;
}

// No search leaves its region, so each region has landmarks of its own in the same table.
static bool place_in_region(Landmarks *landmarks, Search *search, Tile first) {
    Tile next = measure_from(landmarks, search, first, 0); // only to find an outlying tile
    const bool worthwhile = search_expanded(search) >= SMALLEST_REGION;
    for (int32_t i = 0; worthwhile && i < LANDMARK_COUNT && !search_problem(search); i++) {
        next = measure_from(landmarks, search, next, i);
    }
    return !search_problem(search);
}

static bool place_everywhere(Landmarks *landmarks, Search *search) {
    const Grid *grid = landmarks->grid;
    int32_t regions_done = 0;
    for (Tile tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid->regions[cell_of(grid, tile)] > regions_done) {
                regions_done++;
                if (!place_in_region(landmarks, search, tile)) {
                    return false;
                }
            }
        }
    }
    return true;
}

Landmarks *landmarks_create(const Grid *grid, Moves moves) {
    Landmarks *landmarks = malloc(sizeof *landmarks);
    if (!landmarks) {
        return NULL;
    }
    *landmarks = (Landmarks){
        .grid = grid,
        .moves = moves,
        .unit = (grid_is_uniform(grid) ? grid->cheapest : 1) * (moves == MOVES_4 ? COST_SCALE : 1),
        .tiles = calloc((size_t)grid->width * (size_t)grid->height, sizeof(Distances)),
    };
    Search *search = search_create(grid);
    if (!landmarks->tiles || !search || !place_everywhere(landmarks, search)) {
        landmarks_destroy(landmarks);
        landmarks = NULL;
    }
    search_destroy(search);
    return landmarks;
}

void landmarks_destroy(Landmarks *landmarks) {
    if (landmarks) {
        free(landmarks->tiles);
        free(landmarks);
    }
}

LandmarkGoal landmarks_aim(const Landmarks *landmarks, Tile goal) {
    return (LandmarkGoal){
        .tiles = landmarks->tiles,
        .distances = *distances_at(landmarks, goal),
        .unit = landmarks->unit,
        .cost = grid_cost(landmarks->grid, goal) * COST_SCALE,
        .reversible = landmarks->moves == MOVES_4 || grid_is_uniform(landmarks->grid),
    };
}
