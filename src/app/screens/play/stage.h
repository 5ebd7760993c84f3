// The map being played, which can be swapped for another or read again when its file is saved.
#pragma once

#include "formats/map/map.h"
#include "os/file.h"
#include "sim/guard/planner.h"

typedef struct Stage {
    MapSource source;
    uint32_t seed;
    Level *level;
    Planner *planner;
    int32_t builtin; // which of the game's levels it is, or -1

    FileStamp file; // as last seen
    uint64_t seen;  // a hash of the text last read, good or bad
} Stage;

// Takes the source over. Close the stage whatever the result.
bool stage_open(Stage *stage, MapSource *source, uint32_t seed, Error *error);
void stage_close(Stage *stage);

// Opens another map, or the same one again, with this stage's options and seed.
bool stage_open_next(const Stage *stage, const char *name, Stage *next, Error *error);

// Whether the map's file holds something new. Says so once for each save.
bool stage_file_changed(Stage *stage);

// Whether it is one of the game's levels under the game's rules, so that a result counts.
bool stage_counts(const Stage *stage);
