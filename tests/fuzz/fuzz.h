// What the fuzz targets share. A target fails by crashing, leaking, hanging or tripping require().
#pragma once

#include "formats/inputs.h"
#include "formats/map/map.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Aborts unless it holds.
void require(bool holds, const char *what);

// A refusal must say something, and nothing that could drive a terminal.
void require_message(const Error *error);

// Writes the data to this process's scratch file, and returns its path.
const char *fuzz_file(const uint8_t *data, size_t size);

// A small level, 8 by 3, with a little of everything.
const Level *fuzz_level(void);

// Plays a few ticks, in which nobody may enter a wall.
void fuzz_play(const Level *level, const Inputs *inputs);

// Reads the data as a map with these options and an answer to any question, then checks and plays
// it. A map of any other format is only read, so that each target spends its time on its own
// reader.
void fuzz_map(const uint8_t *data, size_t size, MapFormat format, MapSource options);
