// Writes a game down while it is played:
//
//     recorder_input(recorder, input);
//     world_step(world, input, planner);
//     recorder_state(recorder);
//
// Each call reaches the files before it returns, so a crash leaves its own reproduction.
#pragma once

#include "formats/map/map.h"
#include "os/file.h"
#include "replay/playback/playback.h"

// How much of the latest text to keep in memory for recorder_history(). Up to twice that is kept.
enum { KEEP_NOTHING = 0, KEEP_HISTORY = 32 * MEGABYTE };

typedef struct Recorder Recorder;

// `world` is at tick 0, on the level that map_parse_game() made from `source` with today's
// defaults. It must outlive the recorder; the source need not.
Recorder *recorder_create(const MapSource *source, const World *world, size_t keep);

// Says in the replay that another program does the guards' searching. Call it at most once.
void recorder_note_other_search(Recorder *recorder);

// Also writes the game to a file, from its start, which must still be in memory. Replaces nothing
// but an untouched recording or an empty file.
bool recorder_add_file(Recorder *recorder, const char *path, Error *error);

// The same, but the file ends, as a whole replay, with the tick that takes it past `limit` bytes.
bool recorder_add_limited_file(Recorder *recorder, const char *path, size_t limit, Error *error);

void recorder_input(Recorder *recorder, Input input);
void recorder_state(Recorder *recorder);

// A file that cannot be written is given up, and all else goes on. This returns false once for
// each such file, and once if the game has a value that a replay cannot hold, and says why.
bool recorder_check(Recorder *recorder, Error *error);

// Ends the files with their end marker and closes them, then acts as recorder_check(). The
// history stays open. A second call writes nothing.
bool recorder_finish(Recorder *recorder, Error *error);

// The game so far, or the latest part of a long one. Its worlds share the live level, and the
// recorder owns it. Call this again to bring it up to date; seeking never touches the live game.
Playback *recorder_history(Recorder *recorder);

// Without recorder_finish(), the files are left cut short. Takes NULL.
void recorder_destroy(Recorder *recorder);
