#include "formats/map/editors/tiled_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/editors/tile_data.h"
#include "os/file.h"

enum {
    MAX_LAYER_TILES = 4 * GRID_MAX_SIDE * GRID_MAX_SIDE, // in all layers together
    MAX_TILESETS = 1000,
};

static uint32_t id_of(double number) {
    return (uint32_t)(int64_t)number;
}

uint32_t tiled_object_tile(const Node *object) {
    return id_of(node_number(object, "gid"));
}

static bool read_part(TiledMap *map, const char *path, Node **part) {
    const bool ok = documents_part(&map->documents, path, part);
    map->missing = ok && !*part && !map->missing ? file_name(path) : map->missing;
    return ok;
}

static void add_kind(TiledMap *map, const Tileset *set, const Node *node, const Node *properties) {
    const Node *keyed = node ? node : properties; // old JSON has each tile under its id
    const double id =
        keyed->string ? (uint32_t)strtoul(keyed->string, NULL, 10) : node_number(node, "id");
    // XML has the shapes in a list of layers.
    const Node *group = node_get(node, "objectgroup");
    const Node *objects = node_get(group ? group : node_first(node, "layers"), "objects");
    TileKind kind = {
        .id = set->first_id + id_of(id),
        .node = node,
        .properties = properties,
        .size = {node_number(node, "imagewidth"), node_number(node, "imageheight")},
        .shapes = objects ? must_alloc(cJSON_GetArraySize(objects), sizeof(Shape)) : NULL,
    };
    kind.size = kind.size.x > 0 && kind.size.y > 0 ? kind.size : set->size;
    for (const Node *object = objects ? objects->child : NULL; object; object = object->next) {
        const Shape shape = kind.shapes[kind.shape_count++] = shape_of(object, (Point){0});
        const Point centre = {kind.size.x / 2, kind.size.y / 2};
        kind.shape_work += 1 + shape.point_count;
        kind.centre_covered |= shape_covers(&shape, centre, centre.x);
    }
    map->kinds = must_grow(map->kinds, &map->kind_capacity, map->kind_count + 1, sizeof kind);
    map->kinds[map->kind_count++] = kind;
}

static Point anchor_of(const TiledMap *map, const char *alignment) {
    if (!alignment[0] || strcmp(alignment, "unspecified") == 0) {
        alignment = map->isometric ? "bottom" : "bottomleft";
    }
    return (Point){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5};
}

static bool read_tileset(TiledMap *map, Node *entry) {
    Tileset *set = &map->tilesets[map->tileset_count++];
    *set = (Tileset){.first_id = id_of(node_number(entry, "firstgid")),
                     .source = node_text(entry, "source")};
    Node *node = entry;
    if ((set->source[0] && !read_part(map, set->source, &node)) ||
        !documents_reuse(&map->documents, node)) {
        return false;
    }
    set->anchor = anchor_of(map, node_text(node, "objectalignment"));
    set->size = (Point){node_number(node, "tilewidth"), node_number(node, "tileheight")};
    for (const Node *tile = node_first(node, "tiles"); tile; tile = tile->next) {
        add_kind(map, set, tile, node_get(tile, "properties"));
    }
    for (const Node *old = node_first(node, "tileproperties"); old; old = old->next) {
        add_kind(map, set, NULL, old);
    }
    return true;
}

static int by_id(const void *a, const void *b) {
    const uint32_t first = ((const TileKind *)a)->id, second = ((const TileKind *)b)->id;
    return (first > second) - (first < second);
}

static bool read_tilesets(TiledMap *map) {
    const Node *list = node_get(map->documents.root, "tilesets");
    if (cJSON_GetArraySize(list) > MAX_TILESETS) {
        return READER_FAIL(map->reader, 0, "more tilesets than the limit of %d", MAX_TILESETS);
    }
    map->tilesets = must_alloc(cJSON_GetArraySize(list), sizeof *map->tilesets);
    map->kinds = must_grow(NULL, &map->kind_capacity, 1, sizeof *map->kinds);
    for (Node *entry = list ? list->child : NULL; entry; entry = entry->next) {
        if (!read_tileset(map, entry)) {
            return false;
        }
    }
    qsort(map->kinds, (size_t)map->kind_count, sizeof *map->kinds, by_id);
    for (int32_t i = 1; i < map->kind_count; i++) { // old JSON has the properties in a second list
        TileKind *a = &map->kinds[i - 1], *b = &map->kinds[i];
        if (a->id == b->id) {
            a->properties = b->properties = a->properties ? a->properties : b->properties;
        }
    }
    return true;
}

TileKind *tiled_kind(const TiledMap *map, uint32_t id) {
    return bsearch(&(TileKind){.id = id}, map->kinds, (size_t)map->kind_count, sizeof(TileKind),
                   by_id);
}

const Tileset *tiled_tileset(const TiledMap *map, uint32_t id) {
    int32_t count = map->tileset_count;
    while (count > 0 && map->tilesets[count - 1].first_id > id) {
        count--;
    }
    return count > 0 ? &map->tilesets[count - 1] : NULL;
}

