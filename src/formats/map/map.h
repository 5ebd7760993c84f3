// From a map's name to a Level, whatever its format.
//
// It takes two steps. Reading a source turns any file into plain text: a level, a grid of costs
// that says so, or a Moving AI map. All guessing, and any question, belongs to that step. Parsing
// then makes a Level of the text, so a replay that keeps the text always gets the same one.
#pragma once

#include "base/assets.h"
#include "formats/inputs.h"
#include "formats/tuning_text.h"
#include "sim/level/level.h"

typedef enum MapFormat {
    FORMAT_LEVEL,
    FORMAT_NUMBER_GRID,
    FORMAT_MOVING_AI,
    FORMAT_MAZE,
    FORMAT_TILED,
    FORMAT_LDTK,
    FORMAT_PICTURE,
    FORMAT_SHARE_CODE,
    FORMAT_COUNT
} MapFormat;

// One way to read a map that could be read in several.
typedef struct MapChoice {
    const char *name; // of the option that chooses it
    char value[200];
    char option[240];  // both, as they are typed: --floor -1
    char meaning[120]; // what is then taken to be true
} MapChoice;

enum { MAX_CHOICES = 8, HOW_SIZE = 480, DOUBT_SIZE = 80 };

// A map's text and how to read it. It owns its memory. All zeros is an empty source.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are grouped by purpose
typedef struct MapSource {
    char *name; // for messages: the file, or the built-in level
    char *text; // followed by a NUL
    size_t size;
    int64_t lines_before; // added to line numbers, for a map inside another file

    // Options. Each string is the value of the command-line option of its name, or NULL.
    char **sets; // each KEY=VALUE, applied in order over the level's header
    int32_t set_count;
    char *floor, *labels, *legend, *walls, *level;
    bool costs;
    int32_t guards;  // how many to place
    bool lenient;    // skip keys that this release does not know, as an old replay may have
    bool for_search; // nobody will play it, so a level with no player may be a maze
    bool water_only; // in a Moving AI map, W is floor and all else is wall

    // What reading found.
    MapFormat format;
    bool converted;         // `text` is not what the file holds, and must not be saved over it
    char how[HOW_SIZE];     // the choices that were made, in words
    char doubt[DOUBT_SIZE]; // an option to try if the map seems to be inside out, in words; or ""
    char **parts;           // the other files that were read, such as tilesets
    int32_t part_count;
    Inputs run; // a share code's run by its author, if it has one
    uint32_t run_seed;

    // If it failed because the map can be read in more than one way.
    char *question;
    MapChoice *choices;
    int32_t choice_count;
    char *bytes; // what was read, since a pipe cannot be read again
    size_t byte_count;
} MapSource;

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

// What parsing a map found that a Level does not keep.
typedef struct MapReading {
    MapFormat format;          // of the source's text: a level, a number grid or Moving AI
    bool foreign;              // the text was converted from another program's format
    Place rows[GRID_MAX_SIDE]; // where each row starts
    Mark start, goal;          // S and G
    Mark posts[POST_MARKS];
    Mark second_player;
    int64_t route_lines[MAX_GUARDS]; // 0 for a guard that picked its own posts
    int64_t kind_lines[MAX_GUARDS];  // 0 for one of the usual kind
} MapReading;

// Fills in all but the options from a share code or link, a file or, if there is no such file, the
// built-in level so named. Free the source whatever the result.
bool map_source_read(MapSource *source, const char *name, Error *error);

// The same from bytes that are already in memory.
bool map_source_import(MapSource *source, const char *name, Span bytes, Error *error);

// Reads the map again as a new source, with one of the choices that `asked` was left with. That
// may fail with a further question.
bool map_source_choose(const MapSource *asked, int32_t choice, MapSource *chosen, Error *error);

// Sets an option that says how to read a map, by its name. Any other name is passed over.
void map_source_set_option(MapSource *source, const char *name, const char *value);
void map_source_add_set(MapSource *source, const char *assignment);

// A new source with the same options and nothing else; and one with all but any question.
MapSource map_source_options(const MapSource *source);
MapSource map_source_copy(const MapSource *source);
void map_source_free(MapSource *source);

// The map as written, which may have no player. `defaults` is usually tuning_defaults().
Level *map_parse(const MapSource *source, const Tuning *defaults, Error *error);

// The same, but it also says how the map was read, and leaves a second player to the caller.
Level *map_inspect(const MapSource *source, const Tuning *defaults, MapReading *reading,
                   Error *error);

// Sets the ends that a map does not mark to its player and its exit, if it has just one.
void map_default_ends(const Level *level, Mark *start, Mark *goal);

// The map ready to play, with a player and source->guards guards placed by the seed if need be.
Level *map_parse_game(const MapSource *source, const Tuning *defaults, uint32_t seed, Error *error);

// The game's levels, in the order of maps/campaign.list. maps/N-NAME.txt is NAME, N or N-NAME.
// maps/lab/NAME.txt is called lab/NAME. The name is N-NAME, in storage that lasts.
int32_t builtin_level_count(void);
const char *builtin_level_name(int32_t index);

// What an asset is called as a map, or NULL if it is none.
const char *builtin_map_name(const Asset *asset);
