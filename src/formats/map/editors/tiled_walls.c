#include "formats/map/editors/tiled_walls.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

// Of the tiles but one; or 0, if none is on a tenth of the map.
static int32_t commonest_tile(const Walls *walls, const TiledMap *map, int32_t but) {
    int32_t best = 0;
    for (int32_t id = 1; id < COUNTED_IDS; id++) {
        best = id != but && walls->uses[id] > walls->uses[best] ? id : best;
    }
    return 10LL * walls->uses[best] >= (int64_t)map->width * map->height ? best : 0;
}

// Where one layer holds both, the commonest tiles are likely the floor and the wall.
static void offer_tiles(const Walls *walls, const TiledMap *map) {
    const int32_t first = commonest_tile(walls, map, 0);
    const int32_t ids[] = {first, commonest_tile(walls, map, first)};
    for (int32_t i = 0; i < COUNT_OF(ids) && ids[i] > 0; i++) {
        char option[32];
        snprintf(option, sizeof option, "not %d", ids[i]);
        reader_offer(map->reader, "walls", option, "the floor is wherever tile %d lies", ids[i]);
        if (ids[1] > 0) {
            reader_offer(map->reader, "walls", number_text(ids[i], 0).text, "only tile %d is wall",
                         ids[i]);
        }
    }
}

static bool marks_floor(const Walls *walls) {
    bool found = false;
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        found |= span_is(span_of(walls->candidates[i].name), "walkable");
    }
    return found;
}

static bool ask(const Walls *walls, const TiledMap *map, const char *question) {
    MapReader *reader = map->reader;
    if (marks_floor(walls)) {
        reader_offer(reader, "walls", "not walkable", "only what is 'walkable' is floor");
    }
    for (int32_t rank = RANK_SURE; rank >= RANK_OTHER; rank--) {
        for (int32_t i = 0; i < walls->candidate_count; i++) {
            const Candidate *candidate = &walls->candidates[i];
            if ((int32_t)candidate->rank == rank &&
                candidate->tiles != (int64_t)map->width * map->height) {
                reader_offer(reader, "walls", candidate->name, "the walls are %s '%s'",
                             candidate->what, candidate->name);
            }
        }
    }
    if (reader->import->choice_count < 2) {
        offer_tiles(walls, map);
    }
    if (reader->import->choice_count == 0) {
        return READER_FAIL(reader, 0,
                           "%s; in Tiled, draw them on a layer named 'collision', or list their "
                           "tiles' numbers, as in --walls 1,2,3",
                           question);
    }
    if (map->missing) {
        return reader_ask(reader, 0, "%s, and '%.80s', which may say, is not beside the map",
                          question, map->missing);
    }
    return reader_ask(reader, 0, "%s", question);
}

static void list_marks(const Walls *walls, Marks but, char list[sizeof(MapChoice)]) {
    list[0] = '\0';
    for (int32_t i = 0; i < walls->mark_count; i++) {
        if (!(but >> i & 1)) {
            text_append(list, sizeof(MapChoice), "%s%s", list[0] ? "," : "", walls->marks[i]);
        }
    }
}

static bool ask_with_all(const Walls *walls, const TiledMap *map, const char *question) {
    char all[sizeof(MapChoice)];
    list_marks(walls, 0, all);
    reader_offer(map->reader, "walls", all, "all of these are walls");
    return ask(walls, map, question);
}

static void add_mark(Walls *walls, const char *name) {
    if (walls->mark_count < MAX_MARKS) {
        walls->marks[walls->mark_count] = name;
    }
    walls->mark_count++;
}

// A game may take any layer of nameless objects for its real walls.
static bool confirm_unsure(Walls *walls, const TiledMap *map) {
    int32_t boxes = 0, marked_boxes = 0;
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        Tags tags;
        tags_of_layer(&tags, layer);
        if (!names_trinket(node_text(layer->node, "name"))) {
            *(walls_marks(walls, &tags) ? &marked_boxes : &boxes) += layer->bare_boxes;
        }
    }
    const bool unrivalled = marked_boxes > 0 ? boxes == 0 : boxes < MANY_BOXES && !map->missing;
    if (unrivalled && !marks_floor(walls)) {
        return true;
    }
    const int32_t marked = walls->mark_count;
    for (int32_t i = 0; i < walls->candidate_count && walls->mark_count < MAX_MARKS; i++) {
        if (walls->candidates[i].rank == RANK_BOXES) {
            add_mark(walls, walls->candidates[i].name);
        }
    }
    const char *question = "nothing surely marks this map's walls";
    return (walls->mark_count > marked ? ask_with_all : ask)(walls, map, question);
}

static bool choose_by_rank(Walls *walls, const TiledMap *map) {
    Rank best = RANK_ART;
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        best = walls->candidates[i].rank > best ? walls->candidates[i].rank : best;
    }
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        if (walls->candidates[i].rank == best) {
            add_mark(walls, walls->candidates[i].name);
        }
    }
    for (int32_t i = 0; walls->mark_count > 0 && i < walls->candidate_count; i++) {
        const Candidate *other = &walls->candidates[i];
        const bool rival =
            other->rank >= RANK_ART && best > other->rank && !names_wall(other->name);
        if (rival && walls->mark_count < MAX_MARKS) {
            walls->rivals |= (Marks)(1U << walls->mark_count);
            add_mark(walls, other->name);
        } else if (other->rank >= RANK_LAYER && other->rank < RANK_ART &&
                   names_border(other->name)) {
            add_mark(walls, other->name);
        }
    }
    if (walls->mark_count == 0 || walls->mark_count > MAX_MARKS) {
        return ask(walls, map,
                   walls->mark_count == 0 ? "nothing marks this map's walls"
                                          : "many names mark this map's walls");
    }
    return best == RANK_SURE || confirm_unsure(walls, map);
}

