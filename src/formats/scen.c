#include "formats/scen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "os/file.h"

enum { MAX_SCEN_SIZE = 256 * MEGABYTE };
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, NUMBERS };

// Some files have only two decimals, cut short and not rounded.
static const double tolerance = 0.011;

static bool read_length(Span word, double *length, Error *error) {
    char *text = span_copy(word);
    char *end = text;
    *length = strtod(text, &end);
    const bool ok = end == text + word.size && *length >= 0 && *length < INT32_MAX;
    free(text);
    return ok ||
           error_set(error, "the length must be a number from 0 up, not '%.*s'", SPAN_QUOTE(word));
}

static bool read_query(Span line, const Grid *grid, ScenQuery *query, Error *error) {
    static const char *const names[LENGTH] = {"the width",     "the height",   "the start's X",
                                              "the start's Y", "the goal's X", "the goal's Y"};
    // The map's name may have spaces, so it is the last words that count.
    Span words[NUMBERS] = {0};
    int32_t count = 0;
    for (Span word = span_take_word(&line); word.size > 0; word = span_take_word(&line), count++) {
        memmove(&words[0], &words[1], sizeof words - sizeof words[0]);
        words[LENGTH] = word;
    }
    if (count < NUMBERS + 2) {
        return error_set(error,
                         "expected 9 fields (bucket, map, width, height, start X and Y, goal X and "
                         "Y, length), but found %d",
                         count);
    }
    const int32_t sides[2] = {grid_width(grid), grid_height(grid)};
    int64_t values[LENGTH];
    for (int32_t i = 0; i < LENGTH; i++) {
        if (!number_read(names[i], words[i], 0, 0, i <= HEIGHT ? INT32_MAX : sides[i % 2] - 1,
                         &values[i], error)) {
            return false;
        }
        if (i == HEIGHT && (values[WIDTH] != sides[WIDTH] || values[HEIGHT] != sides[HEIGHT])) {
            return error_set(error, "this query is for a map of %dx%d tiles, but the map is %dx%d",
                             (int32_t)values[WIDTH], (int32_t)values[HEIGHT], sides[WIDTH],
                             sides[HEIGHT]);
        }
    }
    query->start = (Tile){(int32_t)values[START_X], (int32_t)values[START_Y]};
    query->goal = (Tile){(int32_t)values[GOAL_X], (int32_t)values[GOAL_Y]};
    return read_length(words[LENGTH], &query->length, error);
}

static bool read_version(Span line, Error *error) {
    int64_t version = 0;
    span_take_word(&line);
    return (number_parse(span_trim(line), &version) && version == 1) ||
           error_set(error, "only 'version 1' is known");
}

bool scen_parse(Scen *scen, const char *name, Span text, const Grid *grid, Error *error) {
    for (Lines lines = lines_of(text); lines_next_filled(&lines);) {
        ScenQuery query = {.line = lines.number};
        if (span_starts_with(lines.text, "version")) {
            if (!read_version(lines.text, error)) {
                return error_locate(error, name, lines.number);
            }
        } else if (read_query(lines.text, grid, &query, error)) {
            scen->queries =
                must_grow(scen->queries, &scen->capacity, scen->count + 1, sizeof query);
            scen->queries[scen->count++] = query;
        } else {
            return error_locate(error, name, lines.number);
        }
    }
    return scen->count > 0 || error_at(error, name, 0, "there are no queries in it");
}

bool scen_read(Scen *scen, const char *path, const Grid *grid, Error *error) {
    size_t size = 0;
    char *text = file_read(path, MAX_SCEN_SIZE, &size, error);
    const bool ok = text && scen_parse(scen, path, (Span){text, size}, grid, error);
    free(text);
    return ok;
}

double scen_length(const Grid *grid, Cost cost) {
    return (double)cost / (double)COST_SCALE / grid_cheapest(grid);
}

bool scen_agrees(const ScenQuery *query, double length) {
    if (length < 0) {
        return query->length == 0;
    }
    return length - query->length <= tolerance && query->length - length <= tolerance;
}
