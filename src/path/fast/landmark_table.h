// How landmarks lie in memory, and the bound that they give. Private to the library.
#pragma once

#include "path/cells.h"
#include "path/landmarks.h"

enum { LANDMARK_COUNT = 8 };

// Four numbers that one instruction works on together. A comparison gives all ones or 0 in each.
typedef int32_t Lanes __attribute__((vector_size(16), aligned(4)));
#define LANES_MAX(a, b) ((b) + (((a) - (b)) & ((a) > (b))))

// The cost from each landmark to one tile, side by side so that one cache line serves them all.
typedef union Distances {
    int32_t from[LANDMARK_COUNT];
    Lanes lanes[2];
} Distances;

// The same in half the room, which is faster. It is used with 4 moves, if every distance fits.
typedef struct ShortDistances {
    int16_t from[LANDMARK_COUNT];
} ShortDistances;

// The bound is sharpest if a path costs the same in both directions. With mixed costs it does not,
// as a step pays only for the tile that it enters. So with 4 moves the table measures from the
// middle of one tile to the middle of the next, which is the same both ways. With 8 moves that does
// not work, and the table is used in one direction only.
struct Landmarks {
    const Grid *grid;
    int64_t shortcuts; // the grid's count when they were made
    Moves moves;
    Cost unit;        // divides every distance, and the table counts in it
    Cost half_step;   // times a tile's cost: from its middle to its edge. 0 where none is needed
    Lanes two_way;    // all ones if distances hold in both directions, or 0
    Distances *tiles; // row by row, with no border
    ShortDistances *short_tiles; // instead of `tiles`; one of the two is NULL
    void *memory; // holds the tiles, a little way in, so that none straddles two cache lines
};

// What one search keeps at hand.
typedef struct LandmarkGoal {
    Landmarks table;
    Distances distances;
    ShortDistances short_distances;
    uint8_t cost;
} LandmarkGoal;

LandmarkGoal ct_landmarks_aim(const Landmarks *landmarks, Tile goal);

ALWAYS_INLINE int32_t widest_gap(const Distances *a, const Distances *b, const Lanes *two_way) {
    Lanes gaps[2]; // negative ones are made positive, if distances hold both ways
    for (int32_t i = 0; i < 2; i++) {
        const Lanes gap = a->lanes[i] - b->lanes[i];
        const Lanes flip = (gap < 0) & *two_way;
        gaps[i] = (gap ^ flip) - flip;
    }
    const Lanes four = LANES_MAX(gaps[0], gaps[1]);
    const Lanes swapped = {four[2], four[3], four[0], four[1]};
    const Lanes two = LANES_MAX(four, swapped);
    return two[0] > two[1] ? two[0] : two[1];
}

ALWAYS_INLINE int32_t widest_short_gap(const ShortDistances *a, const ShortDistances *b) {
    int16_t widest = 0;
#pragma GCC unroll 1 // left as a loop, it becomes a few vector instructions
    for (int32_t i = 0; i < LANDMARK_COUNT; i++) {
        const int16_t gap = (int16_t)(a->from[i] - b->from[i]);
        const int16_t back = (int16_t)(b->from[i] - a->from[i]);
        const int16_t size = (int16_t)(gap > back ? gap : back);
        widest = (int16_t)(size > widest ? size : widest);
    }
    return widest;
}

// The triangle inequality: if the goal is 50 from a landmark and this tile is 20 from it, or the
// other way round, then the two are at least 30 apart.
ALWAYS_INLINE Cost landmark_bound(const LandmarkGoal *goal, const Grid *grid, Tile tile,
                                  bool uniform) {
    const Landmarks *table = &goal->table;
    const int32_t at = tile.y * grid->width + tile.x;
    const int32_t widest = table->short_tiles
                               ? widest_short_gap(&goal->short_distances, &table->short_tiles[at])
                               : widest_gap(&goal->distances, &table->tiles[at], &table->two_way);
    const int32_t ends = uniform ? 0 : goal->cost - grid->costs[cell_of(grid, tile)];
    return widest * table->unit + ends * table->half_step;
}
