// A map from Tiled: paints its layers and objects onto tiles. A tile takes what covers its centre.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "formats/map/editors/cast.h"
#include "formats/map/editors/tiled_walls.h"

enum { MAX_SHAPE_WORK = 1 << 26 }; // tiles tested, times the corners that each is tested against

static const uint32_t flipped_across = 1U << 31, flipped_down = 1U << 30;

typedef struct Painter {
    TiledMap map;
    Walls walls;
    Cast cast;
    Coverage coverage;
    uint8_t *ground;
    Marks shape_marks; // those that ask for the tiles' own shapes
    int64_t work;
    int32_t marked_boxes, other_boxes; // in the layer that is being painted

    uint32_t id; // the last tile that was looked up, and what it is
    const TileKind *kind;
    Marks id_marks;
} Painter;

// What a shape lays on the tiles that it covers.
typedef struct Brush {
    Marks marks;
    Terrain ground;       // TERRAIN_WALL for none
    const TileKind *kind; // if it covers only where this tile's own shapes do
    uint32_t flips;
} Brush;

static Tile tile_at(const TiledMap *map, Point at) {
    return (Tile){whole_part(at.x / map->cell.x - map->corner.x),
                  whole_part(at.y / map->cell.y - map->corner.y)};
}

static Point point_in(const TiledMap *map, Tile tile, double across, double down) {
    return (Point){(tile.x + map->corner.x + across) * map->cell.x,
                   (tile.y + map->corner.y + down) * map->cell.y};
}

static bool kind_covers(const Brush *brush, const Shape *box, Point at, double reach) {
    const Point own = shape_from_map(box, at), size = brush->kind->size;
    const double across = (own.x - box->corner.x) / box->size.x;
    const double down = (own.y - box->corner.y) / box->size.y;
    const Point in_tile = {(brush->flips & flipped_across ? 1 - across : across) * size.x,
                           (brush->flips & flipped_down ? 1 - down : down) * size.y};
    bool covered = false;
    for (int32_t i = 0; i < brush->kind->shape_count && !covered; i++) {
        covered = shape_covers(&brush->kind->shapes[i], in_tile, reach);
    }
    return covered;
}

static Tile tile_on_map(const TiledMap *map, Point at) {
    const Tile tile = tile_at(map, at);
    return (Tile){int_clamp(tile.x, 0, map->width - 1), int_clamp(tile.y, 0, map->height - 1)};
}

static bool paint_shape(Painter *painter, const Shape *shape, Brush brush) {
    const TiledMap *map = &painter->map;
    const double reach = fmin(map->cell.x, map->cell.y) / 2;
    const double margin = shape->kind == SHAPE_LINE ? reach : 0;
    Point low, high;
    shape_bounds(shape, &low, &high);
    const Tile first = tile_on_map(map, (Point){low.x - margin, low.y - margin});
    const Tile last = tile_on_map(map, (Point){high.x + margin, high.y + margin});
    painter->work += (int64_t)(last.x - first.x + 1) * (last.y - first.y + 1) *
                     (1 + shape->point_count + (brush.kind ? brush.kind->shape_work : 0));
    if (painter->work > MAX_SHAPE_WORK) {
        return READER_FAIL(map->reader, 0,
                           "its shapes cover more than the limit of %d tiles, counting each corner "
                           "of a polygon; draw the walls on a tile layer",
                           MAX_SHAPE_WORK);
    }
    bool missed = true;
    for (Tile tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const Point centre = point_in(map, tile, 0.5, 0.5);
            if (shape_covers(shape, centre, reach) &&
                (!brush.kind || kind_covers(&brush, shape, centre, reach))) {
                missed = false;
                const int32_t index = tile.y * map->width + tile.x;
                painter->coverage.marks[index] |= brush.marks;
                painter->ground[index] =
                    brush.ground ? (uint8_t)brush.ground : painter->ground[index];
            }
        }
    }
    const bool counts = brush.marks && shape->size.x + shape->size.y > 0; // a stray click does not
    painter->coverage.shapes += counts;
    painter->coverage.missed += counts && missed;
    return true;
}

