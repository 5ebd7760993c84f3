// The guards' lines in a sketch's header: "route N" and "kind N". Guards are numbered in reading
// order, so these lines must follow whenever a guard is added, moved or removed.
#pragma once

#include "app/sketch/sketch.h"

// What happened to the letters: the one at `from` went to `to`, then all moved `by`.
typedef struct Shift {
    Tile from, to, by;
} Shift;

// Brings the header up to date with changed letters, while the level is still the old one.
// A post that has become wall or water leaves its route.
void roster_follow(Sketch *sketch, Shift shift);

// The guard that starts on a tile, or NOBODY.
int32_t roster_guard_at(const Sketch *sketch, Tile tile);

// Whether the guard has a route line, or picks its own posts.
bool roster_has_route(const Sketch *sketch, int32_t guard);

// These are edits, as sketch_set() is. Tiles that cannot be walked are left out of the route, and
// with none left the guard picks its own.
bool roster_set_route(Sketch *sketch, int32_t guard, const Tile *posts, int32_t count);
bool roster_set_kind(Sketch *sketch, int32_t guard, GuardKind kind);
