// Writes JSON to a stream, one top-level value a line.
//
//     Json json = {.out = stdout};
//     json_object(&json, NULL);
//     json_int(&json, "cost", 20);
//     json_close(&json); // {"cost":20}
//
// `key` is the member's name inside an object, and NULL anywhere else.
#pragma once

#include <stdio.h>

#include "agent/coords.h"

enum { JSON_MAX_DEPTH = 8 };

typedef struct Json {
    FILE *out;
    char closers[JSON_MAX_DEPTH];
    int32_t depth;
    bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);

// Ends the innermost object or array.
void json_close(Json *json);

void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_int(Json *json, const char *key, int64_t value);

// At most six decimals, with no trailing zeros. A value that is not finite becomes null.
void json_number(Json *json, const char *key, double value);

// Any bytes give a valid string: broken UTF-8 and control characters other than line feeds and
// tabs become '?'.
void json_string(Json *json, const char *key, const char *value);

// Both as [x,y]. A position is in tiles, with decimals.
void json_tile(Json *json, const char *key, Tile tile);
void json_position(Json *json, const char *key, Vec position);
