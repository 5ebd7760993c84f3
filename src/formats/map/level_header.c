// The "key: value" lines above a level's grid. Each reader here leaves its error for
// level_header_read() to locate.
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/level_text.h"
#include "formats/map/map_reader.h"
#include "formats/mission_text.h"
#include "formats/tile_text.h"
#include "sim/guard/kinds.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

enum { MAX_PAR_SECONDS = 1000000 };

static bool read_name(Level *level, Span value, Error *error) {
    (void)error;
    span_copy_printable(value, level->name, sizeof level->name);
    return true;
}

static bool read_hint(Level *level, Span value, Error *error) {
    (void)error;
    span_copy_printable(value, level->hint, sizeof level->hint);
    return true;
}

static bool read_par(Level *level, Span value, Error *error) {
    int64_t milliseconds = 0;
    if (!number_read("par (seconds)", value, 3, 0, MAX_PAR_SECONDS, &milliseconds, error)) {
        return false;
    }
    level->par_ticks = (int32_t)((milliseconds * TICKS_PER_SECOND + 500) / 1000);
    return true;
}

static bool read_open(Level *level, Span value, Error *error) {
    if (!span_only(value, "ABCDabcd, \t")) {
        return error_set(error, "open takes door letters from A to D, not '%.*s'",
                         SPAN_QUOTE(value));
    }
    for (size_t i = 0; i < value.size; i++) {
        if (isalpha((uint8_t)value.at[i])) {
            level->shut &= ~(1U << (toupper((uint8_t)value.at[i]) - 'A'));
        }
    }
    return true;
}

static const struct {
    const char *name;
    bool (*read)(Level *level, Span value, Error *error);
} level_keys[] = {{"name", read_name},
                  {"hint", read_hint},
                  {"par", read_par},
                  {"open", read_open},
                  {"challenge", mission_read_challenge},
                  {"look", mission_read_look}};

enum { KEY_COUNT = COUNT_OF(level_keys) + TUNING_KEY_COUNT };

// Numbers the level's own keys and then the tuning keys. Returns -1 for any other.
static int32_t key_number(Span key) {
    for (int32_t i = 0; i < COUNT_OF(level_keys); i++) {
        if (span_is(key, level_keys[i].name)) {
            return i;
        }
    }
    const TuningKey *tuning_key = tuning_find(key);
    return tuning_key ? COUNT_OF(level_keys) + (int32_t)(tuning_key - tuning_keys) : -1;
}

// "route 2" or "kind 2", even if the number is missing or wrong.
static bool is_guard_key(Span key, const char *word) {
    const size_t size = strlen(word);
    return span_starts_with(key, word) && (key.size == size || !isalpha((uint8_t)key.at[size]));
}

static bool is_prompt(Span key) {
    return span_is(span_take_word(&key), "prompt");
}

bool level_header_knows(Span key) {
    return is_guard_key(key, "route") || is_guard_key(key, "kind") || is_prompt(key) ||
           key_number(key) >= 0;
}

