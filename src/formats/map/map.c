#include "formats/map/map.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/map_reader.h"
#include "os/file.h"

static bool (*const readers[])(MapReader *reader) = {
    [FORMAT_LEVEL] = level_text_read,
    [FORMAT_NUMBER_GRID] = number_grid_read,
    [FORMAT_MOVING_AI] = moving_ai_read,
};

static bool apply_sets(MapReader *reader) {
    const MapSource *source = reader->source;
    const Tuning header = reader->tuning;
    for (int32_t i = 0; i < source->set_count; i++) {
        Span key, value;
        span_split(span_of(source->sets[i]), "=:", &key, &value);
        if ((!source->lenient || tuning_find(key)) &&
            !tuning_assign(&reader->tuning, span_of(source->sets[i]), reader->error)) {
            return error_locate(reader->error, "--set", 0);
        }
    }
    if (tuning_check(&reader->tuning, reader->error)) {
        return true;
    }
    Error unused;
    return tuning_check(&header, &unused)
               ? error_locate(reader->error, "--set", 0)
               : error_locate(reader->error, source->name, reader->replan_line);
}

Level *map_inspect(const MapSource *source, const Tuning *defaults, MapReading *reading,
                   Error *error) {
    memset(reading, 0, sizeof *reading);
    reading->foreign = source->converted && source->format != FORMAT_SHARE_CODE;
    const Span text = source->text ? (Span){source->text, source->size} : span_of("");
    MapReader reader = {
        .source = source,
        .bytes = text,
        .lines = lines_of(text),
        .tuning = *defaults,
        .reading = reading,
        .error = error,
    };
    reader.lines.number = source->lines_before;
    if (!map_detect(&reader) || !readers[reading->format](&reader) || !apply_sets(&reader)) {
        level_destroy(reader.level);
        return NULL;
    }
    if (!reader.level->name[0]) {
        span_copy_printable(file_stem(source->name), reader.level->name, sizeof reader.level->name);
    }
    reader.level->tuning = reader.tuning;
    level_finish(reader.level);
    return reader.level;
}

Level *map_parse(const MapSource *source, const Tuning *defaults, Error *error) {
    MapReading *reading = must_alloc(1, sizeof *reading);
    Level *level = map_inspect(source, defaults, reading, error);
    if (level && reading->second_player.set) {
        const Tile second = reading->second_player.tile;
        error_at(error, source->name, reading->rows[second.y].line,
                 "two players: the P at column %" PRId64 " comes after one on line %" PRId64,
                 reading->rows[second.y].column + second.x, reading->rows[level->player.y].line);
        level_destroy(level);
        level = NULL;
    }
    free(reading);
    return level;
}

void map_default_ends(const Level *level, Mark *start, Mark *goal) {
    if (!start->set) {
        *start = (Mark){level->has_player, level->player};
    }
    const uint8_t *end = level->terrain + level->width * level->height;
    const uint8_t *exit = memchr(level->terrain, TERRAIN_EXIT, (size_t)(end - level->terrain));
    if (!goal->set && exit && !memchr(exit + 1, TERRAIN_EXIT, (size_t)(end - exit - 1))) {
        *goal = (Mark){true, level_tile(level, (int32_t)(exit - level->terrain))};
    }
}

static bool populate(Level *level, const MapSource *source, uint32_t seed, Error *error) {
    if (source->guards > MAX_GUARDS - level->guard_count) {
        return error_at(error, source->name, 0, "its %d guards and %d more pass the limit of %d",
                        level->guard_count, source->guards, MAX_GUARDS);
    }
    return level_populate(level, seed, source->guards) ||
           error_at(error, source->name, 0,
                    "there is too little floor for the player and %d guards", source->guards);
}

Level *map_parse_game(const MapSource *source, const Tuning *defaults, uint32_t seed,
                      Error *error) {
    Level *level = map_parse(source, defaults, error);
    if (level && !populate(level, source, seed, error)) {
        level_destroy(level);
        return NULL;
    }
    return level;
}
