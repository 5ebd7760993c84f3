// From a map's name to a Level, whatever its format.
#pragma once

#include "formats/tuning_text.h"
#include "sim/level.h"

// A map's text and how to read it: all that a replay keeps to build the same level again.
// It owns its strings. All zeros is an empty source with no options.
typedef struct MapSource {
    char *name; // for messages: the file, or the built-in level
    char *text; // followed by a NUL
    size_t size;
    int64_t lines_before; // added to line numbers, for a map inside another file
    char **sets;          // each KEY=VALUE, applied in order over the level's header
    int32_t set_count;
    char *floor;    // --floor: the values that are floor in a number grid, or NULL
    bool costs;     // --costs: a number grid holds costs
    int32_t guards; // --guards: how many to place
} MapSource;

// Fills in the name and text from a file or, if there is none, from the built-in level so named.
bool map_source_read(MapSource *source, const char *name, Error *error);
void map_source_add_set(MapSource *source, const char *assignment);
void map_source_free(MapSource *source);

// The map as written, which may have no player. `defaults` is usually tuning_defaults().
Level *map_parse(const MapSource *source, const Tuning *defaults, Error *error);

// The map ready to play, with a player and source->guards guards placed by the seed if need be.
Level *map_parse_game(const MapSource *source, const Tuning *defaults, uint32_t seed, Error *error);

// The game's levels in order: maps/N-NAME.txt is level N - 1, and is called NAME, N or N-NAME.
// maps/lab/NAME.txt is called lab/NAME. The name is N-NAME, in storage that lasts.
int32_t builtin_level_count(void);
const char *builtin_level_name(int32_t index);