// A template numbers its tile by a tileset of its own.
static double template_tile(const TiledMap *map, const Node *template, uint32_t tile) {
    const Node *own = node_get(template, "tileset");
    own = own ? own : node_first(template, "tilesets");
    for (int32_t i = 0; i < map->tileset_count; i++) {
        if (!strcmp(file_name(map->tilesets[i].source), file_name(node_text(own, "source")))) {
            return tile - id_of(node_number(own, "firstgid")) + map->tilesets[i].first_id;
        }
    }
    return TILE_ID_BITS;
}

// The object borrows all that it does not have itself. Borrowed properties get a key of their own.
static bool apply_template(TiledMap *map, Node *object) {
    static const char *const keys[] = {"name",    "type",     "class",   "width",
                                       "height",  "rotation", "ellipse", "capsule",
                                       "polygon", "polyline", "text"};
    Node *template = NULL;
    if (node_text(object, "template")[0] &&
        !read_part(map, node_text(object, "template"), &template)) {
        return false;
    }
    const Node *model = node_get(template, "object");
    model = model ? model : node_first(template, "objects");
    for (int32_t i = 0; model && i < COUNT_OF(keys); i++) {
        if (node_get(model, keys[i]) && !node_get(object, keys[i])) {
            cJSON_AddItemReferenceToObject(object, keys[i], node_get(model, keys[i]));
        }
    }
    if (node_get(model, "properties")) {
        cJSON_AddItemReferenceToObject(object, "inherited", node_get(model, "properties"));
    }
    if (tiled_object_tile(model) && !tiled_object_tile(object)) {
        cJSON_AddNumberToObject(object, "gid",
                                template_tile(map, template, tiled_object_tile(model)));
    }
    return documents_reuse(&map->documents, model);
}

// NOLINTNEXTLINE(misc-no-recursion): both parsers limit the depth
static bool add_layers(TiledMap *map, const Node *parent, int32_t group, Point offset) {
    for (const Node *node = node_first(parent, "layers"); node; node = node->next) {
        const Point own = {offset.x + node_number(node, "offsetx"),
                           offset.y + node_number(node, "offsety")};
        map->layers =
            must_grow(map->layers, &map->layer_capacity, map->layer_count + 1, sizeof *map->layers);
        // An isometric map's offsets are on the screen, where they only lift the art.
        map->layers[map->layer_count++] =
            (Layer){.node = node, .group = group, .offset = map->isometric ? (Point){0} : own};
        for (Node *object = node_first(node, "objects"); object; object = object->next) {
            if (!apply_template(map, object)) {
                return false;
            }
        }
        if (!add_layers(map, node, map->layer_count - 1, own)) {
            return false;
        }
    }
    return true;
}

// A rectangle of a layer's tiles: one of its chunks, or the layer itself.
typedef struct Block {
    const Node *node;
    Tile corner;
    int32_t width, height;
} Block;

// Start with all zeros.
static bool next_block(const TiledMap *map, const Layer *layer, Block *block) {
    const Node *chunks = node_get(layer->node, "chunks"), *node = block->node;
    // An empty layer of an infinite map has data with no chunks in it.
    const bool whole = !node && node_get(layer->node, "data") && !map->infinite;
    node = chunks ? (node ? node->next : chunks->child) : whole ? layer->node : NULL;
    *block = (Block){node,
                     {node_int(node, "x"), node_int(node, "y")},
                     node_int(node, "width"),
                     node_int(node, "height")};
    if (!chunks && !node_get(node, "width")) {
        block->width = map->width;
        block->height = map->height;
    }
    return node != NULL;
}

static bool check_size(const TiledMap *map, int64_t width, int64_t height) {
    return (width > 0 && height > 0 && width <= GRID_MAX_SIDE && height <= GRID_MAX_SIDE) ||
           READER_FAIL(map->reader, 0,
                       "it claims %s by %s tiles, but the limit is 1 to %d each way",
                       number_text(width, 0).text, number_text(height, 0).text, GRID_MAX_SIDE);
}

typedef struct Bounds {
    Tile low, high; // the first tile, and just past the last
} Bounds;

static const Bounds nothing = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};

static void widen(Bounds *bounds, Tile corner, int32_t width, int32_t height) {
    bounds->low = (Tile){int_min(bounds->low.x, corner.x), int_min(bounds->low.y, corner.y)};
    bounds->high = (Tile){int_max(bounds->high.x, corner.x + width),
                          int_max(bounds->high.y, corner.y + height)};
}

static bool fit_to(TiledMap *map, Bounds bounds) {
    map->corner = bounds.low;
    map->width = bounds.high.x - bounds.low.x;
    map->height = bounds.high.y - bounds.low.y;
    return check_size(map, map->width, map->height);
}

static bool note_painted(void *context, const Layer *layer, Tile at, uint32_t tile) {
    (void)layer, (void)tile;
    widen(context, at, 1, 1);
    return true;
}

