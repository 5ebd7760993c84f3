#include "support/maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/level_text.h"
#include "support/test.h"

Level *map_from(const char *text, const MapSource *options, Error *error) {
    MapSource source = options ? *options : (MapSource){0};
    source.name = "map";
    source.text = span_copy(span_of(text));
    source.size = strlen(text);
    const Tuning defaults = tuning_defaults();
    Level *level = map_parse(&source, &defaults, error);
    free(source.text);
    return level;
}

void assert_map(const char *text, const MapSource *options, const char *tiles) {
    Error error;
    Level *level = map_from(text, options, &error);
    if (!level) {
        fail_msg("%s\nwas refused: %s", text, error.text);
        return;
    }
    char *drawn = must_alloc((level->width + 1) * level->height, 1);
    for (int32_t i = 0, end = 0; i < level->width * level->height; i++) {
        if (i > 0 && i % level->width == 0) {
            drawn[end++] = '/';
        }
        drawn[end++] = TERRAIN_LETTERS[level->terrain[i]];
    }
    if (strcmp(drawn, tiles) != 0) {
        fail_msg("%s\nwas read as %s, not %s", text, drawn, tiles);
    }
    free(drawn);
    level_destroy(level);
}

void assert_refused(const char *text, const MapSource *options, int32_t line, const char *cause) {
    Error error;
    if (map_from(text, options, &error)) {
        fail_msg("%.200s\nwas accepted", text);
    }
    char place[32];
    snprintf(place, sizeof place, line > 0 ? "map:%d: " : "", line);
    if (!strstr(error.text, cause) || strncmp(error.text, place, strlen(place)) != 0) {
        fail_msg("%.200s\ngave \"%s\", not \"%s%s\"", text, error.text, place, cause);
    }
}
