// Rebuilds the world tick by tick from a replay's state lines. It runs no rules.
#pragma once

#include "replay/format/prediction.h"
#include "replay/format/replay.h"

typedef struct StateReader {
    const Replay *replay;
    Prediction prediction; // its world is the one rebuilt
    Stream stream;

    // The next state line, if it has been read ahead.
    int32_t line_tick; // otherwise NO_TICK
    Span line;
    bool line_closes;
} StateReader;

// Reads tick 0. Close the reader whatever the result.
bool state_reader_open(StateReader *reader, const Replay *replay, const Level *level, Error *error);
void state_reader_close(StateReader *reader);

// Reads the next tick, which must not be past the replay's `last_state`.
bool state_reader_next(StateReader *reader, Error *error);

// For a replay in memory: how far into its bytes the reader has got, and the way back there.
size_t state_reader_tell(const StateReader *reader);
void state_reader_seek(StateReader *reader, size_t offset);
