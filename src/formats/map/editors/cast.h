// Who and what an editor's map holds, gathered first and then placed on the level's tiles.
#pragma once

#include "formats/map/editors/document.h"
#include "formats/map/editors/names.h"

typedef struct Actor {
    Role role;
    GuardStart start; // its tile; a guard or a route may also have posts
    bool too_many_posts;
} Actor;

// All zeros is an empty cast.
typedef struct Cast {
    Actor *actors;
    int32_t count, capacity;
    bool too_many;
} Cast;

// The actor lasts until the next is added.
Actor *cast_add(Cast *cast, Role role, Tile tile);
void actor_add_post(Actor *actor, Tile post);

// Gives a guard what one of its properties says.
void actor_set(Actor *actor, const char *name, const Node *value);

// Puts them on reader->level and makes reader->draft of it. Whatever stands in a wall or on
// something else moves to the nearest free floor, so that no wall gets a hole.
bool cast_place(const Cast *cast, MapReader *reader);
void cast_free(Cast *cast);

// Copies a property of the map into the draft's header, if levels have a key of that name.
void cast_set_header(MapReader *reader, const char *name, const Node *value);
