// Keeping apart. Guards only lean on each other and can always get past, so no corridor jams.
#pragma once

#include "sim/world.h"

// What a guard's neighbours do to it on this tick.
typedef struct Press {
    Vec push;        // away from them; a length of TILE_UNITS is as strong as its own walking
    bool jostled;    // it has any
    bool cramped;    // one of them overlaps it
    bool held_up;    // one of them is winding up, and will be gone in a moment
    bool goal_taken; // one of them has already arrived where it is going
} Press;

// Finds the guards near each other without comparing each with every other.
typedef struct Crowd Crowd;

Crowd *crowd_create(int32_t guard_count);
void crowd_destroy(Crowd *crowd);

// Gives a Press for each guard, from where they all stand now. They last until the next call.
const Press *crowd_press(Crowd *crowd, const World *world);

// Bends a stride round the neighbours. It gets no longer, and always keeps some headway.
Vec crowd_steer(const Press *press, Vec stride);

// The step of a guard that is not walking: out of the crush, and back to its place. `to_place` is
// the way there, and `pace` the most that it may move.
Vec crowd_shuffle(const Press *press, Vec to_place, int32_t pace);
