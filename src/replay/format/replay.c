#include "replay/format/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/inputs.h"
#include "os/file.h"
#include "replay/format/prediction.h"
#include "replay/format/values.h"

const char *const keyword_names[KEYWORD_COUNT] = {
    "seed", "guards", "floor", "costs",    "frozen", "search",
    "map",  "end",    "set",   "defaults", "fields", "expect",
};

// What is known part-way through reading.
typedef struct Scan {
    Replay *replay;
    Stream stream;
    Buffer map_text;
    int64_t last_map_line;
    int32_t open_tick; // one that has state lines but no ';' yet, or NO_TICK
    uint32_t keywords_seen;
} Scan;

static bool read_int(const char *what, Span text, int32_t max, int32_t *value, Error *error) {
    int64_t number = *value;
    const bool ok = number_read(what, text, 0, 0, max, &number, error);
    *value = (int32_t)number;
    return ok;
}

static bool read_seed(Scan *scan, Span rest, Error *error) {
    int64_t seed = 0;
    const bool ok = number_read("the seed", rest, 0, 0, UINT32_MAX, &seed, error);
    scan->replay->seed = (uint32_t)seed;
    return ok;
}

// Takes the next "KEY=VALUE", which a person may have spaced out or written with a colon.
static bool take_assignment(Span *rest, Span *key, Span *value, Error *error) {
    if (!span_split(*rest, "=:", key, rest)) {
        return error_set(error, "expected KEY=VALUE, not '%.*s'", SPAN_QUOTE(*key));
    }
    *value = span_take_word(rest);
    return true;
}

static bool read_set(Scan *scan, Span rest, Error *error) {
    Replay *replay = scan->replay;
    do {
        Span key, value;
        if (!take_assignment(&rest, &key, &value, error)) {
            return false;
        }
        const Span whole = {key.at, (size_t)(value.at + value.size - key.at)};
        Tuning scratch;
        if (!replay->bad_set.text[0] && !tuning_assign(&scratch, whole, &replay->bad_set)) {
            stream_locate(&scan->stream, &replay->bad_set);
        }
        char *assignment = span_copy(whole);
        map_source_add_set(&replay->map, assignment);
        free(assignment);
    } while (rest.size > 0);
    return true;
}

static bool read_defaults(Scan *scan, Span rest, Error *error) {
    while (rest.size > 0) {
        Span name, value;
        if (!take_assignment(&rest, &name, &value, error)) {
            return false;
        }
        const TuningKey *key = tuning_find(name);
        if (key && !tuning_read_value(&scan->replay->defaults, key, value, error)) {
            return false;
        }
    }
    return true;
}

static void add_retired_field(Buffer *out, EntityKind kind, Span name) {
    buffer_printf(out, " %s.%.*s ", field_tables[kind].name, SPAN_QUOTE(name));
}

bool replay_has_retired_field(const Replay *replay, EntityKind kind, Span name) {
    Buffer entry = {0};
    add_retired_field(&entry, kind, name);
    const bool found = strstr(buffer_span(&replay->retired_fields, 0).at, entry.bytes);
    buffer_free(&entry);
    return found;
}

static bool read_fields(Scan *scan, Span rest, Error *error) {
    Slot slot = {0};
    if (!entity_kind_read(&rest, &slot.entity.kind, error)) {
        return false;
    }
    for (Span name; (name = span_take_word(&rest)).size > 0;) {
        slot.field = field_find(slot.entity.kind, name);
        if (slot.field) {
            field_set_add(&scan->replay->fields, slot);
        } else {
            add_retired_field(&scan->replay->retired_fields, slot.entity.kind, name);
        }
    }
    return true;
}

static void add_expect(Replay *replay, Span text, int64_t line) {
    replay->expects = must_grow(replay->expects, &replay->expect_capacity, replay->expect_count + 1,
                                sizeof(ExpectLine));
    replay->expects[replay->expect_count++] = (ExpectLine){span_copy(text), line};
}

static bool read_flag(Span rest, bool *flag, Error *error) {
    *flag = true;
    return rest.size == 0 ||
           error_set(error, "expected nothing more, not '%.*s'", SPAN_QUOTE(rest));
}

