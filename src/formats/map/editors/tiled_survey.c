// Lists the names that things on a Tiled map go by, and ranks them as marks of its walls.
#include <stdio.h>

#include "base/span.h"
#include "formats/map/editors/tiled_walls.h"

typedef struct Survey {
    Walls *walls;
    TiledMap *map;
    uint32_t last_id;
    int64_t tiles; // in this layer
} Survey;

Candidate *walls_candidate(Walls *walls, const char *name) {
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        if (span_is(span_of(name), walls->candidates[i].name)) {
            return &walls->candidates[i];
        }
    }
    return NULL;
}

// The lower the rank, the sooner the list counts as full, so the likely names always fit.
static void propose(Walls *walls, const char *name, const char *what, Rank rank, int64_t tiles) {
    Candidate *candidate = walls_candidate(walls, name);
    if (!candidate && walls->candidate_count < MAX_CANDIDATES - (RANK_SURE - (int32_t)rank) * 10) {
        candidate = &walls->candidates[walls->candidate_count++];
        *candidate = (Candidate){.what = what, .rank = rank};
        snprintf(candidate->name, sizeof candidate->name, "%s", name);
    }
    if (candidate) {
        candidate->what = rank > candidate->rank ? what : candidate->what;
        candidate->rank = rank > candidate->rank ? rank : candidate->rank;
        candidate->tiles += tiles;
    }
}

static void propose_own(Walls *walls, const Tags *tags, const char *const what[3]) {
    for (int32_t i = 0; i < tags->count; i++) {
        const Tag *tag = &tags->items[i];
        const bool sure = tag->kind == TAG_PROPERTY
                              ? names_wall_art(tag->text) || names_collision(tag->text, true)
                              : names_wall(tag->text) || names_collision(tag->text, false);
        const Rank rank = sure ? RANK_SURE : names_wall_art(tag->text) ? RANK_ART : RANK_OTHER;
        propose(walls, tag->text, what[tag->kind], rank, 0);
    }
}

static void use_tile(Survey *survey, uint32_t id) {
    static const char *const what[] = {"the tiles named", "the tiles of class", "the tiles with"};
    TileKind *kind = tiled_kind(survey->map, id);
    if (kind && !kind->used) {
        kind->used = true;
        Tags tags;
        tags_of_kind(&tags, kind);
        kind->ground = ground_named(class_of(&tags));
        kind->role = role_named(class_of(&tags));
        propose_own(survey->walls, &tags, what);
        if (kind->shape_count > 0 && !survey->map->isometric) {
            const Rank rank = denies_collision(kind) ? RANK_LAYER : RANK_SHAPES;
            propose(survey->walls, SHAPES_TAG, "the tiles' collision", rank, 0);
            propose(survey->walls, SHAPED_TAG, "all of each tile that is", RANK_LAYER, 0);
        }
    }
}

static bool count_tile(void *context, const Layer *layer, Tile at, uint32_t tile) {
    (void)layer, (void)at;
    Survey *survey = context;
    const uint32_t id = tile & TILE_ID_BITS;
    survey->tiles++;
    if (id < COUNTED_IDS) {
        survey->walls->uses[id]++;
    }
    if (id != survey->last_id) {
        use_tile(survey, survey->last_id = id);
    }
    return true;
}

// Returns how many of the layer's objects could be walls.
static int32_t survey_objects(Survey *survey, Layer *layer) {
    static const char *const what[] = {"the objects named", "the objects of class",
                                       "the objects with"};
    int32_t count = 0;
    for (const Node *object = node_first(layer->node, "objects"); object; object = object->next) {
        use_tile(survey, tiled_object_tile(object) & TILE_ID_BITS);
        if (role_of_object(survey->map, layer, object) != ROLE_NONE) {
            layer->has_spawns = true;
            continue;
        }
        Tags tags;
        tags_of_object(&tags, object);
        propose_own(survey->walls, &tags, what);
        layer->bare_boxes += tags.count == 0;
        count++;
        for (int32_t i = 0; i < tags.count; i++) {
            layer->names_walls |=
                names_wall(tags.items[i].text) || names_collision(tags.items[i].text, false);
        }
    }
    return count;
}

Rank rank_of_layer(const Tag *tag, const Layer *layer) {
    const bool pictured = layer->has_tiles && tag->kind == TAG_NAME;
    if (names_collision(tag->text, true) || (names_wall(tag->text) && !pictured)) {
        return RANK_SURE;
    }
    const bool boxes = layer->bare_boxes > 0 && names_wall_boxes(tag->text);
    if (boxes || names_wall_art(tag->text)) {
        return RANK_ART;
    }
    return layer->bare_boxes >= MANY_BOXES && !names_trinket(tag->text) ? RANK_BOXES : RANK_LAYER;
}

static bool survey_layer(Survey *survey, Layer *layer) {
    static const char *const what[] = {"the layer", "the layers of class", "the layers with"};
    Tags tags;
    tags_of_layer(&tags, layer);
    layer->role = role_of_layer(&tags);
    layer->ground = ground_named(class_of(&tags));
    survey->tiles = 0;
    if (!tiled_each_tile(survey->map, layer, count_tile, survey)) {
        return false;
    }
    layer->has_tiles = survey->tiles > 0;
    if (survey_objects(survey, layer) == 0 && survey->tiles == 0) {
        return true;
    }
    // A layer that holds the player and objects named "wall" holds all sorts, whatever its name.
    const bool general = layer->has_spawns && layer->names_walls;
    for (const Layer *named = layer;; named = &survey->map->layers[named->group]) {
        tags_of_layer(&tags, named);
        for (int32_t i = 0; i < tags.count; i++) {
            const Tag *tag = &tags.items[i];
            propose(survey->walls, tag->text, what[tag->kind],
                    general ? RANK_LAYER : rank_of_layer(tag, layer), survey->tiles);
        }
        if (named->group < 0) {
            return true;
        }
    }
}

bool walls_survey(Walls *walls, TiledMap *map) {
    *walls = (Walls){0};
    Survey survey = {.walls = walls, .map = map};
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (!survey_layer(&survey, &map->layers[i])) {
            return false;
        }
    }
    return true;
}
