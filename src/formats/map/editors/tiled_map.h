// A Tiled map with its tilesets and templates read, its groups flattened and its size known.
#pragma once

#include "formats/map/editors/names.h"
#include "formats/map/editors/shape.h"

// The names that mark walls, each as a bit.
typedef uint8_t Marks;
enum { MAX_MARKS = 8, TILE_ID_BITS = 0x0FFFFFFF };

typedef struct Layer {
    const Node *node;
    int32_t group; // the index of the layer that holds it, or -1
    Point offset;  // with its groups'
    Marks marks;
    Role role;
    Terrain ground;
    bool has_tiles;
    bool has_spawns, names_walls; // among its objects
    int32_t bare_boxes;           // objects with no name at all
} Layer;

// A tile that its tileset says something about.
typedef struct TileKind {
    uint32_t id; // as layers number it
    const Node *node, *properties;
    Point size;
    Shape *shapes; // from Tiled's collision editor
    int32_t shape_count;
    int64_t shape_work;  // what it takes to test a point against them
    bool centre_covered; // by one of them
    bool used;
    Marks marks;
    Role role;
    Terrain ground;
} TileKind;

typedef struct Tileset {
    uint32_t first_id;
    const char *source;
    Point anchor; // the share of a tile object's box that lies left of and above its position
    Point size;
} Tileset;

typedef struct TiledMap {
    MapReader *reader;
    Documents documents;
    Tile corner; // of an infinite map's tiles
    int32_t width, height;
    Point cell; // in pixels
    bool isometric, infinite;
    Layer *layers;
    int32_t layer_count, layer_capacity;
    Tileset *tilesets;
    int32_t tileset_count;
    TileKind *kinds; // by id
    int32_t kind_count, kind_capacity;
    const char *missing; // the first tileset or template that was not found, or NULL
} TiledMap;

// Free the map whatever the result.
bool tiled_map_read(TiledMap *map, MapReader *reader);
void tiled_map_free(TiledMap *map);

// Both take an id without its flips, and may return NULL.
TileKind *tiled_kind(const TiledMap *map, uint32_t id);
const Tileset *tiled_tileset(const TiledMap *map, uint32_t id);

// The tile that an object shows, with its flips, or 0.
uint32_t tiled_object_tile(const Node *object);

// Calls `visit` for each tile of a layer that is not empty, with its flips, until one fails.
typedef bool VisitTile(void *context, const Layer *layer, Tile at, uint32_t tile);
bool tiled_each_tile(const TiledMap *map, const Layer *layer, VisitTile *visit, void *context);