static bool read_keyword(Scan *scan, Error *error) {
    Replay *replay = scan->replay;
    Span rest = scan->stream.text;
    const int32_t keyword =
        choice_read("keyword", span_take_word(&rest), keyword_names, KEYWORD_COUNT, error);
    if (keyword < 0) {
        return false;
    }
    if (keyword < KEYWORD_SET && (scan->keywords_seen >> keyword & 1)) {
        return error_set(error, "there is already a '%s' line", keyword_names[keyword]);
    }
    // Only a recording has defaults. A typed scenario runs on today's, whatever its version.
    if (keyword == KEYWORD_DEFAULTS && !(scan->keywords_seen >> keyword & 1) &&
        !read_defaults(scan, span_of(formats[replay->version - 1]->implied_defaults), error)) {
        return false;
    }
    scan->keywords_seen |= 1U << keyword;
    rest = span_trim(rest);

    switch ((Keyword)keyword) {
    case KEYWORD_SEED: return read_seed(scan, rest, error);
    case KEYWORD_GUARDS: return read_int("guards", rest, MAX_GUARDS, &replay->map.guards, error);
    case KEYWORD_FLOOR: replay->map.floor = span_copy(rest); return true;
    case KEYWORD_COSTS: return read_flag(rest, &replay->map.costs, error);
    case KEYWORD_FROZEN: return read_flag(rest, &replay->frozen, error);
    case KEYWORD_SEARCH:
        replay->other_search = true;
        return span_is(rest, OTHER_SEARCH) ||
               error_set(error, "expected 'search " OTHER_SEARCH "'");
    case KEYWORD_MAP:
        replay->map.name = span_copy(rest);
        replay->map_line = scan->last_map_line = scan->stream.lines.number;
        return true;
    case KEYWORD_END: return read_int("the last tick", rest, MAX_TICKS, &replay->end, error);
    case KEYWORD_SET: return read_set(scan, rest, error);
    case KEYWORD_DEFAULTS: return read_defaults(scan, rest, error);
    case KEYWORD_FIELDS: return read_fields(scan, rest, error);
    default: add_expect(scan->replay, rest, scan->stream.lines.number); return true;
    }
}

static bool read_map_line(Scan *scan, Error *error) {
    if (!scan->replay->map.name) {
        return error_set(error, "a map's lines come after a line that says 'map'");
    }
    // Lines in between count as blank ones, so that the map's messages name the right line.
    while (++scan->last_map_line < scan->stream.lines.number) {
        buffer_add(&scan->map_text, "\n");
    }
    const Span row = span_skip(span_trim_start(scan->stream.lines.raw), 1);
    buffer_add_span(&scan->map_text, span_skip(row, span_starts_with(row, " ")));
    buffer_add(&scan->map_text, "\n");
    return true;
}

static bool read_input(Scan *scan, Error *error) {
    Replay *replay = scan->replay;
    InputChange change;
    if (!input_change_parse(scan->stream.text, &change, error)) {
        return false;
    }
    if (change.tick <= replay->last_input) {
        return error_set(error, "the input of tick %d comes after that of tick %d", change.tick,
                         replay->last_input);
    }
    replay->last_input = change.tick;
    replay->input_count++;
    return true;
}

bool state_line_open(Span *line, int32_t *tick, bool *closes, Error *error) {
    *closes = line->at[line->size - 1] == ';';
    *line = (Span){line->at + 1, line->size - 1 - *closes};
    return read_int("the tick", span_take_word(line), MAX_TICKS, tick, error);
}

static bool read_state_order(Scan *scan, Error *error) {
    Replay *replay = scan->replay;
    Span line = scan->stream.text;
    int32_t tick = 0;
    bool closes = false;
    if (!state_line_open(&line, &tick, &closes, error)) {
        return false;
    }
    if (scan->open_tick != NO_TICK && tick != scan->open_tick) {
        return error_set(error, "the last line of tick %d, which ends in ';', is missing",
                         scan->open_tick);
    }
    if (tick <= replay->last_state) {
        return error_set(error, "the state of tick %d comes after that of tick %d has ended", tick,
                         replay->last_state);
    }
    if (tick > (replay->last_state == NO_TICK ? 0 : replay->last_state + MAX_QUIET_TICKS)) {
        return error_set(error, "state lines are missing before tick %d", tick);
    }
    scan->open_tick = closes ? NO_TICK : tick;
    replay->last_state = closes ? tick : replay->last_state;
    return true;
}