// An infinite map keeps the size that it states if all its tiles lie within that. Otherwise it is
// cut to its tiles, since the empty rest of a chunk would be floor that leads round the walls.
static bool fit_infinite(TiledMap *map, Bounds chunks) {
    const Bounds stated = {{0, 0}, {map->width, map->height}};
    Bounds painted = nothing;
    bool ok = fit_to(map, chunks);
    for (int32_t i = 0; ok && i < map->layer_count; i++) {
        ok = tiled_each_tile(map, &map->layers[i], note_painted, &painted);
    }
    if (!ok || painted.low.x > painted.high.x) {
        return ok;
    }
    painted = (Bounds){{painted.low.x + chunks.low.x, painted.low.y + chunks.low.y},
                       {painted.high.x + chunks.low.x, painted.high.y + chunks.low.y}};
    const bool within = painted.low.x >= 0 && painted.low.y >= 0 &&
                        painted.high.x <= stated.high.x && painted.high.y <= stated.high.y;
    return fit_to(map, within ? stated : painted);
}

static bool measure(TiledMap *map) {
    Bounds blocks = nothing;
    int64_t tiles = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (Block block = {0}; next_block(map, &map->layers[i], &block);) {
            if (!check_size(map, block.width, block.height)) {
                return false;
            }
            tiles += block.width * block.height;
            widen(&blocks, block.corner, block.width, block.height);
        }
    }
    if (tiles > MAX_LAYER_TILES) {
        return READER_FAIL(map->reader, 0,
                           "its layers claim more tiles than the limit of %d in all",
                           MAX_LAYER_TILES);
    }
    return map->infinite && tiles > 0 ? fit_infinite(map, blocks)
                                      : check_size(map, map->width, map->height);
}

bool tiled_map_read(TiledMap *map, MapReader *reader) {
    *map = (TiledMap){.reader = reader};
    if (!documents_open(&map->documents, reader)) {
        return false;
    }
    const Node *root = map->documents.root;
    const char *orientation = node_text(root, "orientation");
    if (strcmp(orientation, "hexagonal") == 0 || strcmp(orientation, "staggered") == 0) {
        return READER_FAIL(reader, 0,
                           "this map is %s, and Cold Trail's tiles are squares; to use its rows "
                           "as they are, set Orientation to Orthogonal in Tiled's map properties",
                           orientation);
    }
    map->isometric = strcmp(orientation, "isometric") == 0;
    map->infinite = node_int(root, "infinite");
    map->width = node_int(root, "width");
    map->height = node_int(root, "height");
    // An isometric map measures its objects in tile heights along both axes.
    map->cell = (Point){node_number(root, map->isometric ? "tileheight" : "tilewidth"),
                        node_number(root, "tileheight")};
    if (map->cell.x < 1 || map->cell.y < 1) {
        return READER_FAIL(reader, 0, "the map gives no tilewidth and tileheight");
    }
    map->layers = must_grow(NULL, &map->layer_capacity, 1, sizeof *map->layers);
    return read_tilesets(map) && add_layers(map, root, -1, (Point){0}) && measure(map);
}

void tiled_map_free(TiledMap *map) {
    for (int32_t i = 0; i < map->kind_count; i++) {
        for (int32_t shape = 0; shape < map->kinds[i].shape_count; shape++) {
            shape_free(&map->kinds[i].shapes[shape]);
        }
        free(map->kinds[i].shapes);
    }
    free(map->kinds);
    free(map->tilesets);
    free(map->layers);
    documents_free(&map->documents);
}

bool tiled_each_tile(const TiledMap *map, const Layer *layer, VisitTile *visit, void *context) {
    MapReader *reader = map->reader;
    // A layer that is moved by half a tile or more covers the centres of other tiles.
    const Tile shift = {-whole_part(0.5 - layer->offset.x / map->cell.x) - map->corner.x,
                        -whole_part(0.5 - layer->offset.y / map->cell.y) - map->corner.y};
    bool ok = true;
    for (Block block = {0}; ok && next_block(map, layer, &block);) {
        uint32_t *tiles = must_alloc(block.width * block.height, sizeof *tiles);
        ok = tile_data_read(node_text(block.node, "data"), node_text(layer->node, "encoding"),
                            node_text(layer->node, "compression"), tiles,
                            block.width * block.height, reader->error) ||
             READER_FAIL(reader, 0, "layer '%.60s': %s", node_text(layer->node, "name"),
                         reader->error->text);
        for (int32_t row = 0; ok && row < block.height; row++) {
            const int64_t y = (int64_t)block.corner.y + shift.y + row;
            for (int32_t column = 0; ok && y >= 0 && y < map->height && column < block.width;
                 column++) {
                const int64_t x = (int64_t)block.corner.x + shift.x + column;
                const uint32_t tile = tiles[row * block.width + column];
                ok = !(tile & TILE_ID_BITS) || x < 0 || x >= map->width ||
                     visit(context, layer, (Tile){(int32_t)x, (int32_t)y}, tile);
            }
        }
        free(tiles);
    }
    return ok;
}
