// Writes a game down while it is played:
//
//     recorder_input(recorder, input);
//     world_step(world, input, planner);
//     recorder_state(recorder);
//
// Each call reaches the files before it returns, so a crash leaves its own reproduction.
#pragma once

#include "formats/map/map.h"
#include "replay/playback/playback.h"

typedef enum Keep {
    KEEP_NOTHING, // memory stays the same however long the game
    KEEP_HISTORY, // for recorder_history()
} Keep;

typedef struct Recorder Recorder;

// `world` is at tick 0, on the level that map_parse_game() made from `source` with today's
// defaults. It must outlive the recorder; the source need not.
Recorder *recorder_create(const MapSource *source, const World *world, Keep keep);

// Also writes the game to a file, from its start. Call it before the first tick, or at any time
// with KEEP_HISTORY. Refuses to overwrite anything but a recording or an empty file.
bool recorder_add_file(Recorder *recorder, const char *path, Error *error);

void recorder_input(Recorder *recorder, Input input);
void recorder_state(Recorder *recorder);

// A file that cannot be written is given up, and all else goes on. This returns false once for
// each such file, and says why.
bool recorder_check(Recorder *recorder, Error *error);

// Ends the files with their end marker and closes them, then acts as recorder_check(). The
// history stays open. A second call writes nothing.
bool recorder_finish(Recorder *recorder, Error *error);

// The game so far, whose worlds share the live level. The recorder owns it. Call this again to
// bring it up to date; seeking in it never touches the live game.
Playback *recorder_history(Recorder *recorder);

// Without recorder_finish(), the files are left cut short. Takes NULL.
void recorder_destroy(Recorder *recorder);
