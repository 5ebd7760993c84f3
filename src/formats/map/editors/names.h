// What the names that people give to layers, objects and tiles stand for. Letter case, spacing,
// digits and a plural make no difference.
#pragma once

#include "sim/level/level.h"

typedef enum Role {
    ROLE_NONE,
    ROLE_SPAWN, // of nobody in particular: the player's, unless there is a better
    ROLE_PLAYER,
    ROLE_GUARD,
    ROLE_KEY,
    ROLE_EXIT,
    ROLE_ROUTE,
} Role;

Role role_named(const char *name);

// Ground other than wall, such as "mud" or "door A"; or TERRAIN_WALL for any other name.
Terrain ground_named(const char *name);

// "Collisions", "solid" and the like. With `anywhere`, "Tree collisions" too.
bool names_collision(const char *name, bool anywhere);
bool names_wall(const char *name);

// A tile layer that pictures the walls.
bool names_wall_art(const char *name);

// A layer whose nameless boxes, if it has any, are what a game collides with.
bool names_wall_boxes(const char *name);

// The map's edge, which may be wall as well as whatever else is.
bool names_border(const char *name);

// What a game's player picks up or walks through, and is surely no wall.
bool names_trinket(const char *name);

// Unlike "Light-Collisions" or "solidExit".
bool name_is_one_word(const char *name);

// Whether --walls, which may list several names with commas, has this one.
bool names_listed(const char *list, const char *name);
