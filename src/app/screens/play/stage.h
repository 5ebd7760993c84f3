// The map being played, which can be swapped for another or read again when its file is saved.
#pragma once

#include "app/screens/play/results.h"
#include "os/file.h"
#include "sim/guard/planner.h"

typedef struct Stage {
    MapSource source;
    uint32_t seed;
    Level *level;
    Planner *planner;
    LevelId id;
    int32_t hearts; // the level's own, before any assist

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

// Whether the map is played as it is written, by the game's own guards, so that a result counts.
bool stage_counts(const Stage *stage);