static bool read_version(Replay *replay, Stream *stream, Error *error) {
    while (stream_next(stream) && stream->kind == LINE_COMMENT) {
    }
    Span rest = stream->text;
    int64_t version = 0;
    if (!span_is(span_take_word(&rest), "coldtrail") || !span_is(span_take_word(&rest), "replay") ||
        !number_parse(span_trim(rest), &version) || version < 1) {
        return error_set(error, "this is not a replay, which starts with '%s %d'", REPLAY_MAGIC,
                         REPLAY_VERSION);
    }
    replay->version = (int32_t)version;
    return version <= REPLAY_VERSION ||
           error_set(error,
                     "this replay is from a newer Cold Trail: its format is %s, and this release "
                     "reads up to %d",
                     number_text(version, 0).text, REPLAY_VERSION);
}

// A recording that was stopped in the middle of a write ends in part of a line.
static bool is_torn(const Scan *scan) {
    const Stream *stream = &scan->stream;
    if (stream->ending.size > 0 || scan->replay->end != NO_TICK) {
        return false;
    }
    Span rest = stream->text;
    if (stream->kind == LINE_STATE) {
        return rest.at[rest.size - 1] != ';';
    }
    const bool is_end = span_is(span_take_word(&rest), keyword_names[KEYWORD_END]) && rest.size > 0;
    return !is_end && scan->replay->last_state != NO_TICK;
}

static bool read_line(Scan *scan, Error *error) {
    switch (scan->stream.kind) {
    case LINE_STATE: return read_state_order(scan, error);
    case LINE_INPUT: return read_input(scan, error);
    case LINE_MAP: return read_map_line(scan, error);
    case LINE_KEYWORD: return read_keyword(scan, error);
    default: return true;
    }
}

bool replay_fetch_map(const Replay *replay, MapSource *map, Error *error) {
    const char *name = replay->map.name;
    const char *path = replay->source.name;
    if (!name[0]) {
        return error_at(error, path, replay->map_line,
                        "'map' needs a level's name, or rows below it that each start with '|'");
    }
    Buffer beside = {0};
    buffer_printf(&beside, "%.*s%s", (int)(file_name(path) - path), path, name);
    const char *found = file_exists(beside.bytes) ? beside.bytes : name;
    const bool ok = file_stamp(found).kind == FILE_SPECIAL
                        ? error_at(error, found, 0, "a replay's map must be an ordinary file")
                        : map_source_read(map, found, error);
    buffer_free(&beside);
    return ok || error_locate(error, path, replay->map_line);
}

static bool read_lines(Scan *scan, Error *error) {
    Replay *replay = scan->replay;
    Stream *stream = &scan->stream;
    bool ok = read_version(replay, stream, error);
    while (ok && stream_next(stream) && !is_torn(scan)) {
        ok = read_line(scan, error);
    }
    if (!stream_check(stream, error)) {
        return false;
    }
    if (ok && !replay->map.name) {
        ok = error_set(error, "there is no 'map' line: the file is cut short or unfinished");
    }
    return ok || stream_locate(stream, error);
}

bool replay_read(Replay *replay, Source source, Error *error) {
    *replay = (Replay){.source = source,
                       .seed = 1,
                       .defaults = tuning_defaults(),
                       .last_input = NO_TICK,
                       .last_state = NO_TICK,
                       .end = NO_TICK};
    Scan scan = {.replay = replay, .open_tick = NO_TICK};
    const bool ok = stream_open(&scan.stream, source, error) && read_lines(&scan, error);
    stream_close(&scan.stream);
    replay->holds_map = scan.map_text.size > 0;
    replay->map.text = scan.map_text.bytes;
    replay->map.size = scan.map_text.size;
    return ok && (replay->holds_map || replay_fetch_map(replay, &replay->map, error));
}

void replay_free(Replay *replay) {
    for (int32_t i = 0; i < replay->expect_count; i++) {
        free(replay->expects[i].text);
    }
    free(replay->expects);
    buffer_free(&replay->retired_fields);
    map_source_free(&replay->map);
}

Level *replay_level(const Replay *replay, Tuned tuned, Error *error) {
    const Tuning defaults = tuned == TUNED_TODAY ? tuning_defaults() : replay->defaults;
    MapSource map = replay->map;
    map.lenient = tuned == TUNED_TO_WATCH;
    if (!map.lenient && replay->bad_set.text[0]) {
        *error = replay->bad_set;
        return NULL;
    }
    Level *level = map_parse_game(&map, &defaults, replay->seed, error);
    if (!level && replay->holds_map) {
        // Once more, for a message that points into the replay.
        map.name = (char *)replay->source.name;
        map.lines_before = replay->map_line;
        level = map_parse_game(&map, &defaults, replay->seed, error);
    }
    return level;
}
