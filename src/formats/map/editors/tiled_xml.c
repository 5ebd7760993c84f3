// Builds from Tiled's XML the tree that its JSON would give. Attributes stay text.
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/editors/document.h"

enum { MAX_DEPTH = 100, MAX_ATTRIBUTES = 64, PIECE = 16 << 20 };

typedef struct Builder {
    XML_Parser parser;
    Node *root;
    Node *open[MAX_DEPTH]; // what each open element fills in; NULL inside one that is of no use
    int32_t depth;
    int32_t text_depth; // of the element whose text is being kept, or 0
    Buffer text;
    int64_t nodes;
    const char *fault;
} Builder;

// Elements that go into a list of their parent's, and the type that JSON gives a layer.
static const struct {
    const char *element, *list, *type;
} listed[] = {
    {"layer", "layers", "tilelayer"}, {"objectgroup", "layers", "objectgroup"},
    {"group", "layers", "group"},     {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},          {"object", "objects", NULL},
    {"property", "properties", NULL}, {"chunk", "chunks", NULL},
};

static void stop(Builder *builder, const char *fault) {
    builder->fault = builder->fault ? builder->fault : fault;
    XML_StopParser(builder->parser, XML_FALSE);
}

// Returns the item.
static Node *add(Builder *builder, Node *parent, const char *key, Node *item) {
    if (++builder->nodes > MAX_DOCUMENT_NODES) {
        stop(builder, TOO_MANY_VALUES);
    }
    if (key) {
        cJSON_AddItemToObject(parent, key, must_have(item));
    } else {
        cJSON_AddItemToArray(parent, must_have(item));
    }
    return item;
}

static void add_attributes(Builder *builder, Node *node, const char **attributes) {
    for (int32_t i = 0; attributes[i] && i < 2 * MAX_ATTRIBUTES; i += 2) {
        add(builder, node, attributes[i], cJSON_CreateString(attributes[i + 1]));
    }
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return otherwise;
}

static void add_points(Builder *builder, Node *list, const char *text) {
    for (char *end; !builder->fault; text = end) {
        const double x = strtod(text, &end);
        if (*end != ',') {
            return;
        }
        Node *point = add(builder, list, NULL, cJSON_CreateObject());
        add(builder, point, "x", cJSON_CreateNumber(x));
        add(builder, point, "y", cJSON_CreateNumber(strtod(end + 1, &end)));
    }
}

static Node *add_listed(Builder *builder, Node *parent, int32_t kind, const char **attributes) {
    Node *list = node_get(parent, listed[kind].list);
    if (!cJSON_IsArray(list)) {
        list = add(builder, parent, listed[kind].list, cJSON_CreateArray());
    }
    Node *node = add(builder, list, NULL, cJSON_CreateObject());
    if (listed[kind].type) {
        add(builder, node, "type", cJSON_CreateString(listed[kind].type));
    }
    add_attributes(builder, node, attributes);
    return node;
}

static Node *add_element(Builder *builder, Node *parent, const char *name,
                         const char **attributes) {
    static const char *const shapes[] = {"ellipse", "capsule", "point", "text"};
    const Span element = span_of(name);
    if (span_is(element, "tile") && builder->text_depth == builder->depth) {
        buffer_printf(&builder->text, "%s,", attribute(attributes, "gid", "0"));
        return NULL;
    }
    for (int32_t i = 0; i < COUNT_OF(listed); i++) {
        if (span_is(element, listed[i].element)) {
            return add_listed(builder, parent, i, attributes);
        }
    }
    if (span_is(element, "polygon") || span_is(element, "polyline")) {
        add_points(builder, add(builder, parent, name, cJSON_CreateArray()),
                   attribute(attributes, "points", ""));
    } else if (span_find(element, shapes, COUNT_OF(shapes)) >= 0) {
        add(builder, parent, name, cJSON_CreateTrue());
    } else if (span_is(element, "image")) {
        add(builder, parent, "imagewidth", cJSON_CreateString(attribute(attributes, "width", "")));
        add(builder, parent, "imageheight",
            cJSON_CreateString(attribute(attributes, "height", "")));
    } else if (span_is(element, "data")) {
        add_attributes(builder, parent, attributes);
    }
    return span_is(element, "data") || span_is(element, "properties") ? parent : NULL;
}

static void start_element(void *data, const char *name, const char **attributes) {
    Builder *builder = data;
    if (builder->fault || builder->depth == MAX_DEPTH) {
        stop(builder, "its elements are nested deeper than the limit of 100");
        return;
    }
    Node *node = NULL;
    if (builder->depth == 0) {
        node = builder->root = must_have(cJSON_CreateObject());
        add_attributes(builder, node, attributes);
    } else if (builder->open[builder->depth - 1]) {
        node = add_element(builder, builder->open[builder->depth - 1], name, attributes);
    }
    builder->open[builder->depth++] = node;
    if (node && (!strcmp(name, "data") || !strcmp(name, "chunk") || !strcmp(name, "property"))) {
        builder->text_depth = builder->depth;
        builder->text.size = 0;
    }
}

static void end_element(void *data, const char *name) {
    Builder *builder = data;
    if (builder->fault) {
        return;
    }
    if (builder->text_depth == builder->depth--) {
        buffer_add(&builder->text, "");
        add(builder, builder->open[builder->depth], strcmp(name, "property") ? "data" : "value",
            cJSON_CreateString(builder->text.bytes));
        builder->text_depth = 0;
    }
}

static void add_text(void *data, const char *text, int size) {
    Builder *builder = data;
    if (builder->text_depth == builder->depth) {
        buffer_add_span(&builder->text, (Span){text, (size_t)size});
    }
}

// Entities that hold each other can make a small file enormous, and Tiled never writes one.
static void check_doctype(void *data, const char *name, const char *system, const char *public,
                          int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) {
        stop(data, "it declares XML entities or defaults of its own, which no Tiled file does");
    }
}

Node *tiled_xml_parse(const char *name, Span text, int64_t *nodes, Error *error) {
    Builder builder = {.parser = must_have(XML_ParserCreate(NULL)), .nodes = *nodes};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, add_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, check_doctype);
    bool ok = true;
    // In pieces, since expat copies what it is given.
    for (size_t size; ok && text.size > 0; text = span_skip(text, size)) {
        size = text.size < PIECE ? text.size : PIECE;
        ok = XML_Parse(builder.parser, text.at, (int)size, size == text.size) == XML_STATUS_OK;
    }
    if (!ok) {
        error_at(error, name, (int64_t)XML_GetCurrentLineNumber(builder.parser), "%s%s",
                 builder.fault ? "" : "the XML is broken or cut short here: ",
                 builder.fault ? builder.fault : XML_ErrorString(XML_GetErrorCode(builder.parser)));
        cJSON_Delete(builder.root);
        builder.root = NULL;
    }
    *nodes = builder.nodes;
    buffer_free(&builder.text);
    XML_ParserFree(builder.parser);
    return builder.root;
}