static bool paint_own_shapes(Painter *painter, const Shape *box, uint32_t tile) {
    const TileKind *kind = painter->kind;
    return !painter->shape_marks || !kind || kind->shape_count == 0 ||
           paint_shape(painter, box, (Brush){painter->shape_marks, TERRAIN_WALL, kind, tile});
}

static void look_up(Painter *painter, uint32_t tile) {
    const uint32_t id = tile & TILE_ID_BITS;
    if (id != painter->id) {
        const char *given = painter->map.reader->source->walls; // which may list tiles by number
        painter->id = id;
        painter->kind = tiled_kind(&painter->map, id);
        painter->id_marks = painter->kind ? painter->kind->marks : 0;
        if (id && given && strpbrk(given, "0123456789")) {
            painter->id_marks |= walls_marks_named(&painter->walls, number_text(id, 0).text);
        }
    }
}

static bool paint_tile(void *context, const Layer *layer, Tile at, uint32_t tile) {
    Painter *painter = context;
    look_up(painter, tile);
    const TileKind *kind = painter->kind;
    const int32_t index = at.y * painter->map.width + at.x;
    painter->coverage.marks[index] |= layer->marks | painter->id_marks;
    painter->coverage.tiles++;
    painter->coverage.marked_tiles += painter->id_marks != 0;
    const Terrain ground = kind && kind->ground ? kind->ground : layer->ground;
    if (ground || painter->ground[index] == TERRAIN_WATER) { // anything over water is a bridge
        painter->ground[index] = ground ? (uint8_t)ground : TERRAIN_FLOOR;
    }
    if (!kind) {
        return true;
    }
    if (kind->role != ROLE_NONE && kind->role < ROLE_EXIT) {
        cast_add(&painter->cast, kind->role, at);
    }
    if (kind->size.x == painter->map.cell.x && kind->size.y == painter->map.cell.y) {
        const bool counts = painter->shape_marks && kind->shape_count > 0;
        painter->coverage.marks[index] |= kind->centre_covered ? painter->shape_marks : 0;
        painter->coverage.shapes += counts;
        painter->coverage.missed += counts && !kind->centre_covered;
        return true;
    }
    // A tile that is larger than the map's stands on its bottom left corner.
    const Shape box = {.origin = point_in(&painter->map, at, 0, 1),
                       .cos = 1,
                       .corner = {0, -kind->size.y},
                       .size = kind->size};
    return paint_own_shapes(painter, &box, tile);
}

static void add_actor(Painter *painter, const Node *object, const Shape *shape, Role role) {
    static const char *const lists[] = {"inherited", "properties"};
    const TiledMap *map = &painter->map;
    const bool has_posts = shape->point_count > 0 && (role == ROLE_GUARD || role == ROLE_ROUTE);
    const Point at = has_posts ? shape_to_map(shape, shape->points[0]) : shape_centre(shape);
    Actor *actor = cast_add(&painter->cast, role, tile_at(map, at));
    for (int32_t i = 0; has_posts && i < shape->point_count; i++) {
        actor_add_post(actor, tile_at(map, shape_to_map(shape, shape->points[i])));
    }
    for (int32_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Node *item = node_first(object, lists[i]); item; item = item->next) {
            actor_set(actor, property_name(item), property_value(item));
        }
    }
}

static Shape object_shape(const TiledMap *map, const Layer *layer, const Node *object) {
    Shape shape = shape_of(object, layer->offset);
    const uint32_t id = tiled_object_tile(object) & TILE_ID_BITS;
    const Tileset *set = id ? tiled_tileset(map, id) : NULL;
    if (set) {
        if (shape.size.x <= 0) { // old files leave out the size
            shape.size = set->size.x > 0 ? set->size : map->cell;
        }
        shape.corner = (Point){-set->anchor.x * shape.size.x, -set->anchor.y * shape.size.y};
    }
    return shape;
}

