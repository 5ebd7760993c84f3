// A level's grid of letters.
#include "formats/map/level_text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/map_reader.h"

typedef struct Things {
    int32_t guard_capacity, key_capacity;
    int32_t carried_keys;
} Things;

Terrain terrain_of_letter(char letter) {
    const char *found = memchr(TERRAIN_LETTERS, letter, TERRAIN_COUNT);
    return found ? (Terrain)(found - TERRAIN_LETTERS) : TERRAIN_FLOOR;
}

static bool explain_letter(MapReader *reader, const Lines *lines, Span rest) {
    Span key, value;
    if (level_header_split(lines->text, &key, &value)) {
        return READER_FAIL(reader, lines->number, "'key: value' lines go before the grid");
    }
    Span words = lines->text;
    const Span first = span_take_word(&words);
    const Span second = span_take_word(&words);
    const char *advice = "tiles are # . = ~ w P E K k X + A-D a-d 0-9 S G";
    if (first.at[0] == '#' && second.size > 1 && isalpha((uint8_t)second.at[0])) {
        advice = "floor is '.', and '#' is a wall, never a comment";
    } else if (reader->height == 0 && second.size > 0 && isalpha((uint8_t)first.at[0]) &&
               first.size > 1) {
        advice = "lines above the grid are 'key: value', as in 'name: My level'";
    } else if (isspace((uint8_t)rest.at[0])) {
        advice = "floor is '.', and nothing goes between tiles";
    }
    return reader_unknown_letter(reader, lines, rest, advice);
}

static bool add_guard(MapReader *reader, Things *things, Tile tile, bool has_key) {
    Level *level = reader->level;
    if (level->guard_count == MAX_GUARDS) {
        return READER_FAIL(reader, reader->lines.number, "more guards than the limit of %d",
                           MAX_GUARDS);
    }
    level->guards = must_grow(level->guards, &things->guard_capacity, level->guard_count + 1,
                              sizeof *level->guards);
    level->guards[level->guard_count++] = (GuardStart){.tile = tile, .has_key = has_key};
    things->carried_keys += has_key;
    return true;
}

static void add_key(Level *level, Things *things, Tile tile) {
    level->keys =
        must_grow(level->keys, &things->key_capacity, level->key_count + 1, sizeof *level->keys);
    level->keys[level->key_count++] = tile;
}

static void mark_first(Mark *mark, Tile tile) {
    if (!mark->set) {
        *mark = (Mark){true, tile};
    }
}

static bool add_post(MapReader *reader, char digit, Tile tile) {
    Mark *post = &reader->reading->posts[digit - '0'];
    if (post->set) {
        return READER_FAIL(reader, reader->lines.number,
                           "post %c at column %" PRId64 " is already on line %" PRId64
                           "; each digit marks one tile",
                           digit, reader->reading->rows[tile.y].column + tile.x,
                           reader->reading->rows[post->tile.y].line);
    }
    mark_first(post, tile);
    return true;
}

static void add_player(MapReader *reader, Tile tile) {
    if (reader->level->has_player) {
        mark_first(&reader->reading->second_player, tile);
    } else {
        reader->level->has_player = true;
        reader->level->player = tile;
    }
}

static bool add_thing(MapReader *reader, Things *things, char letter, Tile tile) {
    if ((letter == 'k' || letter == 'K') &&
        reader->level->key_count + things->carried_keys == MAX_KEYS) {
        return READER_FAIL(reader, reader->lines.number, "more keys than the limit of %d",
                           MAX_KEYS);
    }
    switch (letter) {
    case 'P': add_player(reader, tile); return true;
    case 'E': return add_guard(reader, things, tile, false);
    case 'K': return add_guard(reader, things, tile, true);
    case 'k': add_key(reader->level, things, tile); return true;
    case 'S': mark_first(&reader->reading->start, tile); return true;
    case 'G': mark_first(&reader->reading->goal, tile); return true;
    default: return add_post(reader, letter, tile);
    }
}

static bool read_grid(MapReader *reader) {
    uint8_t terrain_of[UINT8_MAX + 1]; // TERRAIN_COUNT for a thing
    memset(terrain_of, TERRAIN_COUNT, sizeof terrain_of);
    for (int32_t terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        terrain_of[(uint8_t)TERRAIN_LETTERS[terrain]] = (uint8_t)terrain;
    }
    Things things = {0};
    uint8_t *terrain = reader->level->terrain;
    for (int32_t y = 0; lines_next_filled(&reader->lines); y++) {
        const Span row = reader->lines.text;
        for (int32_t x = 0; x < (int32_t)row.size; x++, terrain++) {
            *terrain = terrain_of[(uint8_t)row.at[x]];
            if (*terrain == TERRAIN_COUNT) {
                *terrain = TERRAIN_FLOOR;
                if (!add_thing(reader, &things, row.at[x], (Tile){x, y})) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool level_text_read(MapReader *reader) {
    // The grid is read first, because the header's routes refer to it.
    const Lines header = reader->lines;
    reader->lines = level_header_skip(header);
    if (!reader_measure_letters(reader, TERRAIN_LETTERS THING_LETTERS, explain_letter)) {
        return false;
    }
    if (reader->height == 0) {
        return READER_FAIL(reader, reader->lines.number, "no grid follows the header");
    }
    reader->level = level_create(reader->width, reader->height);
    reader->level->shut = (1U << DOOR_GROUPS) - 1;
    return read_grid(reader) && level_header_read(reader, header);
}
