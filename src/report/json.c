#include "report/json.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#include "base/number.h"
#include "report/escape.h"

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma) {
        putc(',', json->out);
    }
    if (key) {
        putc('"', json->out);
        fputs(key, json->out);
        fputs("\":", json->out);
    }
    json->needs_comma = true;
}

static void write_value(Json *json, const char *key, const char *text) {
    begin_value(json, key);
    fputs(text, json->out);
}

static void open_value(Json *json, const char *key, const char *brackets) {
    assert(json->depth < JSON_MAX_DEPTH);
    begin_value(json, key);
    putc(brackets[0], json->out);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_object(Json *json, const char *key) {
    open_value(json, key, "{}");
}

void json_array(Json *json, const char *key) {
    open_value(json, key, "[]");
}

void json_close(Json *json) {
    assert(json->depth > 0);
    putc(json->closers[--json->depth], json->out);
    json->needs_comma = json->depth > 0;
    if (json->depth == 0) {
        putc('\n', json->out);
    }
}

void json_null(Json *json, const char *key) {
    write_value(json, key, "null");
}

void json_bool(Json *json, const char *key, bool value) {
    write_value(json, key, value ? "true" : "false");
}

void json_int(Json *json, const char *key, int64_t value) {
    write_value(json, key, number_text(value, 0).text);
}

void json_number(Json *json, const char *key, double value) {
    if (!isfinite(value)) {
        json_null(json, key);
        return;
    }
    char text[DBL_MAX_10_EXP + 16];
    int length = snprintf(text, sizeof text, "%.6f", value);
    while (text[length - 1] == '0') {
        length--;
    }
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    write_value(json, key, text);
}

void json_string(Json *json, const char *key, const char *value) {
    write_value(json, key, "\"");
    escape_write(json->out, value, ESCAPE_JSON);
    putc('"', json->out);
}

void json_tile(Json *json, const char *key, Tile tile) {
    json_array(json, key);
    json_int(json, NULL, tile.x);
    json_int(json, NULL, tile.y);
    json_close(json);
}

void json_position(Json *json, const char *key, Vec position) {
    json_array(json, key);
    json_number(json, NULL, (double)position.x / (double)TILE_UNITS);
    json_number(json, NULL, (double)position.y / (double)TILE_UNITS);
    json_close(json);
}
