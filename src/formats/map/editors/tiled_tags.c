#include "formats/map/editors/tiled_tags.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { MAX_PROPERTIES = 256 }; // that are looked at, of any one thing

static void add(Tags *tags, TagKind kind, const char *text, const char *ending) {
    if (text[0] && tags->count < MAX_TAGS) {
        Tag *tag = &tags->items[tags->count++];
        tag->kind = kind;
        snprintf(tag->text, sizeof tag->text, "%.70s%s", text, ending);
    }
}

const char *property_name(const Node *property) {
    return property->string ? property->string : node_text(property, "name");
}

const Node *property_value(const Node *property) {
    return property->string ? property : node_get(property, "value");
}

static bool is_false(const Node *value) {
    static const char *const words[] = {"false", "0", "no", "none"};
    return cJSON_IsString(value)
               ? span_find(span_of(value->valuestring), words, COUNT_OF(words)) >= 0
               : node_value(value) == 0;
}

static bool has_property(const Node *list, const char *name) {
    const Node *property = list ? list->child : NULL;
    for (int32_t i = 0; property && i < MAX_TAGS; i++, property = property->next) {
        if (strcmp(property_name(property), name) == 0) {
            return true;
        }
    }
    return false;
}

// A property with no value counts as true, as it does for the games that only test for it.
static void add_properties(Tags *tags, const Node *list, const Node *overrides) {
    static const char *const naming[] = {"name", "type", "class"};
    static const char *const opposites[] = {"walkable", "passable"};
    const Node *property = list ? list->child : NULL;
    for (int32_t i = 0; property && i < MAX_PROPERTIES; i++, property = property->next) {
        const char *name = property_name(property);
        const Node *value = property_value(property);
        const char *text = cJSON_IsString(value) ? value->valuestring : "";
        if (has_property(overrides, name)) {
            continue;
        }
        if (span_find(span_of(name), naming, COUNT_OF(naming)) >= 0) {
            add(tags, TAG_NAME, text, "");
        } else if (span_find(span_of(name), opposites, COUNT_OF(opposites)) >= 0) {
            add(tags, TAG_PROPERTY, name, is_false(value) ? "=false" : "");
        } else if (!is_false(value) && (cJSON_IsTrue(value) || span_is(span_of(text), "true") ||
                                        (cJSON_IsString(value) && !text[0]) ||
                                        names_collision(name, false) || names_wall_art(name))) {
            add(tags, TAG_PROPERTY, name, "");
        }
    }
}

void tags_of_layer(Tags *tags, const Layer *layer) {
    tags->count = 0;
    add(tags, TAG_CLASS, node_text(layer->node, "class"), "");
    add(tags, TAG_NAME, node_text(layer->node, "name"), "");
    add_properties(tags, node_get(layer->node, "properties"), NULL);
}

// Tiled 1.9 alone wrote "class" for "type".
static void start_with_class(Tags *tags, const Node *node) {
    tags->count = 0;
    add(tags, TAG_CLASS, node_text(node, "type"), "");
    add(tags, TAG_CLASS, node_text(node, "class"), "");
}

void tags_of_kind(Tags *tags, const TileKind *kind) {
    start_with_class(tags, kind->node);
    add_properties(tags, kind->properties, NULL);
}

void tags_of_object(Tags *tags, const Node *object) {
    start_with_class(tags, object);
    add(tags, TAG_NAME, node_text(object, "name"), "");
    add_properties(tags, node_get(object, "properties"), NULL);
    add_properties(tags, node_get(object, "inherited"), node_get(object, "properties"));
}

// A guard may have a property called "key", so only a property that names a spawn counts.
static Role best_role(const Tags *tags, Role best) {
    for (int32_t i = 0; i < tags->count && best <= ROLE_SPAWN; i++) {
        const Role role = role_named(tags->items[i].text);
        const bool counts = tags->items[i].kind != TAG_PROPERTY || role <= ROLE_GUARD;
        best = counts && role > best ? role : best;
    }
    return best;
}

Role role_of_object(const TiledMap *map, const Layer *layer, const Node *object) {
    Tags tags;
    tags_of_object(&tags, object);
    const bool nameless = tags.count == 0;
    Role role = best_role(&tags, ROLE_NONE);
    const TileKind *kind = tiled_kind(map, tiled_object_tile(object) & TILE_ID_BITS);
    if (kind) {
        tags_of_kind(&tags, kind);
        role = best_role(&tags, role);
    }
    // A layer of spawns may hold anybody's, which then have names of their own.
    const bool shared = layer->role == ROLE_SPAWN && !nameless;
    role = role > ROLE_SPAWN || shared || layer->role == ROLE_NONE ? role : layer->role;
    const bool is_line = node_get(object, "polyline") || node_get(object, "polygon");
    return role == ROLE_ROUTE && !is_line ? ROLE_NONE : role;
}

Role role_of_layer(const Tags *tags) {
    return best_role(tags, ROLE_NONE);
}

bool denies_collision(const TileKind *kind) {
    const Node *property = kind->properties ? kind->properties->child : NULL;
    for (int32_t i = 0; property && i < MAX_PROPERTIES; i++, property = property->next) {
        if (names_collision(property_name(property), false) && is_false(property_value(property))) {
            return true;
        }
    }
    return false;
}

const char *class_of(const Tags *tags) {
    return tags->count > 0 && tags->items[0].kind == TAG_CLASS ? tags->items[0].text : "";
}
