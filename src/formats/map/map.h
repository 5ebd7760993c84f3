// From a map's name to a Level, whatever its format.
#pragma once

#include "base/assets.h"
#include "formats/tuning_text.h"
#include "sim/level/level.h"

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
    bool lenient;   // skip keys that this release does not know, as an old replay may have
} MapSource;

typedef enum MapFormat {
    FORMAT_LEVEL,
    FORMAT_NUMBER_GRID,
    FORMAT_MOVING_AI,
    FORMAT_COUNT
} MapFormat;

// A place in a file, counted from 1.
typedef struct Place {
    int64_t line, column;
} Place;

// A tile that a level marks with a letter, if it does.
typedef struct Mark {
    bool set;
    Tile tile;
} Mark;

enum { POST_MARKS = 10 };

// What reading a map found that a Level does not keep.
typedef struct MapReading {
    MapFormat format;
    char how[200];             // the choices made in reading a number grid, in words
    Place rows[GRID_MAX_SIDE]; // where each row starts
    Mark start, goal;          // S and G
    Mark posts[POST_MARKS];
    Mark second_player;
    int64_t route_lines[MAX_GUARDS]; // 0 for a guard that picked its own posts
} MapReading;

// Fills in the name and text from a file or, if there is none, from the built-in level so named.
bool map_source_read(MapSource *source, const char *name, Error *error);
void map_source_add_set(MapSource *source, const char *assignment);
void map_source_free(MapSource *source);

// The map as written, which may have no player. `defaults` is usually tuning_defaults().
Level *map_parse(const MapSource *source, const Tuning *defaults, Error *error);

// The same, but it also says how the map was read, and leaves a second player to the caller.
Level *map_inspect(const MapSource *source, const Tuning *defaults, MapReading *reading,
                   Error *error);

// The map ready to play, with a player and source->guards guards placed by the seed if need be.
Level *map_parse_game(const MapSource *source, const Tuning *defaults, uint32_t seed, Error *error);

// The game's levels in order: maps/N-NAME.txt is level N - 1, and is called NAME, N or N-NAME.
// maps/lab/NAME.txt is called lab/NAME. The name is N-NAME, in storage that lasts.
int32_t builtin_level_count(void);
const char *builtin_level_name(int32_t index);

// What an asset is called as a map, or NULL if it is none.
const char *builtin_map_name(const Asset *asset);
