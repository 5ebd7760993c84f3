// How landmarks lie in memory, and the bound that they give. Private to the library.
#pragma once

#include "path/cells.h"
#include "path/landmarks.h"

enum { LANDMARK_COUNT = 8 };

// The cost from each landmark to one tile, side by side so that one cache line serves them all.
typedef struct Distances {
    int32_t from[LANDMARK_COUNT];
} Distances;

struct Landmarks {
    const Grid *grid;
    Moves moves;
    Cost unit;        // divides the cost of every path; distances are counted in it
    Distances *tiles; // row by row, with no border
};

// What one search needs of them.
typedef struct LandmarkGoal {
    const Distances *tiles;
    Distances distances; // the goal's
    Cost unit;
    Cost cost;       // of a straight step onto the goal
    bool reversible; // whether the cost to a landmark follows from the cost from it
} LandmarkGoal;

LandmarkGoal landmarks_aim(const Landmarks *landmarks, Tile goal);

// The triangle inequality, both ways round. If the goal is 50 from a landmark and this tile is 20
// from it, or the other way about, then the two are at least 30 apart.
ALWAYS_INLINE Cost landmark_bound(const LandmarkGoal *goal, const Grid *grid, Tile tile) {
    const Distances *here = &goal->tiles[tile.y * grid->width + tile.x];
    int32_t ahead = 0;
    int32_t behind = 0;
    for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
        const int32_t gap = goal->distances.from[i] - here->from[i];
        ahead = gap > ahead ? gap : ahead;
        behind = gap < behind ? gap : behind;
    }
    // Walked backwards, a path pays for the tile at its other end.
    const Cost ends = goal->cost - grid->costs[cell_of(grid, tile)] * COST_SCALE;
    const Cost forwards = ahead * goal->unit;
    const Cost backwards = goal->reversible ? ends - behind * goal->unit : 0;
    return forwards > backwards ? forwards : backwards;
}
