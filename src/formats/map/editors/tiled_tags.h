// The names that a layer, an object or a tile of Tiled's goes by: its own, its class, and those of
// its properties that are true.
#pragma once

#include "formats/map/editors/tiled_map.h"

typedef enum TagKind { TAG_NAME, TAG_CLASS, TAG_PROPERTY } TagKind;

typedef struct Tag {
    char text[80];
    TagKind kind;
} Tag;

enum { MAX_TAGS = 48 };

typedef struct Tags {
    Tag items[MAX_TAGS];
    int32_t count;
} Tags;

// What --walls calls the shapes from Tiled's collision editor, and the whole tiles that have any.
#define SHAPES_TAG "shapes"
#define SHAPED_TAG "shaped"

void tags_of_layer(Tags *tags, const Layer *layer);
void tags_of_kind(Tags *tags, const TileKind *kind);
void tags_of_object(Tags *tags, const Node *object);

// Properties are a list, or in old JSON an object.
const char *property_name(const Node *property);
const Node *property_value(const Node *property);

// What an object is. Its own names count for more than its tile's, and those than its layer's.
Role role_of_object(const TiledMap *map, const Layer *layer, const Node *object);

Role role_of_layer(const Tags *tags);

// Whether a tile has a property such as "collides" that is false.
bool denies_collision(const TileKind *kind);

// The class, or "". Ground goes by it alone, since a layer named "water" often lies under all.
const char *class_of(const Tags *tags);
