// The letters and lines of the level format.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "sim/level/level.h"

// One for each Terrain, in order.
#define TERRAIN_LETTERS "#.=~w+XABCDabcd"

// These stand on floor: player, guard, guard with a key, key, start, goal and patrol posts.
#define THING_LETTERS "PEKkSG0123456789"

_Static_assert(sizeof TERRAIN_LETTERS == TERRAIN_COUNT + 1, "each terrain needs a letter");

// Floor for any letter but those of the terrains.
Terrain terrain_of_letter(char letter);

// Whether a line is a level's "key: value", and its parts if so.
bool level_header_split(Span line, Span *key, Span *value);

// Whether a header may have this key.
bool level_header_knows(Span key);

// A guard's kind by its name. The error names no file.
bool level_kind_read(Span name, GuardKind *kind, Error *error);

// Moves past the header lines that `lines` starts with.
Lines level_header_skip(Lines lines);
