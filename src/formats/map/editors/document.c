#include "formats/map/editors/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"

enum { MAX_PARTS = 1000, MAX_KEYS_SEARCHED = 200, BILLION = 1000000000 };

// Turns each list of tile numbers into a string of the same size, as in Tiled's XML. A node for
// each tile would take twenty times the time and memory.
static void quote_tile_lists(char *text, const char *key) {
    static const char blanks[] = " \t\r\n";
    for (char *at = text; (at = strstr(at, key)) != NULL;) {
        at += strlen(key);
        at += strspn(at, blanks);
        char *open = *at == ':' ? at + 1 + strspn(at + 1, blanks) : at;
        at = *open == '[' ? open + 1 + strspn(open + 1, "0123456789,-. \t\r\n") : open;
        if (*open == '[' && *at == ']') {
            *open = *at = '"';
        }
    }
}

// At most how many nodes the JSON will make.
static int64_t count_values(const char *at) {
    int64_t count = 0;
    for (bool quoted = false; *(at += strcspn(at, quoted ? "\"\\" : "\",[{")); at++) {
        count += !quoted && *at != '"';
        quoted ^= *at == '"';
        at += *at == '\\' && at[1];
    }
    return count;
}

static Node *parse_json(Documents *documents, const char *name, Span text) {
    Error *error = documents->reader->error;
    char *copy = span_copy(text);
    quote_tile_lists(copy, "\"data\"");
    quote_tile_lists(copy, "\"intGridCsv\"");
    documents->nodes += count_values(copy);
    const char *end = copy;
    Node *root = documents->nodes <= MAX_DOCUMENT_NODES
                     ? cJSON_ParseWithLengthOpts(copy, text.size + 1, &end, true)
                     : NULL;
    if (documents->nodes > MAX_DOCUMENT_NODES) {
        error_at(error, name, 0, TOO_MANY_VALUES);
    } else if (!root) {
        Lines lines = lines_of((Span){copy, (size_t)(end - copy) + (*end != '\0')});
        while (lines_next(&lines)) {
        }
        error_at(error, name, lines.number, "the JSON is broken or cut short here");
    }
    free(copy);
    return root;
}

static Node *parse(Documents *documents, const char *name, Span text) {
    Error *error = documents->reader->error;
    documents->size += (int64_t)text.size;
    if (documents->size > MAX_DOCUMENT_SIZE) {
        error_at(error, name, 0, "the map and its files are larger than the limit of %d MB",
                 MAX_DOCUMENT_SIZE / MEGABYTE);
        return NULL;
    }
    Lines lines = lines_of(text);
    if (lines_next_filled(&lines) && lines.text.at[0] == '<') {
        // XML allows nothing before its first line, but a pasted file often has blank ones.
        return tiled_xml_parse(name, span_skip(text, (size_t)(lines.text.at - text.at)),
                               &documents->nodes, error);
    }
    return parse_json(documents, name, text);
}

bool documents_open(Documents *documents, MapReader *reader) {
    *documents = (Documents){.reader = reader, .parts = must_have(cJSON_CreateObject())};
    documents->root = parse(documents, reader->source->name, reader->bytes);
    return documents->root != NULL;
}

void documents_free(Documents *documents) {
    cJSON_Delete(documents->root);
    cJSON_Delete(documents->parts);
}

// A path that was right on its author's machine may be wrong here, so the file is also looked for
// beside the map. The path is empty if there is none. No map may send us to a network share.
static Buffer find_part(const char *map, const char *path) {
    const bool absolute = path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
    const int folder = (int)(file_name(map) - map);
    Buffer found = {0};
    buffer_printf(&found, "%.*s%s", absolute ? 0 : folder, map, path);
    if (strspn(path, "/\\") > 1 || file_stamp(found.bytes).kind != FILE_REGULAR) {
        found.size = 0;
        buffer_printf(&found, "%.*s%s", folder, map, file_name(path));
    }
    found.size = file_stamp(found.bytes).kind == FILE_REGULAR ? found.size : 0;
    return found;
}

bool documents_part(Documents *documents, const char *path, Node **part) {
    MapReader *reader = documents->reader;
    *part = cJSON_GetObjectItemCaseSensitive(documents->parts, path);
    if (!*part) {
        if (cJSON_GetArraySize(documents->parts) == MAX_PARTS) {
            return READER_FAIL(reader, 0, "it names more files than the limit of %d", MAX_PARTS);
        }
        Buffer found = find_part(reader->source->name, path);
        size_t size = 0;
        char *text = NULL;
        if (found.size == 0) {
            *part = must_have(cJSON_CreateNull());
        } else if ((text = file_read(found.bytes, MAX_DOCUMENT_SIZE, &size, reader->error))) {
            *part = parse(documents, found.bytes, (Span){text, size});
        }
        map_source_add_part(reader->import, found.bytes); // a missing one may yet be put there
        free(text);
        buffer_free(&found);
        if (!*part) {
            return false;
        }
        cJSON_AddItemToObject(documents->parts, path, *part);
    }
    *part = cJSON_IsNull(*part) ? NULL : *part;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): both parsers limit the depth
static int64_t count_nodes(const Node *node) {
    int64_t count = 1;
    for (const Node *child = node->child; child; child = child->next) {
        count += count_nodes(child);
    }
    return count;
}

bool documents_reuse(Documents *documents, const Node *node) {
    documents->nodes += node ? count_nodes(node) : 0;
    return documents->nodes <= MAX_DOCUMENT_NODES ||
           READER_FAIL(documents->reader, 0, TOO_MANY_VALUES);
}

Node *node_get(const Node *node, const char *key) {
    Node *item = cJSON_IsObject(node) ? node->child : NULL;
    for (int32_t i = 0; item && i < MAX_KEYS_SEARCHED; i++, item = item->next) {
        if (strcmp(item->string, key) == 0) {
            return cJSON_IsNull(item) ? NULL : item;
        }
    }
    return NULL;
}

const char *node_text(const Node *node, const char *key) {
    const char *text = cJSON_GetStringValue(node_get(node, key));
    return text ? text : "";
}

double node_value(const Node *node) {
    const double number = cJSON_IsString(node)   ? strtod(node->valuestring, NULL)
                          : cJSON_IsNumber(node) ? node->valuedouble
                                                 : cJSON_IsTrue(node);
    return fabs(number) < 1e12 ? number : number > 0 ? 1e12 : 0;
}

double node_number(const Node *node, const char *key) {
    return node_value(node_get(node, key));
}

int32_t whole_part(double number) {
    return fabs(number) < (double)BILLION ? (int32_t)floor(number)
           : number > 0                   ? BILLION
                                          : -BILLION;
}

int32_t node_int(const Node *node, const char *key) {
    return whole_part(node_number(node, key));
}

Node *node_first(const Node *node, const char *key) {
    const Node *list = node_get(node, key);
    return list ? list->child : NULL;
}
