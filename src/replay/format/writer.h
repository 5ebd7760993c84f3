// Turns a game into the lines of a replay.
#pragma once

#include "base/buffer.h"
#include "formats/map/map.h"
#include "replay/format/prediction.h"

// From the first line to the end of the map.
void write_header(Buffer *out, const MapSource *map, uint32_t seed);

// The map's text, as the lines that follow `map`.
void write_map_lines(Buffer *out, const MapSource *map);

typedef struct StateWriter {
    const World *world;
    Prediction prediction;
    int32_t last_written; // the last tick that has a line

    // Empty, or about the first value that was out of its field's range. Such a value is written
    // as zero, so the text still reads, but it is no longer the game.
    Error problem;
} StateWriter;

// Writes today's defaults and fields, and the state of `world`, which is at tick 0.
StateWriter state_writer_start(Buffer *out, const World *world);

// Writes the tick that the world has just run. A tick that goes as predicted needs no line.
void state_writer_tick(StateWriter *writer, Buffer *out);

// Makes sure that the world's tick has a line, so that a reader knows it was reached.
void state_writer_mark(StateWriter *writer, Buffer *out);

void state_writer_free(StateWriter *writer);
