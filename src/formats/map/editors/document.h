// The files of map editors as trees. Tiled's XML is given the shape of its JSON, so that one reader
// serves both. Every getter accepts NULL and a node of the wrong type.
#pragma once

#include <cJSON.h>

#include "formats/map/map_reader.h"

typedef cJSON Node;

enum { MAX_DOCUMENT_SIZE = 128 << 20, MAX_DOCUMENT_NODES = 2000000 };
#define TOO_MANY_VALUES "it holds more values than the limit of 2000000"

// A map's own tree and those of the files that it names, which share the limits above.
typedef struct Documents {
    MapReader *reader;
    Node *root;
    Node *parts; // each under its path as the map wrote it; null for one that is missing
    int64_t size, nodes;
} Documents;

// Parses the reader's bytes. Free the documents whatever the result.
bool documents_open(Documents *documents, MapReader *reader);
void documents_free(Documents *documents);

// Reads a file that the map names, once. `part` is NULL if it cannot be found, which is no failure.
bool documents_part(Documents *documents, const char *path, Node **part);

// Counts a part of a tileset or a template against the limit again, since one may be used any
// number of times.
bool documents_reuse(Documents *documents, const Node *node);

// In tiled_xml.c. `nodes` counts what it makes.
Node *tiled_xml_parse(const char *name, Span text, int64_t *nodes, Error *error);

Node *node_get(const Node *node, const char *key);
const char *node_text(const Node *node, const char *key); // "" if there is none

// The number, which may be written as text, or 0. It is always finite.
double node_value(const Node *node);
double node_number(const Node *node, const char *key);

// The same rounded down, and held within a billion.
int32_t node_int(const Node *node, const char *key);
int32_t whole_part(double number);

// The first item of a list or an object. The rest follow by `next`.
Node *node_first(const Node *node, const char *key);