bool level_header_split(Span line, Span *key, Span *value) {
    if (line.size == 0 || !isalpha((uint8_t)line.at[0]) || !span_split(line, ":=", key, value)) {
        return false;
    }
    // "P=E" is a row of the grid, where '=' is a road; "alram=1" is a mistyped key.
    const bool wordy = key->size > 2 && span_only(*key, LOWER_CASE "_") &&
                       !span_only(*key, TERRAIN_LETTERS THING_LETTERS);
    return wordy || level_header_knows(*key) ||
           (span_split(line, ":", key, value) &&
            span_only(*key, LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_- "));
}

Lines level_header_skip(Lines lines) {
    Span key, value;
    for (Lines next = lines;
         lines_next_filled(&next) && level_header_split(next.text, &key, &value);) {
        lines = next;
    }
    return lines;
}

static bool read_post(const MapReader *reader, Span word, Tile *post) {
    if (word.size == 1 && isdigit((uint8_t)word.at[0])) {
        const Mark mark = reader->reading->posts[word.at[0] - '0'];
        *post = mark.tile;
        return mark.set || error_set(reader->error, "the grid has no post %c", word.at[0]);
    }
    if (!tile_parse(word, post)) {
        return error_set(reader->error,
                         "a route is post digits or X,Y tiles with spaces between them, such as "
                         "'1 2 7,3'; '%.*s' is neither",
                         SPAN_QUOTE(word));
    }
    const Terrain terrain = level_terrain(reader->level, *post);
    if (terrain == TERRAIN_WALL || terrain == TERRAIN_WATER) {
        return error_set(reader->error, "the post %d,%d is a wall, water or off the map", post->x,
                         post->y);
    }
    return true;
}

// The guard that such a key is about, or NULL. `lines` has the line of each guard's key, or 0.
static GuardStart *read_guard(MapReader *reader, Span key, const char *word, int64_t *lines,
                              int64_t line) {
    const Level *level = reader->level;
    int64_t number = 0;
    if (!number_parse(span_trim(span_skip(key, strlen(word))), &number)) {
        error_set(reader->error, "a %s needs its guard's number, as in '%s 0:'", word, word);
    } else if (number < 0 || number >= level->guard_count) {
        error_set(reader->error, "there is no guard %" PRId64 ": the grid has %d, numbered from 0",
                  number, level->guard_count);
    } else if (lines[number]) {
        error_set(reader->error, "guard %" PRId64 " already has a %s, on line %" PRId64, number,
                  word, lines[number]);
    } else {
        lines[number] = line;
        return &level->guards[number];
    }
    return NULL;
}

bool level_kind_read(Span name, GuardKind *kind, Error *error) {
    const char *names[KIND_COUNT];
    for (int32_t i = 0; i < KIND_COUNT; i++) {
        names[i] = guard_kinds[i].name;
    }
    const int32_t found = choice_read("kind", name, names, KIND_COUNT, error);
    *kind = found < 0 ? *kind : (GuardKind)found;
    return found >= 0;
}

static bool read_route(MapReader *reader, GuardStart *guard, Span posts) {
    for (Span word; (word = span_take_word(&posts)).size > 0; guard->post_count++) {
        if (guard->post_count == MAX_POSTS) {
            return error_set(reader->error, "more posts than the limit of %d", MAX_POSTS);
        }
        if (!read_post(reader, word, &guard->posts[guard->post_count])) {
            return false;
        }
    }
    return guard->post_count > 0 || error_set(reader->error, "the route has no posts");
}

static bool unknown_key(Span key, Error *error) {
    Suggestion suggestion = {.typed = key};
    for (int32_t i = 0; i < COUNT_OF(level_keys); i++) {
        suggestion_offer(&suggestion, level_keys[i].name);
    }
    suggestion_offer(&suggestion, "route N");
    suggestion_offer(&suggestion, "kind N");
    suggestion_offer(&suggestion, "prompt start");
    return tuning_unknown_key(&suggestion, error);
}

static bool read_key(MapReader *reader, Span key, Span value, int64_t line, int64_t *set_on) {
    if (is_guard_key(key, "route")) {
        GuardStart *guard = read_guard(reader, key, "route", reader->reading->route_lines, line);
        return guard && read_route(reader, guard, value);
    }
    if (is_guard_key(key, "kind")) {
        GuardStart *guard = read_guard(reader, key, "kind", reader->reading->kind_lines, line);
        return guard && level_kind_read(value, &guard->kind, reader->error);
    }
    if (is_prompt(key)) {
        span_take_word(&key);
        return mission_read_prompt(reader->level, key, value, reader->error);
    }
    const int32_t number = key_number(key);
    if (number < 0) {
        return reader->source->lenient || unknown_key(key, reader->error);
    }
    if (set_on[number]) {
        return error_set(reader->error, "%.*s is already set, on line %" PRId64, SPAN_QUOTE(key),
                         set_on[number]);
    }
    set_on[number] = line;
    if (number < COUNT_OF(level_keys)) {
        return level_keys[number].read(reader->level, value, reader->error);
    }
    const TuningKey *tuning_key = &tuning_keys[number - COUNT_OF(level_keys)];
    if (tuning_key->offset == offsetof(Tuning, replan_min) ||
        tuning_key->offset == offsetof(Tuning, replan_max)) {
        reader->replan_line = line;
    }
    return tuning_read_value(&reader->tuning, tuning_key, value, reader->error);
}

bool level_header_read(MapReader *reader, Lines lines) {
    int64_t set_on[KEY_COUNT] = {0};
    Span key, value;
    while (lines_next_filled(&lines) && level_header_split(lines.text, &key, &value)) {
        if (!read_key(reader, key, value, lines.number, set_on)) {
            return error_locate(reader->error, reader->source->name, lines.number);
        }
    }
    return true;
}