static bool paint_object(Painter *painter, const Layer *layer, const Node *object) {
    const uint32_t tile = tiled_object_tile(object);
    look_up(painter, tile);
    Tags tags;
    tags_of_object(&tags, object);
    const Terrain own = ground_named(class_of(&tags));
    const Terrain inherited =
        painter->kind && painter->kind->ground ? painter->kind->ground : layer->ground;
    const Brush brush = {
        .marks = layer->marks | painter->id_marks | walls_marks(&painter->walls, &tags),
        .ground = own ? own : inherited,
    };
    const Role role = role_of_object(&painter->map, layer, object);
    Shape shape = object_shape(&painter->map, layer, object);
    bool ok = true;
    if (role != ROLE_NONE) {
        add_actor(painter, object, &shape, role);
    } else if (!node_get(object, "text")) {
        const bool is_box = !tile && !brush.ground && shape.size.x > 0;
        painter->marked_boxes += is_box && brush.marks;
        painter->other_boxes += is_box && !brush.marks;
        if (brush.ground && shape.size.x == 0) { // a point stands for its tile
            shape = (Shape){.origin =
                                point_in(&painter->map, tile_at(&painter->map, shape.origin), 0, 0),
                            .cos = 1,
                            .size = painter->map.cell,
                            .points = shape.points};
        }
        ok = ((!brush.marks && !brush.ground) || paint_shape(painter, &shape, brush)) &&
             paint_own_shapes(painter, &shape, tile);
    }
    shape_free(&shape);
    return ok;
}

static bool paint(Painter *painter) {
    const TiledMap *map = &painter->map;
    const int32_t area = map->width * map->height;
    map->reader->level = level_create(map->width, map->height);
    painter->ground = memset(map->reader->level->terrain, TERRAIN_FLOOR, (size_t)area);
    painter->coverage.marks = must_alloc(area, sizeof(Marks));
    painter->shape_marks = walls_marks_named(&painter->walls, SHAPES_TAG);
    bool ok = true;
    for (const Layer *layer = map->layers; ok && layer < map->layers + map->layer_count; layer++) {
        const int64_t marked = painter->coverage.marked_tiles;
        ok = tiled_each_tile(map, layer, paint_tile, painter);
        if (painter->coverage.marked_tiles - marked > painter->coverage.most_marked) {
            painter->coverage.most_marked = painter->coverage.marked_tiles - marked;
        }
        painter->marked_boxes = painter->other_boxes = 0;
        for (const Node *item = node_first(layer->node, "objects"); ok && item; item = item->next) {
            ok = paint_object(painter, layer, item);
        }
        painter->coverage.outnumbered |=
            painter->marked_boxes > 0 && painter->other_boxes >= painter->marked_boxes + MANY_BOXES;
    }
    for (int32_t i = 0; i < area; i++) {
        if (((painter->coverage.marks[i] & ~painter->walls.rivals) != 0) !=
            painter->walls.inverted) {
            painter->ground[i] = TERRAIN_WALL;
        }
    }
    return ok;
}

static bool finish(Painter *painter) {
    const TiledMap *map = &painter->map;
    MapReader *reader = map->reader;
    if (map->corner.x != 0 || map->corner.y != 0) {
        reader_note(reader, "0,0 is Tiled's %d,%d", map->corner.x, map->corner.y);
    }
    if (map->missing) {
        reader_note(reader, "'%.80s' was not found", map->missing);
    }
    if (!cast_place(&painter->cast, reader)) {
        return false;
    }
    for (const Node *item = node_first(map->documents.root, "properties"); item;
         item = item->next) {
        cast_set_header(reader, property_name(item), property_value(item));
    }
    return true;
}

bool tiled_read(MapReader *reader) {
    Painter painter = {0};
    const bool ok =
        tiled_map_read(&painter.map, reader) && walls_survey(&painter.walls, &painter.map) &&
        walls_choose(&painter.walls, &painter.map) && paint(&painter) &&
        walls_confirm(&painter.walls, &painter.map, &painter.coverage) && finish(&painter);
    free(painter.coverage.marks);
    cast_free(&painter.cast);
    tiled_map_free(&painter.map);
    return ok;
}
