#include "support/maps.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/level_text.h"
#include "support/test.h"

static bool import(MapSource *source, const char *text, const MapSource *options, Error *error) {
    *source = map_source_options(options ? options : &(MapSource){0});
    return map_source_import(source, "map", span_of(text), error);
}

// Frees the source.
static Level *parse(MapSource *source, bool read, Error *error) {
    const Tuning defaults = tuning_defaults();
    Level *level = read ? map_parse(source, &defaults, error) : NULL;
    map_source_free(source);
    return level;
}

Level *map_from(const char *text, const MapSource *options, Error *error) {
    MapSource source;
    const bool read = import(&source, text, options, error);
    source.lines_before = options ? options->lines_before : 0;
    return parse(&source, read, error);
}

static void assert_tiles(Level *level, const char *text, const Error *error, const char *tiles) {
    if (!level) {
        fail_msg("%s\nwas refused: %s", text, error->text);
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

void assert_map(const char *text, const MapSource *options, const char *tiles) {
    Error error;
    assert_tiles(map_from(text, options, &error), text, &error, tiles);
}

void assert_converted(const char *text, const MapSource *options, const char *level) {
    Error error;
    MapSource source;
    if (!import(&source, text, options, &error)) {
        fail_msg("%s\nwas refused: %s", text, error.text);
    }
    char *written = span_copy((Span){source.text, source.size - 1});
    for (char *end = written; (end = strchr(end, '\n')) != NULL;) {
        *end = '/';
    }
    if (strcmp(written, level) != 0) {
        fail_msg("%s\nbecame %s, not %s", text, written, level);
    }
    free(written);
    level_destroy(must_have(parse(&source, true, &error)));
}

void assert_kept_map(const char *text, const MapSource *options, const char *tiles) {
    Error error;
    MapSource source = map_source_options(options ? options : &(MapSource){0});
    source.name = span_copy(span_of("map"));
    source.text = span_copy(span_of(text));
    source.size = strlen(text);
    assert_tiles(parse(&source, true, &error), text, &error, tiles);
}

void assert_choice(const char *text, const MapSource *options, const char *option,
                   const char *tiles) {
    Error error;
    MapSource asked, chosen;
    if (import(&asked, text, options, &error)) {
        fail_msg("%s\nwas read with no question", text);
    }
    assert_contains(error.text, option);
    int32_t choice = 0;
    while (choice < asked.choice_count && strcmp(asked.choices[choice].option, option) != 0) {
        choice++;
    }
    assert_true(choice < asked.choice_count);
    const bool read = map_source_choose(&asked, choice, &chosen, &error);
    map_source_free(&asked);
    assert_tiles(parse(&chosen, read, &error), text, &error, tiles);
}

void assert_refused(const char *text, const MapSource *options, int32_t line, const char *cause) {
    Error error;
    if (map_from(text, options, &error)) {
        fail_msg("%.200s\nwas accepted", text);
    }
    char place[32] = "";
    if (line > 0) {
        snprintf(place, sizeof place, "map:%d: ", line);
    }
    if (!strstr(error.text, cause) || strncmp(error.text, place, strlen(place)) != 0) {
        fail_msg("%.200s\ngave \"%s\", not \"%s%s\"", text, error.text, place, cause);
    }
}