Marks walls_marks_named(const Walls *walls, const char *name) {
    Marks marks = 0;
    for (int32_t i = 0; i < walls->mark_count; i++) {
        marks |= (Marks)(names_listed(walls->marks[i], name) << i);
    }
    return marks;
}

Marks walls_marks(const Walls *walls, const Tags *tags) {
    Marks marks = 0;
    for (int32_t i = 0; i < tags->count; i++) {
        marks |= walls_marks_named(walls, tags->items[i].text);
    }
    return marks;
}

// Tiles are only art where boxes of the same name mark the walls.
static Marks earned_marks(Walls *walls, const Layer *layer, const Tags *tags) {
    Marks marks = 0;
    for (const Tag *tag = tags->items; tag < tags->items + tags->count; tag++) {
        const Candidate *candidate = walls_candidate(walls, tag->text);
        const bool art =
            layer->has_tiles && candidate && rank_of_layer(tag, layer) < candidate->rank;
        marks |= art ? 0 : walls_marks_named(walls, tag->text);
    }
    return marks;
}

bool walls_choose(Walls *walls, TiledMap *map) {
    const char *given = map->reader->source->walls;
    if (given) {
        walls->inverted =
            span_starts_with(span_of(given), "not ") && !walls_candidate(walls, given);
        walls->marks[walls->mark_count++] = given + (walls->inverted ? strlen("not ") : 0);
    } else if (!choose_by_rank(walls, map)) {
        return false;
    }
    Tags tags;
    for (Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        tags_of_layer(&tags, layer);
        layer->marks = (given ? walls_marks(walls, &tags) : earned_marks(walls, layer, &tags)) |
                       (layer->group < 0 ? 0 : map->layers[layer->group].marks);
    }
    for (TileKind *kind = map->kinds; kind < map->kinds + map->kind_count; kind++) {
        tags_of_kind(&tags, kind);
        kind->marks = walls_marks(walls, &tags) |
                      (kind->shape_count > 0 ? walls_marks_named(walls, SHAPED_TAG) : 0);
    }
    return true;
}

// Marks that differ add up, unless one may be the art of another, or may stop only light or shots.
static bool may_add_up(const Walls *walls) {
    int32_t sure = 0;
    bool pictured = false, plain = true, art_tiles = false, art_objects = false;
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        const Candidate *at = &walls->candidates[i];
        if (walls_marks_named(walls, at->name) & ~walls->rivals) {
            sure += at->rank == RANK_SURE;
            pictured |= names_collision(at->name, true) && at->tiles > 0;
            art_tiles |= at->rank == RANK_ART && at->tiles > 0;
            art_objects |= at->rank == RANK_ART && at->tiles == 0;
            plain &= name_is_one_word(at->name);
        }
    }
    return plain && (sure < 2 || !pictured) && !(art_tiles && art_objects);
}

bool walls_confirm(const Walls *walls, const TiledMap *map, const Coverage *coverage) {
    const Marks *covered = coverage->marks;
    MapReader *reader = map->reader;
    const int32_t area = map->width * map->height;
    int32_t count = 0, unheeded = 0; // the rivals' tiles that are floor, less those that are wall
    Marks complete = (Marks)~walls->rivals; // the marks that cover all that any does
    for (int32_t i = 0; i < area; i++) {
        const bool wall = covered[i] & ~walls->rivals;
        count += wall;
        complete &= wall ? covered[i] : UINT8_MAX;
        unheeded += covered[i] & walls->rivals ? 1 - 2 * wall : 0;
    }
    if (coverage->missed > 0) {
        reader_note(reader, "shapes that cover no tile's centre: %" PRId64, coverage->missed);
    }
    if (reader->source->walls) {
        reader_note(reader, "the walls are '%.100s'", reader->source->walls);
        return count > 0 || ask(walls, map, "--walls names nothing that covers a tile");
    }
    // Floor tiles may be marked too, by a game that tests only one of its layers.
    const int64_t elsewhere = coverage->marked_tiles - coverage->most_marked;
    const bool too_much =
        4 * coverage->marked_tiles > 3 * coverage->tiles && 32 * elsewhere > coverage->marked_tiles;
    const bool on_tiles = walls_marks_named(walls, SHAPES_TAG);
    if ((on_tiles ? 4 : 3) * coverage->missed > coverage->shapes && count > 0) {
        return ask(walls, map,
                   "many of the shapes that mark this map's walls cover no tile's centre");
    }
    if (unheeded > 0) {
        return ask_with_all(
            walls, map,
            "this map has platforms, blocks or shaped tiles that are not marked as walls");
    }
    if (coverage->outnumbered) {
        return ask(walls, map, "most boxes beside this map's marked walls are not marked");
    }
    if (count == 0 || 8LL * count > 7LL * area || too_much) {
        return ask(walls, map,
                   count ? "what seems to mark this map's walls covers nearly all of it"
                         : "what seems to mark this map's walls covers no tile's centre");
    }
    for (int32_t i = 0; i < walls->candidate_count; i++) {
        const Candidate *candidate = &walls->candidates[i];
        if (walls_marks_named(walls, candidate->name) & complete) {
            reader_note(reader, "the walls are %s '%s' (--walls names others)", candidate->what,
                        candidate->name);
            return true;
        }
    }
    if (!may_add_up(walls) || 2 * count >= area) {
        return ask_with_all(walls, map, "several names mark this map's walls, and they differ");
    }
    char all[sizeof(MapChoice)];
    list_marks(walls, walls->rivals, all);
    reader_note(reader, "the walls are '%.100s' (--walls names others)", all);
    return true;
}
